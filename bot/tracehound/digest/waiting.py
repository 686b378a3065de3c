"""Finds the issues that need a person: those with no human answer, and those whose repro has just arrived."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from tracehound.digest.activity import Activity
from tracehound.digest.issues import DigestIssue, is_bot
from tracehound.digest.schedule import DAY, WEEK, Period
from tracehound.report import Kind
from tracehound.search.problems.problem import Problem
from tracehound.triage.silence import Silence

WAITING_WEEKS = 4  # What is older has been in several digests, and was passed over on purpose.


@dataclass(frozen=True)
class Waiting:
    issue: DigestIssue
    days: int
    others: int  # who said so in the thread, or reported the same problem
    is_news: bool  # opened, or given its repro, in this period
    repro_arrived: bool
    awaits_repro: bool
    bot_replied: bool
    bot_was_wrong: bool  # Its reply, with the cause and any request, is gone then.
    twins: tuple[int, ...] = ()  # These report the same problem, and wait too.


def find_waiting(
    issues: Sequence[DigestIssue],
    activities: Mapping[int, Activity],
    problems: Mapping[int, Problem],
    period: Period,
    repro_label: str | None,
    listed_elsewhere: Collection[int],
) -> list[Waiting]:
    """Returns one issue of each problem, the most pressing first. Only a new repro lists an issue a second time."""
    affected: dict[str, set[str]] = defaultdict(set)
    for issue in issues:
        affected[problems[issue.number].id] |= {issue.reporter, *issue.also_affected}
    found = []
    for issue in issues:
        activity = activities.get(issue.number, Activity(issue.number))
        arrived = activity.repro_arrived_at in period and (issue.answered_at or 0) < (activity.repro_arrived_at or 0)
        is_unanswered = _is_unanswered(issue, activity, period) and issue.number not in listed_elsewhere
        if issue.is_open and (arrived or is_unanswered):
            is_asked = activity.asked_for_repro_at is not None or (repro_label or "").lower() in issue.labels
            is_settled = activity.repro_arrived_at or issue.has_repro or activity.called_wrong_at
            item = Waiting(
                issue,
                days=int((period.end - issue.opened_at) // DAY),
                others=len(affected[problems[issue.number].id]) - 1,
                is_news=arrived or issue.opened_at in period,
                repro_arrived=arrived,
                awaits_repro=is_asked and not is_settled,
                bot_replied=activity.replied_at is not None,
                bot_was_wrong=activity.called_wrong_at is not None,
            )
            found.append(item)
    by_problem: dict[str, list[Waiting]] = defaultdict(list)
    for item in sorted(found, key=_urgency, reverse=True):
        by_problem[problems[item.issue.number].id].append(item)
    return [
        replace(first, twins=tuple(sorted(item.issue.number for item in rest))) for first, *rest in by_problem.values()
    ]


def _is_unanswered(issue: DigestIssue, activity: Activity, period: Period) -> bool:
    is_report = issue.kind is not Kind.FEATURE and not is_bot(issue.reporter)
    is_recent = period.end - WAITING_WEEKS * WEEK < issue.opened_at <= period.end
    return is_report and is_recent and issue.answered_at is None and activity.outcome != Silence.MAINTAINER_AUTHOR


def _urgency(item: Waiting) -> tuple[int, ...]:
    """Older issues come after this week's, or a busy repository would see the same list every time."""
    issue = item.issue
    can_be_worked_on = (
        issue.kind is Kind.BUG,
        not item.awaits_repro,
        item.bot_was_wrong or not issue.rule,
        issue.has_repro,
    )
    return item.repro_arrived, item.others, item.is_news, *can_be_worked_on, item.days, -issue.number
