"""Reads a GitHub repository's issues, step by step. It never writes to GitHub or asks for a reply."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sqlalchemy import select, update

from tracehound.github.connection import Connection
from tracehound.github.failures import GitHubFailure, NotFound, OutcomeUnknown, Rejected
from tracehound.github.history import Cursor, History, Identity, ListedIssue, identify
from tracehound.github.payloads import Comment
from tracehound.store.database import Database
from tracehound.store.tables import IssueRow, RepositoryRow
from tracehound.threads.formats.github_issues import thread_from_api
from tracehound.threads.sources.following import record_identity
from tracehound.threads.sources.progress import UNREAD, SyncProgress, hash_of
from tracehound.threads.sources.staged_comments import StagedComments
from tracehound.threads.thread import Thread, describe_refusal

_IDENTITY_SECONDS = 300
_THREADS_IN_A_TRANSACTION = 20
# Hiding a comment need not change its issue's time of change, so recent answers are looked at again.
_WATCH_ANSWERS_SECONDS = 14 * 24 * 3600


class RepositoryReader:
    full_pass_seconds = 24 * 3600  # A full pass costs a request for every hundred issues and pull requests.

    def __init__(self, progress: SyncProgress, connection: Connection, full_name: str) -> None:
        self._progress = progress
        self._position = progress.position
        self._staged = StagedComments(progress)
        self._history = History(connection, self._position.full_name or full_name, progress.skip)

    def begin_pass(self) -> None:
        self._position.identified_at = 0
        if self._position.is_full:
            self._position.issues = Cursor()
            self._progress.read_again_if_answered_since((self._position.started_at or 0) - _WATCH_ANSWERS_SECONDS)

    def _check_identity(self, now: float) -> None:
        """Learns the name and visibility before anything is stored or deleted."""
        position = self._position
        if now - position.identified_at < _IDENTITY_SECONDS and not position.is_listed:
            return
        self._identify()
        # This is the first pass, or a rename has changed every link, or what is stored lacks fields.
        if position.full_name != self._history.full_name or not position.has_roles:
            position.has_roles = True
            position.pass_number += 1
            position.is_full = True
            position.is_listed = False
            position.issues = Cursor()
            position.comments = Cursor()
            position.comments_cover = None
        position.full_name = self._history.full_name
        position.identified_at = now

    def read_list(self, now: float) -> Iterator[None]:
        self._check_identity(now)
        position = self._position
        while not position.is_listed:
            deliveries = self._deliveries()
            try:
                page = self._history.issues(position.issues)
            except Rejected:
                position.issues = Cursor(since=position.issues.since)  # The link has expired.
                raise
            if not all(map(self._history.holds, page.items)):
                position.identified_at = 0
                raise GitHubFailure("the repository was renamed while it was being read")
            issues = {issue.number: issue for issue in page.items if issue.pull_request is None}
            unchanged = self._progress.unchanged({number: hash_of(issue) for number, issue in issues.items()})
            yield from self._read([issue for number, issue in issues.items() if number not in unchanged], deliveries)
            position.issues = page.following
            position.reached = page.following.since
            position.is_listed = page.is_last
            if page.is_last:
                position.comments = None
                self._staged.drop()
            self._progress.save(unchanged)
            yield

    def recheck(self, number: int) -> None:
        """Reads one issue by itself, and again for as long as deliveries about it overtake the reading."""
        while True:
            deliveries = self._deliveries()
            try:
                issue = self._history.issue(number)
            except OutcomeUnknown as failure:
                self._give_up(number, failure)
                self._progress.save({number: UNREAD})
                return
            thread = self._thread(issue, None) if issue else None
            if not self._overtaken(deliveries, [number]):
                if issue:
                    self._progress.store([thread] if thread else [])
                    self._progress.save({number: hash_of(issue) if thread else UNREAD})
                else:
                    self._identify()  # A repository that is out of reach answers 404 too.
                    self._progress.forget(number)
                if not self._overtaken(deliveries, [number]):
                    return

    def _identify(self) -> None:
        database = self._progress.database
        sync = self._progress.sync
        connection = self._history.connection
        try:
            found = identify(connection, self._history.full_name, sync.repository_id or self._position.github_id)
        except NotFound:
            if sync.repository_id is None:
                record_identity(database, sync.id, None)
            raise
        if sync.repository_id is None:
            record_identity(database, sync.id, found)
        else:
            _record_installed(database, found)
        self._position.github_id = found.id
        self._position.has_answered = True
        self._history = History(connection, found.full_name, self._progress.skip)

    def _read(self, issues: Sequence[ListedIssue], deliveries: dict[int, int]) -> Iterator[None]:
        if times := [issue.updated_at for issue in issues if issue.comments != 0]:
            yield from self._staged.read_up_to(self._history, max(times))
        batch: list[tuple[ListedIssue, Thread | None]] = []
        for issue in issues:
            # What was staged a while ago can be older than what a delivery has stored since.
            staged = None if issue.number in deliveries else self._staged.of(issue)
            comments = [] if issue.comments == 0 else staged
            batch.append((issue, self._thread(issue, comments)))
            made_a_request = comments is None  # A step should make no more than one.
            if made_a_request or len(batch) == _THREADS_IN_A_TRANSACTION or issue is issues[-1]:
                self._store(batch, deliveries)
                batch = []
                yield

    def _thread(self, issue: ListedIssue, comments: list[Comment] | None) -> Thread | None:
        try:
            with suppress(NotFound):  # It was deleted a moment ago.
                return thread_from_api(issue, self._history.comments_on(issue.number) if comments is None else comments)
        except ValueError as error:
            self._progress.skip(f"{self._history.full_name}#{issue.number}: {describe_refusal(error)}")
        except OutcomeUnknown as failure:
            self._give_up(issue.number, failure)
        return None

    def _give_up(self, number: int, failure: OutcomeUnknown) -> None:
        if not self._progress.is_last_try:
            raise failure
        self._progress.skip(f"{self._history.full_name}#{number}: {failure}")

    def _store(self, batch: Sequence[tuple[ListedIssue, Thread | None]], deliveries: dict[int, int]) -> None:
        """Leaves out each issue that has had a delivery since it was listed, because that delivery's copy is newer."""
        overtaken = self._overtaken(deliveries, [issue.number for issue, _ in batch])
        threads = {issue.number: thread for issue, thread in batch if thread and issue.number not in overtaken}
        self._progress.store(list(threads.values()))
        for number in self._overtaken(deliveries, list(threads)):  # A delivery came while they were being stored.
            self.recheck(number)
        self._progress.save({issue.number: hash_of(issue) if issue.number in threads else UNREAD for issue, _ in batch})
        if self._position.comments:
            self._staged.drop([issue.number for issue, _ in batch])

    def _overtaken(self, before: dict[int, int], numbers: list[int]) -> list[int]:
        """Returns those of the issues that have had a delivery since `before` was counted."""
        return [number for number, count in self._deliveries(numbers).items() if count != before.get(number)]

    def _deliveries(self, numbers: list[int] | None = None) -> dict[int, int]:
        """Returns how many webhook deliveries each issue has had."""
        repository_id = self._progress.sync.repository_id
        if repository_id is None:
            return {}
        query = select(IssueRow.number, IssueRow.requests).filter_by(repository_id=repository_id)
        with self._progress.database.reading() as session:
            rows = session.execute(query if numbers is None else query.where(IssueRow.number.in_(numbers)))
            return {row.number: row.requests for row in rows}


def _record_installed(database: Database, found: Identity) -> None:
    """Never makes a repository public, since this answer could be older than another that found it private."""
    values = {"full_name": found.full_name} | ({"is_private": True} if found.is_private else {})
    with database.writing() as session:
        session.execute(update(RepositoryRow).filter_by(id=found.id).values(values))
