"""Splits a Markdown or reStructuredText page into sections, each with GitHub's anchor and the lines that it quotes."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser, LexborNode

from tracehound.docs.paths import RST_SUFFIXES
from tracehound.report.syntax import ERROR_TYPE

_MARKDOWN = MarkdownIt("commonmark").enable("table")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_RST_SETTINGS = {
    "_disable_config": True,
    "file_insertion_enabled": False,  # A page must not make us read a file or an address.
    "raw_enabled": False,
    "doctitle_xform": False,
    "syntax_highlight": "none",
    "halt_level": 5,
    "report_level": 3,  # A directive that only Sphinx knows is then kept, as a literal block.
    "warning_stream": False,
    "embed_stylesheet": False,
    "line_length_limit": 100_000,
}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_NOT_THE_PAGES_WORDS = "a[href^='#']:not(h1 a, h2 a, h3 a, h4 a, h5 a, h6 a), nav, .system-message > p"
_IN_MARKS = re.compile(r"[\"“]([^\"“”]{8,300})[\"”]|`([^`]{8,300})`")
_TYPED = re.compile(rf"(?<![\w.]){ERROR_TYPE}: .{{1,300}}?(?:\. |$)")
_LEAD_IN = re.compile(r"(?i)(?:q\d*[:.]|\d+\.|(?:i (?:get|got|see)|why do i (?:get|see)|error|problem|symptom)\b:?) ")
_NOT_ABOUT_SOLVING = re.compile(
    r"(?i)change ?log|release notes|what.s new|\bnews\b|\breport(?:ing)? (?:an? )?(?:bug|issue)"
)
_MAX_LINE_CHARS = 1000
_ELEMENTS = "h1, h2, h3, h4, h5, h6, summary, dt, pre, p, li, td, code, tt, span.literal, strong, em"
# An element's text holds that of all inside it, so tags that are never closed would take minutes to read.
_MAX_CHARS_READ = 2_000_000


@dataclass
class Section:
    title: str
    anchor: str  # It is empty for what comes before the first heading.
    questions: list[str] = field(default_factory=list)  # These are the heading's words, and those of folded items.
    lines: list[str] = field(default_factory=list)  # Any of these may be an error's message.
    blocks: list[str] = field(default_factory=list)  # These are its code blocks, whole.


def sections_of(path: str, text: str) -> list[Section]:
    """Leaves out a README's news and its advice on reporting bugs, with all that is below their headings."""
    page = LexborHTMLParser(_html(path, text))
    for node in page.css(_NOT_THE_PAGES_WORDS):
        node.decompose(recursive=False)
    sections = [Section(path.rpartition("/")[2], "")]
    section = sections[0]
    anchors = Counter[str]()
    left_out_level = None
    chars_read = 0
    for node in page.css(_ELEMENTS):
        words = node.text().strip()
        chars_read += len(words)
        if chars_read > _MAX_CHARS_READ:
            break
        if node.tag in _HEADINGS:
            title = " ".join(words.split())
            section = Section(title, _anchor(words, anchors), list(_quoted_in(title)))
            if left_out_level is None or node.tag <= left_out_level:
                left_out_level = node.tag if _NOT_ABOUT_SOLVING.search(title) else None
            if left_out_level is None:
                sections.append(section)
        else:
            _add(section, node, words)
    return sections


def _html(path: str, text: str) -> str:
    text = "\n".join(text.splitlines()) + "\n"
    if not path.lower().endswith(RST_SUFFIXES):
        return str(_MARKDOWN.render(_FRONT_MATTER.sub("", text)))
    from docutils.core import publish_parts  # It is slow to import, and most projects write Markdown.

    try:
        return publish_parts(text, writer="html5", settings_overrides=_RST_SETTINGS)["body"]
    except RecursionError:  # GitHub cannot show a page that is nested so deep either.
        return ""


def _anchor(heading: str, taken: Counter[str]) -> str:
    """GitHub keeps letters, digits, dashes and underscores, turns each space into a dash, and numbers repeats."""
    kept = (char for char in heading.lower() if char in " -_" or unicodedata.category(char)[0] in "LMN")
    anchor = "".join(kept).replace(" ", "-")
    taken[anchor] += 1
    return anchor if taken[anchor] == 1 else f"{anchor}-{taken[anchor] - 1}"


def _add(section: Section, node: LexborNode, text: str) -> None:
    if node.tag == "pre":
        section.blocks.append(text)
        section.lines += [line.strip()[:_MAX_LINE_CHARS] for line in text.splitlines()]
        return
    if node.parent and node.parent.tag == "pre":
        return
    quoted = _quoted_in(" ".join(text.split()))
    if node.tag in ("summary", "dt"):
        section.questions += quoted
    else:
        section.lines += quoted


def _quoted_in(text: str) -> Iterator[str]:
    """Yields the text, which may be a message as a whole, and each part that is set off as one."""
    text = text[:_MAX_LINE_CHARS]
    lead_in = _LEAD_IN.match(text)
    yield text[lead_in.end() :] if lead_in else text
    for found in _IN_MARKS.finditer(text):
        yield found[1] or found[2]
    yield from (found[0] for found in _TYPED.finditer(text))
