"""Finds which of several large patterns a text holds."""

import re
from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from tracehound.report.prefilter import Prefilter

Key = TypeVar("Key")


class PatternTable(Generic[Key]):
    """One pass of RE2 rules out most patterns, and Python's engine decides the rest. Patterns must be in ASCII."""

    def __init__(self, patterns: Mapping[Key, str]) -> None:
        self._patterns = list(patterns.items())
        self._prefilter = Prefilter(patterns.values())

    def found_in(self, text: str) -> Iterator[tuple[Key, re.Match[str]]]:
        """Yields the first match of each pattern that has one, in the table's order."""
        for index in sorted(self._prefilter.candidates(text)):
            key, pattern = self._patterns[index]
            if found := re.search(pattern, text):
                yield key, found
