"""Turns blocks into a log's lines, without prefixes, and notes which process wrote each.

Common prefixes follow a small grammar. Any other is learnt from the log itself, as whatever keeps standing in
front of a traceback's lines.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tracehound.packs import PACKS, either
from tracehound.report.layout import Block
from tracehound.report.syntax import ERROR_TYPE, is_lone_type

_LEVEL = r"(?:DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL|FATAL)"
_TIME = r"\d\d?:\d\d:\d\d(?:[.,:]\d+)?(?:Z|[+-]\d\d:?\d\d)?"
_PARTS = (
    rf"[IWEF]\d{{4}} {_TIME} +(?:\d+ )?[\w./-]+:\d+\]",  # glog
    rf"[A-Z][a-z]{{2}} +\d\d? {_TIME} [\w.-]+ [\w.-]+(?:\[\d+\])?:",  # syslog
    rf"(?:(?:\d{{4}}[-/])?\d\d[-/]\d\d(?:/\d{{2,4}})?[T _]+)?{_TIME}(?::| [-|](?= ))?",
    r"\[(?!Errno|WinError|secret|\w{1,60}Error\]$)[^\[\]]{1,100}\](?:<std(?:out|err)>)?(?![(,.)]):?",
    r"\([^()]{0,80}pid=\d+[^()]{0,60}\)",
    rf"(?:[\w.]{{1,60}} - )?{_LEVEL}(?::[\w.]{{1,80}}:(?!\s)| +[-|](?= )|:|(?= ))",
    r"[\w.-]{1,60}\.py:\d+(?:\]| --)",
    *PACKS.log_prefixes,
    r"[|+](?= |$)",  # exception groups
)
_COMMON_PREFIX = re.compile(rf"(?:\s{{0,8}}(?>{'|'.join(_PARTS)})){{1,10}} ?")
_LEVEL_NAME = re.compile(rf"\b{_LEVEL}\b|(?<![\w])[IWEF](?=\d{{3,4}} | \w+\.cpp)")
_LEVELS = {"D": "info", "I": "info", "W": "warning", "E": "error", "C": "error", "F": "error"}
_PROCESS = re.compile(r"(?:[Rr]ank|default|pid)[ =]?\d+|^\s*\d+:(?= )|^[\w.-]+(?= +\|)|\[\d+,\d+\]|pod/[\w./-]+")
_MAY_BE_TRACEBACK = re.compile("File |Traceback|-> |❱|E   ")
_TRACEBACK_LINE = re.compile(
    r"(?:╭─+ |\b[A-Za-z]\w+ {6,}|\b[A-Z]\w+Error {3,}|Original |Exception Group )?Traceback \(most recent call last\)"
    r'|File "[^"]+", line \d'
    r"|(?<!\S)-{1,4}> +\d+ |│ ❱|(?<!\S)E {3,}\w"
)
_VARYING = re.compile(r"\d[\d:.,T/-]*|\s+")
_CLOCK = re.compile(rf"[\d/-]*T?{_TIME}|\d+\.\d+|\d{{7,}}|\s+")
_NUMBER = re.compile(r"\d{1,6}")
_MAX_PREFIX_CHARS = 200
_MAX_LEARNT_PREFIXES = 8
_MIN_REPEATS = 3

_MAX_PIECES = 10_000  # This bounds the work on a report that is made of nothing but folded tracebacks.
_ESCAPED = re.compile(r'\\n\s{0,8}File \\?"')
_END_OF_STRING = re.compile(r'(?<!\\)"')
_LANDMARK = re.compile(
    r'Traceback \(most recent call last\):?|File "[^"]{1,400}", line \d+(?:,? in [\w<>.]+(?![\w<>.]*[(:]))?'
    r"|During handling of the above exception, another exception occurred:"
    r"|The above exception was the direct cause of the following exception:"
)
_EXCEPTION = re.compile(
    rf"(?<![\w.(\"'])(?<!raise )(?<!except )(?:{ERROR_TYPE}|(?:\w{{1,40}}\.){{0,8}}(?:[A-Z][a-z]{{1,20}}){{2,6}}(?=: ))"
    r"(?:\(\w+Error\))?(?=: |:?\s*$)"
)


class LogLine(NamedTuple):
    text: str
    block: Block
    prefix: str = ""
    process: str = ""

    @property
    def level(self) -> str | None:
        """The level is info, warning or error, or None where the prefix names none."""
        found = _LEVEL_NAME.search(self.prefix)
        return _LEVELS[found[0][0]] if found else None


def log_lines(blocks: list[Block]) -> list[LogLine]:
    """Returns the blocks' lines. A traceback that was pasted on one line or as a JSON string is split again."""
    lines: list[LogLine] = []
    budget = _MAX_PIECES
    for line in (line for block in blocks for line in _without_prefixes(block)):
        may_be_folded = budget > 0 and ("File " in line.text or "Traceback (" in line.text)
        pieces = _unfold(line.text) if may_be_folded else []
        if len(pieces) > 1:
            budget -= len(pieces)
            lines += [line._replace(text=piece) for piece in pieces]
        else:
            lines.append(line)
    return lines


def _without_prefixes(block: Block) -> Iterator[LogLine]:
    learnt = _learn_prefix(block)
    prefixes = [found[0] if learnt and (found := learnt.match(line)) else "" for line in block.lines]
    for line, prefix, process in zip(block.lines, prefixes, _processes(prefixes), strict=True):
        text = line[len(prefix) :]
        if text and (common := _COMMON_PREFIX.match(text)):
            prefix += common[0]
            process += " ".join(_PROCESS.findall(common[0]))
            text = text[common.end() :]
        yield LogLine(text.rstrip(), block, prefix, process)


def _processes(prefixes: list[str]) -> list[str]:
    """A number that never falls is a clock or a counter. One that goes back and forth tells processes apart."""
    if not any(prefixes):
        return prefixes
    untimed = [_CLOCK.sub("", prefix) for prefix in prefixes]
    rows = [(_NUMBER.sub("", prefix), [int(number) for number in _NUMBER.findall(prefix)]) for prefix in untimed]
    last: dict[str, list[int]] = {}
    distinguishing: set[tuple[str, int]] = set()
    for words, numbers in rows:
        pairs = enumerate(zip(last.get(words, ()), numbers, strict=False))
        distinguishing.update((words, place) for place, (before, now) in pairs if now < before)
        last[words] = numbers
    return [
        words + "".join(f" {number}" for place, number in enumerate(numbers) if (words, place) in distinguishing)
        for words, numbers in rows
    ]


def _learn_prefix(block: Block) -> re.Pattern[str] | None:
    leads = set()
    for line in filter(_MAY_BE_TRACEBACK.search, block.lines):
        anchor = _TRACEBACK_LINE.search(line, 0, 2 * _MAX_PREFIX_CHARS)
        lead = line[: anchor.start()].rstrip() if anchor else ""
        if 0 < len(lead) <= _MAX_PREFIX_CHARS and not (_COMMON_PREFIX.fullmatch(f"{lead} ") or is_lone_type(lead)):
            leads.add(lead)
    shapes = [shape for shape, _ in Counter(map(_shape, sorted(leads))).most_common(_MAX_LEARNT_PREFIXES)]
    repeated = [shape for shape in shapes if sum(1 for line in block.lines if re.match(shape, line)) >= _MIN_REPEATS]
    repeated.sort(key=len, reverse=True)
    return re.compile(f"{either(repeated)} ?") if repeated else None


def _shape(prefix: str) -> str:
    """Returns a pattern for this prefix at any time, and from any numbered process."""
    literals = [re.escape(literal) for literal in _VARYING.split(prefix)]
    gaps = [r"\s++" if gap.isspace() else r"\d[\d:.,T/-]*+" for gap in _VARYING.findall(prefix)]
    return "".join(literal + gap for literal, gap in zip(literals, [*gaps, ""], strict=True))


def _unfold(text: str) -> list[str]:
    if escaped := _ESCAPED.search(text):
        is_json = escaped[0].endswith('\\"')
        if is_json and (closing := _END_OF_STRING.search(text, escaped.end())):
            text = text[: closing.start()]
        return text.replace('\\"', '"').replace("\\'", "'").split("\\n")
    landmarks = list(_LANDMARK.finditer(text))
    if not landmarks or (len(landmarks) == 1 and not _EXCEPTION.search(text, landmarks[0].end())):
        return [text]
    pieces = [text[: landmarks[0].start()]]
    ends = [*(later.start() for later in landmarks[1:]), len(text)]
    for landmark, end in zip(landmarks, ends, strict=True):
        between = text[landmark.end() : end]
        exception = _EXCEPTION.search(between)
        cut = exception.start() if exception else len(between)
        pieces += [landmark[0], f"  {between[:cut].strip()}", between[cut:]]
    return [piece.rstrip() for piece in pieces if piece.strip()]
