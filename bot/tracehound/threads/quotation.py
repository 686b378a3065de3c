"""Picks the one to three lines of an answer that hold its fix."""

import re

from tracehound.report.secrets import mask_secrets
from tracehound.threads.passages import CODE_SPAN, Passage, passages_in

MAX_LINES = 3
_MAX_CHARS_READ = 4000
_MAX_LINE_CHARS = 240
_GREETING = re.compile(r"(?i)^(?:(?:hi|hey|hello|ah|oh|ok|okay|yes|yeah|yep|so|@[\w-]+)\b[\s,!:—–-]*)+")
_INSTRUCTS = re.compile(
    r"(?i)(?:^|, |\bplease |\byou(?:'ll)? (?:can|could|should|need to|have to|want to) (?:\w+ )?)"
    r"(?:try|use|set|run|install|add|pass|upgrade|update|downgrade|remove|replace|change|pin|switch)\b"
)
_NAMES_RELEASE = re.compile(r"(?i)\b(?:fixed|resolved|supported|released|out now) (?:in|as of|since) [^.]{0,20}\d")
_NOT_ALONE = re.compile(r"(?i)\b(?:above|below|here|also|not|share|logs?)\b|n't\b")


def quote_fix(body: str) -> str | None:
    """Returns the lines of a post that state its fix, or None if no lines would make sense alone.

    The lines are the writer's own words, joined by newlines, with secrets masked. Their only markup is backticks around
    code, and each line of a code block is one such span. Whoever shows them must still escape the rest.
    """
    for passage in passages_in(body[:_MAX_CHARS_READ]):
        lines = _lines_of(passage)
        if _states_fix(passage) and len(lines) <= MAX_LINES and max(map(len, lines)) <= _MAX_LINE_CHARS:
            return mask_secrets("\n".join(lines))
    return None


def _states_fix(passage: Passage) -> bool:
    text = _GREETING.sub("", passage.text)
    words = CODE_SPAN.sub("code", text)
    if _NOT_ALONE.search(words) or (words.endswith(":") and not passage.code):
        return False
    has_code = words != text or bool(passage.code)
    return bool(_NAMES_RELEASE.search(text) or (has_code and _INSTRUCTS.search(words)))


def _lines_of(passage: Passage) -> list[str]:
    code = [f"`` {line} ``" if "`" in line else f"`{line}`" for line in passage.code]
    return [_GREETING.sub("", passage.text), *code]
