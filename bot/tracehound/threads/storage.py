"""Keeps threads in SQL, each under the source that it came from."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import Session

from tracehound.store.database import Database
from tracehound.store.tables import JoinRow, SourceRow, TaughtAnswerRow, ThreadRow
from tracehound.store.tables.syncs import SyncRow
from tracehound.store.tables.threads import VectorRow
from tracehound.threads.addresses import claim_for_installed, find_or_add_source, is_named
from tracehound.threads.fact_marks import request_facts
from tracehound.threads.thread import Thread, with_facts_of

Change = Literal["new", "updated", "unchanged"]
Analysis = Any  # Only the search knows what it holds.
Analyse = Callable[[Thread], Analysis]
WriteRows = Callable[[Session, SourceRow, Mapping[ThreadRow, Analysis]], None]
Spread = Callable[[Analyse, Sequence[Thread]], Iterator[Analysis]]  # It is `map`, perhaps on other processes.
_FindSource = Callable[[Session, str, Sequence[Thread]], SourceRow]

LOCK = "corpus"  # Every transaction that changes threads or sources holds it.
_THREADS = select(ThreadRow).where(
    ThreadRow.source_id == bindparam("source"), ThreadRow.number.in_(bindparam("numbers"))
)
_STORED = (
    select(ThreadRow.url, ThreadRow.content_hash, ThreadRow.content)
    .join(SourceRow)
    .where(SourceRow.address.in_(bindparam("addresses")), ThreadRow.number.in_(bindparam("numbers")))
)


class SourceRemoved(Exception):
    """The source was removed, or the App uninstalled, while it was being read."""


class _Prepared:
    def __init__(self, thread: Thread) -> None:
        self.thread = thread
        self.content = thread.model_dump(mode="json")
        self.hash = hashlib.sha256(ascii(self.content).encode()).hexdigest()
        self.active_at = thread.active_at.timestamp() if thread.active_at else None
        self.is_changed = True
        self.analysis: Analysis | None = None

    def fill(self, row: ThreadRow) -> None:
        row.url = self.thread.url
        row.title = self.thread.title
        row.state = self.thread.state
        row.created_at = self.thread.created_at.timestamp() if self.thread.created_at else None
        row.active_at = self.active_at
        row.content = self.content
        row.content_hash = self.hash


@dataclass(frozen=True)
class ThreadStore:
    """Saves threads together with what the search derives from them.

    `analyse` reads a thread, which is slow, and `write_rows` writes threads' rows with those derived from their
    analyses. An import analyses in other processes, so the function and its result must be fit for `pickle`.
    """

    database: Database
    analyse: Analyse
    write_rows: WriteRows

    def save_imported(self, threads: Sequence[Thread]) -> list[Change]:
        """Saves threads from files. An export never replaces a copy with later activity."""
        return self.begin_import(threads, map)()

    def begin_import(self, threads: Sequence[Thread], spread: Spread) -> Callable[[], list[Change]]:
        """Hands the threads to `spread` for analysis, and returns the function that waits for that and saves them."""

        def find_source(session: Session, address: str, _: object) -> SourceRow:
            return find_or_add_source(session, address)

        return self._begin(threads, find_source, spread, keep_newer=True)

    def save_live(self, repository_id: int, threads: Sequence[Thread]) -> list[Change]:
        """Saves an installed repository's issues as GitHub shows them now."""

        def find_source(session: Session, address: str, issues: Sequence[Thread]) -> SourceRow:
            return claim_for_installed(session, repository_id, address, issues)

        return self._save(threads, find_source)

    def save_followed(self, sync_id: int, threads: Sequence[Thread]) -> list[Change]:
        """Saves a followed repository's or forum's threads under its own source, whoever has its name by now."""

        def find_source(session: Session, *_: object) -> SourceRow:
            source = session.scalar(select(SourceRow).join(SyncRow).where(SyncRow.id == sync_id))
            if not source:
                raise SourceRemoved
            return source

        return self._save(threads, find_source)

    def amend(self, source_id: int, thread: Thread, content_hash: str) -> str | None:
        """Replaces a thread unless it has changed since it had that hash. Returns the new hash, or None if it has."""
        item = _Prepared(thread)
        if item.hash == content_hash:
            return content_hash
        item.analysis = self.analyse(thread)
        with self.database.writing(LOCK) as session:
            row = session.scalar(_THREADS, {"source": source_id, "numbers": [thread.number]})
            if not row or row.content_hash != content_hash:
                return None
            self._write(session, session.get_one(SourceRow, source_id), [item], keep_newer=False)
        return item.hash

    def _save(self, threads: Sequence[Thread], find_source: _FindSource) -> list[Change]:
        return self._begin(threads, find_source, map, keep_newer=False)()

    def _begin(
        self, threads: Sequence[Thread], find_source: _FindSource, spread: Spread, *, keep_newer: bool
    ) -> Callable[[], list[Change]]:
        """Analyses the changed threads before the transaction begins, since webhooks wait for SQLite's one writer."""
        if not threads:
            return list
        prepared = self._prepare(threads)
        changed = [item for item in prepared if item.is_changed]
        analysed = spread(self.analyse, [item.thread for item in changed])

        def finish() -> list[Change]:
            for item, analysis in zip(changed, analysed, strict=True):
                item.analysis = analysis
            changes: list[Change] = []
            with self.database.writing(LOCK) as session:
                for address, items in groupby(prepared, lambda item: item.thread.source_address):
                    source = find_source(session, address, threads)
                    changes += self._write(session, source, list(items), keep_newer)
            return changes

        return finish

    def _prepare(self, threads: Sequence[Thread]) -> list[_Prepared]:
        addresses = list({thread.source_address for thread in threads})
        numbers = [thread.number for thread in threads]
        with self.database.reading() as session:
            rows = session.connection().execute(_STORED, {"addresses": addresses, "numbers": numbers})
            stored = {row.url: row for row in rows}
        prepared = []
        for thread in threads:
            row = stored.get(thread.url)
            item = _Prepared(with_facts_of(Thread.model_validate(row.content), thread) if row else thread)
            item.is_changed = not row or row.content_hash != item.hash
            prepared.append(item)
        return prepared

    def _write(self, session: Session, source: SourceRow, items: list[_Prepared], keep_newer: bool) -> list[Change]:
        place = {"source": source.id, "numbers": [item.thread.number for item in items]}
        rows = {row.number: row for row in session.scalars(_THREADS, place)}
        outcomes_before = {row: (row.state, row.answer_index) for row in rows.values()}
        analyses = {}
        changes: list[Change] = []
        for item in items:
            row = rows.get(item.thread.number)
            if row and (row.content_hash == item.hash or (keep_newer and (row.active_at or 0) > (item.active_at or 0))):
                changes.append("unchanged")
                continue
            changes.append("updated" if row else "new")
            if not row:
                row = rows[item.thread.number] = ThreadRow(source_id=source.id, number=item.thread.number)
                source.tally += 1
            elif any(row.content[part] != item.content[part] for part in ("title", "body")):
                session.execute(delete(VectorRow).filter_by(thread_id=row.id))
            item.fill(row)
            analyses[row] = item.analysis or self.analyse(item.thread)
        self.write_rows(session, source, analyses)
        has_new_outcome = any(
            row.state == "closed" and before != ("closed", row.answer_index) for row, before in outcomes_before.items()
        )
        if source.repository_id and has_new_outcome:
            request_facts(session, source.repository_id)
        return changes


def forget_issue(database: Database, repository_id: int, number: int) -> None:
    with database.writing(LOCK) as session:
        source_ids = select(SourceRow.id).filter_by(repository_id=repository_id)
        session.execute(delete(ThreadRow).where(ThreadRow.source_id.in_(source_ids), ThreadRow.number == number))
        forget_taught_answers(session, repository_id, number)


def forget_taught_answers(session: Session, repository_id: int, number: int) -> None:
    """Forgets the answers and joins that were given on an issue which is gone, and those that point to it."""
    source_ids = select(SourceRow.id).filter_by(repository_id=repository_id)
    for table, target in ((TaughtAnswerRow, TaughtAnswerRow.answer_number), (JoinRow, JoinRow.original)):
        is_about_it = (table.number == number) | (target == number)
        session.execute(delete(table).where(table.source_id.in_(source_ids), is_about_it))


def stored_threads(database: Database) -> Iterator[ThreadRow]:
    with database.reading() as session:
        yield from session.scalars(select(ThreadRow).order_by(ThreadRow.id).execution_options(yield_per=500))


def threads_of(database: Database, full_name: str, number: int | None = None) -> list[Thread]:
    """Returns the stored issues of OWNER/NAME, or only the one with that number."""
    query = select(ThreadRow.content).join(SourceRow).where(is_named(full_name))
    if number is not None:
        query = query.where(ThreadRow.number == number)
    with database.reading() as session:
        return [Thread.model_validate(content) for content in session.scalars(query.execution_options(yield_per=500))]
