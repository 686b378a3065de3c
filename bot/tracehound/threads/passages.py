"""Splits a post into what can be quoted: its writer's own sentences, each with the code that it introduces."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

CODE_SPAN = re.compile(r"(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)")
_IMAGE_OR_COMMENT = re.compile(r"!\[[^\]]{0,200}\]\([^)]{0,500}\)|<img [^>]{0,500}>|<!--.*?(?:-->|\Z)|~~.+?~~")
_LINK = re.compile(r"\[([^\]]{1,200})\]\((?:[^()]|\([^()]*\)){1,500}\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*|__|\*|_)(?=\S)([^*_]{1,200})(?<=\S)\1(?![\w*])")
_SENTENCE_END = re.compile(
    r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\betc\.)(?<!\bvs\.)(?:(?<=[.!?])|(?<=[.!?]\)))\s+|\n(?=[A-Z])"
)
_PLACEHOLDER = "\0"  # The Markdown parser lets no such character through.


class Passage(NamedTuple):
    text: str  # It is one sentence on one line. Code keeps its backticks, and a link is reduced to its words.
    is_listed: bool  # It stands in a list, and so may be one step of several.
    code: tuple[str, ...] = ()  # These are the lines of the code block that comes right after it.


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable("inline")


def passages_in(body: str) -> list[Passage]:
    """Leaves out headings, what the writer quotes of others, and what is hidden or struck out."""
    passages: list[Passage] = []
    skipped_depth = 0
    list_depth = 0
    is_after_sentence = False
    for token in _block_parser().parse(body):
        skipped_depth += token.nesting if token.type.startswith(("blockquote", "heading")) else 0
        list_depth += token.nesting if token.tag == "li" else 0
        if skipped_depth:
            is_after_sentence = False
        elif token.type == "inline":
            sentences = list(_sentences(token.content))
            passages += [Passage(sentence, list_depth > 0) for sentence in sentences]
            is_after_sentence = bool(sentences)
        elif token.type in ("fence", "code_block") and is_after_sentence:
            lines = tuple(line.rstrip() for line in token.content.splitlines() if line.strip())
            passages[-1] = passages[-1]._replace(code=lines)
            is_after_sentence = False
    return passages


def _sentences(paragraph: str) -> Iterator[str]:
    """Code is set aside meanwhile, so that its full stops end no sentence and its asterisks stay."""
    spans: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        spans.append(found[0])
        return f"{_PLACEHOLDER}{len(spans) - 1}{_PLACEHOLDER}"

    text = CODE_SPAN.sub(set_aside, paragraph)
    text = _IMAGE_OR_COMMENT.sub("", text)
    text = _LINK.sub(r"\1", text)
    text = _EMPHASIS.sub(r"\2", text)
    for sentence in _SENTENCE_END.split(text):
        parts = " ".join(sentence.split()).split(_PLACEHOLDER)
        parts[1::2] = [spans[int(number)] for number in parts[1::2]]
        if restored := "".join(parts):
            yield restored
