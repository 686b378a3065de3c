"""Decides which ranked threads have enough evidence for a link, and which for the `possible-duplicate` label."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from tracehound.report import Report
from tracehound.search.documents import SearchDocument, Solution
from tracehound.search.ranking.query import Query, Source
from tracehound.search.ranking.ranker import Ranked
from tracehound.search.same_error import Sameness, is_symptom
from tracehound.search.similar import Strictness

# The chance that people would link a thread. They link few of the true matches, so these are lower than they look.
NEEDED_CHANCE: dict[Strictness, float] = {"strict": 0.3, "normal": 0.11, "loose": 0.08}
_CHANCE_OF_A_DUPLICATE = 0.7
_DISCOUNT_FOR_THE_SAME_ERROR = 0.8
_MAX_SHARERS_OF_A_RARE_ERROR = 2
_BARELY_ALIKE = 0.03
_MUCH_ALIKE = 0.5
NEARLY_A_COPY = 0.9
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
    for entry, (sameness, solution) in zip(ranked, matches, strict=True):
        is_error_enough = _is_error_enough(sameness, entry, query.report, sharers, strictness)
        chance_of_use = _chance_of_use(entry)
        # Relevance only holds a link back, since reports that share a log read alike whatever their causes.
        chance = min(chance_of_use, entry.chance)
        needed_chance = NEEDED_CHANCE[strictness] * (_DISCOUNT_FOR_THE_SAME_ERROR if sameness else 1)
        # Without some words in common, a busy thread would win whenever nothing matches.
        is_likely = chance >= needed_chance and entry.similarity >= _BARELY_ALIKE
        is_copy = entry.similarity >= NEARLY_A_COPY and len(query.terms) >= _MIN_TERMS_OF_A_COPY
        if not entry.is_cited and (is_error_enough or is_likely or is_copy):
            is_sure = is_copy or (is_likely and entry.is_by_history and chance_of_use >= _CHANCE_OF_A_DUPLICATE)
            yield Evidence(entry.document, solution, sameness, chance, is_error_enough, is_sure)


def _chance_of_use(entry: Ranked) -> float:
    weighted = entry.chance * math.exp(entry.relevance)
    return weighted / (weighted + 1 - entry.chance)


def _is_error_enough(sameness: Sameness, entry: Ranked, report: Report, sharers: int, strictness: Strictness) -> bool:
    """Returns True if the shared error is enough, whatever the chance."""
    if sameness == Sameness.CALL or not sameness:
        return bool(sameness)
    if entry.is_by_history and strictness != "loose":
        return sameness == Sameness.MESSAGE and _is_telling(report, entry, sharers)
    return sameness == Sameness.MESSAGE or strictness != "strict"


def _is_telling(report: Report, entry: Ranked, sharers: int) -> bool:
    """In a repository's own history, a symptom has many causes, so it tells only where the report says little else."""
    root = report.root
    if root and len(report.text) <= len(root.headline) + _FEW_CHARS:
        return True
    is_exception = root is not None and not is_symptom(root.short_type)
    return is_exception and (sharers <= _MAX_SHARERS_OF_A_RARE_ERROR or entry.similarity >= _MUCH_ALIKE)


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
