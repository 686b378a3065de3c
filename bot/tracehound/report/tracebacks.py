"""Follows each process through a log and collects the failures that it printed."""

import re
from collections import defaultdict
from dataclasses import replace

from tracehound.packs import PACKS, any_of
from tracehound.report import syntax
from tracehound.report.continuation import Continuation, indent
from tracehound.report.error import Candidate, Frame, Strength
from tracehound.report.log_lines import LogLine
from tracehound.report.own_words import is_remark, without_run_on

_IPYTHON_HEADER = re.compile(rf"(?:-+ *)?({syntax.ANY_TYPE}|\w{{0,20}}error|\w{{1,80}}(?=   )) *Traceback \(most")
_ERROR_HEADER = any_of(*PACKS.error_headers)
_MESSAGE_START = re.compile(r"'.*'$|[\w'\"\[(<][^=]*? \S")
_CHAINED = ("During handling of the above exception", "The above exception was the direct cause")
_SURVIVED = re.compile(r"Exception ignored|--- Logging error ---|Error in atexit|Error in sys\.excepthook")
_PYTEST_ERROR = re.compile(r"E\s+(?=\S)|(?:FAILED|ERROR) \S+ - ")
_PYTEST_LAST_FRAME = re.compile(rf"(\S+\.py):(\d{{1,9}}): (?:{syntax.ANY_TYPE})$")
_BOX = " \t│┃"
_EMPHASIS = "*`"
_CARETS = " ^~"
_MAX_GAP_LINES = 5


def read_tracebacks(lines: list[LogLine]) -> list[Candidate]:
    candidates: list[Candidate] = []
    processes: dict[str, _Process] = defaultdict(lambda: _Process(candidates))
    for position, line in enumerate(lines):
        processes[line.process].read(line, position)
    for process in processes.values():
        process.abandon_traceback()
    return sorted(filter(_is_failure, candidates), key=lambda candidate: candidate.position)


def _is_failure(candidate: Candidate) -> bool:
    # A lone `ValueError:` heads a docstring's paragraph, but nobody writes a module's path there.
    has_module = "." in (candidate.type or "")
    return bool(candidate.message or candidate.frames or has_module or candidate.strength == Strength.TRACEBACK)


def _undecorated(text: str) -> str:
    """Strips a box's sides and the Markdown marks around a paste. A message's own closing backtick stays."""
    text = text.strip(_BOX)
    if text[:1] in _EMPHASIS or text.endswith("**") or text.count("`") % 2:
        return text.strip(_EMPHASIS + _BOX)
    return text


class _Process:
    """Reads the lines of one process in order, and adds each failure to a list that all processes share."""

    def __init__(self, candidates: list[Candidate]) -> None:
        self._candidates = candidates
        self._traceback: Candidate | None = None  # It still waits for its exception line.
        self._last: Candidate | None = None
        self._continuation: Continuation | None = None
        self._previous: LogLine | None = None
        self._chained = False
        self._survivable = False
        self._boxed = False
        self._source_is_next = False
        self._lone_type: str | None = None  # It stood alone on the line before.
        self._interrupted: Continuation | None = None  # This message has a stack in its middle.
        self._frame_indent = 0

    def read(self, line: LogLine, position: int) -> None:
        text = _undecorated(line.text)
        previous = self._previous
        self._previous = line if text else previous
        if self._continuation and previous and previous.block is not line.block:
            self._continuation = None
        if previous and previous.block is not line.block:
            self._interrupted = None
        if not text:
            if self._continuation:
                self._continuation.after_blank_line = True
            return
        lone_type = self._lone_type
        self._lone_type = None
        if self._read_landmark(text, line, position):
            self._continuation = self._interrupted = None
        elif self._read_frame(text, line, previous, position):
            if self._continuation and self._continuation.is_announced and self._continuation.candidate.frames:
                self._interrupted = self._continuation
            self._continuation = None
        elif not (
            self._read_failure(text, line, position)
            or self._read_detached_message(text, line, lone_type, previous, position)
        ):
            self._read_other(text, line, position)

    def abandon_traceback(self) -> None:
        # Frames under no header and no `raise` are more likely a warning's or a profiler's stack.
        traceback, last = self._traceback, self._last
        gap = traceback.position - last.position - len(last.lines) if traceback and last else -1
        if traceback and traceback.frames and (traceback.cut_short or traceback.last_source.startswith("raise ")):
            traceback.cut_short = True
            self._candidates.append(traceback)
        elif traceback and last and not last.frames and 0 <= gap < _MAX_GAP_LINES:
            last.frames = traceback.frames  # The error was pasted above its stack.
            last.end = traceback.end
        self._traceback = None

    def _read_landmark(self, text: str, line: LogLine, position: int) -> bool:
        if "Traceback (most recent call last)" in text or "Traceback (innermost last)" in text:
            self.abandon_traceback()
            header = _IPYTHON_HEADER.match(text)
            kind = header[1] if header and header[1] not in ("Original", "Group") else None
            self._traceback = Candidate(kind, [], Strength.TRACEBACK, position, cut_short=True)
            self._boxed = "─" in text
            self._source_is_next = False
        elif text.startswith(_CHAINED):
            self._chained = True
        elif _SURVIVED.search(text):
            self._survivable = True
        elif text.startswith("frame #"):
            frame = syntax.read_native_frame(text)
            if frame and self._last and self._last.strength < Strength.TRACEBACK:
                self._last.frames.insert(0, frame)
        else:
            return False
        return True

    def _read_frame(self, text: str, line: LogLine, previous: LogLine | None, position: int) -> bool:
        frame = None
        if self._boxed and previous and previous.text.lstrip(_BOX).startswith("/"):
            head = previous.text.strip(_BOX)  # rich may have wrapped a long path onto this line.
            frame = None if " in " in head else syntax.read_frame(head + text) or syntax.read_frame(f"{head} {text}")
        frame = frame or syntax.read_frame(text)
        if not frame:
            return self._read_pytest_last_frame(text)
        if self._last and not self._traceback and self._last.message.startswith(("Fatal Python", "Windows fatal")):
            self._last.frames.insert(0, frame)  # faulthandler prints the innermost call first.
            return True
        self._traceback = self._traceback or Candidate(None, [], Strength.TRACEBACK, position)
        # Ranks that share a terminal and have no prefix print each frame once each.
        if not any(replace(known, code=None) == frame for known in self._traceback.frames[-1:]):
            self._traceback.frames.append(frame)
        self._traceback.end = position + 1
        self._traceback.last_source = ""
        self._boxed = self._boxed or "│" in line.text
        self._source_is_next = 'File "' in text or ": in " in text
        self._frame_indent = indent(line.text)
        return True

    def _read_pytest_last_frame(self, text: str) -> bool:
        """In its long style pytest names the innermost frame after the error."""
        found = self._last and ".py:" in text and _PYTEST_LAST_FRAME.match(text)
        if not (found and self._last):
            return False
        self._last.frames.append(Frame(found[1], int(found[2])))
        self._last.strength = Strength.TRACEBACK
        return True

    def _read_failure(self, text: str, line: LogLine, position: int) -> bool:
        by_pytest = _PYTEST_ERROR.match(text)
        if by_pytest:
            text = text[by_pytest.end() :]
            if text.startswith("assert ") and not self._continuation:
                text = f"AssertionError: {text}"
        after_frames = self._traceback is not None or bool(by_pytest and not self._continuation)
        announced = self._traceback.type if self._traceback else None
        if exception := syntax.read_exception(text, after_frames=after_frames, announced=announced):
            kind, message = exception
            candidate = self._traceback or Candidate(None, [], Strength.LINE, position)
            candidate.end = position
            self._add(candidate, kind, message, line)
            self._traceback = None
            return True
        if self._source_is_next:
            return False
        failure = syntax.read_native_failure(text)
        if not failure:
            return False
        message, strength = failure
        if strength > Strength.LOGGED or not self._continue_message(line):
            self._add(Candidate(None, [], strength, position), None, message, line)
        return True

    def _read_detached_message(
        self, text: str, line: LogLine, lone_type: str | None, previous: LogLine | None, position: int
    ) -> bool:
        """Reads a message that stands under its type, or under a program's notice that an error follows."""
        if syntax.is_lone_type(name := text.strip("[]")) and not self._continuation:
            self._lone_type = name
            return True
        is_announced = lone_type or (previous and _ERROR_HEADER.match(previous.text.strip(_BOX + _EMPHASIS)))
        if not is_announced or _ERROR_HEADER.match(text) or is_remark(text) or not _MESSAGE_START.match(text):
            return False
        self.abandon_traceback()
        strength = Strength.LINE if lone_type and line.block.fenced else Strength.LOGGED
        self._add(Candidate(None, [], strength, position), lone_type, text, line)
        return True

    def _add(self, candidate: Candidate, kind: str | None, message: str, line: LogLine) -> None:
        candidate.type = kind
        candidate.lines = [message if candidate.frames or line.block.fenced or line.prefix else without_run_on(message)]
        self._interrupted = None
        candidate.cut_short = False
        candidate.survived = self._survivable or line.level == "warning"
        if self._chained and self._last:
            candidate.raised_from = self._last
            candidate.survived = candidate.survived or self._last.survived
        self._candidates.append(candidate)
        self._last = candidate
        self._continuation = Continuation(candidate, line, wrapped=self._boxed)
        self._chained = self._survivable = self._boxed = self._source_is_next = False

    def _continue_message(self, line: LogLine) -> bool:
        if self._continuation and not self._continuation.take(line):
            self._continuation = None
        return self._continuation is not None

    def _read_other(self, text: str, line: LogLine, position: int) -> None:
        if self._interrupted and indent(line.text) <= self._frame_indent and not syntax.read_marked_source(text):
            self._continuation = self._interrupted
            self._continuation.after_blank_line = False
            self._interrupted = self._traceback = None
            self._source_is_next = False
        traceback = self._traceback
        if self._continue_message(line) or not (traceback and traceback.frames):
            return
        frames = traceback.frames
        if marked := syntax.read_marked_source(text):
            frames[-1] = replace(frames[-1], line=marked[0], code=marked[1])
            traceback.end = position
            traceback.last_source = marked[1]
        elif self._source_is_next and text.strip(_CARETS):
            frames[-1] = replace(frames[-1], code=text)
            traceback.last_source = text
        elif traceback.last_source.endswith("("):
            traceback.last_source += text.lstrip("0123456789 │")
        self._source_is_next = False
