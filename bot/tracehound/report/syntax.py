"""Recognises single lines of a failure: a stack frame, an exception, or a crash outside Python."""

import re

import re2

from tracehound.packs import PACKS, any_of, either
from tracehound.report.error import Frame, Strength

_MODULES = r"(?:(?:[A-Za-z_]\w{0,60}|<locals>)\.){0,10}"
_ERROR_NAME = (
    r"(?:[A-Z_]\w{0,60}?)?(?:Error|Exception)(?:Group)?|[A-Z]\w{1,60}Failure"
    r"|KeyboardInterrupt|StopIteration|SystemExit|" + either(PACKS.exception_types)
)
# Behind a module's name, a class that ends in one of these words is an exception too.
FAILURE_WORD = r"(?:Fail(?:ed)?|NotFound|NotExist|Denied|Timeout|Unavailable|Exhausted|Exceeded|Forbidden|Refused)"
ERROR_TYPE = (
    rf"{_MODULES}(?:{_ERROR_NAME}|(?:exc|exceptions?|errors?)\.[A-Z]\w{{1,60}}"
    rf"|[a-z_]\w{{0,60}}\.(?:[A-Z]\w{{0,40}}?)?{FAILURE_WORD}\b)"
)
# At a traceback's end any class name will do; a lower-case one needs its module, as in `socket.timeout`.
ANY_TYPE = rf"{_MODULES}_?[A-Z]{{1,12}}\d?[a-z]\w{{0,80}}|(?:\w{{1,60}}\.){{1,10}}(?:\w{{0,20}}error|timeout)"

_AFTER_TYPE = r"(?:\((?P<inner>\w+Error)\))?(?: ?:(?!:) ?(?P<message>.*)|$)"
_QUALIFIED_CLASS = r"(?:[a-z_]\w{0,60}\.){2,10}(?:[A-Z][a-z]{1,20}){2,6}(?=: \w+ \w)"
_STANDING_ALONE = re.compile(rf"(?P<type>{ERROR_TYPE}|{_QUALIFIED_CLASS}){_AFTER_TYPE}")
_ENDING_A_TRACEBACK = re.compile(rf"(?P<type>{ANY_TYPE}){_AFTER_TYPE}")
_IS_ERROR_TYPE = re.compile(ERROR_TYPE)
_CLASS_NAME = re.compile(rf"\.|[a-z][A-Z]|^{either(PACKS.one_word_types)}$")
_RAISE = re.compile(rf"raise ({ANY_TYPE})\(\s*(?:f?([\"'])(.*?)(?:\2|$))?")
_NUMBER = re.compile(r"[-+]?[\d.]+(?:e[-+]?\d+)?%?,?|nan|\w[\w.]*,")

_FUNCTION = r"(?P<function>[\w.<>]*)"
_RENDERINGS = [
    re.compile(pattern)
    for pattern in (
        # CPython and faulthandler
        rf'.{{0,200}}?File "(?P<file>[^"]{{1,400}})", line (?P<line>\d{{1,9}})(?:,? in ?{_FUNCTION})?',
        # IPython 8 and later
        rf"File \[?(?P<file>\S.{{0,400}}?):(?P<line>\d{{1,9}})(?:\]\(\S+\))?(?:, in {_FUNCTION}|$)",
        rf"(?P<file>(?:Cell|Input) In ?\[\d*\])(?:, line (?P<line>\d{{1,9}}))?(?:, in {_FUNCTION})?",
        # IPython 7, and Colab, which makes the path a link
        rf"\[?(?P<file>[\w~./\\:][^\s\]]{{0,400}}\.pyx?"
        rf"|<ipython-input[\w-]+>)(?:\]\(\S+\))? in(?: {_FUNCTION}(?:\(|$)|$|.*>\(\)$)",
        # rich and Poetry
        rf"(?:at |\d{{1,3}}  )?(?P<file>\S{{1,400}}\.py|<[\w .-]+>):(?P<line>\d{{1,9}}) in(?: {_FUNCTION})?$",
        # pytest
        rf"(?P<file>\S{{1,400}}\.py):(?P<line>\d{{1,9}}):(?: in {_FUNCTION})?$",
    )
]
_NATIVE_FRAME = re.compile(r"frame #\d+: (?P<function>.{0,300}?)(?: \+ 0x\w+)? \(0x\w+ in (?P<file>[^()]+)\)")
_MARKED_SOURCE = re.compile(r"(?:-{1,6}>|❱|→) *(\d{1,9})[ │]*(.*)")

_SHELL_LEAD = r"^(?:\S+: (?:line \d+: +)?)?(?:\[\d+\]\S? +)?(?:\d+ )?"
_AFTER_NOTICE = r"(?:(?P<note> ?[(（].{1,40}[)）]|: \d+)(?:\s.*)?|\s\s.*)?$"
_MAX_NOTICE_CHARS = 200
_NOTICES = {english: any_of(*wordings, ignore_case=True) for english, wordings in PACKS.signal_notices.items()}
_ANY_NOTICE = either(notice.pattern for notice in _NOTICES.values())
_NOTICE_LINE = re.compile(rf"{_SHELL_LEAD}(?P<notice>(?i:{_ANY_NOTICE})){_AFTER_NOTICE}")
_FAILURE_LINES = [*PACKS.crash_lines, *PACKS.error_lines]
_FAILURE_LINE_SET = re2.Set.SearchSet()
for _pattern in _FAILURE_LINES:
    _FAILURE_LINE_SET.Add(_pattern)
_FAILURE_LINE_SET.Compile()


def read_exception(text: str, *, after_frames: bool, announced: str | None = None) -> tuple[str, str] | None:
    """Returns the type and the message of a `Type: message` line. IPython has `announced` the type, whatever it is."""
    if announced and text.startswith(f"{announced}:"):
        return announced, text[len(announced) + 1 :].strip()
    found = (_ENDING_A_TRACEBACK if after_frames else _STANDING_ALONE).match(text)
    if not found:
        return None
    kind = found["type"]
    message = (found["message"] or "").strip()
    if kind.endswith("Warning"):
        return None
    if after_frames:
        # "Note: …" and "Thanks" follow a cut traceback as readily as an exception does.
        is_class = _IS_ERROR_TYPE.fullmatch(kind) or _CLASS_NAME.search(kind)
        return (kind, message) if is_class and (message or kind != "Error") else None
    starts_on_next_line = found["message"] == "" and kind not in ("Error", "Exception")
    return (kind, message) if starts_on_next_line or is_message_of(kind, message) else None


def is_lone_type(text: str) -> bool:
    return text not in ("Error", "Exception") and " " not in text and bool(_IS_ERROR_TYPE.fullmatch(text))


def read_raise(source: str) -> tuple[str, str] | None:
    """Returns the type and message that a `raise` statement spells out, for a traceback that lacks them."""
    found = _RAISE.match(source)
    return (found[1], (found[3] or "").partition("\\n")[0]) if found else None


def is_message_of(kind: str, message: str) -> bool:
    """With no traceback to vouch for it, `MeanSquaredError: 0.03` is a metric and `Error: …` has no type."""
    if kind == "Error" or not message:
        return False
    return (kind in ("KeyError", "SystemExit") and message.isdigit()) or not _NUMBER.fullmatch(message)


def read_frame(text: str) -> Frame | None:
    if "File " not in text and ".py" not in text and "In" not in text and "<" not in text:
        return None
    for rendering in _RENDERINGS:
        if found := rendering.match(text):
            parts = found.groupdict()
            line = parts.get("line")
            # Markdown takes `<module>` for a tag and drops it.
            function = "<module>" if parts["function"] == "" else parts["function"]
            return Frame(parts["file"], int(line) if line else None, function)
    return None


def read_native_frame(text: str) -> Frame | None:
    found = _NATIVE_FRAME.match(text)
    return Frame(found["file"], function=found["function"].partition("(")[0]) if found else None


def read_marked_source(text: str) -> tuple[int, str] | None:
    """Returns the number and code of the line that IPython or rich points at."""
    found = _MARKED_SOURCE.match(text)
    return (int(found[1]), found[2]) if found else None


def read_native_failure(text: str) -> tuple[str, Strength] | None:
    """Returns the message of a failure that is no Python exception, such as a signal or a compiler's error."""
    if len(text) < _MAX_NOTICE_CHARS and (found := _NOTICE_LINE.match(text)):
        # The shell translates its notice, and rules match it in English.
        english = next(name for name, wordings in _NOTICES.items() if wordings.fullmatch(found["notice"]))
        said = text[: found.end("note" if found["note"] else "notice")]
        message = said[said.index(english) :] if english in said else f"{english}: {said}"
        return message, Strength.LINE
    if hits := _FAILURE_LINE_SET.Match(text):
        first = min(hits)
        strength = Strength.LINE if first < len(PACKS.crash_lines) else Strength.LOGGED
        return re2.search(_FAILURE_LINES[first], text).group("message"), strength
    return None
