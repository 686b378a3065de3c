"""Reads sources, search documents, links and vectors. The SQL is plain, so that a search needs no SQLAlchemy."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tracehound.search.documents import Link, SearchDocument, unpack_document
from tracehound.search.embeddings import Vectors
from tracehound.search.taught import TaughtAnswer
from tracehound.search.terms import PACKED, Terms
from tracehound.store.reading import Connection, select_rows
from tracehound.threads.thread import Thread

_SOURCES = (
    "SELECT sources.id, token, revision, address, is_shared, repository_id, is_private FROM sources"
    " LEFT JOIN repositories ON repositories.id = repository_id ORDER BY sources.id"
)
_REMOVALS = "SELECT token, tally - (SELECT count(*) FROM threads WHERE source_id = sources.id) FROM sources"


@dataclass(frozen=True)
class StoredSource:
    id: int
    token: str
    revision: int
    address: str | None
    is_shared: bool
    repository_id: int | None
    is_private: bool | None  # It is None for an import that the App is not installed on.


def stored_sources(connection: Connection) -> list[StoredSource]:
    sources = []
    for source_id, token, revision, address, is_shared, repository_id, private in select_rows(connection, _SOURCES):
        is_private = None if private is None else bool(private)
        sources.append(StoredSource(source_id, token, revision, address, bool(is_shared), repository_id, is_private))
    return sources


def count_removals(connection: Connection) -> dict[str, int]:
    """Returns how many threads each source has lost, by its token. Counting finds a deletion, whoever made it."""
    return {row[0]: row[1] for row in select_rows(connection, _REMOVALS)}


def author_of(connection: Connection, repository_id: int | None, number: int | None) -> str | None:
    if repository_id is None or number is None:
        return None
    sources = select_rows(connection, "SELECT id FROM sources WHERE repository_id = ?", repository_id)
    documents = StoredRecords(connection, sources[0][0]).documents([number], with_terms=False) if sources else []
    return documents[0].author if documents else None


class StoredRecords:
    """Every query names the source, so nothing of another can enter its ranking."""

    def __init__(self, connection: Connection, source_id: int) -> None:
        self._connection = connection
        self._source_id = source_id

    def documents(self, numbers: Collection[int], *, with_terms: bool = True) -> list[SearchDocument]:
        if not numbers:
            return []
        columns = "fields, terms" if with_terms else "fields, NULL"
        rows = self._select(columns, "search_documents", f"AND number IN {_listed(numbers)}")
        return [unpack_document(fields, terms or b"") for fields, terms in rows]

    def links_to(self, numbers: Collection[int]) -> list[Link]:
        rows = self._select("number, target, linked_at, says_same", "thread_links", f"AND target IN {_listed(numbers)}")
        return [Link(origin, target, at, bool(says_same)) for origin, target, at, says_same in rows]

    def with_error(self, keys: Collection[str], limit: int) -> list[int]:
        marks = ", ".join("?" * len(keys)) or "NULL"
        condition = f"AND message_key IN ({marks}) ORDER BY number DESC LIMIT ?"
        return [number for (number,) in self._select("DISTINCT number", "thread_messages", condition, *keys, limit)]

    def newest(self, limit: int) -> list[int]:
        rows = self._select("number", "search_documents", "ORDER BY number DESC LIMIT ?", limit)
        return [number for (number,) in rows]

    def thread(self, number: int) -> Thread | None:
        rows = self._select("CAST(content AS TEXT)", "threads", "AND number = ?", number)
        content = json.loads(rows[0][0]) if rows else None
        return Thread.model_validate(content) if content else None

    def joins(self, numbers: Collection[int]) -> dict[int, int]:
        """Each column is asked for alone, so that each uses its index."""
        conditions = [f"AND {column} IN {_listed(numbers)}" for column in ("number", "original")]
        rows = [row for condition in conditions for row in self._select("number, original", "problem_joins", condition)]
        return {row[0]: row[1] for row in rows}

    def taught_answers(self, numbers: Collection[int], signature: str | None = None) -> list[TaughtAnswer]:
        columns = ", ".join(TaughtAnswer._fields)
        by_number = self._select(columns, "problem_answers", f"AND number IN {_listed(numbers)}")
        by_signature = self._select(columns, "problem_answers", "AND signature = ?", signature) if signature else []
        return sorted(set(map(TaughtAnswer._make, [*by_number, *by_signature])))

    def changed_terms(self, after: int, until: int) -> list[tuple[int, Terms]]:
        rows = self._select("number, terms", "search_documents", "AND revision BETWEEN ? AND ?", after + 1, until)
        return [(number, np.frombuffer(terms, PACKED)) for number, terms in rows]

    def changed_vectors(self, model: str, after: int, until: int) -> list[tuple[int, Vectors]]:
        condition = "AND revision BETWEEN ? AND ? AND model = ?"
        rows = self._select("number, vectors", "thread_vectors", condition, after + 1, until, model)
        return [(number, np.frombuffer(vectors, np.int8).reshape(2, -1)) for number, vectors in rows]

    def _select(self, columns: str, table: str, rest: str, *values: object) -> Sequence[Sequence[Any]]:
        query = f"SELECT {columns} FROM {table} WHERE source_id = ? {rest}"
        return select_rows(self._connection, query, self._source_id, *values)


def _listed(numbers: Collection[int]) -> str:
    """Hundreds of bound integers take longer to send than the query takes to run, so they are written into it."""
    return f"({', '.join(f'{number:d}' for number in sorted(numbers)) or 'NULL'})"
