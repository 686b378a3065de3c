"""Picks the likeliest error line of a failure whose layout no parser knows.

This is a guess, so it is made only where the reporter says that something failed, and only among a program's lines.
"""

import re
from collections.abc import Iterator

import re2

from tracehound.packs import PACKS, any_of, either
from tracehound.report.error import Candidate, Strength
from tracehound.report.kind import names_failure
from tracehound.report.log_lines import LogLine
from tracehound.report.mentions import continued, is_code, is_warning
from tracehound.report.own_words import is_first_person, without_run_on
from tracehound.report.prefilter import RarePattern
from tracehound.report.root import is_named_by, is_wrapper, title_words
from tracehound.report.syntax import read_frame

_MAX_LINE_CHARS = 600
_MIN_SCORE = 3
_TOOL_SCORE = 4
_LINES_AFTER_INTRODUCTION = 3

_TOOL_LINE = RarePattern(either(PACKS.tool_lines), re2.compile)
_STRONG_CUE = re2.compile(
    r"\bERROR\b|\bFATAL\b|\bBUG:|\b[A-Z]{2,}_(?:ERROR|ERR)_[A-Z_]{4,}|\b[a-z]+Error[A-Z]\w+"
    r"|(?i:\b(?:error|exception|fatal|panic|failure|failed)\b ?(?:[:!(]|- )|\bfatal (?:error|exception)"
    r"|\berror (?:code )?(?:-?\d|0x|occurred|while|when|during|\w+ing\b)|\b(?:unhandled|uncaught) \w+|\bfailed with\b"
    r"|\b(?:fehler|erreur|errore|erro) ?:)|Ошибка:|错误[:：]|エラー[:：]|오류:"
)
_CUE = re2.compile(
    r"(?i)\b(?:fail(?:s|ed|ure)?|error|exception|unable to|cannot|can't|could ?n[o']t|not (?:be )?found|not supported"
    r"|unsupported|invalid|illegal|timed out|timeout (?:expired|while|waiting)|denied|refused|aborted|undefined"
    r"|unrecognized|unexpected|no such|does not exist|out of|corrupt\w*|fault|mismatch)\b|失败|无法|错误"
)
_NO_FAILURE = re.compile(
    r"(?i)\b(?:no|0|without|standard|std|mean|max|absolute|relative|squared|not an?) (?:errors?|fail\w*)\b"
    r"|\b(?:unlikely to|does not|will not|won't) affect\b|\bharmless\b|^(?:name|run|title|description): "
    r"|\b(?:errors?|fail\w*)\W{1,4}(?:0\b(?!x)|\d+\.\d|none|null|false|no error|success)"
    r"|\berror[ _](?:rate|correction|registers?|handl\w+|bars?)\b"
    r"|\b(?:falling back|fall ?back|skipping|ignor\w+|retry\w*)\b"
    r"|^-{1,2}\w[\w-]*[ ,]|^(?:[$>#]|//|/\*|\* |echo |frame #|at \S+\()|[;{,\\]$| # |^Could not collect|https?://\S+\)$"
)
_NOT_OUTPUT = any_of("py(?:thon)?3?|diff|patch|md|markdown", *PACKS.source_languages)
_PROGRAM_LEAD = re.compile(r"[a-z./\[][\w./\\:\[\]()-]*: \S|[\w()]+ (?:\w+ )?(?i:error|exception|failed) ?: \S")
_CLASS_NAME = re.compile(r"(?:[A-Z][a-z]+){2,6}")
_CODE_SPAN = re.compile(r"`([^`]*)`")
_INTRODUCTION = re.compile(r"(?i)\b(?:errors?|exceptions?|fail\w*|crash\w*)\b|报错|错误")


def likeliest_error(title: str, lines: list[LogLine]) -> Candidate | None:
    """Returns the line with the most signs of being the error. Of equally good ones the first wins."""
    said = "\n".join(line.text[:_MAX_LINE_CHARS] for line in lines if not (line.block.fenced or line.prefix))
    has_failed = names_failure(title)
    is_failure_told = has_failed or names_failure(said)
    words = title_words(title)
    best = None
    best_score = _MIN_SCORE - 1
    for position, text, is_introduced in _output(lines):
        is_tools = bool(_TOOL_LINE.search(text))
        if not (is_tools or is_failure_told):
            continue
        score = _TOOL_SCORE if is_tools else _cue_score(text, lines, position)
        if not score or is_warning(lines[position]):
            continue
        score += is_introduced + has_failed + 2 * is_named_by(words, text)
        candidate = Candidate(None, [text], Strength.LOGGED if is_tools else Strength.MENTION, position)
        if is_wrapper(candidate):
            score = min(score, _MIN_SCORE)
        if score > best_score:
            best = candidate
            best_score = score
    return best and continued(best, lines)


def _output(lines: list[LogLine]) -> Iterator[tuple[int, str, bool]]:
    """Yields each line that a program may have printed, and whether a sentence on a failure leads up to it."""
    since_introduction = _LINES_AFTER_INTRODUCTION
    for position, line in enumerate(lines):
        text = line.text[:_MAX_LINE_CHARS].strip()
        if not text or _NOT_OUTPUT.fullmatch(line.block.language) or line.level == "info":
            continue
        is_introduced = since_introduction < _LINES_AFTER_INTRODUCTION
        since_introduction += 1
        if line.block.fenced or line.prefix:
            yield position, text, is_introduced
        elif _looks_printed(text):
            yield position, without_run_on(text.strip('*"')), is_introduced
        else:
            for span in (span for span in _CODE_SPAN.finditer(text) if _is_phrase(span[1])):
                yield position, span[1], is_introduced or bool(_INTRODUCTION.search(text, 0, span.start()))
        if text.endswith((":", "：")) or not (line.block.fenced or line.prefix):
            since_introduction = 0 if _INTRODUCTION.search(text) else since_introduction


def _is_phrase(span: str) -> bool:
    """Where a message with backticks of its own is put in backticks, the pieces start with a space."""
    return span.count(" ") > 1 and not span.startswith(" ")


def _looks_printed(text: str) -> bool:
    has_the_form = _PROGRAM_LEAD.match(text.lstrip('*"')) or ("`" not in text and _TOOL_LINE.search(text))
    return bool(has_the_form) and not is_first_person(without_run_on(text))


def _cue_score(text: str, lines: list[LogLine], position: int) -> int:
    if _heads_a_stack(text, lines, position):
        return _MIN_SCORE
    if text.endswith(":") and len(text.split()) < 8:
        return 0  # It only announces the line below.
    is_logged_as_error = lines[position].level == "error"
    has_cue = is_logged_as_error or _CUE.search(text) or _STRONG_CUE.search(text)
    if not has_cue or is_code(text) or _NO_FAILURE.search(text) or read_frame(text):
        return 0
    if is_logged_as_error or _STRONG_CUE.search(text):
        return 2 + (len(text.split()) > 2)
    return 2 if len(text.split()) > 2 else 0


def _heads_a_stack(text: str, lines: list[LogLine], position: int) -> bool:
    """A program that prints its own stack puts the message between a notice or a class and the first frame."""
    below = next((line.text for line in lines[position + 1 : position + 3] if line.text), "")
    if not read_frame(below.strip()) or read_frame(text) or text.endswith(":"):
        return False
    above = [line.text for line in lines[max(0, position - 4) : position] if line.text]
    is_announced = bool(above and (_INTRODUCTION.search(above[-1]) or _CLASS_NAME.fullmatch(above[-1].strip())))
    return is_announced and not any(read_frame(line.strip()) for line in above)
