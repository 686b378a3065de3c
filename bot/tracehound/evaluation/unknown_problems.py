"""Finds the problems that recur in a repository and that no rule knows."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from tracehound.evaluation.solutions import Solution, solution_of
from tracehound.report import Error, Report
from tracehound.rulebook import Rulebook
from tracehound.search.problem_key import problem_key
from tracehound.search.problems.grouping import Problems
from tracehound.search.problems.problem import Problem, ProblemRecords

_LEAST_REPORTS = 2
_MAX_ANSWERS_READ = 10


@dataclass(frozen=True)
class UnknownProblem:
    errors: dict[int, Error]  # These reports of the problem show its commonest error. The newest comes first.
    numbers: list[int]  # These are all of its issues, also those that show another error or none.
    solution: Solution | None


def unknown_errors(reports: Mapping[int, Report], rulebook: Rulebook) -> dict[int, Error]:
    reread = {number: report.reread(rulebook.find_known) for number, report in reports.items()}
    return {number: report.root for number, report in reread.items() if report.root and not rulebook.match(report)}


def commonest_problems(errors: Mapping[int, Error], records: ProblemRecords) -> list[UnknownProblem]:
    """A rule matches one error, so a problem counts by the reports of its commonest one, and then by all its issues."""
    problems = Problems(records)
    by_problem: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number in sorted(errors, reverse=True):
        if key := problem_key(errors[number]):
            by_problem[problems.id_of(number)][key].append(number)
    found = []
    for by_error in by_problem.values():
        numbers = max(by_error.values(), key=len)
        problem = problems.of_issue(numbers[0])
        if len(problem.members) >= _LEAST_REPORTS:
            shown = {number: errors[number] for number in numbers}
            found.append(UnknownProblem(shown, problem.numbers, _best_solution(problem, records)))
    return sorted(found, key=lambda one: (len(one.errors), len(one.numbers), max(one.errors)), reverse=True)


def _best_solution(problem: Problem, records: ProblemRecords) -> Solution | None:
    """A taught answer wins. Otherwise one that can be quoted makes a better rule, and a maintainer's most of all."""
    if problem.answer and problem.answer.taught_on is not None:
        return solution_of(problem.answer, records)
    solutions = [solution_of(answer, records) for answer in problem.answers[:_MAX_ANSWERS_READ]]
    return max(solutions, key=lambda one: (one.quotation is not None, one.is_by_maintainer), default=None)
