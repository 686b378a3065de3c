"""The hidden marks in Tracehound's comments. Posted comments keep them, so they never change."""

import hashlib
import re
from collections.abc import Mapping
from urllib.parse import unquote, urlsplit

MARKER = "<!-- tracehound:reply -->"
_ANY_MARKER = re.compile(r"<!-- tracehound:(?:reply|answer \w+) -->")
_CHECKSUM = re.compile(r"\s*<!-- tracehound:checksum \w+ -->\s*" + re.escape(MARKER) + r"\s*\Z")
_REQUEST_START = "<!-- tracehound:ask -->"
_REQUEST_END = "<!-- tracehound:ask end -->"
# A request is between its two marks. In a reply that has none, it is the paragraph with one of these openings.
_REQUEST = re.compile(
    rf"(?sm)^{_REQUEST_START}.*?{_REQUEST_END}\s*"
    r"|^\*\*(?:If that does not fix it|To help someone look into this),\*\*.*?\n\s*\n"
)
_PARAGRAPH_BREAK = re.compile(r"\r?\n\r?\n")
_KNOWN = re.compile(r"(?m)^<!-- tracehound:known (\w+) -->\Z")
_WITHDRAWN = re.compile(r"(?m)^<!-- tracehound:withdrawn (\d{1,19})((?: \w+)*) -->\s*")
_LINK_TARGET = re.compile(r"(?<!\\)\]\((https?://[^\s)]+)\)")

WithdrawnLinks = Mapping[int, tuple[str, ...]]  # The keys of withdrawn links, by the id of the command's comment.


def answer_marker(comment_id: int, word: str, arguments: str) -> str:
    command = hashlib.sha256(ascii((comment_id, word, arguments)).encode()).hexdigest()[:16]
    return f"<!-- tracehound:answer {command} -->"


def marker_of(body: str) -> str | None:
    """Returns the last marker, since quoted text before it may hold another."""
    markers = _ANY_MARKER.findall(body)
    return markers[-1] if markers else None


def marked_reply(text: str) -> str:
    """Ends a reply with its marker, and with a checksum that shows whether a person has edited it since."""
    text = _CHECKSUM.sub("", text).strip().removesuffix(MARKER).strip()
    checksum = hashlib.sha256(ascii(text.split()).encode()).hexdigest()[:8]
    return f"{text}\n\n<!-- tracehound:checksum {checksum} -->\n{MARKER}"


def is_same_text(one: str, other: str) -> bool:
    """GitHub trims a comment, and its editor changes line ends."""
    return one.split() == other.split()


def marked_request(request: str) -> str:
    """Marks a request, so that it can be taken out of a reply that must otherwise stay as it is."""
    return f"{_REQUEST_START}\n\n{request}\n\n{_REQUEST_END}"


def request_in(body: str) -> str | None:
    found = _REQUEST.search(body)
    return found[0].removeprefix(_REQUEST_START).strip().removesuffix(_REQUEST_END).strip() if found else None


def without_request(body: str) -> str:
    return _REQUEST.sub("", body, count=1)


def link_key(url: str) -> str:
    """Returns a short name for the page that a link leads to, which is the same for each of its comments."""
    parts = urlsplit(url.lower())
    page = parts.netloc.removeprefix("redirect.").removeprefix("www.") + unquote(parts.path).rstrip("/")
    return hashlib.sha256(ascii(page).encode()).hexdigest()[:10]


def marked_known(paragraph: str, url: str) -> str:
    """Marks a paragraph about the project's own answer, so that it can follow that answer while the rest stays."""
    return f"{paragraph}\n<!-- tracehound:known {link_key(url)} -->"


def known_key(paragraph: str) -> str | None:
    """Returns the key of the link that a marked paragraph is about."""
    found = _KNOWN.search(paragraph)
    return found[1] if found else None


def paragraphs_of(body: str) -> list[str]:
    return _PARAGRAPH_BREAK.split(body)


def links_in(body: str) -> list[str]:
    return list(dict.fromkeys(_LINK_TARGET.findall(body)))


def with_withdrawn_links(reply: str, withdrawn: WithdrawnLinks) -> str:
    """Records in a reply what `wrong link` has taken out of it."""
    if not withdrawn:
        return reply
    text = _WITHDRAWN.sub("", _CHECKSUM.sub("", reply)).strip()
    marks = [" ".join(["<!-- tracehound:withdrawn", str(key), *withdrawn[key], "-->"]) for key in sorted(withdrawn)]
    return marked_reply("\n".join([f"{text}\n", *marks]))


def withdrawn_links_in(body: str) -> WithdrawnLinks:
    return {int(comment_id): tuple(keys.split()) for comment_id, keys in _WITHDRAWN.findall(body)}
