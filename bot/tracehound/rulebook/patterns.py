"""Runs rules' patterns, and puts the values that they capture into the rules' texts.

Patterns run on RE2, which takes linear time whatever the pattern and the text.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

import re2

from tracehound.report.secrets import mask_secrets

_OPTIONS = re2.Options()
_OPTIONS.case_sensitive = False
_OPTIONS.log_errors = False

UNKNOWN = "…"
_PLACEHOLDER = re.compile(r"\{\{(\w+)(?:\|([^{}]*))?\}\}")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?![^{}]*\}\})(?=[A-Z`{])")
_WORDS_OR_SYNTAX = re.compile(r"\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|((?:[A-Za-z ,:]|\(\?:){20,})")
_SPACE_BETWEEN_WORDS = re.compile(r"(?<=[A-Za-z,:]) (?=[A-Za-z(])")
# A captured value is the reporter's text, and advice is Markdown and shell commands. Sizes, dtypes and names
# pass; anything that could mention, link, open a tag or end a code span does not.
_PLAIN_VALUE = re.compile(r"(?!.*(?:://|www\.|\]\(|GH-\d))[\w\[(][\w .,:/+=()\[\]-]{0,79}", re.IGNORECASE)


@lru_cache(maxsize=8192)
def compile_pattern(pattern: str) -> "re2._Regexp":
    try:
        return re2.compile(pattern, _OPTIONS)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        raise ValueError(f"not an RE2 pattern ({reason}); RE2 has no look-around or back-references") from None


@lru_cache(maxsize=8192)
def with_optional_spaces(pattern: str) -> str:
    """Copying and OCR lose spaces. Twenty characters of plain words are still unmistakable without them."""
    return _WORDS_OR_SYNTAX.sub(
        lambda found: _SPACE_BETWEEN_WORDS.sub(" ?", found[0]) if found[1] else found[0], pattern
    )


def any_found(patterns: Iterable[str], text: str) -> bool:
    return any(compile_pattern(pattern).search(text) for pattern in patterns)


def placeholder_names(text: str) -> list[str]:
    return [found[1] for found in _PLACEHOLDER.finditer(text)]


def unfilled_names(text: str, captured: Mapping[str, str]) -> list[str]:
    return [found[1] for found in _PLACEHOLDER.finditer(text) if found[2] is None and not _value(found[1], captured)]


def fill(text: str, captured: Mapping[str, str]) -> str:
    """Replaces each `{{name}}` or `{{name|words to use without it}}`."""
    return _PLACEHOLDER.sub(lambda found: _value(found[1], captured) or found.groups(UNKNOWN)[1], text)


def fill_known(text: str | None, captured: Mapping[str, str]) -> str | None:
    """Fills the text in, and leaves out each sentence that needs an unknown value. Returns None if none is left."""
    sentences = [part for part in _SENTENCE_END.split(text or "") if not unfilled_names(part, captured)]
    return fill(" ".join(sentences), captured) or None


def fill_pattern(pattern: str, captured: Mapping[str, str]) -> str:
    """Replaces each `{{name}}` in a pattern with that value as literal text."""
    return _PLACEHOLDER.sub(lambda found: f"(?:{re2.escape(captured.get(found[1], ''))})", pattern)


def _value(name: str, captured: Mapping[str, str]) -> str | None:
    value = captured.get(name, "")
    return value if _PLAIN_VALUE.fullmatch(value) and mask_secrets(value) == value else None
