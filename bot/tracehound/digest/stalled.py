"""Finds the reports that have waited two weeks for a repro, which a maintainer may want to chase or close."""

from dataclasses import dataclass

from sqlalchemy import select

from tracehound.digest.issues import human_posts
from tracehound.digest.project import Project, own_threads
from tracehound.digest.schedule import DAY, WEEK, Period
from tracehound.store.database import Database
from tracehound.store.tables import FindingRow, IssueRow, ThreadRow
from tracehound.threads.thread import Thread, seconds

_PATIENCE = 2 * WEEK


@dataclass(frozen=True)
class Stalled:
    number: int
    url: str
    title: str
    days: int  # The repro was asked for so long ago.
    is_news: bool  # The two weeks ran out in this period.


def find_stalled(database: Database, project: Project, period: Period, since: float) -> list[Stalled]:
    """Returns the news first, and then the longest wait. Requests from before `since` have been listed often enough."""
    query = (
        select(IssueRow.number, FindingRow.asked_for_repro_at)
        .join(FindingRow)
        .where(IssueRow.repository_id == project.repository_id, IssueRow.is_retracted.is_(False))
        .where(FindingRow.repro_arrived_at.is_(None), FindingRow.called_wrong_at.is_(None))
        .where(FindingRow.asked_for_repro_at.between(since, period.end - _PATIENCE))
    )
    with database.reading() as session:
        asked_at = {number: at or 0 for number, at in session.execute(query)}
    found = []
    for thread in own_threads(database, project, ThreadRow.number.in_(asked_at), ThreadRow.state == "open"):
        at = asked_at[thread.number]
        if _is_still_wanted(thread, at, project.setup.config.labels.needs_repro):
            days = int((period.end - at) // DAY)
            found.append(Stalled(thread.number, thread.url, thread.title, days, at + _PATIENCE in period))
    return sorted(found, key=lambda item: (item.is_news, item.days), reverse=True)


def _is_still_wanted(thread: Thread, asked_at: float, label: str | None) -> bool:
    """Taking the label off withdraws the request. Where there is no such label, any word from the reporter does."""
    if label:
        return label.lower() in map(str.lower, thread.labels)
    own_posts = (post for post in human_posts(thread) if post.author == thread.author)
    return not any((seconds(post.created_at) or 0) > asked_at for post in own_posts)
