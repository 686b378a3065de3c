"""Rules out most lines before a large pattern is tried on them.

Python's engine tries each alternative at every position. A set of RE2 patterns answers yes or no in one cheap call.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import re2

_LOOK_AROUND = re.compile(r"\(\?<?[=!](?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)")
_COUNTED_GAP = re.compile(r"(?<!\\)\.\{\d*,\d+\}")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


class Prefilter:
    """Knows which of its patterns a text may hold. The patterns must be in ASCII."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = list(patterns)

    def candidates(self, text: str) -> Sequence[int]:
        """Returns the patterns' indexes, in no order."""
        plain = text if text.isascii() else _NOT_ASCII.sub(_ascii_of_its_class, text)
        return self._set.Match(plain.encode()) or ()

    @cached_property
    def _set(self) -> "re2.Set":
        """Loosens each pattern, since RE2 has no look-around, and needs a state for each way to count a gap."""
        patterns = re2.Set.SearchSet()
        for pattern in self._patterns:
            patterns.Add(_COUNTED_GAP.sub(".*", _LOOK_AROUND.sub("", pattern)))
        patterns.Compile()
        return patterns


class RarePattern:
    """A pattern that few texts hold. It is compiled only once a text may, by `re` or by RE2."""

    def __init__(self, pattern: str, engine: Callable[[str], re.Pattern[str]] = re.compile) -> None:
        self._pattern = pattern
        self._engine = engine
        self._prefilter = Prefilter([pattern])

    def search(self, text: str) -> re.Match[str] | None:
        return self.compiled.search(text) if self._may_be_in(text) else None

    def sub(self, replacement: str, text: str) -> str:
        return self.compiled.sub(replacement, text) if self._may_be_in(text) else text

    def _may_be_in(self, text: str) -> bool:
        """A pack's pattern need not be in ASCII, so other text is not filtered."""
        return not text.isascii() or bool(self._prefilter.candidates(text))

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return self._engine(self._pattern)


def _ascii_of_its_class(found: re.Match[str]) -> str:
    """To RE2, only ASCII has digits, letters and spaces."""
    char = found[0]
    if char.isalnum():
        return "0" if char.isdecimal() else "_"
    return " " if char.isspace() else "~"
