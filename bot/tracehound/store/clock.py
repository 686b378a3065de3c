"""Keeps waits at their length when the system's clock is set back.

Due times and leases are stored as times of day, since they have to outlast a restart and hold across machines.
"""

import logging
from collections.abc import Callable

from sqlalchemy import update
from sqlalchemy.orm import Session

from tracehound.store.database import QUEUE_LOCK, Database
from tracehound.store.switches import value_of
from tracehound.store.tables import CommandRow, IssueRow, LeaseRow, RepositoryRow, SwitchRow, WriteRow
from tracehound.store.tables.digest import VotePollRow
from tracehound.store.tables.syncs import SyncRow

logger = logging.getLogger(__name__)

_LATEST_TIME = "latest time seen"
_LAST_SETBACK = "clock set back from and to"
_NOTED_EVERY_SECONDS = 10
_TOLERANCE_SECONDS = 30  # Machines' clocks may differ by this much.
# A new column that holds the end of a wait, or the start of one, belongs here.
_WAITS = (
    IssueRow.due_at,
    IssueRow.lease_until,
    IssueRow.posting_since,
    IssueRow.unasked_reply_at,
    CommandRow.posting_since,
    RepositoryRow.held_until,
    RepositoryRow.served_at,
    RepositoryRow.check_due_at,
    WriteRow.at,
    LeaseRow.until,
    SyncRow.due_at,
    SyncRow.paused_until,
    VotePollRow.due_at,
)


def follow_clock(database: Database, clock: Callable[[], float], lease_seconds: float) -> None:
    """Notes the time. If it is well before the last one noted, every stored wait is moved back by the difference."""
    with database.reading() as session:
        if -_NOTED_EVERY_SECONDS < _latest_time(session) - clock() <= _TOLERANCE_SECONDS:
            return
    with database.writing(QUEUE_LOCK) as session:
        now = clock()
        latest = _latest_time(session)
        session.merge(SwitchRow(name=_LATEST_TIME, value=str(now)))
        if latest - now <= _TOLERANCE_SECONDS:
            _move_late_waits(session, now, lease_seconds)
            return
        logger.warning("the clock was set back by %.0f seconds; stored waits are moved with it", latest - now)
        _move_waits(session, _far_ahead(now, lease_seconds), latest - now)
        session.merge(SwitchRow(name=_LAST_SETBACK, value=f"{latest} {now}"))


def _move_late_waits(session: Session, now: float, lease_seconds: float) -> None:
    """Work that read the old clock may commit after the first move. A lease later, such work is over."""
    setback = session.get(SwitchRow, _LAST_SETBACK)
    if not setback:
        return
    old_time, new_time = map(float, setback.value.split())
    if now < new_time + lease_seconds:
        return
    # A wait that is longer than the setback cannot be told from a late one, and ends early by that much.
    after = max(old_time - _TOLERANCE_SECONDS, _far_ahead(now, lease_seconds))
    _move_waits(session, after, old_time - new_time)
    session.delete(setback)


def _far_ahead(now: float, lease_seconds: float) -> float:
    """A nearer time may be a lease that was taken since the clock changed, and it is soon over anyway."""
    return now + lease_seconds + _TOLERANCE_SECONDS


def _move_waits(session: Session, after: float, seconds: float) -> None:
    for column in _WAITS:
        session.execute(update(column.class_).where(column > after).values({column: column - seconds}))


def _latest_time(session: Session) -> float:
    return float(value_of(session, _LATEST_TIME) or 0)
