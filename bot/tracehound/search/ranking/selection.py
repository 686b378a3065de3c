"""Decides what a reply links to, and says why: the answer to the report's own problem, and then similar threads."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from tracehound.rulebook import built_in_rulebook
from tracehound.search.documents import SearchDocument
from tracehound.search.problem_key import problem_key
from tracehound.search.problems.answers import describe_answer, found_answer
from tracehound.search.problems.grouping import Problems
from tracehound.search.problems.problem import Answer
from tracehound.search.ranking.evidence import NEARLY_A_COPY, Evidence, convincing
from tracehound.search.ranking.query import Query, Source
from tracehound.search.ranking.ranker import Ranked
from tracehound.search.same_error import Sameness, is_symptom
from tracehound.search.similar import SimilarThread, Strictness

_MAX_SHOWN = 3
# One error has other causes weeks later and in other settings. The values come from model-labelled pairs of issues.
_SECONDS_OF_AN_OUTBREAK = 4 * 24 * 3600
_ALIKE_AS_TWINS = 0.5
_MIN_REPORTS_OF_A_RECURRING_ERROR = 2
_SAME_ERROR = {
    Sameness.CALL: "same error from the same library call",
    Sameness.MESSAGE: "same error",
    Sameness.IN_A_REPLY: "same error in a reply",
    Sameness.GENERIC: "same error and a similar title",
}


class _Tier(IntEnum):
    """Links are ordered by this, and then by their chance."""

    SIMILAR = 0
    OPEN_TWIN = 1
    ANSWER_TO_THE_ERROR = 2
    ANSWER_TO_THE_PROBLEM = 3
    TAUGHT_ANSWER = 4


@dataclass(frozen=True)
class Selected:
    number: int
    thread: SimilarThread
    confidence: tuple[float, ...]


class _Choice(NamedTuple):
    target: Answer | SearchDocument  # A thread with no answer is an open issue.
    why: str
    confidence: tuple[float, ...]
    is_same_problem: bool
    is_likely_duplicate: bool = False


def worth_showing(query: Query, ranked: list[Ranked], source: Source, strictness: Strictness) -> Iterator[Selected]:
    selector = _Selector(query, ranked, source)
    choices = [selector.own_problem(), *map(selector.similar, convincing(query, ranked, source, strictness))]
    distinct: dict[int, _Choice] = {}
    for choice in sorted(filter(None, choices), key=lambda choice: choice.confidence, reverse=True):
        if selector.is_news(choice.target):
            distinct.setdefault(choice.target.number, choice)
    for number, choice in islice(distinct.items(), _MAX_SHOWN):
        yield Selected(number, selector.described(choice), choice.confidence)


def most_convincing(selected: Iterable[Selected]) -> list[Selected]:
    distinct: dict[str, Selected] = {}
    for entry in sorted(selected, key=lambda entry: entry.confidence, reverse=True):
        distinct.setdefault(entry.thread.url, entry)
    return list(distinct.values())[:_MAX_SHOWN]


class _Selector:
    """Turns the evidence from one source into links."""

    def __init__(self, query: Query, ranked: list[Ranked], source: Source) -> None:
        root = query.report.root
        self._query = query
        self._source = source
        self._number = query.number if source.is_own else None
        self._key = problem_key(root) if root else None
        self._cited = {entry.document.number for entry in ranked if entry.is_cited}
        self._similarity = {entry.document.number: entry.similarity for entry in ranked}
        self._problems = Problems(source.records, with_taught_answers=source.is_own)
        self._problems.remember(entry.document for entry in ranked)
        self._problem = self._problems.of_report(root, self._number)
        self._own_document = next((one for one in self._problem.members if one.number == self._number), None)
        # In a repository's own history, some errors come up for many different reasons, and need more evidence.
        has_history = any(entry.is_by_history for entry in ranked)
        self._is_sure = not (has_history and self._shares_only_an_error() and self._has_many_causes())

    def own_problem(self) -> _Choice | None:
        """Returns the problem's answer, or else the open issue in which to wait for one."""
        answer = self._problem.answer_for(self._number)
        if answer and answer.taught_on is not None:
            return _Choice(answer, self._why_the_same(answer.taught_on), (_Tier.TAUGHT_ANSWER,), True)
        if not self._is_sure:
            return None
        if answer:
            confidence = (_Tier.ANSWER_TO_THE_PROBLEM, self._source.is_own)
            return _Choice(answer, self._why_the_same(answer.number), confidence, True)
        if self._problem.answers or not self._source.is_own:
            return None
        # An issue is a duplicate only of one that comes before it: its original, or an older one.
        before = takewhile(lambda member: member.number != self._number, self._problem.members)
        twin = next((member for member in before if member.state == "open"), None)
        if not twin:
            return None
        return _Choice(twin, self._why_the_same(twin.number), (_Tier.OPEN_TWIN,), True, self._is_duplicate_of(twin))

    def similar(self, evidence: Evidence) -> _Choice | None:
        document = evidence.document
        target = self._where_it_leads(evidence)
        is_member = document.number in self._problem.numbers
        is_answer = isinstance(target, Answer)
        is_settled = self._is_sure or any(answer.taught_on is not None for answer in self._problem.answers)
        if not target or (is_member and is_settled and not is_answer):
            return None
        why = _SAME_ERROR[evidence.sameness] if evidence.sameness else "a similar report"
        if document.number not in (target.number, target.taught_on if isinstance(target, Answer) else None):
            why = "same error in a duplicate of it" if evidence.sameness else "a similar report is a duplicate of it"
        is_sure_answer = is_answer and evidence.is_error_enough and evidence.sameness >= Sameness.MESSAGE
        tier = _Tier.ANSWER_TO_THE_ERROR if is_sure_answer else _Tier.SIMILAR
        confidence = (tier, evidence.chance, evidence.sameness, self._source.is_own)
        is_answered = is_answer or (is_settled and bool(self._problem.answers))
        is_duplicate = evidence.is_enough_for_duplicate and not is_answered and not self._may_be_coincidence(document)
        return _Choice(target, why, confidence, is_member, is_duplicate)

    def is_news(self, target: Answer | SearchDocument) -> bool:
        """A reporter who cites a thread has read it, but may not know which of its comments a maintainer chose."""
        is_taught = isinstance(target, Answer) and target.taught_on is not None
        return target.number != self._number and (is_taught or target.number not in self._cited)

    def described(self, choice: _Choice) -> SimilarThread:
        target = choice.target
        source = self._source
        if isinstance(target, Answer):
            environment = self._query.report.environment
            thread = describe_answer(target, source.records, environment, choice.why, may_quote=source.is_own)
        else:
            thread = SimilarThread(target.url, target.title, False, choice.why)
        return replace(
            thread,
            number=target.number if source.is_own and "/issues/" in thread.url else None,
            is_same_problem=choice.is_same_problem,
            is_likely_duplicate=choice.is_likely_duplicate,
        )

    def _where_it_leads(self, evidence: Evidence) -> Answer | SearchDocument | None:
        """Returns the answer that was taught for a thread, or else its original's, or else its own."""
        document = evidence.document
        own_answer = found_answer(document, evidence.solution) if evidence.solution else None
        if evidence.sameness == Sameness.IN_A_REPLY:  # The thread's own problem is another one.
            return own_answer or self._first_open([document])
        problem = self._problems.of_issue(document.number)
        answer = problem.answer_for(self._number)
        if answer and answer.taught_on is not None:
            return answer
        if document.duplicate_of is not None:
            return self._end_of_duplicates(document) or own_answer
        return own_answer or self._first_open([document])

    def _end_of_duplicates(self, duplicate: SearchDocument) -> Answer | SearchDocument | None:
        originals = self._problems.originals_of(duplicate.number)
        answers = (found_answer(original, original.solution) for original in reversed(originals) if original.solution)
        return next(answers, None) or self._first_open(originals)

    def _first_open(self, documents: Iterable[SearchDocument]) -> SearchDocument | None:
        number = self._number
        older = (document for document in documents if number is None or document.number < number)
        return next((document for document in older if document.state == "open" and self._source.is_own), None)

    def _is_duplicate_of(self, twin: SearchDocument) -> bool:
        """Returns True if a person tied the report to its problem, or another member reads alike or is of its time."""
        own = self._own_document
        if own and (own.same_as in self._problem.numbers or self._problems.originals_of(own.number)):
            return True
        has_support = any(
            self._similarity.get(member.number, 0) >= _ALIKE_AS_TWINS or self._is_of_its_time(member)
            for member in self._problem.members
            if member is not own
        )
        return has_support and not self._may_be_coincidence(twin)

    def _may_be_coincidence(self, other: SearchDocument) -> bool:
        """An error that a built-in rule knows comes up for many reasons, and always with much the same log."""
        if self._is_of_its_time(other) or self._similarity.get(other.number, 0) >= NEARLY_A_COPY:
            return False
        return self._has_a_built_in_rule

    @cached_property
    def _has_a_built_in_rule(self) -> bool:
        return built_in_rulebook().match(self._query.report) is not None

    def _is_of_its_time(self, other: SearchDocument) -> bool:
        own = self._own_document
        opened_at = (own and own.created_at) or self._query.asked_at
        return abs(opened_at - (other.created_at or 0)) <= _SECONDS_OF_AN_OUTBREAK

    def _shares_only_an_error(self) -> bool:
        """Returns False if a person has tied the report to its problem."""
        is_tied = self._number is not None and bool(self._problems.originals_of(self._number))
        return bool(self._key) and not is_tied

    def _has_many_causes(self) -> bool:
        """Returns True for a symptom, and for a well-known error that has come up now and then in other settings."""
        root = self._query.report.root
        twins = [member for member in self._problem.members if member.problem_key == self._key]
        if all(map(is_symptom, [root.short_type if root else None, *_error_types(twins)])):
            return True
        others = [member for member in self._problem.members if member is not self._own_document]
        return len(others) >= _MIN_REPORTS_OF_A_RECURRING_ERROR and all(map(self._may_be_coincidence, others))

    def _why_the_same(self, number: int) -> str:
        members = self._problem.members
        member = next((member for member in members if member.number == number), None)
        error = self._query.error
        if member and member.errors and error and error.compare(member.errors[0]) == Sameness.CALL:
            return _SAME_ERROR[Sameness.CALL]
        if not member or (self._key and member.problem_key == self._key):
            return _SAME_ERROR[Sameness.MESSAGE]
        is_by_a_twin = self._key and any(one.problem_key == self._key and one.number != self._number for one in members)
        return "same error in a duplicate of it" if is_by_a_twin else "marked as the same problem"


def _error_types(documents: Iterable[SearchDocument]) -> list[str]:
    return [document.errors[0].type for document in documents if document.problem_key and document.errors]
