"""Decides which source is read when: in turns by the service, or to its end while the operator waits."""

import logging
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from sqlalchemy import case, delete, insert, literal, or_, select

from tracehound.store.database import Database
from tracehound.store.leases import lease
from tracehound.store.tables import RepositoryRow, SourceRow, ThreadRow
from tracehound.store.tables.syncs import SyncRow
from tracehound.threads.sources.following import follow, set_shared
from tracehound.threads.sources.listing import list_sources
from tracehound.threads.sources.progress import source_read_by
from tracehound.threads.sources.syncing import Syncer
from tracehound.threads.storage import LOCK

logger = logging.getLogger(__name__)

_TURN_SECONDS = 4
_PROGRESS_SECONDS = 10
_FAILURES_IN_A_ROW = 5


def sync_next(syncer: Syncer, seconds: float = _TURN_SECONDS) -> bool:
    """Gives a turn to the source that has been due longest. Returns True if more is due."""
    if syncer.app:
        _add_installed(syncer.database)
    for sync_id, name in _due(syncer):
        with _lease(syncer, sync_id) as is_ours:
            if is_ours:
                if error := syncer.run(sync_id, seconds).error:
                    logger.warning("could not read %s: %s", name, error)
                return bool(_due(syncer))
    return False


def read_to_the_end(
    syncer: Syncer, text: str, share: bool | None, delay: float | None, say: Callable[[str], None]
) -> str:
    """Follows and reads a source, and returns its address. ValueError says why it stopped, or cannot be shared."""
    sync_id = follow(syncer.database, syncer.settings, text, share=share, delay=delay)
    has_waited = False
    while True:
        with _lease(syncer, sync_id) as is_ours:
            if is_ours:
                _run_until_done(syncer, sync_id, say)
                break
        if not has_waited:
            say("Another process is reading this source; waiting for a turn.")
            has_waited = True
        time.sleep(0.2)
    address = _address(syncer.database, sync_id)
    if not address:
        raise ValueError("the source was removed while it was being read")
    if share is not None:
        set_shared(syncer.database, address, share)  # Its visibility and its present name are known by now.
    return address


def _lease(syncer: Syncer, sync_id: int) -> AbstractContextManager[bool]:
    """Keeps the service and `tracehound import` from reading one source at once."""
    return lease(syncer.database, f"sync {sync_id}", syncer.settings.lease_seconds)


def _add_installed(database: Database) -> None:
    """Gives each newly installed repository its sync."""
    new = select(RepositoryRow.id, literal("installed")).outerjoin(SyncRow).where(SyncRow.id.is_(None))
    with database.reading() as session:
        if not session.scalar(new.limit(1)):
            return
    with database.writing(LOCK) as session:
        session.execute(insert(SyncRow).from_select(["repository_id", "kind"], new))


def _due(syncer: Syncer) -> list[tuple[int, str]]:
    now = syncer.clock()
    query = (
        select(SyncRow.id, RepositoryRow.full_name, SyncRow.target)
        .outerjoin(RepositoryRow, RepositoryRow.id == SyncRow.repository_id)
        .outerjoin(SourceRow, SourceRow.id == SyncRow.source_id)
        .where(or_(SyncRow.due_at <= now, SyncRow.facts_due_at <= now))
        .where(SyncRow.paused_until <= now, RepositoryRow.is_suspended.is_not(True))
        .where(SourceRow.repository_id.is_(None))  # What was followed first and installed since is read as the App.
        .order_by(case((SyncRow.due_at <= now, SyncRow.due_at), else_=SyncRow.facts_due_at), SyncRow.id)
    )
    if not syncer.app:
        query = query.where(SyncRow.kind != "installed")
    with syncer.database.reading() as session:
        return [(row.id, row.full_name or row.target) for row in session.execute(query)]


def _run_until_done(syncer: Syncer, sync_id: int, say: Callable[[str], None]) -> None:
    failures = 0
    while True:
        counted = syncer.counts.total()
        result = syncer.run(sync_id, _PROGRESS_SECONDS)
        if result.is_done:
            return
        if not result.error or syncer.counts.total() > counted:
            failures = 0
        if result.error:
            failures += 1
            if _drop_if_never_read(syncer.database, sync_id) or result.is_lasting:
                raise ValueError(result.error)
            if failures >= _FAILURES_IN_A_ROW:
                raise ValueError(f"{result.error}. The same command goes on from here")
            say(f"{result.error}; trying again in {result.wait:.0f} s")
        else:
            address = _address(syncer.database, sync_id)
            for source in list_sources(syncer.database):
                if source.address == address:
                    say(f"{address}: {source.threads:,} threads. {source.progress}")
        time.sleep(result.wait)


def _address(database: Database, sync_id: int) -> str | None:
    with database.reading() as session:
        return session.scalar(source_read_by(sync_id).with_only_columns(SourceRow.address))


def _drop_if_never_read(database: Database, sync_id: int) -> bool:
    """Stops following a name that has never answered, as it was probably mistyped. Returns True if it did."""
    with database.writing(LOCK) as session:
        sync = session.get(SyncRow, sync_id)
        if not sync or sync.source_id is None or sync.position.get("has_answered"):
            return False
        session.delete(sync)
        session.flush()
        users = [select(table.id).filter_by(source_id=sync.source_id).exists() for table in (ThreadRow, SyncRow)]
        session.execute(delete(SourceRow).where(SourceRow.id == sync.source_id, ~or_(*users)))
    return True
