"""Finds which of many rules' patterns a text has, in one pass over the text.

One automaton of the whole patterns takes ten times as long to build as one of their plain words. So the pass looks for
words that each pattern needs, and only the few patterns whose words it finds are compiled and tried.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import re2

from tracehound.rulebook.patterns import compile_pattern, with_optional_spaces

_OPTIONS = re2.Options()
_OPTIONS.case_sensitive = False
_OPTIONS.log_errors = False
_OPTIONS.max_mem = 64 << 20

_ENOUGH_CHARS = 7  # Shorter words are in many lines, so a group with longer ones is preferred.
_MIN_CHARS = 3
_MAX_CHARS = 24
_PART = re.compile(
    r"(?P<words>(?:[A-Za-z_ ](?![?*+{]))+)|(?P<opening>\((?:\?P?<\w+>|\?[a-zU-]*:?)?)"
    r"|\\Q.*?(?:\\E|$)|\\[pPx]\{.*?\}|\\[pP].|\\x..|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|[)|]",
    re.DOTALL,
)

Wording = tuple[str, str]  # This is a rule's id and one of its patterns.


def needed_words(pattern: str) -> list[str]:
    """Returns runs of plain words of which every match has one, or none if the pattern has no such runs."""
    runs = [_best_of(branch) for branch in _branches(pattern)]
    return [words for run in runs for words in run] if all(runs) else []


@dataclass
class _Branch:
    """One alternative of a pattern: its longest run of words, and the groups that it cannot match without."""

    words: str = ""
    groups: list[str] = field(default_factory=list)


def _branches(pattern: str) -> list[_Branch]:
    branches = [_Branch()]
    depth = group_start = 0
    for part in _PART.finditer(pattern):
        branch = branches[-1]
        if part["opening"]:
            group_start = group_start if depth else part.end()
            depth += 1
        elif part[0] == ")":
            depth -= 1
            if depth == 0 and not pattern.startswith(("?", "*", "{"), part.end()):
                branch.groups.append(pattern[group_start : part.start()])
        elif depth == 0 and part[0] == "|":
            branches.append(_Branch())
        elif depth == 0 and part["words"]:
            branch.words = max(branch.words, part[0].strip()[:_MAX_CHARS], key=len)
    return branches


def _best_of(branch: _Branch) -> list[str]:
    if len(branch.words) >= _ENOUGH_CHARS:
        return [branch.words]
    choices = [[branch.words], *filter(None, map(needed_words, branch.groups))]
    best = max(choices, key=lambda choice: min(map(len, choice)))
    return best if min(map(len, best)) >= _MIN_CHARS else []


class PatternSet:
    def __init__(self, wordings: Sequence[Wording]) -> None:
        self._wordings = wordings
        self._set = re2.Set.SearchSet(_OPTIONS)
        for _, pattern in wordings:
            self._set.Add("|".join(needed_words(pattern)).replace(" ", " ?") or with_optional_spaces(pattern))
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
