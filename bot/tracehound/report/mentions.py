"""Finds an error that is only quoted: in a sentence, in inline code, in the title or behind a logger's words."""

import re
import string
from collections.abc import Callable, Iterator
from itertools import islice

import re2

from tracehound.packs import PACKS, either
from tracehound.report.continuation import Continuation
from tracehound.report.error import Candidate, Strength
from tracehound.report.log_lines import LogLine
from tracehound.report.own_words import retyped_error, without_run_on
from tracehound.report.prefilter import RarePattern
from tracehound.report.syntax import ERROR_TYPE, FAILURE_WORD, is_message_of

KnownMessageFinder = Callable[[str], tuple[int, int] | None]
"""Gives the span of a known error message in a line, if it holds one."""

_MAX_LINE_CHARS = 3000
_MAX_TRIES_A_LINE = 10
_MAX_CONTINUED_LINES = 4
_NAME_CHARS = f"{string.ascii_letters}{string.digits}_."
_TYPE_CUE = RarePattern(
    either([r"Error|Exception|\.(?:exc|exceptions?|errors?)\.", f"{FAILURE_WORD}:", *PACKS.exception_types])
)
_BARE_TYPE = re.compile(
    r"(?:^(?:\[[^\]]{1,20}\]:? *)?"
    r"|(?i:\b(?:get|getting|got|see|throws|raises|(?:fails|crashes|dies) with):? (?:an? )?))"
    rf"[`\"*]*((?!Error\b|Exception\b|Failure\b){ERROR_TYPE})[`\"*]*"
    r"(?:\.?$|,? (?:when|while|during|after|on|in|and|with) )"
)
_TYPED = re.compile(rf"(?<![\w.])({ERROR_TYPE})(?:\*\*|`)?(?: ?: ?(?![:\s])|\((?=['\"]))")
_CODE = re.compile(
    r"\s*(?:[-+] +)?(?:raise |except\b|class |assert |(?:el)?if .*:$|print\(|return |with .*:$|:raises? "
    r"|logg\w+\.|#[^#]|\d+ +(?:│|raise )|-+> *\d+ |❱|f?[\"'].*[\"'][,)]*$(?<=[,)])|[\w.]+ = )"
)
_WARNING = RarePattern(either([r"\wWarning: |(?i:^\W*warn(?:ing)?\b)", *PACKS.warning_lines]))
_UNTYPED_MESSAGE = RarePattern(either(PACKS.untyped_messages), re2.compile)
_INTRODUCTION = RarePattern(
    r"(?i:\b(?:error(?: message)?|exception|(?:fails?|failed|failing|crash(?:es|ed)?|dies|died|stops) with"
    r"|says|saying|throws|raises|I (?:get|got|see)|getting)\b[^.`\"]{0,24}?)(?::\s*$|:? +([`\"]))",
    re2.compile,
)
_LEAD_IN = re.compile(
    r"(?i).{0,300}(?:\b(?:I|we)(?: \w+){0,2} (?:get|got|see|hit)\b|\b(?:getting|says|fail(?:s|ed) with"
    r"|crashe[sd] with)\b|\b(?:the|this|an|following) (?:error|message)(?: is)?\b|^error(?: message)?(?=:)):? *"
)
_COMPLAINT = re.compile(
    r"(?i)\b(?:not|no|cannot|can't|couldn't|unable|fail\w*|invalid|expect\w*|must|unexpected|unknown|unsupported"
    r"|missing|mismatch|out of|timeout|timed out|denied|refused|exceed\w*|already|illegal|only)\b"
)
_QUOTE_MARKS = ('"', "`", "'", "*")
_MIN_WORDS = 3


def read_typed_mentions(lines: list[LogLine]) -> Iterator[Candidate]:
    """Finds `Type: message` in the middle of a line."""
    for position, line in enumerate(lines):
        text = line.text
        if not _TYPE_CUE.search(text) or is_code(text) or is_warning(line):
            continue
        for start in _type_starts(text):
            found = _TYPED.match(text, start)
            if not found or text.endswith("raise ", 0, start):
                continue
            is_repr = found[0].endswith("(")
            message = _quoted_part(text, found.end() + 1) if is_repr else _quoted_part(text, start, found.end())
            if is_message_of(found[1], message):
                yield Candidate(found[1], [_as_printed(message, line)], Strength.MENTION, position)
                break


def read_untyped_mentions(lines: list[LogLine], find_known: KnownMessageFinder | None) -> Iterator[Candidate]:
    """Finds messages whose type was left out, by their wording or by how the reporter introduces them."""
    introduced = False
    has_known_wording = False
    for position, line in enumerate(lines):
        text = line.text[:_MAX_LINE_CHARS].strip()
        if not text:
            continue
        introduction = None if line.block.fenced else _INTRODUCTION.search(text)
        span = find_known(text) if find_known else None
        if not span and (wording := _UNTYPED_MESSAGE.search(text)):
            span = wording.span()
        retyped = None if line.block.fenced or "rror" not in text else retyped_error(text)
        may_be_one = span or retyped or introduction or introduced or line.prefix or text[0] == "`"
        if not (may_be_one or _TYPE_CUE.search(text)):
            continue
        if is_code(text) or is_warning(line) or _ends_a_warning(lines, position):
            introduced = False
            continue
        if retyped and is_message_of(*retyped) and (span or not has_known_wording):
            message = without_run_on(retyped[1]).strip('`"* ')
            yield Candidate(retyped[0], [message], Strength.LOGGED if span else Strength.MENTION, position)
        elif span:
            message = _as_printed(_around(text, *span), line, known=text[span[0] : span[1]])
            yield continued(Candidate(None, [message], Strength.LOGGED, position), lines)
        elif line.level == "error" and _reads_as_error(text):
            yield Candidate(None, [text], Strength.MENTION, position)
        elif _stands_out(line, introduced) and line.level is None and _reads_as_error(text):
            yield Candidate(None, [text.strip('`"*')], Strength.MENTION, position)
        elif introduction and _reads_as_error(quoted := _quoted_part(text, introduction.end())):
            yield Candidate(None, [quoted], Strength.MENTION, position)
        elif _TYPE_CUE.search(text) and (bare := _BARE_TYPE.search(text)):
            yield Candidate(bare[1], [""], Strength.MENTION, position)
        has_known_wording = has_known_wording or bool(span)
        introduced = bool(introduction and not introduction[1])


def _type_starts(text: str) -> Iterator[int]:
    for cue in islice(_TYPE_CUE.compiled.finditer(text), _MAX_TRIES_A_LINE):
        lead = text[max(0, cue.start() - 200) : cue.start()]
        yield cue.start() - len(lead) + len(lead.rstrip(_NAME_CHARS))


def _as_printed(message: str, line: LogLine, known: str = "") -> str:
    return message if line.block.fenced or line.prefix else without_run_on(message, known)


def is_code(text: str) -> bool:
    return bool(_CODE.match(text))


def is_warning(line: LogLine) -> bool:
    return line.level == "warning" or bool(_WARNING.search(line.text[:500]))


def _ends_a_warning(lines: list[LogLine], position: int) -> bool:
    return position > 0 and lines[position - 1].text.endswith(":") and is_warning(lines[position - 1])


def _stands_out(line: LogLine, introduced: bool) -> bool:
    text = line.text.strip()
    is_code_span = text.count("`") == 2 and text[0] == text[-1] == "`"
    return is_code_span or (introduced and (line.block.fenced or text.startswith(('"', "**"))))


def _reads_as_error(text: str) -> bool:
    return len(text.split()) >= _MIN_WORDS and bool(_COMPLAINT.search(text))


def continued(candidate: Candidate, lines: list[LogLine]) -> Candidate:
    """Adds the lines that carry on the candidate's message."""
    first, *rest = lines[candidate.position : candidate.position + _MAX_CONTINUED_LINES]
    continuation = Continuation(candidate, first, wrapped=False)
    for line in rest:
        if not line.text or line.block is not first.block or not continuation.take(line):
            break
    return candidate


def _around(text: str, start: int, end: int) -> str:
    """Returns the whole message, given the span of a part of it."""
    for mark in '`"':
        if text.count(mark, 0, start) % 2 and mark in text[end - 1 :] and text.count(mark, start, end - 1) % 2 == 0:
            return _quoted_part(text, text.rindex(mark, 0, start) + 1)
    lead = _LEAD_IN.match(text, 0, start)
    return text[lead.end() if lead else 0 :].strip("* ")


def _quoted_part(text: str, start: int, keep_from: int | None = None) -> str:
    """Returns the text from `keep_from`, up to the end of the quotation that opens just before `start`."""
    rest = text[start if keep_from is None else keep_from :][:_MAX_LINE_CHARS]
    mark = text[start - 1 : start]
    if mark in _QUOTE_MARKS:
        # A message may hold quotes of its own, so the quotation ends at the first mark left unpaired.
        in_pair = False
        for index in (index for index, char in enumerate(rest) if char == mark):
            opens_pair = index == 0 or (rest[index - 1] in " (=[" and rest[index + 1 : index + 2].strip())
            if not in_pair and not opens_pair:
                return rest[:index].strip()
            in_pair = not in_pair
    return rest.strip(" *")
