"""Puts the pieces of text that OCR found back into lines, with their indentation and without the screen's line breaks.

OCR gives each run of text with its place. The reader of tracebacks needs lines as the program printed them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

_LEAST_BOXES_IN_A_PANE = 3
_MOST_CROSSING_SHARE = 0.1  # A title bar or a status bar runs across all panes.
_MOST_PANES = 4
_BLANK_LINE_STEP = 1.6  # Rows this many times farther apart than usual have a blank line between them.
_SAME_ROW = 0.4  # The middles of boxes in one row differ by less than this share of their height.
_WIDEST_SPACE = 0.7  # This is a share of the line's height too.
_LEAST_SCREEN_COLUMNS = 60
_STARTS_A_LINE = re.compile(
    r"[\w.]*(?:Error|Exception|Warning)\b ?(?::|$)|Traceback|During handling|The above|File \"|\[rank\d"
)
_PROMPT = re.compile(r"(?:\([\w.-]+\) ?)?(?:\[?[\w.-]+@[\w.-]+[: ].*[$#%]|PS ?[A-Z]:\\.*>|[A-Z]:\\[^\"]*>|>>>|[$❯➜])")

_PRINTED_FAILURE = re.compile(r"Traceback|[A-Za-z](?:Error|Exception) ?:")
_TICK = re.compile(r"[-−+]?[\d.,e ]+[kKM%]?[- ]*")
_LEAST_TICKS = 5
_LEAST_TICK_SHARE = 0.4
_LEAST_LINE_CHARS = 16


@dataclass(frozen=True)
class TextBox:
    text: str
    left: int
    top: int
    right: int
    bottom: int

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def whole_runs(areas: Sequence[TextBox]) -> list[TextBox]:
    """Joins areas that only a space parts, as each would be read with a letter of the next. The top ones come first."""
    runs: list[TextBox] = []
    for row in _rows(areas):
        runs.append(row[0])
        for area in row[1:]:
            run = runs[-1]
            if area.left - run.right < run.height * _WIDEST_SPACE:
                right = max(run.right, area.right)
                runs[-1] = TextBox("", run.left, min(run.top, area.top), right, max(run.bottom, area.bottom))
            else:
                runs.append(area)
    return runs


def shows_output(boxes: Sequence[TextBox]) -> bool:
    """A plot's text is mostly the numbers on its axes, and a photo's is a word here and there."""
    if any(_PRINTED_FAILURE.search(box.text) for box in boxes):
        return True
    ticks = sum(bool(_TICK.fullmatch(box.text)) for box in boxes)
    is_plot = ticks >= max(_LEAST_TICKS, _LEAST_TICK_SHARE * len(boxes))
    return not is_plot and any(len(box.text) >= _LEAST_LINE_CHARS for box in boxes)


def screen_text(boxes: Sequence[TextBox]) -> str:
    """Panes that stand side by side, such as an editor's file list and its terminal, come one after the other."""
    return "\n\n".join(_pane_text(pane) for pane in _panes(list(boxes), _MOST_PANES) if pane)


def _panes(boxes: list[TextBox], most: int) -> list[list[TextBox]]:
    for edge in sorted({box.left for box in boxes}) if most > 1 else ():
        before = [box for box in boxes if box.right <= edge]
        after = [box for box in boxes if box.left >= edge]
        crossing = [box for box in boxes if box.left < edge < box.right]
        is_gap = len(crossing) <= _MOST_CROSSING_SHARE * len(boxes) and all(_is_outside(b, after) for b in crossing)
        if is_gap and min(len(before), len(after)) >= _LEAST_BOXES_IN_A_PANE:
            return [before + crossing, *_panes(after, most - 1)]
    return [boxes]


def _is_outside(box: TextBox, pane: list[TextBox]) -> bool:
    return not min(other.top for other in pane) <= box.middle <= max(other.bottom for other in pane)


def _pane_text(boxes: list[TextBox]) -> str:
    longest = sorted(boxes, key=lambda box: len(box.text), reverse=True)[:5]
    letter_width = median((box.right - box.left) / len(box.text) for box in longest)
    rows = [_joined(row, letter_width) for row in _rows(boxes)]
    left = min(row.left for row in rows)
    right = max(row.right for row in rows)
    is_wide = (right - left) / letter_width >= _LEAST_SCREEN_COLUMNS
    usual_step = median([row.middle - above.middle for above, row in pairwise(rows)] or [0])
    lines = [" " * round((rows[0].left - left) / letter_width) + rows[0].text]
    for above, row in pairwise(rows):
        indent = round((row.left - left) / letter_width)
        free_columns = round((right - above.right) / letter_width)
        # A blank line also keeps the next prompt out of the message above it.
        is_apart = row.middle - above.middle > _BLANK_LINE_STEP * usual_step or _PROMPT.match(row.text)
        is_broken_at_edge = is_wide and free_columns <= 1 and indent <= 1 and not _STARTS_A_LINE.match(row.text)
        if is_apart:
            lines += ["", " " * indent + row.text]
        elif is_broken_at_edge:
            lines[-1] += f" {row.text}" if indent or free_columns else row.text
        else:
            lines.append(" " * indent + row.text)
    return "\n".join(lines)


def _rows(boxes: Sequence[TextBox]) -> list[list[TextBox]]:
    rows: list[list[TextBox]] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        first = rows[-1][0] if rows else None
        if first and box.middle - first.middle < min(first.height, box.height) * _SAME_ROW:
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def _joined(row: list[TextBox], letter_width: float) -> TextBox:
    text = row[0].text
    for before, box in pairwise(row):
        text += " " * max(1, round((box.left - before.right) / letter_width)) + box.text
    widest = max(row, key=lambda box: box.right - box.left)
    return TextBox(text, row[0].left, widest.top, row[-1].right, widest.bottom)
