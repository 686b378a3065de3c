"""Decides how far a message runs past its first line."""

import re

from tracehound.packs import PACKS, any_of, either
from tracehound.report.error import Candidate, Strength
from tracehound.report.log_lines import LogLine
from tracehound.report.own_words import is_remark

_MAX_MESSAGE_LINES = 12
_DIGITS = re.compile(r"\d+")
_NOT_A_MESSAGE = re.compile(
    r"""[-=_*+─╭╰]{4}|"{3}|'{3}|\+-|Process finished|[$%] |\(\w[\w.-]*\) \S+[@:]|\w+@[\w.-]+:"""
    r"|.{0,80}\d%\||\S+:\d+: \w*Warning|" + either(PACKS.message_ends)
)
_REPORTER_SPEAKS = re.compile(
    r"(?i)\b(?:I|we|my|me|thanks?|help|anyone|version|python|environment)\b|\?|^(?:but|so|and|here|it|this|that)"
    r"\b|[^\x00-\x7f]"
)
_SENTENCE = re.compile(r"(?![a-z]+: )[A-Za-z'\"`][^\s=]*(?: [^\s=]\S*){3}")
_OPENER = any_of(*PACKS.message_openers)
_STACK_NOTE = any_of(*PACKS.stack_notes)
_OFTEN_WITHOUT_MESSAGE = ("AssertionError", "KeyboardInterrupt", "NotImplementedError", "StopIteration", "MemoryError")


class Continuation:
    def __init__(self, candidate: Candidate, first: LogLine, *, wrapped: bool) -> None:
        self.candidate = candidate
        self._prefix_shape = _shape(first.prefix)
        self._indent = indent(first.text)
        self._wrapped = wrapped  # rich breaks long messages at the terminal's width.
        self.after_blank_line = False

    @property
    def is_announced(self) -> bool:
        """Tells whether the message so far only leads up to the next line."""
        last = self.candidate.lines[-1]
        if not last:
            return self.candidate.short_type not in _OFTEN_WITHOUT_MESSAGE
        return last.endswith(":") or bool(_OPENER.match(last))

    def take(self, line: LogLine) -> bool:
        """Adds the line to the message and returns True, if it belongs there."""
        lines = self.candidate.lines
        text = line.text.strip()
        if text.startswith("E  ") or text == "E":
            text = text[1:].strip()
        if len(lines) >= _MAX_MESSAGE_LINES or _NOT_A_MESSAGE.match(text) or not self._belongs(line):
            return False
        if _STACK_NOTE.match(text):
            return True
        if self._wrapped and not lines[-1].endswith((":", ".")):
            lines[-1] += f" {text}"
        else:
            lines.append(text)
        self.after_blank_line = False
        return True

    def _belongs(self, line: LogLine) -> bool:
        if line.prefix and _shape(line.prefix) != self._prefix_shape:
            return False
        is_exception = self.candidate.type is not None and self.candidate.strength >= Strength.LINE
        if self.after_blank_line:
            return self._is_next_paragraph(line, is_exception)
        indented = indent(line.text) > self._indent or line.text.lstrip().startswith("E  ")
        if self.is_announced or indented or self._wrapped:
            return True
        # A tool's next line is its next notice, and outside a fence it may be the reporter's.
        return is_exception and (line.block.fenced or not _REPORTER_SPEAKS.search(line.text[:300]))

    def _is_next_paragraph(self, line: LogLine, is_exception: bool) -> bool:
        if self.is_announced:
            return line.block.fenced or not is_remark(line.text)
        is_output = line.block.fenced or bool(line.prefix)
        is_sentence = _SENTENCE.match(line.text.lstrip()) and not is_remark(line.text)
        return is_exception and is_output and bool(is_sentence) and "Warning" not in line.text


def _shape(prefix: str) -> str:
    return _DIGITS.sub("", prefix).strip()


def indent(text: str) -> int:
    return len(text) - len(text.lstrip())
