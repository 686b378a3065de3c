"""Renders a replay as one HTML file that needs nothing else. It has no script, so its filters are style rules."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from tracehound.evaluation.history import History
from tracehound.evaluation.replay import Replayed
from tracehound.evaluation.solutions import Solution, solution_of
from tracehound.evaluation.summary import Summary
from tracehound.report.secrets import one_line
from tracehound.search.problems.grouping import Problems
from tracehound.triage.reply_markup import reply_html
from tracehound.triage.silence import Silence

_MAX_TITLE_CHARS = 300


class Filter(NamedTuple):
    name: str  # It is the id of its radio button, and a class of the issues that pass it.
    text: str
    issues: int
    note: str = ""


class Entry(NamedTuple):
    issue: Replayed
    title: str
    solution: Solution | None
    original: int | None
    confirmed: list[int]  # The reply links these, and they turned out to bear on the issue.

    @property
    def filters(self) -> list[str]:
        issue = self.issue
        passes = {
            "replied": issue.reply,
            "silent": not issue.reply,
            f"outcome-{issue.outcome}": not issue.reply,
            f"rule-{issue.rule}": issue.rule,
            "no-rule": issue.error and not issue.rule,
            "solved": self.solution,
            "unsolved": not self.solution,
            "confirmed": self.confirmed,
            "unconfirmed": issue.shown and not self.confirmed,
        }
        return [*(name for name, holds in passes.items() if holds), *(f"part-{part.name}" for part in issue.parts)]


def render_page(summary: Summary, replayed: Sequence[Replayed], history: History, setup_sentence: str) -> str:
    """This moves the history on to its end, so the replay must be over."""
    history.advance_to(math.inf)
    problems = Problems(history)
    entries = [_entry(issue, history, problems) for issue in reversed(replayed)]
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["reply"] = reply_html
    template = environment.from_string(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return template.render(summary=summary, entries=entries, setup=setup_sentence, **_filters(summary, entries))


def _entry(issue: Replayed, history: History, problems: Problems) -> Entry:
    """An issue's own answer says more of what solved it than the best one of its problem does."""
    number = issue.thread.number
    problem = problems.of_issue(number)
    answer = next((answer for answer in problem.answers if answer.number == number), problem.answer)
    [document] = history.documents([number])
    return Entry(
        issue=issue,
        title=one_line(issue.thread.title, _MAX_TITLE_CHARS),
        solution=solution_of(answer, history) if answer else None,
        original=document.duplicate_of,
        confirmed=[shown for shown in issue.shown if shown in issue.linked or shown == document.duplicate_of],
    )


def _filters(summary: Summary, entries: Sequence[Entry]) -> dict[str, list[Filter]]:
    passing = Counter(name for entry in entries for name in entry.filters)

    def counted(name: str, text: str, note: str = "") -> Filter:
        return Filter(name, text, passing[name], note)

    return {
        "replies": [
            counted("replied", "Any reply"),
            *(counted(f"part-{part.name}", part) for part, _ in summary.parts),
        ],
        "silences": [
            counted("silent", "No reply"),
            *(
                counted(f"outcome-{outcome}", outcome, outcome.meaning if isinstance(outcome, Silence) else "")
                for outcome, _ in summary.silences
            ),
        ],
        "rules": [
            counted("no-rule", "An error that no rule knows"),
            *(
                counted(f"rule-{count.rule}", count.rule, f"advice given on {count.replied:,}")
                for count in summary.rules
            ),
        ],
        "endings": [
            counted("solved", "An answer is known"),
            counted("unsolved", "No answer is known"),
            counted("confirmed", "People later made one of the reply's links"),
            counted("unconfirmed", "Nobody made any of the reply's links"),
        ],
    }
