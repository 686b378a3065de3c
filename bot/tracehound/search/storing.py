"""Stores what the search derives from a thread: its document when it is saved, and its embedding later."""

import time
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, delete, exists, func, insert, select
from sqlalchemy.orm import Session, undefer

from tracehound.search.documents import DOCUMENT_VERSION, SearchDocument, document_of, read_thread
from tracehound.search.embeddings import NO_MODEL, Embedder, model_identity
from tracehound.settings import Settings
from tracehound.store.database import Database
from tracehound.store.tables import SourceRow, ThreadRow
from tracehound.store.tables.threads import Derived, SearchDocumentRow, ThreadErrorRow, ThreadLinkRow, VectorRow
from tracehound.threads.storage import LOCK, ThreadStore
from tracehound.threads.thread import Thread

_BATCH = 100
_EMBEDDING_SECONDS = 3


def thread_store(database: Database) -> ThreadStore:
    """Returns the store through which threads are saved, so that the search can find them."""
    return ThreadStore(database, document_of, write_documents)


def write_documents(session: Session, source: SourceRow, documents: Mapping[ThreadRow, SearchDocument]) -> None:
    """Writes each table once for all the threads, since a statement costs more than a row."""
    if stored_ids := [row.id for row in documents if row.id is not None]:
        for table in (SearchDocumentRow, ThreadLinkRow, ThreadErrorRow):
            session.connection().execute(delete(table).where(table.thread_id.in_(stored_ids)))
    for row, document in documents.items():
        solution = document.solution
        row.answer_index = solution.reply if solution else None
        row.answer_reason = solution.reason if solution else None
        row.answer_url = solution.url if solution else None
        row.answered_at = solution.at if solution else None
    session.add_all(documents)
    session.flush()
    derived = defaultdict[type[Derived], list[dict[str, Any]]](list)
    for row, document in documents.items():
        fields, terms = document.packed()
        stored = {"revision": _next_revision(source), "version": DOCUMENT_VERSION, "fields": fields, "terms": terms}
        place = _place_of(row)
        derived[SearchDocumentRow].append(place | stored)
        for link in document.links:
            derived[ThreadLinkRow].append(
                place | {"target": link.target, "linked_at": link.at, "says_same": link.says_same}
            )
        for key in document.error_keys:
            derived[ThreadErrorRow].append(place | {"message_key": key})
    for kind, rows in derived.items():
        session.connection().execute(insert(kind), rows)


def renew_some_documents(database: Database) -> bool:
    """Makes a batch of an older release's documents again. Returns True if there were any."""
    outdated = select(SearchDocumentRow.thread_id).where(SearchDocumentRow.version < DOCUMENT_VERSION)
    rows = _newest_batch(database, ThreadRow.id.in_(outdated))
    if not rows:
        return False
    documents = [document_of(Thread.model_validate(row.content)) for row in rows]
    with database.writing(LOCK) as session:
        for row, document in zip(rows, documents, strict=True):
            if source := _source_if_unchanged(session, row):
                write_documents(session, source, {session.get_one(ThreadRow, row.id): document})
    return True


def embed_some(database: Database, embedder: Embedder) -> bool:
    """Embeds threads for a few seconds, the newest first. Returns True if any was waiting."""
    deadline = time.monotonic() + _EMBEDDING_SECONDS
    with database.reading() as session:
        done, total = _embedded_and_all(session, embedder.name)
    if done >= total:
        return False
    is_embedded = exists().where(VectorRow.thread_id == ThreadRow.id, VectorRow.model == embedder.name)
    embedded = {}
    # Asking for more threads than are waiting would make the database look at every one.
    for row in _newest_batch(database, ~is_embedded, min(_BATCH, total - done)):
        embedded[row] = embedder.embed(read_thread(Thread.model_validate(row.content)))
        if time.monotonic() > deadline:
            break
    if not embedded:
        return False
    with database.writing(LOCK) as session:
        for row, vectors in embedded.items():
            if source := _source_if_unchanged(session, row):
                row.source_id = source.id  # A rename may have moved it meanwhile.
                session.execute(delete(VectorRow).filter_by(thread_id=row.id))
                values = {"revision": _next_revision(source), "model": embedder.name, "vectors": vectors.tobytes()}
                session.connection().execute(insert(VectorRow), _place_of(row) | values)
    return True


def embedding_progress(settings: Settings, database: Database) -> str:
    model = model_identity(settings)
    if model.lower() == NO_MODEL:
        return "Embeddings are off; threads are ranked by words and history."
    with database.reading() as session:
        embedded, total = _embedded_and_all(session, model)
    rest = " A running service embeds the rest, which are ranked without until then." if embedded < total else ""
    return f"{embedded:,} of {total:,} threads have embeddings.{rest}"


def _embedded_and_all(session: Session, model: str) -> tuple[int, int]:
    embedded = session.scalar(select(func.count()).select_from(VectorRow).filter_by(model=model)) or 0
    return embedded, session.scalar(select(func.count()).select_from(ThreadRow)) or 0


def _next_revision(source: SourceRow) -> int:
    """The caller holds the threads' lock, which makes a source's changes commit in the order of their numbers."""
    source.revision += 1
    return source.revision


def _place_of(thread: ThreadRow) -> dict[str, Any]:
    return {"thread_id": thread.id, "source_id": thread.source_id, "number": thread.number}


def _newest_batch(database: Database, condition: ColumnElement[bool], limit: int = _BATCH) -> list[ThreadRow]:
    with database.reading() as session:
        ids = session.scalars(select(ThreadRow.id).where(condition).order_by(ThreadRow.id.desc()).limit(limit)).all()
        query = select(ThreadRow).where(ThreadRow.id.in_(ids)).options(undefer(ThreadRow.content))
        return list(session.scalars(query.order_by(ThreadRow.id.desc())))


def _source_if_unchanged(session: Session, row: ThreadRow) -> SourceRow | None:
    """The thread may have been edited or deleted while we worked on it."""
    is_unchanged = (ThreadRow.id == row.id) & (ThreadRow.content_hash == row.content_hash)
    return session.scalar(select(SourceRow).join(ThreadRow).where(is_unchanged))
