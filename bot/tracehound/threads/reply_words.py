"""Reduces a reply to its words and pairs of words, which carry weights of their own when an answer is picked."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tracehound.threads.wording import MAX_CHARS_READ, without_mail_trailer

# What stands in a piece of code or a link varies too much to learn from, so each kind becomes one word.
_STAND_INS = [
    (re.compile(r"\n {0,8}>[^\n]*"), ""),
    (re.compile(r"(?s)```.*?(?:```|\Z)"), " <block>\n"),
    (re.compile(r"`[^`\n]*`"), " <code> "),
    (re.compile(r"https?://\S*/(?:pull|commit)/\S*"), " <change> "),
    (re.compile(r"https?://\S*/issues/\S*"), " <issue> "),
    (re.compile(r"https?://\S*"), " <link> "),
    (re.compile(r"#\d+"), " <issue> "),
    (re.compile(r"@[\w-]+"), ""),
    (re.compile(r"\.(?<=\d\.)\d[\d.]*(?<!\.)"), " <version> "),
]
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_WORD = re.compile(r"<[a-z]+>|'?[a-z]+")
_NEGATIONS = frozenset({"not", "no", "never", "cannot", "unable", "without"})
_CONDITIONS = frozenset({"if", "whether", "once", "until", "hope", "hopefully", "will", "'ll", "would", "could"})
_WORDS_NEGATED = 3


class ReplyWords(NamedTuple):
    terms: frozenset[str]
    length: int  # It counts the words.


def words_of(body: str) -> ReplyWords:
    return _read(body[:MAX_CHARS_READ])


@lru_cache(maxsize=2000)  # A thread is read again for each new comment.
def _read(body: str) -> ReplyWords:
    text = "\n" + without_mail_trailer(body)
    for pattern, stand_in in _STAND_INS:
        text = pattern.sub(stand_in, text)
    text = text.lower().replace("’", "'").replace("n't", " not")
    terms: set[str] = set()
    length = 0
    for sentence in _SENTENCE.findall(text):
        words = _WORD.findall(sentence)
        length += len(words)
        terms.update(_marked(words, is_question=sentence.endswith("?")))
        terms.update(map(" ".join, pairwise(["^", *words])))
    return ReplyWords(frozenset(terms), length)


def _marked(words: list[str], *, is_question: bool) -> list[str]:
    """Tells `fixed` from `?fixed` in a question, `!fixed` after a negation, and `~fixed` after a condition."""
    if is_question:
        return [f"?{word}" for word in words]
    if _NEGATIONS.isdisjoint(words) and _CONDITIONS.isdisjoint(words):
        return words
    marked = []
    negated_until = 0
    for position, word in enumerate(words):
        marked.append(f"!{word}" if position < negated_until else word)
        if word in _CONDITIONS:
            return marked + [f"~{later}" for later in words[position + 1 :]]
        if word in _NEGATIONS:
            negated_until = position + 1 + _WORDS_NEGATED
    return marked
