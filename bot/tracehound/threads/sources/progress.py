"""Records what one sync has read so far. It is saved after every step, so a stop loses one step at most.

A sync reads its source in passes. A full pass lists every thread, and any other pass lists only what has changed.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Select, delete, insert, or_, select, update

from tracehound.github.history import Cursor
from tracehound.store.tables import SourceRow, ThreadRow
from tracehound.store.tables.syncs import SeenThreadRow, SyncRow
from tracehound.threads.fact_marks import FactMarks, StoredThread
from tracehound.threads.storage import LOCK, SourceRemoved, ThreadStore, forget_taught_answers
from tracehound.threads.thread import MAX_POSTS, MAX_THREAD_SIZE, TOO_LARGE, Release, Thread

UNREAD = ""  # No list entry has this hash, so the next pass reads the thread.
_TRIES = 3


class DiscussionsPosition(BaseModel):
    read_up_to: datetime | None = None  # Every discussion that changed before this time has been read.
    newest: datetime | None = None  # It takes the place of that time once this reading ends.
    cursor: str | None = None
    is_listed: bool = False


class FactsPosition(BaseModel):
    """Where a repository's round of facts stands, and what it knows from earlier rounds."""

    request: int | None = None  # This is the sync's count of requests when the round began, and None between rounds.
    below: int | None = None  # The threads from this number up have had their turn.
    is_afresh: bool = False  # This round takes nothing that is listed here on trust.
    afresh_at: float = 0
    permissions: list[str] = []
    lacked_graphql: bool = False
    can_ask_roles: bool = False
    roles: dict[str, bool] = {}
    releases: list[Release] = []
    has_all_releases: bool = False
    are_releases_current: bool = False
    discussions: DiscussionsPosition = DiscussionsPosition()


class Position(BaseModel):
    """Where a sync stands. It is stored as JSON, so a new field needs a default."""

    has_answered: bool = False  # The server has answered once, so the name or address is a real one.
    pass_number: int = Field(0, alias="lap")
    started_at: float | None = None  # It is None between passes.
    is_full: bool = False
    is_listed: bool = False  # This pass has reached the end of the list.
    last_started_at: float = 0
    last_full_at: float = 0
    reached: datetime | None = None  # This is the date that the list has reached.

    # These are for a forum.
    page: int = 0
    older_than_days: int = 0  # The pages are those of the list of topics that are at least this old.

    # These are for a repository.
    github_id: int | None = None
    full_name: str | None = None
    identified_at: float = 0
    issues: Cursor = Cursor()
    comments: Cursor | None = None  # It is None while comments are asked for issue by issue.
    comments_cover: datetime | None = None  # Every comment that changed up to this time is staged.
    has_roles: bool = False  # Earlier releases stored threads without their roles and pins.
    facts: FactsPosition = FactsPosition()

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True)


def hash_of(entry: BaseModel) -> str:
    """Hashes a thread's entry in a list. The thread is read again only when this changes."""
    return hashlib.sha256(ascii(entry.model_dump(mode="json")).encode()).hexdigest()[:20]


def source_read_by(sync_id: int) -> Select[SourceRow]:
    is_read = or_(SourceRow.id == SyncRow.source_id, SourceRow.repository_id == SyncRow.repository_id)
    return select(SourceRow).where(is_read, SyncRow.id == sync_id)


class SyncProgress:
    def __init__(self, store: ThreadStore, sync: SyncRow, on_problem: Callable[[str], None]) -> None:
        self.database = store.database
        self.sync = sync
        self.position = Position.model_validate(sync.position)
        self.counts = Counter[str]()  # It counts new, updated, unchanged, skipped and removed threads.
        self._store = store
        self._on_problem = on_problem
        self._seen_here: ColumnElement[bool] = SeenThreadRow.sync_id == sync.id
        source_id = source_read_by(sync.id).with_only_columns(SourceRow.id).scalar_subquery()
        self._in_source: ColumnElement[bool] = ThreadRow.source_id == source_id
        self.fact_marks = FactMarks(self.database, self._in_source)

    @property
    def is_last_try(self) -> bool:
        """Returns True when a thread that keeps failing should be left, so that it does not hold up the rest."""
        return self.sync.failures >= _TRIES - 1

    def save(self, hashes: Mapping[int, str] | None = None, **columns: Any) -> None:
        """Records the position, and the entry hashes of the threads that have been dealt with."""
        columns |= {"position": self.position.as_json(), "failures": 0, "error": None}
        with self.database.writing() as session:
            if not session.scalar(update(SyncRow).filter_by(id=self.sync.id).values(columns).returning(SyncRow.id)):
                raise SourceRemoved
            if hashes:
                session.execute(delete(SeenThreadRow).where(self._seen_here, SeenThreadRow.number.in_(hashes)))
                common = {"sync_id": self.sync.id, "pass_number": self.position.pass_number}
                rows = [common | {"number": number, "entry_hash": hashes[number]} for number in hashes]
                session.execute(insert(SeenThreadRow), rows)
        self.sync.failures = 0

    def unchanged(self, hashes: Mapping[int, str]) -> dict[int, str]:
        """Returns the stored hashes of the threads that are as they were, or that this pass has given up on."""
        query = select(SeenThreadRow).where(self._seen_here, SeenThreadRow.number.in_(hashes))
        with self.database.reading() as session:
            return {
                seen.number: seen.entry_hash
                for seen in session.scalars(query)
                if seen.entry_hash == hashes[seen.number]
                or (seen.entry_hash == UNREAD and seen.pass_number == self.position.pass_number)
            }

    def left_over(self) -> list[int]:
        """Returns the threads that an earlier pass could not read, and those that a full list no longer holds."""
        seen = select(SeenThreadRow.number).where(self._seen_here)
        in_this_pass = SeenThreadRow.pass_number == self.position.pass_number
        stored = select(ThreadRow.number).where(self._in_source)
        if self.sync.kind != "forum":  # No list of issues holds a discussion.
            stored = stored.where(ThreadRow.state != "topic")
        if self.sync.category:  # A category answers only for the topics that it once listed.
            stored = stored.where(ThreadRow.number.in_(seen))
        with self.database.reading() as session:
            numbers = set(session.scalars(seen.where(SeenThreadRow.entry_hash == UNREAD, ~in_this_pass)))
            if self.position.is_full:
                numbers.update(session.scalars(stored.except_(seen.where(in_this_pass))))
        return sorted(numbers)

    def read_again_if_answered_since(self, time: float) -> None:
        """Makes this pass read those threads even though their entries in the list are as they were."""
        answered = select(ThreadRow.number).where(self._in_source, ThreadRow.answered_at >= time)
        chosen = update(SeenThreadRow).where(self._seen_here, SeenThreadRow.number.in_(answered))
        with self.database.writing() as session:
            session.execute(chosen.values(entry_hash=UNREAD))

    def store(self, threads: Sequence[Thread]) -> None:
        kept = []
        for thread in threads:
            if thread.size > MAX_THREAD_SIZE or len(thread.replies) > MAX_POSTS:
                self.skip(f"{thread.url}: {TOO_LARGE}")
            else:
                kept.append(thread)
        if self.sync.repository_id is None:
            self.counts.update(self._store.save_followed(self.sync.id, kept))
        else:
            self.counts.update(self._store.save_live(self.sync.repository_id, kept))

    def amend(self, batch: Sequence[StoredThread], threads: Mapping[int, Thread]) -> None:
        """Saves the threads with their facts, and marks them. One that has changed meanwhile stays unmarked."""
        amended = []
        for stored in batch:
            thread = threads.get(stored.thread.number)
            content_hash = thread and self._store.amend(stored.source_id, thread, stored.content_hash)
            if thread and content_hash:
                amended.append(stored._replace(thread=thread, content_hash=content_hash))
        with self.database.writing(LOCK) as session:
            self.fact_marks.mark(session, amended)

    def forget(self, number: int) -> None:
        deletion = delete(ThreadRow).where(self._in_source, ThreadRow.number == number)
        with self.database.writing(LOCK) as session:
            if session.scalar(deletion.returning(ThreadRow.id)) is not None:
                self.counts["removed"] += 1
            session.execute(delete(SeenThreadRow).where(self._seen_here, SeenThreadRow.number == number))
            if self.sync.repository_id is not None:
                forget_taught_answers(session, self.sync.repository_id, number)

    def skip(self, problem: str) -> None:
        self.counts["skipped"] += 1
        self._on_problem(problem)
