"""Records whose facts have been read, and asks for the others to be.

A thread's facts are what a list of issues does not tell: what closed it, in which release, and its authors' roles.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, or_, select, update
from sqlalchemy.orm import Session

from tracehound.store.database import Database
from tracehound.store.tables import SourceRow, ThreadRow
from tracehound.store.tables.syncs import FactMarkRow, SyncRow
from tracehound.threads.thread import Thread


class StoredThread(NamedTuple):
    id: int
    source_id: int
    content_hash: str
    answer_index: int | None
    thread: Thread


def request_facts(session: Session, repository_id: int) -> None:
    """Makes an installed repository's facts due now, and due again if they are being read this moment."""
    asked = update(SyncRow).filter_by(repository_id=repository_id)
    session.execute(asked.values(facts_due_at=0, fact_requests=SyncRow.fact_requests + 1))


def unmark_discussion(session: Session, repository_id: int, number: int) -> bool:
    """Has a discussion read again, as an edit of its answer need not show in the list. Returns True if it is stored."""
    stored = select(ThreadRow.id).join(SourceRow).where(SourceRow.repository_id == repository_id)
    thread_id = session.scalar(stored.where(ThreadRow.number == number))
    session.execute(delete(FactMarkRow).filter_by(thread_id=thread_id))
    return thread_id is not None


class FactMarks:
    def __init__(self, database: Database, in_source: ColumnElement[bool]) -> None:
        self._database = database
        self._threads = select(ThreadRow.id).where(in_source)

    def unread(self, below: int | None, limit: int) -> list[StoredThread]:
        """Returns the newest closed issues and discussions that have changed since their facts were read."""
        columns = (ThreadRow.source_id, ThreadRow.content_hash, ThreadRow.answer_index, ThreadRow.content)
        query = self._threads.add_columns(*columns).outerjoin(FactMarkRow)
        query = query.where(or_(ThreadRow.state != "open", ThreadRow.answer_index.is_not(None)))
        query = query.where(ThreadRow.content_hash.is_distinct_from(FactMarkRow.content_hash))
        if below is not None:
            query = query.where(ThreadRow.number < below)
        with self._database.reading() as session:
            rows = session.execute(query.order_by(ThreadRow.number.desc()).limit(limit)).all()
        return [
            StoredThread(row.id, row.source_id, row.content_hash, row.answer_index, Thread.model_validate(row.content))
            for row in rows
        ]

    def mark(self, session: Session, threads: Sequence[StoredThread]) -> None:
        """The caller holds the threads' lock, so that none is deleted meanwhile."""
        ids = [stored.id for stored in threads]
        session.execute(delete(FactMarkRow).where(FactMarkRow.thread_id.in_(ids)))
        present = set(session.scalars(self._threads.where(ThreadRow.id.in_(ids))))
        for stored in threads:
            fix = stored.thread.fix
            if stored.id in present:
                release = fix.release.tag if fix and fix.release else None
                values = {"release": release, "awaits_release": bool(fix and fix.commit and not release)}
                session.execute(
                    insert(FactMarkRow).values(thread_id=stored.id, content_hash=stored.content_hash, **values)
                )

    def await_a_release(self) -> bool:
        with self._database.reading() as session:
            return bool(session.scalar(self._threads.join(FactMarkRow).where(FactMarkRow.awaits_release).limit(1)))

    def discussions(self) -> list[int]:
        """Returns the numbers of the stored discussions."""
        numbers = self._threads.with_only_columns(ThreadRow.number).where(ThreadRow.state == "topic")
        with self._database.reading() as session:
            return list(session.scalars(numbers))

    def unmark_all(self) -> None:
        self._unmark()

    def unmark_discussions(self) -> None:
        self._unmark(FactMarkRow.thread_id.in_(self._threads.where(ThreadRow.state == "topic")))

    def unmark_for_releases(self, withdrawn: Collection[str]) -> None:
        """Has the fixes looked at again that a new release may hold, and those whose release is gone."""
        self._unmark(or_(FactMarkRow.awaits_release, FactMarkRow.release.in_(withdrawn)))

    def _unmark(self, *conditions: ColumnElement[bool]) -> None:
        with self._database.writing() as session:
            session.execute(delete(FactMarkRow).where(FactMarkRow.thread_id.in_(self._threads), *conditions))
