"""Brings the cached threads up to date, within the token's rate limit and the run's time."""

import logging
import time
from dataclasses import dataclass

from sqlalchemy import func, select

from tracehound.action.summary import Summary
from tracehound.search.embeddings import ModelUnavailable, load_embedder
from tracehound.search.storing import embed_some, renew_some_documents, thread_store
from tracehound.service.services import Services
from tracehound.store.tables import SourceRow, ThreadRow
from tracehound.store.tables.syncs import SyncRow
from tracehound.threads.sources.syncing import Syncer, TurnResult
from tracehound.triage.quoting import code_span

logger = logging.getLogger(__name__)

RESERVE = 400  # The token has 1,000 requests an hour. These are kept back for some 30 issues, and other workflows.
_MOST_FAILURES = 3


@dataclass(frozen=True)
class Synced:
    has_failed: bool
    is_complete: bool  # The corpus has every issue as GitHub showed it, though some facts may be missing.


def read_threads(services: Services, repository_id: int, summary: Summary, deadline: float) -> Synced:
    """A history that one run cannot read is read on by the next, from the same place."""
    store = thread_store(services.database)
    syncer = Syncer(services.settings, store, services.github, services.clock, _log_skipped, reserve=RESERVE)
    sync_id = _due_sync(services, repository_id)
    result = _read(syncer, sync_id, deadline)
    with services.database.reading() as session:
        is_complete = session.get_one(SyncRow, sync_id).synced_at is not None
    counts = syncer.counts
    summary.say(
        f"Threads in the cache: {_count_threads(services, repository_id):,} "
        f"({counts['new']:,} new, {counts['updated']:,} updated and {counts['removed']:,} removed)."
    )
    if result.error:
        summary.say(f"Reading them failed: {code_span(result.error)}. The next run goes on from here.")
    elif not result.is_done:
        reason = "to leave some of the hourly rate limit for replies" if result.wait else "as its time was up"
        summary.say(f"Reading stopped {reason}. The next run goes on from here.")
    return Synced(has_failed=bool(result.error), is_complete=is_complete)


def prepare_search(services: Services, summary: Summary, deadline: float) -> None:
    """Fetches the model and embeds the threads, so that an issue's run has to do neither."""
    while time.monotonic() < deadline and renew_some_documents(services.database):
        pass
    try:
        embedder = load_embedder(services.settings, may_download=True)
    except ModelUnavailable as error:
        summary.say(f"Threads are ranked without embeddings: {error}.")
        return
    while embedder and time.monotonic() < deadline and embed_some(services.database, embedder):
        pass


def _read(syncer: Syncer, sync_id: int, deadline: float) -> TurnResult:
    """A pass over the issues is followed by a round of facts: fixes, releases, roles and Discussions."""
    failures = 0
    while True:
        result = syncer.run(sync_id, deadline - time.monotonic())
        failures += bool(result.error)
        is_limited = result.wait and not result.error
        is_hopeless = result.is_lasting or failures == _MOST_FAILURES
        if result.is_done or is_limited or is_hopeless or time.monotonic() + result.wait >= deadline:
            return result
        time.sleep(result.wait)


def _due_sync(services: Services, repository_id: int) -> int:
    """Makes a pass due now, whatever the last run planned, and returns the sync's id."""
    with services.database.writing() as session:
        sync = session.scalar(select(SyncRow).filter_by(repository_id=repository_id))
        sync = sync or SyncRow(repository_id=repository_id, kind="installed")
        sync.paused_until = 0
        sync.due_at = 0
        sync.synced_at = None
        session.add(sync)
        session.flush()
        return sync.id


def _count_threads(services: Services, repository_id: int) -> int:
    own = select(func.count()).select_from(ThreadRow).join(SourceRow).where(SourceRow.repository_id == repository_id)
    with services.database.reading() as session:
        return session.execute(own).scalar_one()


def _log_skipped(problem: str) -> None:
    logger.warning("skipped %s", problem)
