"""Tells which of other people's comments can bear on a reply: only a repro or a command does."""

import re

from tracehound.github.payloads import Comment
from tracehound.triage.commands.parsing import commands_in
from tracehound.triage.quotations import without_quotations

_OFFERS_REPRO = re.compile(
    r"(?i)\b(?:repro\w*|triggers?|minimal|mwe|mre|(?:this|following) (?:\w+ )?(?:fails|crashes))\b"
)
_ADVISES = re.compile(r"\b(?:try|please|can ?not|can't|unable|could ?n[o']t|does ?n[o']t repro\w*)\b")


def is_aside(comment: Comment, reporter: str | None) -> bool:
    """Returns True for a new comment, such as a bystander's "+1", that leaves the issue's plan as it was."""
    if comment.author is not None and comment.author == reporter:
        return False
    return not commands_in(comment.body) and not offers_repro(without_quotations(comment.body, ()))


def offers_repro(text: str) -> bool:
    """Other people's comments are often advice, in which a lone command is no repro."""
    before = text.partition("```")[0].lower()
    if "?" in before or _ADVISES.search(before):
        return False
    return ("```" in text or "://" in text) and bool(_OFFERS_REPRO.search(text))
