"""Finds which of several large patterns a text holds. Python's own engine would try each at every position."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Generic, TypeVar

import re2

Key = TypeVar("Key")

_LOOK_AROUND = re.compile(r"\(\?<?[=!](?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)")
_COUNTED_GAP = re.compile(r"(?<!\\)\.\{\d*,\d+\}")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


class PatternTable(Generic[Key]):
    """One pass of RE2 rules out most patterns, and Python's engine decides the rest. Patterns must be in ASCII."""

    def __init__(self, patterns: Mapping[Key, str]) -> None:
        self._patterns = list(patterns.items())

    def found_in(self, text: str) -> Iterator[tuple[Key, re.Match[str]]]:
        """Yields the first match of each pattern that has one, in the table's order."""
        for index in sorted(self._first_pass.Match(_NOT_ASCII.sub(_ascii_of_its_class, text).encode()) or ()):
            key, pattern = self._patterns[index]
            if found := re.search(pattern, text):
                yield key, found

    @cached_property
    def _first_pass(self) -> "re2.Set":
        """Loosens each pattern, since RE2 has no look-around, and needs a state for each way to count a gap."""
        patterns = re2.Set.SearchSet()
        for _, pattern in self._patterns:
            patterns.Add(_COUNTED_GAP.sub(".*", _LOOK_AROUND.sub("", pattern)))
        patterns.Compile()
        return patterns


def _ascii_of_its_class(found: re.Match[str]) -> str:
    """To RE2, only ASCII has digits, letters and spaces."""
    char = found[0]
    if char.isalnum():
        return "0" if char.isdecimal() else "_"
    return " " if char.isspace() else "~"
