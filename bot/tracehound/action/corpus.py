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
_FAILURES_IN_A_ROW = 3


@dataclass(frozen=True)
class Reading:
    has_failed: bool
    is_complete: bool  # The corpus has all that GitHub showed.


def read_threads(services: Services, repository_id: int, summary: Summary, deadline: float) -> Reading:
    """A history that one run cannot read is read on by the next, from the same place."""
    store = thread_store(services.database)
    syncer = Syncer(services.settings, store, services.github, services.clock, _log_skipped, reserve=RESERVE)
    result = _read(syncer, _sync_id(services, repository_id), deadline)
    counts = syncer.counts
    summary.say(
        f"The cache has {_count_threads(services, repository_id):,} threads: "
        f"{counts['new']:,} new, {counts['updated']:,} updated and {counts['removed']:,} removed."
    )
    if result.error:
        summary.say(f"Reading them failed: {code_span(result.error)}. The next run goes on from here.")
    elif not result.is_done:
        reason = "to leave some of the hourly rate limit for replies" if result.wait else "as its time was up"
        summary.say(f"Reading stopped {reason}. The next run goes on from here.")
    return Reading(has_failed=bool(result.error), is_complete=result.is_done)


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
    for _ in range(_FAILURES_IN_A_ROW - 1):
        result = syncer.run(sync_id, deadline - time.monotonic())
        if not result.error or result.is_lasting or time.monotonic() + result.wait > deadline:
            return result
        time.sleep(result.wait)
    return syncer.run(sync_id, deadline - time.monotonic())


def _sync_id(services: Services, repository_id: int) -> int:
    with services.database.writing() as session:
        sync = session.scalar(select(SyncRow).filter_by(repository_id=repository_id))
        sync = sync or SyncRow(repository_id=repository_id, kind="installed")
        sync.paused_until = 0  # The first answer tells what is left of the limit now.
        session.add(sync)
        session.flush()
        return sync.id


def _count_threads(services: Services, repository_id: int) -> int:
    own = select(func.count()).select_from(ThreadRow).join(SourceRow).where(SourceRow.repository_id == repository_id)
    with services.database.reading() as session:
        return session.execute(own).scalar_one()


def _log_skipped(problem: str) -> None:
    logger.warning("skipped %s", problem)
