"""Splits a report into fenced and unfenced blocks, and sets aside environment dumps and template text.

A strict Markdown parser is of no use here: people open a fence in mid-sentence, start the log on the fence's
own line, and forget to close it.
"""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tracehound.packs import PACKS, any_of, either

MAX_LINES = 6000  # This bounds the work. The longest logs in real issues have some 2,000 lines.
MAX_LINE_CHARS = 20_000

_FENCE = re.compile(r"`{3,}|^\s*~~~(?=\w*\s*$)")
_LANGUAGE = re.compile(r" ?([\w+#-]{0,20})\s*")
_HEADING = re.compile(r"#{2,6} +(.{1,100})|\*\*([^*]{1,80})\*\*:?\s*$")
_CHECKBOX = re.compile(r"\s*[-*] \[[ xX]\] ")
_TROUBLE = re.compile(r"Error|Exception|Traceback|error|ault|Assert|```")
_CONTEXT_BEFORE = 40
_CONTEXT_AFTER = 5
_TRACEBACK_LINES = 300
_WHOLE_FRAME = re.compile(r'File "[^"]+", line \d+')
_MIN_SCREEN_WIDTH = 60

_DUMP_START = any_of(*PACKS.dump_starts)
PACKAGE_ROW = re.compile(
    r"(?:\[(?:pip3?|conda)\] )?(?P<name>[A-Za-z][\w.-]{0,60})(?:==| {2,}| (?=\d\S* +\S+ +\S+$))"
    r"(?P<version>\d+\.\d[\w.+!-]*)(?: +\S+){0,2}$"
)
_TABLE_ROW = any_of(*PACKS.table_rows)
_ROW_INSIDE_DUMP = re.compile(
    r"(?![\w.]*(?i:error|exception|fatal|warning))[A-Za-z][\w ()/#.,+-]{0,45}:(?:\s|$)"
    r"|[A-Z][A-Z_\d]* *=|[=*]{5}|/usr/lib\S+$|\[(?:pip3?|conda)\] |" + either(PACKS.dump_rows)
)
_TEMPLATE_LINE = any_of(*PACKS.template_lines, ignore_case=True)
_VERSIONS_AFTER_QUESTION = re.compile(r"(?!.*\be\.?g\.)[^?]{1,200}\? *(.{0,400}?\d\.\d.{0,400})")


@dataclass
class Block:
    fenced: bool
    language: str = ""
    heading: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def split_blocks(text: str) -> list[Block]:
    blocks = [Block(fenced=False)]
    for line in _thinned(text.split("\n")):
        if len(line) > MAX_LINE_CHARS:
            line = f"{line[: MAX_LINE_CHARS // 2]} {line[-MAX_LINE_CHARS // 2 :]}"
        block = blocks[-1]
        if "```" in line or "~~~" in line:
            _add_fence_line(blocks, line)
        elif block.fenced and not _is_form_heading(block, line):
            block.lines.append(line)
        elif heading := _HEADING.match(line):
            title = heading[1] or heading[2]
            # People put their error in bold or in a heading too, so the line stays in the text.
            blocks.append(Block(fenced=False, heading=title.strip().lower(), lines=[title]))
        elif not _CHECKBOX.match(line):
            block.lines.append(line)
    return [replace(block, lines=_unwrapped(block.lines)) for block in blocks if any(block.lines)]


def _is_form_heading(block: Block, line: str) -> bool:
    """Returns True for an issue form's next heading, which ends a fence that the reporter left open."""
    return bool(block.heading) and line.startswith("### ") and block.lines[-1:] == [""] and "#" not in line[4:]


def _add_fence_line(blocks: list[Block], line: str) -> None:
    first, *pieces = _FENCE.split(line, maxsplit=4)
    if first.strip():
        blocks[-1].lines.append(first)
    for piece in pieces:
        language = _LANGUAGE.fullmatch(piece)
        name = language[1].lower() if language else ""
        # Only an opening fence names a language, which sets things right after a forgotten closing one.
        fenced = not blocks[-1].fenced or bool(name and not first.strip())
        blocks.append(Block(fenced, name, blocks[-1].heading, [] if language else [piece]))


def _thinned(lines: list[str]) -> list[str]:
    """Keeps a huge log's head, its tail and the surroundings of its first signs of trouble."""
    if len(lines) <= MAX_LINES:
        return lines
    third = MAX_LINES // 3
    kept = lines[:third]
    middle = lines[third:-third]
    kept_until = 0
    for index, line in enumerate(middle):
        if len(line) > 2 and _TROUBLE.search(line):
            kept += middle[max(kept_until, index - _CONTEXT_BEFORE) : index + _CONTEXT_AFTER]
            kept_until = index + _CONTEXT_AFTER
            if len(kept) >= 2 * third:
                return kept + _first_traceback(middle[kept_until:]) + lines[-third:]
    return kept + lines[-third:]


def _first_traceback(lines: list[str]) -> list[str]:
    """A healthy log can have thousands of lines with "error", which must not crowd out the real failure."""
    start = next((index for index, line in enumerate(lines) if "Traceback (most" in line), len(lines))
    return lines[start : start + _TRACEBACK_LINES]


def _unwrapped(lines: list[str]) -> list[str]:
    """Joins what a screen broke at its edge. A frame that is cut at the longest line's length gives that away."""
    width = max(map(len, lines), default=0)
    if width < _MIN_SCREEN_WIDTH or not any(_is_cut_frame(*pair) for pair in pairwise(lines) if len(pair[0]) == width):
        return lines
    joined: list[list[str]] = []
    for line in lines:
        if joined and len(joined[-1][-1]) == width and not line.startswith("  "):
            joined[-1].append(line)
        else:
            joined.append([line])
    return ["".join(pieces) for pieces in joined]


def _is_cut_frame(line: str, following: str) -> bool:
    return 'File "' in line and not _WHOLE_FRAME.search(line) and bool(_WHOLE_FRAME.search(line + following))


def without_dumps(blocks: list[Block]) -> tuple[list[Block], list[str]]:
    """Returns the blocks with only the reporter's own lines left, and the lines of environment dumps."""
    kept, dumped = [], []
    for block in blocks:
        lines = []
        in_dump = in_docstring = False
        for line in block.lines:
            text = line.strip()
            in_docstring = text == "Raises:" or (in_docstring and bool(text) and '"""' not in text)
            if in_docstring:
                continue  # A docstring lists exceptions just as a traceback ends.
            if not text:
                lines.append(line)
            elif _DUMP_START.match(text):
                in_dump = True
                dumped.append(text)
            elif (in_dump and _ROW_INSIDE_DUMP.match(text)) or PACKAGE_ROW.match(text) or _TABLE_ROW.match(text):
                dumped.append(text)
            elif not _TEMPLATE_LINE.match(text):
                in_dump = in_dump and not text.startswith(("Traceback", "File "))
                lines.append(line)
            elif answer := _VERSIONS_AFTER_QUESTION.match(text):
                dumped.append(answer[1])
                lines.append(answer[1])
        kept.append(replace(block, lines=lines))
    return kept, dumped
