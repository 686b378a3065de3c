"""Decides which ranked threads a reply shows, and says why. A link is shown only on strong evidence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import NamedTuple

from tracehound.report import Report
from tracehound.search.documents import SearchDocument, Solution
from tracehound.search.problem_key import problem_key
from tracehound.search.problems.answers import describe_answer, found_answer
from tracehound.search.problems.grouping import Problems
from tracehound.search.problems.problem import Answer, Problem
from tracehound.search.ranking.query import Query, Source
from tracehound.search.ranking.ranker import Ranked
from tracehound.search.same_error import Sameness
from tracehound.search.similar import SimilarThread, Strictness

# The chance that people would link a thread. They link few of the true matches, so these are lower than they look.
NEEDED_CHANCE: dict[Strictness, float] = {"strict": 0.3, "normal": 0.13, "loose": 0.08}
_DISCOUNT_FOR_THE_SAME_ERROR = 0.8
_MAX_SHARERS_OF_A_RARE_ERROR = 2
_BARELY_ALIKE = 0.03
_MUCH_ALIKE = 0.5
_NEARLY_A_COPY = 0.9
_MIN_TERMS_OF_A_COPY = 200  # That is some forty words.
_FEW_CHARS = 200
_MAX_SHOWN = 3
_MIN_TITLE_OVERLAP = 0.5  # Two reports of one generic failure share this much of their titles, the error's words aside.
_WORD = re.compile(r"[a-z][a-z0-9_.-]{2,}")
_FILLER = set(
    _WORD.findall("the and with when for not bug issue error using from while after during cannot fails failed")
)
_SAME_ERROR = {
    Sameness.CALL: "same error from the same library call",
    Sameness.MESSAGE: "same error",
    Sameness.IN_A_REPLY: "same error in a reply",
    Sameness.GENERIC: "same error and a similar title",
}


@dataclass(frozen=True)
class Selected:
    number: int
    thread: SimilarThread
    confidence: tuple[float, ...]


class _Choice(NamedTuple):
    """A thread that may be shown. It has an answer, or else it is an open issue."""

    target: Answer | SearchDocument
    why: str
    confidence: tuple[float, ...]
    is_same_problem: bool = False
    is_likely_duplicate: bool = False


def worth_showing(query: Query, ranked: list[Ranked], source: Source, strictness: Strictness) -> Iterator[Selected]:
    """The report's own problem comes first, and then the threads that only read alike or share a message."""
    problems = Problems(source.records, with_taught_answers=source.is_own)
    own_number = query.number if source.is_own else None
    problem = problems.of_report(query.report.root, own_number)
    cited = {entry.document.number for entry in ranked if entry.is_cited}
    choices = [
        *_from_problem(query, problem, source),
        *_from_ranking(query, ranked, problem, problems, source, strictness),
    ]
    distinct: dict[int, _Choice] = {}
    for choice in sorted(choices, key=lambda choice: choice.confidence, reverse=True):
        is_taught = isinstance(choice.target, Answer) and choice.target.taught_on is not None
        if choice.target.number != own_number and (is_taught or choice.target.number not in cited):
            distinct.setdefault(choice.target.number, choice)
    for number, choice in islice(distinct.items(), _MAX_SHOWN):
        yield Selected(number, _described(query, choice, source), choice.confidence)


def _from_problem(query: Query, problem: Problem, source: Source) -> Iterator[_Choice]:
    """Yields the problem's answer, or else the open issue in which to wait for one."""
    answer = problem.answer_for(query.number if source.is_own else None)
    # An issue is a duplicate only of one that comes before it: its original, or an older one.
    before = takewhile(lambda member: member.number != query.number, problem.members)
    waiting = [member for member in before if member.state == "open" and source.is_own]
    if answer:
        why = _why_the_same(query, problem, answer.number if answer.taught_on is None else answer.taught_on)
        yield _Choice(answer, why, (3 if answer.taught_on is not None else 2, source.is_own), is_same_problem=True)
    elif waiting and not problem.answers:
        why = _why_the_same(query, problem, waiting[0].number)
        yield _Choice(waiting[0], why, (1, 1), is_same_problem=True, is_likely_duplicate=True)


def _why_the_same(query: Query, problem: Problem, number: int) -> str:
    root = query.report.root
    key = problem_key(root) if root else None
    member = next((member for member in problem.members if member.number == number), None)
    if member and member.errors and query.error and query.error.compare(member.errors[0]) == Sameness.CALL:
        return _SAME_ERROR[Sameness.CALL]
    if not member or (key and member.problem_key == key):
        return _SAME_ERROR[Sameness.MESSAGE]
    is_by_a_twin = key and any(one.problem_key == key and one.number != query.number for one in problem.members)
    return "same error in a duplicate of it" if is_by_a_twin else "marked as the same problem"


def _from_ranking(
    query: Query, ranked: list[Ranked], own: Problem, problems: Problems, source: Source, strictness: Strictness
) -> Iterator[_Choice]:
    matches = [_same_error(query, entry.document, source) for entry in ranked]
    sharers = sum(sameness >= Sameness.MESSAGE for sameness, _ in matches)
    is_distinctive = _is_distinctive(query.report, sharers)
    for entry, (sameness, solution) in zip(ranked, matches, strict=True):
        is_error_enough = _is_error_enough(sameness, entry, is_distinctive, strictness)
        needed_chance = NEEDED_CHANCE[strictness] * (_DISCOUNT_FOR_THE_SAME_ERROR if sameness else 1)
        # Without some words in common, a busy thread would win whenever nothing matches.
        is_likely = entry.chance >= needed_chance and entry.similarity >= _BARELY_ALIKE
        is_copy = entry.similarity >= _NEARLY_A_COPY and len(query.terms) >= _MIN_TERMS_OF_A_COPY
        if entry.is_cited or not (is_error_enough or is_likely or is_copy):
            continue
        document = entry.document
        why = _SAME_ERROR[sameness] if sameness else "a similar report"
        is_in_a_reply = sameness == Sameness.IN_A_REPLY
        target = _where_it_leads(query, document, solution, None if is_in_a_reply else problems, source)
        is_member = document.number in own.numbers
        if not target or (isinstance(target, SearchDocument) and is_member):
            continue
        is_taught_there = isinstance(target, Answer) and target.taught_on == document.number
        if target.number != document.number and not is_taught_there:
            why = "same error in a duplicate of it" if sameness else "a similar report is a duplicate of it"
        is_answer = isinstance(target, Answer)
        is_sure_answer = is_error_enough and sameness >= Sameness.MESSAGE and is_answer
        confidence = (is_sure_answer, entry.chance, sameness, source.is_own)
        yield _Choice(
            target, why, confidence, is_member, is_likely_duplicate=is_copy and not is_answer and not own.answers
        )


def _where_it_leads(
    query: Query, document: SearchDocument, solution: Solution | None, problems: Problems | None, source: Source
) -> Answer | SearchDocument | None:
    """Returns the answer that was taught for a thread's problem, or else its own, or else its original's."""
    problem = problems.of_issue(document.number) if problems else None
    answer = problem.answer_for(query.number if source.is_own else None) if problem else None
    if answer and (answer.taught_on is not None or not solution or document.duplicate_of):
        return answer
    if solution:
        return found_answer(document, solution)
    places = [document, *(problem.members if problem else ())]
    return next((place for place in places if _is_open_before(query, place, source)), None)


def most_convincing(selected: Iterable[Selected]) -> list[Selected]:
    distinct: dict[str, Selected] = {}
    for entry in sorted(selected, key=lambda entry: entry.confidence, reverse=True):
        distinct.setdefault(entry.thread.url, entry)
    return list(distinct.values())[:_MAX_SHOWN]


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


def _is_open_before(query: Query, document: SearchDocument, source: Source) -> bool:
    """An issue is a duplicate only of an older one in the same repository."""
    return document.state == "open" and source.is_own and (query.number is None or document.number < query.number)


def _described(query: Query, choice: _Choice, source: Source) -> SimilarThread:
    target = choice.target
    if isinstance(target, Answer):
        thread = describe_answer(target, source.records, query.report.environment, choice.why, may_quote=source.is_own)
    else:
        thread = SimilarThread(
            target.url, target.title, False, choice.why, is_likely_duplicate=choice.is_likely_duplicate
        )
    is_own_issue = source.is_own and "/issues/" in thread.url
    return replace(thread, number=target.number if is_own_issue else None, is_same_problem=choice.is_same_problem)
