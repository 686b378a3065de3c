"""Finds which of many rules' patterns a text has, in one pass over the text.

One automaton of the whole patterns takes ten times as long to build as one of their plain words. So the pass looks for
words that each pattern needs, and only the few patterns whose words it finds are compiled and tried.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

import re2

from tracehound.rulebook.patterns import compile_pattern, with_optional_spaces

_OPTIONS = re2.Options()
_OPTIONS.case_sensitive = False
_OPTIONS.log_errors = False
_OPTIONS.max_mem = 64 << 20

_MIN_CHARS = 7  # Shorter words are in too many lines to narrow the search.
_MAX_CHARS = 24
_PART = re.compile(
    r"(?P<words>(?:[A-Za-z_ ](?![?*+{]))+)"
    r"|\\Q.*?(?:\\E|$)|\\[pPx]\{.*?\}|\\[pP].|\\x..|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|[()|]",
    re.DOTALL,
)

Wording = tuple[str, str]  # This is a rule's id and one of its patterns.


def needed_words(pattern: str) -> str | None:
    """Returns the longest run of plain words that every match has, or None if the pattern has no such run."""
    longest = ""
    depth = 0
    for part in _PART.finditer(pattern):
        depth += (part[0] == "(") - (part[0] == ")")
        if depth == 0 and part[0] == "|":
            return None
        if depth == 0 and part["words"]:
            longest = max(longest, part[0].strip(), key=len)
    return longest[:_MAX_CHARS] if len(longest) >= _MIN_CHARS else None


class PatternSet:
    def __init__(self, wordings: Sequence[Wording]) -> None:
        self._wordings = wordings
        self._set = re2.Set.SearchSet(_OPTIONS)
        for _, pattern in wordings:
            words = needed_words(pattern)
            self._set.Add(words.replace(" ", " ?") if words else with_optional_spaces(pattern))
        try:
            self._set.Compile()
        except re2.error:
            self._set = None  # They are too large for one automaton. One at a time is slower, and still linear.

    def found_in(self, text: str) -> list[Wording]:
        """Returns the wordings in their order, each pattern with its spaces made optional."""
        indexes = range(len(self._wordings)) if self._set is None else sorted(self._set.Match(text) or ())
        candidates = [(self._wordings[index][0], with_optional_spaces(self._wordings[index][1])) for index in indexes]
        return [(rule_id, pattern) for rule_id, pattern in candidates if compile_pattern(pattern).search(text)]


@lru_cache(maxsize=64)
def shared_pattern_set(wordings: tuple[Wording, ...]) -> PatternSet:
    return PatternSet(wordings)
