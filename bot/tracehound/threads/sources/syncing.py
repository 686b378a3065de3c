"""Gives one sync a turn of a few seconds, and decides what follows from a rate limit or a failure."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import case, select, update

from tracehound.backoff import backoff_seconds
from tracehound.github.app import OPTIONAL_PERMISSIONS, GitHubApp
from tracehound.github.connection import Connection
from tracehound.github.failures import BadCredentials, Forbidden, GitHubFailure, GraphQlLimited, NotFound, RateLimited
from tracehound.github.graphql import RepositoryGraph
from tracehound.github.history import connect_with_token
from tracehound.settings import BadSettings, Settings
from tracehound.store.database import Database
from tracehound.store.tables import RepositoryRow
from tracehound.store.tables.syncs import SyncRow
from tracehound.threads.sources.fact_reader import FactReader, begin_round
from tracehound.threads.sources.forum_client import ForumClient, ForumDown, ForumFailure, ForumLimited
from tracehound.threads.sources.forum_reader import ForumReader
from tracehound.threads.sources.progress import SyncProgress
from tracehound.threads.sources.repository_reader import RepositoryReader
from tracehound.threads.storage import SourceRemoved, ThreadStore

logger = logging.getLogger(__name__)

RESERVE = 1000  # This many of an installation's hourly requests are kept back, which is enough for some 150 replies.
_RESERVE_WAIT_SECONDS = 600
_NEEDS_TOKEN = "set TRACEHOUND_GITHUB_TOKEN to a personal access token; for public repositories it needs no permissions"


@dataclass(frozen=True)
class TurnResult:
    is_done: bool = False
    wait: float = 0
    error: str | None = None
    is_lasting: bool = False  # Trying again soon will not help.


@dataclass
class Syncer:
    settings: Settings
    store: ThreadStore
    app: GitHubApp | None
    clock: Callable[[], float]
    on_problem: Callable[[str], None]
    counts: Counter[str] = field(default_factory=Counter)
    reserve: int = RESERVE

    @property
    def database(self) -> Database:
        return self.store.database

    def run(self, sync_id: int, seconds: float) -> TurnResult:
        """Makes at least one step. The caller holds the sync's lease."""
        with self.database.reading() as session:
            sync = session.get(SyncRow, sync_id)
        if not sync:
            return TurnResult(is_done=True)
        if sync.paused_until > self.clock():
            return TurnResult(wait=sync.paused_until - self.clock())
        progress = SyncProgress(self.store, sync, self.on_problem)
        is_for_facts = self._are_facts_next(progress)
        try:
            take_turn = self._read_facts if is_for_facts else self._read_threads
            return take_turn(progress, time.monotonic() + seconds)
        except SourceRemoved:
            return TurnResult(is_done=True)
        except GraphQlLimited as limit:
            self._update(sync, facts_due_at=self.clock() + limit.seconds)
            return TurnResult(wait=limit.seconds)
        except RateLimited as limit:
            refusals = progress.sync.failures + 1 if limit.is_secondary else 0
            self._update(sync, failures=refusals)
            return self._pause(sync, limit.wait_after(refusals))
        except ForumLimited as limit:
            return self._pause(sync, limit.seconds)
        except Exception as error:  # Whatever it is, this source must not come up first for ever.
            return self._fail(progress, error, "facts_due_at" if is_for_facts else "due_at")
        finally:
            self.counts.update(progress.counts)

    def _are_facts_next(self, progress: SyncProgress) -> bool:
        """A pass that has begun goes first. Otherwise it is whichever has been due longer."""
        sync = progress.sync
        if sync.facts_due_at is None:
            return False
        return sync.due_at > self.clock() or (progress.position.started_at is None and sync.facts_due_at <= sync.due_at)

    def _read_threads(self, progress: SyncProgress, deadline: float) -> TurnResult:
        sync = progress.sync
        if sync.kind == "forum":
            with closing(ForumClient(sync.target, sync.delay, self.settings.request_timeout)) as client:
                steps = self._steps_of_pass(progress, ForumReader(progress, client))
                return self._take_steps(sync, steps, None, deadline, "due_at") or TurnResult(is_done=True)
        connection, full_name = self._connect(sync)
        steps = self._steps_of_pass(progress, RepositoryReader(progress, connection, full_name))
        return self._take_steps(sync, steps, connection, deadline, "due_at") or TurnResult()  # Its facts are due now.

    def _read_facts(self, progress: SyncProgress, deadline: float) -> TurnResult:
        sync = progress.sync
        position = progress.position
        if position.started_at is not None or not position.full_name:  # A pass has failed. Its end asks for facts.
            self._update(sync, facts_due_at=None)
            return TurnResult()
        if (wait := (sync.facts_due_at or 0) - self.clock()) > 0:
            return TurnResult(wait=wait)
        if position.facts.request is None:
            begin_round(progress, self._optional_permissions(sync), self.clock())
        connection, _ = self._connect(sync, position.facts.permissions)
        reader = FactReader(progress, RepositoryGraph(connection, position.full_name, position.github_id))
        if unfinished := self._take_steps(sync, reader.read(), connection, deadline, "facts_due_at"):
            return unfinished
        is_asked_again = SyncRow.fact_requests != position.facts.request
        position.facts.request = None
        progress.save(facts_due_at=case((is_asked_again, self.clock()), else_=None))
        return TurnResult(is_done=True)

    def _take_steps(
        self, sync: SyncRow, steps: Iterator[None], connection: Connection | None, deadline: float, due_column: str
    ) -> TurnResult | None:
        """Returns None once every step is taken."""
        for _ in steps:
            left = connection.requests_left if connection and sync.kind == "installed" else None
            if left is not None and left < self.reserve:
                return self._pause(sync, _RESERVE_WAIT_SECONDS)
            if time.monotonic() >= deadline:
                self._update(sync, **{due_column: self.clock()})  # That puts it behind the others that are due.
                return TurnResult()
        return None

    def _steps_of_pass(self, progress: SyncProgress, reader: ForumReader | RepositoryReader) -> Iterator[None]:
        position = progress.position
        now = self.clock()
        if position.started_at is None:
            position.pass_number += 1
            position.started_at = now
            position.is_listed = False
            position.is_full = now - position.last_full_at >= reader.full_pass_seconds
            reader.begin_pass()
        yield from reader.read_list(now)
        for number in progress.left_over():
            reader.recheck(number)
            yield
        if position.is_full:
            position.last_full_at = self.clock()
        position.last_started_at = position.started_at
        position.started_at = None
        progress.save(
            synced_at=self.clock(),
            due_at=self.clock() + self.settings.sync_minutes * 60,
            facts_due_at=None if progress.sync.kind == "forum" else self.clock(),
            fact_requests=SyncRow.fact_requests + 1,
        )

    def _optional_permissions(self, sync: SyncRow) -> Sequence[str]:
        """A personal token does not tell what it may read, so everything is tried."""
        if sync.kind == "repository" or not self.app:
            return list(OPTIONAL_PERMISSIONS)
        return self.app.granted_options(self._repository(sync).installation_id)

    def _repository(self, sync: SyncRow) -> RepositoryRow:
        with self.database.reading() as session:
            return session.get_one(RepositoryRow, sync.repository_id)

    def _connect(self, sync: SyncRow, also_reading: Sequence[str] = ()) -> tuple[Connection, str]:
        if sync.kind == "repository":
            if not self.settings.github_token:
                raise BadSettings(_NEEDS_TOKEN)
            return connect_with_token(self.settings, self.settings.github_token.get_secret_value().strip()), sync.target
        if not self.app:
            raise BadSettings("the App is installed there, and reading as the App needs its id and private key")
        repository = self._repository(sync)
        return self.app.as_installation(repository.installation_id, also_reading), repository.full_name

    def _pause(self, sync: SyncRow, seconds: float) -> TurnResult:
        """Pauses every sync that shares the installation, the token or the forum, since a limit holds for them all."""
        sharing = update(SyncRow).filter_by(kind=sync.kind)
        if sync.kind == "forum":
            sharing = sharing.filter_by(source_id=sync.source_id)
        elif sync.kind == "installed":
            installation = select(RepositoryRow.installation_id).filter_by(id=sync.repository_id).scalar_subquery()
            repositories = select(RepositoryRow.id).filter_by(installation_id=installation.correlate(None))
            sharing = sharing.where(SyncRow.repository_id.in_(repositories))
        with self.database.writing() as session:
            session.execute(sharing.values(paused_until=self.clock() + seconds))
        return TurnResult(wait=seconds)

    def _fail(self, progress: SyncProgress, error: Exception, due_column: str) -> TurnResult:
        sync = progress.sync
        period = self.settings.sync_minutes * 60
        is_expected = isinstance(error, GitHubFailure | ForumFailure | BadSettings)
        is_lasting = isinstance(error, ForumFailure | BadSettings | BadCredentials | NotFound | Forbidden)
        is_lasting = is_lasting and not isinstance(error, ForumDown)
        message = _explained(sync, error) if is_expected else f"unexpected {type(error).__name__}; see the log"
        failures = 0 if is_lasting else sync.failures + 1
        wait = period if is_lasting else backoff_seconds(failures, first=self.settings.sweep_seconds, longest=period)
        if is_lasting:  # A permission may have been withdrawn, which a new round of facts will see.
            progress.position.facts.request = None
        values = {
            due_column: self.clock() + wait,
            "error": message,
            "failures": failures,
            "position": progress.position.as_json(),
        }
        if not self._update(sync, **values):
            return TurnResult(is_done=True)  # It failed because it had been removed.
        if not is_expected:
            logger.error("sync %d failed", sync.id, exc_info=error)
        return TurnResult(wait=wait, error=message, is_lasting=is_lasting)

    def _update(self, sync: SyncRow, **values: Any) -> bool:
        with self.database.writing() as session:
            return bool(session.scalar(update(SyncRow).filter_by(id=sync.id).values(values).returning(SyncRow.id)))


def _explained(sync: SyncRow, error: Exception) -> str:
    if sync.kind == "repository" and isinstance(error, BadCredentials):
        return "GitHub does not accept TRACEHOUND_GITHUB_TOKEN; it may have expired"
    if sync.kind == "repository" and isinstance(error, NotFound):
        return f"{error}; check the name, and that TRACEHOUND_GITHUB_TOKEN can read the repository's issues"
    return str(error)
