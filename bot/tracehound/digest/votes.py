"""Keeps count of the thumbs on recent replies, with few requests."""

import logging
from typing import Any

from sqlalchemy import Select, func, select

from tracehound.digest.schedule import DAY
from tracehound.github.app import GitHubApp
from tracehound.github.failures import GitHubFailure, RateLimited
from tracehound.github.votes import Thumbs, read_thumbs
from tracehound.store.database import Database
from tracehound.store.tables import FindingRow, IssueRow, RepositoryRow
from tracehound.store.tables.digest import VotePollRow, VoteRow

logger = logging.getLogger(__name__)

# Votes thin out as a reply ages, so each wait is as long as the reply is old, within these bounds.
_SHORTEST_WAIT = 15 * 60
_LONGEST_WAIT = 3 * DAY
_WATCHED_FOR = 30 * DAY
_BATCH = 20
_REQUESTS_KEPT_FOR_REPLIES = 1000  # of an installation's 5,000 an hour


def poll_votes(database: Database, github: GitHubApp, now: float) -> bool:
    """Reads a batch of the replies that are due. Returns whether more may be."""
    with database.reading() as session:
        due = session.execute(_due_replies(now).limit(_BATCH)).all()
    for issue_id, reply_id, replied_at, repository in due:
        connection = github.as_installation(repository.installation_id)
        try:
            thumbs = read_thumbs(connection, repository.full_name, reply_id)
        except GitHubFailure as failure:
            logger.warning("cannot read votes in %s: %s", repository.full_name, failure)
            wait = failure.seconds if isinstance(failure, RateLimited) else 0
            _postpone(database, repository.installation_id, now, max(wait, _SHORTEST_WAIT))
            return True
        _record(database, issue_id, thumbs, now, min(max(now - replied_at, _SHORTEST_WAIT), _LONGEST_WAIT))
        if connection.requests_left is not None and connection.requests_left < _REQUESTS_KEPT_FOR_REPLIES:
            _postpone(database, repository.installation_id, now, 3600)
            return True
    return len(due) == _BATCH


def _due_replies(now: float) -> Select[int, Any, Any, RepositoryRow]:
    due_at = func.coalesce(VotePollRow.due_at, FindingRow.replied_at + _SHORTEST_WAIT)
    return (
        select(IssueRow.id, IssueRow.reply_id, FindingRow.replied_at, RepositoryRow)
        .join_from(IssueRow, RepositoryRow)
        .join(FindingRow, FindingRow.issue_id == IssueRow.id)
        .outerjoin(VotePollRow, VotePollRow.issue_id == IssueRow.id)
        .where(IssueRow.reply_id.is_not(None), ~RepositoryRow.is_suspended)
        .where(FindingRow.replied_at > now - _WATCHED_FOR, due_at <= now)
        .order_by(due_at, IssueRow.id)
    )


def _record(database: Database, issue_id: int, thumbs: Thumbs | None, now: float, wait: float) -> None:
    with database.writing(lock="votes") as session:
        if not session.get(IssueRow, issue_id):  # The App was uninstalled meanwhile.
            return
        session.merge(VotePollRow(issue_id=issue_id, due_at=now + wait))
        known = session.scalars(select(VoteRow).filter_by(issue_id=issue_id)).all()
        if thumbs:
            up = thumbs.up - sum(row.up for row in known)
            down = thumbs.down - sum(row.down for row in known)
            if up or down:
                session.add(VoteRow(issue_id=issue_id, seen_at=now, up=up, down=down))


def _postpone(database: Database, installation_id: int, now: float, wait: float) -> None:
    """Every reply of the installation waits, and other installations go on."""
    query = _due_replies(now + wait).where(RepositoryRow.installation_id == installation_id)
    with database.writing(lock="votes") as session:
        for issue_id in session.scalars(query).all():
            session.merge(VotePollRow(issue_id=issue_id, due_at=now + wait))
