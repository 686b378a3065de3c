"""Decides which ranked threads have enough evidence for a link, and which for the `possible-duplicate` label."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from tracehound.report import Report
from tracehound.search.documents import SearchDocument, Solution
from tracehound.search.ranking.query import Query, Source
from tracehound.search.ranking.ranker import Ranked
from tracehound.search.same_error import Sameness
from tracehound.search.similar import Strictness

# The chance that people would link a thread. They link few of the true matches, so these are lower than they look.
NEEDED_CHANCE: dict[Strictness, float] = {"strict": 0.3, "normal": 0.13, "loose": 0.08}
_CHANCE_OF_A_DUPLICATE = 0.7
_DISCOUNT_FOR_THE_SAME_ERROR = 0.8
_MAX_SHARERS_OF_A_RARE_ERROR = 2
_BARELY_ALIKE = 0.03
_MUCH_ALIKE = 0.5
_NEARLY_A_COPY = 0.9
_MIN_TERMS_OF_A_COPY = 200  # That is some forty words.
_FEW_CHARS = 200
_MIN_TITLE_OVERLAP = 0.5  # Two reports of one generic failure share this much of their titles, the error's words aside.
_WORD = re.compile(r"[a-z][a-z0-9_.-]{2,}")
_FILLER = set(
    _WORD.findall("the and with when for not bug issue error using from while after during cannot fails failed")
)


class Evidence(NamedTuple):
    """Says why a thread is worth a link."""

    document: SearchDocument
    solution: Solution | None  # This solved the report's error there, which may have been raised in a reply.
    sameness: Sameness
    chance: float
    is_error_enough: bool
    is_enough_for_duplicate: bool


def convincing(query: Query, ranked: list[Ranked], source: Source, strictness: Strictness) -> Iterator[Evidence]:
    matches = [_same_error(query, entry.document, source) for entry in ranked]
    sharers = sum(sameness >= Sameness.MESSAGE for sameness, _ in matches)
    is_distinctive = _is_distinctive(query.report, sharers)
    for entry, (sameness, solution) in zip(ranked, matches, strict=True):
        is_error_enough = _is_error_enough(sameness, entry, is_distinctive, strictness)
        chance = _chance_of_use(entry)
        needed_chance = NEEDED_CHANCE[strictness] * (_DISCOUNT_FOR_THE_SAME_ERROR if sameness else 1)
        # Without some words in common, a busy thread would win whenever nothing matches.
        is_likely = chance >= needed_chance and entry.similarity >= _BARELY_ALIKE
        is_copy = entry.similarity >= _NEARLY_A_COPY and len(query.terms) >= _MIN_TERMS_OF_A_COPY
        if not entry.is_cited and (is_error_enough or is_likely or is_copy):
            is_sure = is_copy or (is_likely and entry.is_by_history and chance >= _CHANCE_OF_A_DUPLICATE)
            yield Evidence(entry.document, solution, sameness, chance, is_error_enough, is_sure)


def _chance_of_use(entry: Ranked) -> float:
    weighted = entry.chance * math.exp(entry.relevance)
    return weighted / (weighted + 1 - entry.chance)


def _is_distinctive(report: Report, sharers: int) -> bool:
    """Returns True if the report's error is a rare exception, or is most of what it says."""
    if not report.root:
        return False
    is_rare_exception = report.root.type is not None and sharers <= _MAX_SHARERS_OF_A_RARE_ERROR
    return is_rare_exception or len(report.text) <= len(report.root.headline) + _FEW_CHARS


def _is_error_enough(sameness: Sameness, entry: Ranked, is_distinctive: bool, strictness: Strictness) -> bool:
    """Returns True if the shared error is enough, whatever the chance."""
    if sameness == Sameness.CALL or not sameness:
        return bool(sameness)
    if entry.is_by_history and strictness != "loose":
        # In a repository's own history, a tool's stock message comes up for many different reasons.
        return sameness == Sameness.MESSAGE and (is_distinctive or entry.similarity >= _MUCH_ALIKE)
    return sameness == Sameness.MESSAGE or strictness != "strict"


def _same_error(query: Query, document: SearchDocument, source: Source) -> tuple[Sameness, Solution | None]:
    """Returns how surely the thread had the report's error, and what solved it there."""
    sameness = query.error.closest(document.errors) if query.error else Sameness.NONE
    is_other_failure = sameness == Sameness.GENERIC and _title_overlap(query.report, document) < _MIN_TITLE_OVERLAP
    if not query.error or not sameness or is_other_failure:
        return Sameness.NONE, document.solution
    found = max(document.errors, key=query.error.compare)
    if not found.is_in_reply:
        return sameness, document.solution
    if document.state == "topic" or source.is_own:
        return sameness, document.later_solutions.get(found.signature)
    return Sameness.NONE, document.solution  # A reply in another project's issue is too far-fetched.


def _title_overlap(report: Report, document: SearchDocument) -> float:
    ignored = _FILLER | set(_WORD.findall(report.root.headline.lower() if report.root else ""))
    ours = set(_WORD.findall(report.title.lower())) - ignored
    theirs = set(_WORD.findall(document.title.lower())) - ignored
    return len(ours & theirs) / len(ours | theirs) if len(ours & theirs) > 1 else 0
