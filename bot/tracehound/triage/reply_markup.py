"""Renders a reply as GitHub would. Only the reply's own few tags are HTML, and no image is loaded."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup, escape

_OWN_MARKUP = re.compile(r"(</?(?:details|summary|sub)>|<!-- tracehound:[^<>]*-->)")
_DIFF_LINES = {"+": "added", "-": "removed"}


def _own_tags_only(_renderer: object, tokens: Sequence[Token], index: int, _options: object, env: Any) -> str:
    open_tags: list[str] = env["open_tags"]
    written = []
    for place, piece in enumerate(_OWN_MARKUP.split(tokens[index].content)):
        name = piece.strip("</>")
        is_own = place % 2
        if not is_own or (piece.startswith("</") and open_tags[-1:] != [name]):  # It would close one of the page's.
            written.append(str(escape(piece)))
        elif piece.startswith("</"):
            written.append(f"</{open_tags.pop()}>")
        elif not piece.startswith("<!--"):
            open_tags.append(name)
            written.append(piece)
    return "".join(written)


def _align_by_class(state: StateCore) -> None:
    """The pages' policy allows no `style` attribute, which is how a table's column would be aligned."""
    for token in state.tokens:
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).removeprefix("text-align:"))


def _highlighted(code: str, language: str, _attributes: str) -> str:
    """Colours a patch. For any other code it returns nothing, which leaves the escaping to the parser."""
    if language != "diff":
        return ""
    line_element = Markup('<span class="{}">{}</span>')
    return "".join(line_element.format(_DIFF_LINES.get(line[0], ""), line) for line in code.splitlines(keepends=True))


class _ReplyParser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("https://", "http://"))

    def __init__(self) -> None:
        super().__init__("gfm-like2", {"breaks": True, "highlight": _highlighted})
        self.disable("image")
        self.add_render_rule("html_block", _own_tags_only)
        self.add_render_rule("html_inline", _own_tags_only)
        self.core.ruler.push("align_by_class", _align_by_class)
        if self.linkify:  # GitHub links what starts with a scheme or `www.`, and not a name such as `train.py`.
            self.linkify.set({"fuzzy_link": False, "fuzzy_email": False})
            self.linkify.add("www.", {"validate": re.compile(r"^[\w-]+\.[^\s<]*[\w/]"), "normalize": _with_scheme})


def _with_scheme(_linkify: object, match: Any) -> None:
    match.url = f"http://{match.url}"


_PARSER = _ReplyParser()


def reply_html(markdown: str) -> Markup:
    open_tags: list[str] = []
    html = _PARSER.render(markdown, {"open_tags": open_tags})
    return Markup(html + "".join(f"</{name}>" for name in reversed(open_tags)))
