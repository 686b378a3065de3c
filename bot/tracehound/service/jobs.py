"""The queue of work on issues. A short lease keeps two workers off one issue, and frees it after a crash."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import BigInteger, ColumnElement, Double, Select, bindparam, select, update
from sqlalchemy.orm import Session

from tracehound.backoff import HeldBack
from tracehound.github.failures import RateLimited
from tracehound.store.database import QUEUE_LOCK, Database
from tracehound.store.switches import is_on_in
from tracehound.store.tables import IssueRow, RepositoryRow
from tracehound.triage.silence import Ending, Outcome, Silence

Clock = Callable[[], float]
_UNFINISHED = (Outcome.FAILED, Silence.FORBIDDEN, Silence.SUSPENDED, Silence.ARCHIVED)

# Building a statement costs more than running it, so the statements of every job are built once.
_ISSUE = bindparam("issue", type_=BigInteger)
_NOW = bindparam("now", type_=Double)
_NEXT_DUE = (
    select(IssueRow.id)
    .join(RepositoryRow)
    .where(IssueRow.due_at <= _NOW, IssueRow.lease_until < _NOW, RepositoryRow.held_until <= _NOW)
    .order_by(RepositoryRow.served_at, IssueRow.due_at)
    .limit(1)
)
# A dry run goes on during a pause, since it writes nothing but what takes a retracted reply away.
_NEXT_DUE_IN_DRY_RUN = _NEXT_DUE.where(~IssueRow.is_held | IssueRow.is_retracted)
_NEXT_DUE_IN_PAUSED_DRY_RUN = _NEXT_DUE.where(~IssueRow.is_held, ~IssueRow.is_retracted)
_WITH_REPOSITORY = (
    select(IssueRow, RepositoryRow).join(RepositoryRow).where(IssueRow.id == _ISSUE).with_for_update(of=IssueRow)
)
_IF_STILL_OURS = update(IssueRow).where(IssueRow.id == _ISSUE, IssueRow.lease_token == bindparam("token"))


class LeaseLost(Exception):
    """Another worker has the issue now."""


@dataclass(frozen=True)
class Job:
    """One worker's lease on one issue. The two rows are as they were when it was claimed."""

    database: Database
    issue: IssueRow
    repository: RepositoryRow
    lease_seconds: float
    clock: Clock

    def renew(self) -> None:
        with self.database.writing() as session:
            self.renew_in(session)

    def renew_in(self, session: Session, **changes: object) -> None:
        """Extends the lease and changes these columns of the issue. Raises if the lease is gone."""
        values = {"issue": self.issue.id, "token": self.issue.lease_token, **changes}
        values["lease_until"] = self.clock() + self.lease_seconds
        if not session.connection().execute(_IF_STILL_OURS, values).rowcount:
            raise LeaseLost

    @contextmanager
    def finishing(self, outcome: Ending, look_again_at: float | None = None) -> Iterator[tuple[Session, IssueRow]]:
        """What the block writes is committed together with the outcome."""
        with self._holding(QUEUE_LOCK) as (session, row), session.no_autoflush:
            row.outcome = outcome
            row.last_error = None
            row.attempts = 0
            row.is_held = False
            yield session, row
            self._release(row, look_again_at)

    def try_again(self, at: float, why: str) -> None:
        with self._holding() as (_, row):
            self._release(row, at)
            row.last_error = why
            row.due_at = at  # A delivery that came meanwhile is no reason to ask GitHub sooner.

    def hold(self, held: HeldBack) -> None:
        """A wait is no failure. Where it is not this issue's alone, the others wait too, without asking GitHub."""
        with self._holding(QUEUE_LOCK) as (session, row):
            self._hold(session, row, held)

    def wait_to_be_requested(self, why: str, seconds: float) -> None:
        """Steps back until work on the issue is requested, as it may have been already, or `seconds` have passed."""
        with self._holding(QUEUE_LOCK) as (_, row):
            self._release(row, self.clock() + seconds)
            row.last_error = why
            row.attempts = max(0, row.attempts - 1)

    def hold_for_limit(self, limit: RateLimited) -> None:
        """Holds the whole installation, and for longer each time that GitHub refuses it again."""
        with self._holding(QUEUE_LOCK) as (session, row):
            refusals = self.repository.rate_limit_refusals + 1
            installation = update(RepositoryRow).filter_by(installation_id=self.repository.installation_id)
            session.execute(installation.values(rate_limit_refusals=refusals))
            self._hold(session, row, HeldBack(str(limit), self.clock() + limit.wait_after(refusals), "installation"))

    def park(self) -> None:
        with self._holding() as (_, row):
            row.outcome = Outcome.FAILED
            row.attempts = 0
            self._release(row, None)

    @contextmanager
    def _holding(self, lock: str | None = None) -> Iterator[tuple[Session, IssueRow]]:
        """Yields a transaction and the issue's row as it is now. Raises if the lease is gone."""
        with self.database.writing(lock) as session:
            found = session.execute(_WITH_REPOSITORY, {"issue": self.issue.id}).first()
            if not found or found[0].lease_token != self.issue.lease_token:
                raise LeaseLost
            yield session, found[0]

    def _hold(self, session: Session, row: IssueRow, held: HeldBack) -> None:
        self._release(row, None)
        row.last_error = str(held)
        row.attempts = max(0, row.attempts - 1)
        sharing = {
            "installation": RepositoryRow.installation_id == self.repository.installation_id,
            "repository": RepositoryRow.id == row.repository_id,
        }
        if held.scope in sharing:
            sooner = update(RepositoryRow).where(sharing[held.scope], RepositoryRow.held_until < held.until)
            session.execute(sooner.values(held_until=held.until))
            row.due_at = self.issue.due_at  # It keeps its place in the queue.
        else:
            row.due_at = held.until

    def _release(self, row: IssueRow, due_at: float | None) -> None:
        row.lease_token = None
        row.lease_until = 0
        row.updated_at = self.clock()
        if row.requests == self.issue.requests:
            row.due_at = due_at


def claim_job(database: Database, lease_seconds: float, clock: Clock) -> Job | None:
    """Repositories take turns. The attempt is counted here, so that work which kills its worker does not loop."""
    with database.reading() as session:  # Most wake-ups find nothing, and need not queue for the lock.
        next_due = _next_due(session)
        if next_due is None or session.connection().scalar(next_due, {"now": clock()}) is None:
            return None
    with database.writing(QUEUE_LOCK) as session:
        now = clock()
        issue_id = session.connection().scalar(next_due, {"now": now})
        if issue_id is None:
            return None
        issue, repository = session.execute(_WITH_REPOSITORY, {"issue": issue_id}).one()
        if issue.lease_until >= now:  # Its holder renewed it this moment.
            return None
        issue.lease_token = secrets.token_hex(8)
        issue.lease_until = now + lease_seconds
        issue.attempts += 1
        repository.served_at = now
        return Job(database, issue, repository, lease_seconds, clock)


def _next_due(session: Session) -> Select[int] | None:
    is_paused = is_on_in(session, "paused")
    if is_on_in(session, "dry-run"):
        return _NEXT_DUE_IN_PAUSED_DRY_RUN if is_paused else _NEXT_DUE_IN_DRY_RUN
    return None if is_paused else _NEXT_DUE


def request_work(issue: IssueRow, now: float) -> None:
    issue.asides_since = None
    issue.requests = (issue.requests or 0) + 1
    issue.attempts = 0
    issue.due_at = min(issue.due_at or now, now)


def request_reading_of_aside(issue: IssueRow, written_at: float, now: float) -> None:
    """Where other work is due already, that reads the comment too."""
    since = written_at if issue.due_at is None else issue.asides_since
    request_work(issue, now)
    issue.asides_since = None if since is None else min(since, written_at)


def can_be_retried(now: float) -> ColumnElement[bool]:
    """Holds for a job that was given up, was refused, or waits after a failure. A rate limit has to be waited out."""
    has_ended = IssueRow.due_at.is_(None) & (IssueRow.last_error.is_not(None) | IssueRow.outcome.in_(_UNFINISHED))
    return has_ended | ((IssueRow.due_at > now) & (IssueRow.attempts > 0) & (RepositoryRow.held_until <= now))


def retry_failed(database: Database, now: float, issue_id: int | None = None) -> int:
    """Makes one failed job due at once, or all of them. Returns how many."""
    failed = select(IssueRow).join(RepositoryRow).where(can_be_retried(now))
    if issue_id is not None:
        failed = failed.where(IssueRow.id == issue_id)
    with database.writing(QUEUE_LOCK) as session:
        issues = session.scalars(failed.with_for_update(of=IssueRow)).all()
        for issue in issues:
            if issue.due_at is None:  # The planner would take the failure for the reason of an earlier silence.
                issue.outcome = issue.answered_outcome
            issue.last_error = None
            request_work(issue, now)
    return len(issues)
