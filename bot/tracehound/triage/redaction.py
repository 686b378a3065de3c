"""Takes out of our comments what the reporter has taken out of the issue.

This works word by word, so it also serves a comment that may not be written afresh: one on a closed or muted issue, one
that a person has edited, or an answer to a command.
"""

import re
from collections.abc import Collection, Iterable

from tracehound.attachments.attachment import Reading

REMOVED = "[removed]"
_WORD = re.compile(r"\w+(?:[.-]\w+)*")
_CODE = re.compile(r"(`+)(.+?)(?<!`)\1(?!`)", re.DOTALL)
# Markers, tags, the footer, link targets and a fence's language hold nothing of the reporter's, and must stay whole.
_MARKUP = re.compile(r"(<!-- tracehound:[\w ]+ -->|</?(?:details|summary)>|<sub>.*</sub>|\]\(http\S+\)|```\w+$)", re.M)


def quoted_words(comments: Iterable[str], reporter_text: str, known: Collection[str]) -> frozenset[str]:
    """Returns the words that these comments have from the reporter.

    A plain word outside code is probably our own, unless it is among the `known` ones.
    """
    found: set[str] = set()
    for comment in comments:
        in_code = set(words_in(" ".join(code for _, code in _CODE.findall(comment))))
        words = words_in(" ".join(_MARKUP.split(comment)[::2]))
        found.update(word for word in words if word in in_code or word in known or not word.isalpha())
    return frozenset(word for word in found if word in reporter_text)


def attached_words(comments: Collection[str], readings: Iterable[Reading], known: Collection[str]) -> frozenset[str]:
    """Returns the words that these comments have from attachments, each followed by a space and its link."""
    return frozenset(
        f"{word} {reading.attachment.url}"
        for reading in readings
        if not reading.unread
        for word in quoted_words(comments, f"{reading.contents.log}\n{reading.contents.code}", known)
    )


def standing_links(remembered: Iterable[str], reporter_text: str) -> frozenset[str]:
    """Returns those of the remembered `attached_words` whose attachment is still linked."""
    return frozenset(entry for entry in remembered if " " in entry and entry.partition(" ")[2] in reporter_text)


def removed_words(remembered: Collection[str], reporter_text: str) -> set[str]:
    """Returns the quoted words that are no longer in the reporter's text, nor in anything that it links to."""
    attached = {entry.partition(" ")[0] for entry in standing_links(remembered, reporter_text)}
    words = {entry.partition(" ")[0] for entry in remembered}
    return {word for word in words - attached if word not in reporter_text}


def words_in(text: str) -> list[str]:
    """Returns the words that are long enough to give something away."""
    return [word for word in _WORD.findall(text) if len(word) >= _shortest_telling(word)]


def redacted(comment: str, removed_words: Collection[str]) -> str:
    parts = _MARKUP.split(comment)
    for index in range(0, len(parts), 2):
        parts[index] = _WORD.sub(lambda word: REMOVED if word[0] in removed_words else word[0], parts[index])
    return "".join(parts)


def _shortest_telling(word: str) -> int:
    if not word.isascii():
        return 2
    return 4 if word.isalpha() and word.islower() else 3
