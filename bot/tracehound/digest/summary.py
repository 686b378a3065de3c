"""Gathers everything that one digest says."""

from dataclasses import dataclass

from sqlalchemy import func, or_, select

from tracehound.digest.activity import read_activity
from tracehound.digest.answered import Answered, find_answered
from tracehound.digest.issues import DigestIssue, read_issue
from tracehound.digest.project import Project, own_threads
from tracehound.digest.schedule import WEEK, Period
from tracehound.digest.scorecard import Scorecard, make_scorecard
from tracehound.digest.stalled import Stalled, find_stalled
from tracehound.digest.trends import EARLIER_WEEKS, Trend, find_trends
from tracehound.digest.waiting import Waiting, find_waiting
from tracehound.search.problems.problem import Problem
from tracehound.search.problems.stored import stored_problems
from tracehound.store.database import Database
from tracehound.store.tables import ThreadRow


@dataclass(frozen=True)
class Summary:
    project: Project
    period: Period
    opened: int
    waiting: list[Waiting]
    answered: list[Answered]
    stalled: list[Stalled]
    trends: list[Trend]
    scorecard: Scorecard

    @property
    def problems(self) -> list[str]:
        return list(map(str, self.project.setup.problems))

    @property
    def is_empty(self) -> bool:
        """Issues left over from earlier weeks are no reason to write again."""
        has_news = any(item.is_news for items in (self.waiting, self.answered, self.stalled) for item in items)
        return not (has_news or self.trends or self.problems) and self.scorecard.is_empty


def summarise(database: Database, project: Project, period: Period) -> Summary:
    since = period.start - EARLIER_WEEKS * WEEK
    activities = read_activity(database, project.repository_id, period, since)
    given_repro = [number for number, activity in activities.items() if activity.repro_arrived_at in period]
    given_duplicates = [number for number, activity in activities.items() if activity.duplicate_urls]
    wanted = or_(ThreadRow.created_at.between(since, period.end), ThreadRow.number.in_(given_repro))
    issues = [read_issue(thread, project.setup.rulebook) for thread in own_threads(database, project, wanted)]
    with database.reading() as session:
        first_opened_at = session.scalar(select(func.min(ThreadRow.created_at)).filter_by(source_id=project.source_id))
    problems = _problems_by_issue(database, project, issues, period)
    trends = find_trends(issues, problems, period, first_opened_at, project.name.partition("/")[2])
    answered = find_answered({problem.id: problem for problem in problems.values()}.values(), period)
    stalled = find_stalled(database, project, period, since)
    listed = {number for item in answered for number in item.open_numbers} | {item.number for item in stalled}
    return Summary(
        project,
        period,
        opened=sum(issue.opened_at in period for issue in issues),
        waiting=find_waiting(issues, activities, problems, period, project.setup.config.labels.needs_repro, listed),
        answered=answered,
        stalled=stalled,
        trends=trends,
        scorecard=make_scorecard(
            list(activities.values()), own_threads(database, project, ThreadRow.number.in_(given_duplicates)), period
        ),
    )


def _problems_by_issue(
    database: Database, project: Project, issues: list[DigestIssue], period: Period
) -> dict[int, Problem]:
    """Also looks at older issues that were active in the period, since they may have got their answer in it."""
    if project.source_id is None:
        return {}
    active = select(ThreadRow.number).filter_by(source_id=project.source_id).where(ThreadRow.active_at > period.start)
    errors = {issue.number: issue.error for issue in issues}
    with database.reading() as session:
        problems = stored_problems(session.connection(), project.source_id)
        return {
            number: problems.of_report(errors.get(number), number) for number in {*errors, *session.scalars(active)}
        }
