"""Puts other people's text into Markdown so that it stays text."""

import re
from urllib.parse import quote, urlsplit

from tracehound.report.secrets import one_line, without_invisibles

_MAX_QUOTED_CHARS = 160
_MENTION = re.compile(r"@(?=\w)")
_BACKTICKS = re.compile(r"`+")
_PUNCTUATION = re.compile(r"[\\`*_\[\]!~|$]")
_MAX_LINE_CHARS = 400
_MAX_QUOTED_LINES = 3
# An `@` inside a word mentions nobody, and a command such as `pip install git+https://host/name@main` needs it whole.
_MENTION_IN_QUOTE = re.compile(r"(?<![A-Za-z0-9])@(?=\w)")
_CODE_OR_ADDRESS = re.compile(
    r"(?<!`)(?P<fence>`+)(?!`)(?P<code>.+?)(?<!`)(?P=fence)(?!`)"
    r"|(?P<address>(?i:(?:[a-z]+://|www\.)[^\s`]*[^\s`.,:;!?)]|[\w.-]+/[\w.-]+(?:#\d+|@[0-9a-f]{7,40})))"
)
_MARKUP_IN_QUOTE = re.compile(r"[\\`*\[\]~|$]|(?<![^\W_])_|_(?![^\W_])")  # `_` inside a word is only a character.
_BLOCK_START = re.compile(r"^(?=[#=+-])|(?<=^\d)(?=[.)] )")
_HTML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def _one_line(text: str, limit: int) -> str:
    """On one line, text cannot start another bot's command. A code span alone has failed to stop mentions."""
    return _MENTION.sub("@\u200b", one_line(text, limit))


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in _BACKTICKS.findall(text))])


def code_span(text: str) -> str:
    return _span(_one_line(text, _MAX_QUOTED_CHARS))


def _span(text: str) -> str:
    fence = _fence(text, 1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def code_block(code: str, language: str) -> str:
    """Fences a rule's own code. A reporter's code goes through `code_line` first."""
    fence = _fence(code, 3)
    return f"{fence}{language}\n{without_invisibles(code)}\n{fence}"


def code_line(text: str) -> str:
    """A space after `@` stops a mention and leaves Python valid. An invisible one would not survive `code_block`."""
    return _MENTION.sub("@ ", one_line(text, 2 * _MAX_QUOTED_CHARS))


def plain(text: str) -> str:
    return _PUNCTUATION.sub(r"\\\g<0>", _one_line(text, _MAX_QUOTED_CHARS)).translate(_HTML)


def block_quote(text: str) -> str:
    """Quotes a maintainer's lines. Code spans stay, and nothing else is markup, a mention or a link."""
    lines = [one_line(line, _MAX_LINE_CHARS) for line in text.splitlines() if line.strip()][:_MAX_QUOTED_LINES]
    return "\n".join(f"> {_quoted_line(line)}" for line in lines)


def _quoted_line(line: str) -> str:
    pieces: list[str] = []
    position = 0
    for found in _CODE_OR_ADDRESS.finditer(line):
        pieces.append(_escaped(line[position : found.start()]) or " " * bool(pieces))  # Two fences must not touch.
        pieces.append(_span((found["code"] or found["address"]).strip() or " "))
        position = found.end()
    pieces.append(_escaped(line[position:]))
    return _BLOCK_START.sub(r"\\", _MENTION_IN_QUOTE.sub("@\u200b", "".join(pieces)))


def _escaped(text: str) -> str:
    return _MARKUP_IN_QUOTE.sub(r"\\\g<0>", text).translate(_HTML)


def link(title: str, url: str, repository: str | None) -> str:
    """A link to an issue leaves a backlink on it, which on another project's issue would be spam."""
    parts = urlsplit(url)
    is_own = repository is not None and parts.path.lower().startswith(f"/{repository.lower()}/")
    if parts.netloc.lower() in ("github.com", "www.github.com") and not is_own:
        parts = parts._replace(netloc="redirect.github.com")
    return f"[{plain(title)}]({quote(parts.geturl(), safe=':/?#&=%+,')})"
