"""The hidden note in each comment that the Action writes.

It holds what the service would keep in SQL. It also tells our comments from those of other workflows, which have the
same author and may quote a marker.
"""

import hashlib
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markdown_it import MarkdownIt
from pydantic import BaseModel

from tracehound.github.payloads import Comment, Issue
from tracehound.github.workflow import WORKFLOW_LOGIN
from tracehound.triage.markers import MARKER, is_same_text, marked_reply, marker_of
from tracehound.triage.redaction import words_in

_NOTE = re.compile(r"(?m)^<!-- tracehound:note ([\w=-]+) -->\r?\n?")
_CLOSING_MARKS = re.compile(r"(?m)(?:^<!-- tracehound:checksum \w+ -->\s*)?^<!-- tracehound:(?:reply|answer \w+) -->")


class Note(BaseModel):
    """Posted comments keep it, so a new field needs a default. It has hashes in place of the reporter's text."""

    issue_id: int
    text: str = ""  # This is the hash of the comment as it was written, without the note.
    report: str | None = None  # The reply answers the reporter's words with this hash.
    body: str | None = None  # The issue's body had this hash when the comment was posted.
    words: list[str] = []  # The comment has the words with these hashes from the reporter.
    attached: dict[str, list[str]] = {}  # It has these from attachments, by the hash of each one's link.
    labels: list[str] = []  # We set these.
    has_links: bool = False  # The reply shows threads from the corpus.


@dataclass(frozen=True)
class OwnComment:
    """One of our comments, without its note. The planner sees it as if the service had written it."""

    comment: Comment
    note: Note

    @property
    def marker(self) -> str | None:
        return marker_of(self.comment.body)

    @property
    def is_intact(self) -> bool:
        return self.note.text == _text_hash(self.comment.body)

    def quoted_words(self, links: Iterable[str]) -> set[str]:
        """Returns them as `Memory` has them. A word whose attachment is no longer among the `links` has no link."""
        endings = {short_hash(link): f" {link}" for link in links}
        words = {word: _word_hash(word) for word in words_in(self.comment.body)}
        return {
            word + endings.get(link_hash, "")
            for link_hash, hashes in [("", self.note.words), *self.note.attached.items()]
            for word in words
            if words[word] in hashes
        }


def short_hash(text: str) -> str:
    return hashlib.sha256(ascii(text).encode()).hexdigest()[:12]


def with_note(text: str, note: Note, quoted_words: Iterable[str]) -> str:
    """Puts the note before the closing marks. A reply's checksum covers it, unless a person has edited the reply."""
    note = note.model_copy(update={"text": _text_hash(text), "words": [], "attached": {}})
    shown = set(words_in(text))
    for entry in sorted(quoted_words):
        word, _, link = entry.partition(" ")
        if word in shown:
            hashes = note.attached.setdefault(short_hash(link), []) if link else note.words
            hashes.append(_word_hash(word))
    encoded = urlsafe_b64encode(note.model_dump_json(exclude_defaults=True).encode()).decode()
    end = max((found.start() for found in _CLOSING_MARKS.finditer(text)), default=len(text))
    noted = f"{text[:end].rstrip()}\n\n<!-- tracehound:note {encoded} -->\n{text[end:]}"
    return marked_reply(noted) if _is_unedited_reply(text) else noted


def own_comments(issue: Issue, comments: Sequence[Comment]) -> list[OwnComment]:
    """Returns the oldest first. A later one with the same marker counts only if it is intact, as a double is."""
    found: list[OwnComment] = []
    for comment in sorted(comments, key=lambda comment: comment.id):
        own = _as_own(issue, comment) if comment.author == WORKFLOW_LOGIN else None
        if own and own.marker and (own.is_intact or all(own.marker != earlier.marker for earlier in found)):
            found.append(own)
    return found


def _as_own(issue: Issue, comment: Comment) -> OwnComment | None:
    body = comment.body
    is_unedited_reply = _is_unedited_reply(body)
    found = _last_note(body)
    if not found:  # The service writes no note, and its replies are known by their checksum.
        return OwnComment(comment, Note(issue_id=issue.id, text=_text_hash(body))) if is_unedited_reply else None
    try:
        note = Note.model_validate_json(urlsafe_b64decode(found[1]))
    except ValueError:
        return None
    if note.issue_id != issue.id:
        return None
    text = body[: found.start()] + body[found.end() :]
    return OwnComment(comment.model_copy(update={"body": marked_reply(text) if is_unedited_reply else text}), note)


def _last_note(body: str) -> re.Match[str] | None:
    """A note inside a code block or a quotation is someone's copy."""
    blocks = [token.content for token in MarkdownIt().parse(body) if token.type == "html_block" and token.level == 0]
    standing = {found[1] for block in blocks for found in _NOTE.finditer(block)}
    return next((found for found in reversed(list(_NOTE.finditer(body))) if found[1] in standing), None)


def _is_unedited_reply(text: str) -> bool:
    return MARKER in text and is_same_text(text, marked_reply(text))


def _text_hash(text: str) -> str:
    """GitHub trims a comment, and its editor changes line ends."""
    return short_hash(" ".join(text.split()))


def _word_hash(word: str) -> str:
    """It only has to pick the word out from the others in its comment."""
    return short_hash(word)[:6]
