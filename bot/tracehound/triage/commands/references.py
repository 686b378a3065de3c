"""Reads which issue a command names."""

import re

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
