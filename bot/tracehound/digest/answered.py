"""Finds the open issues whose problem has an answer elsewhere, so that a maintainer can close them."""

from collections.abc import Iterable
from dataclasses import dataclass

from tracehound.digest.schedule import Period
from tracehound.search.problems.problem import Answer, Problem


@dataclass(frozen=True)
class Answered:
    answer: Answer
    open_numbers: list[int]  # The issue that holds the answer is not among them.
    is_news: bool  # The answer came, or one of the issues was opened, in this period.


def find_answered(problems: Iterable[Problem], period: Period) -> list[Answered]:
    """Returns the news first, and then the answers that would close the most issues."""
    found = []
    for problem in problems:
        answer = problem.answer
        if not answer:
            continue
        waiting = [member for member in problem.members if member.state == "open" and member.number != answer.number]
        if waiting:
            is_news = answer.at in period or any(member.created_at in period for member in waiting)
            found.append(Answered(answer, sorted(member.number for member in waiting), is_news))
    return sorted(found, key=lambda item: (item.is_news, len(item.open_numbers), item.answer.at or 0), reverse=True)
