"""`/triage duplicate`: reads which issue a command names, and checks that it can be the original."""

import re
from collections.abc import Callable

from tracehound.github.payloads import Issue
from tracehound.triage.commands.state import GivenCommand

_NUMBER = r"(?P<number>\d{1,18})\b"
_REFERENCES = (
    re.compile(rf"https?://[^/\s]+/(?P<repository>[\w.-]+/[\w.-]+)/(?:issues|pull|discussions)/{_NUMBER}"),
    re.compile(rf"(?P<repository>[\w.-]+/[\w.-]+)?#{_NUMBER}"),
    re.compile(rf"(?i)^(?P<repository>)(?:of )?(?:GH-)?{_NUMBER}(?!\.\d)"),
)


def named_issue(words: str, repository: str) -> tuple[str, int] | None:
    """Returns the repository, in lower case, and the number of the first issue that the words name."""
    matches = filter(None, (pattern.search(words) for pattern in _REFERENCES))
    found = min(matches, key=lambda match: match.start(), default=None)
    return ((found["repository"] or repository).lower(), int(found["number"])) if found else None


def mistake_in_duplicate(
    command: GivenCommand, own_number: int, repository: str, look_up: Callable[[int], Issue | None]
) -> str | None:
    """Returns a sentence that tells the maintainer why the issues cannot be joined."""
    named = named_issue(command.after_verb, repository)
    if not named:
        return f"Name the original issue, as in `{command.word} duplicate #123`."
    place, number = named
    if place != repository.lower():
        return "The original must be an issue of this repository."
    if number == own_number:
        return "That is this issue. Name the one that it repeats."
    issue = look_up(number)
    if not issue:
        return f"I cannot find an issue with the number {number} in this repository."
    return f"Number {number} is a pull request. Name an issue." if issue.pull_request is not None else None
