"""Reads sources, search documents, links and vectors from SQL."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from sqlalchemy import BigInteger, Connection, Integer, bindparam, func, select, union

from tracehound.search.documents import Link, SearchDocument, unpack_document
from tracehound.search.embeddings import Vectors
from tracehound.search.taught import TaughtAnswer
from tracehound.search.terms import PACKED, Terms
from tracehound.store.tables import JoinRow, RepositoryRow, SourceRow, TaughtAnswerRow, ThreadRow
from tracehound.store.tables.threads import SearchDocumentRow, ThreadErrorRow, ThreadLinkRow, VectorRow
from tracehound.threads.thread import Thread


@dataclass(frozen=True)
class StoredSource:
    id: int
    token: str
    revision: int
    address: str | None
    is_shared: bool
    repository_id: int | None
    is_private: bool | None  # It is None for an import that the App is not installed on.


# Building a statement costs more than running it, so those of every search are built once. Hundreds of bound integers
# take longer to send than the query takes to run, so they are written into it.
_SOURCE = bindparam("source", type_=BigInteger)
_LIMIT = bindparam("limit", type_=Integer)
_NUMBERS = bindparam("numbers", type_=BigInteger, expanding=True, literal_execute=True)
_SOURCES = (
    select(
        SourceRow.id,
        SourceRow.token,
        SourceRow.revision,
        SourceRow.address,
        SourceRow.is_shared,
        SourceRow.repository_id,
        RepositoryRow.is_private,
    )
    .outerjoin(RepositoryRow)
    .order_by(SourceRow.id)
)
_SOURCE_OF = select(SourceRow.id).filter_by(repository_id=bindparam("repository"))
_DOCUMENTS = select(SearchDocumentRow.fields, SearchDocumentRow.terms).where(
    SearchDocumentRow.source_id == _SOURCE, SearchDocumentRow.number.in_(_NUMBERS)
)
_LINKS = select(ThreadLinkRow.number, ThreadLinkRow.target, ThreadLinkRow.linked_at, ThreadLinkRow.says_same).where(
    ThreadLinkRow.source_id == _SOURCE, ThreadLinkRow.target.in_(_NUMBERS)
)
_WITH_ERROR = (
    select(ThreadErrorRow.number)
    .where(ThreadErrorRow.source_id == _SOURCE, ThreadErrorRow.message_key.in_(bindparam("keys")))
    .distinct()
    .order_by(ThreadErrorRow.number.desc())
    .limit(_LIMIT)
)
_NEWEST = (
    select(SearchDocumentRow.number)
    .filter_by(source_id=_SOURCE)
    .order_by(SearchDocumentRow.number.desc())
    .limit(_LIMIT)
)
_THREAD = select(ThreadRow.content).filter_by(source_id=_SOURCE, number=bindparam("number", type_=BigInteger))
# A union lets each half use its own index.
_JOINS_OF_SOURCE = select(JoinRow.number, JoinRow.original).filter_by(source_id=_SOURCE)
_JOINS = union(*(_JOINS_OF_SOURCE.where(column.in_(_NUMBERS)) for column in (JoinRow.number, JoinRow.original)))
_TAUGHT_IN_SOURCE = select(*(getattr(TaughtAnswerRow, name) for name in TaughtAnswer._fields)).filter_by(
    source_id=_SOURCE
)
_TAUGHT = union(
    _TAUGHT_IN_SOURCE.where(TaughtAnswerRow.number.in_(_NUMBERS)),
    _TAUGHT_IN_SOURCE.where(TaughtAnswerRow.signature == bindparam("signature")),
)


def stored_sources(connection: Connection) -> list[StoredSource]:
    return [StoredSource(*values) for values in connection.execute(_SOURCES)]


def count_removals(connection: Connection) -> dict[str, int]:
    """Returns how many threads each source has lost, by its token. Counting finds a deletion, whoever made it."""
    present = select(func.count()).where(ThreadRow.source_id == SourceRow.id).scalar_subquery()
    return dict(connection.execute(select(SourceRow.token, SourceRow.tally - present)).all())


def author_of(connection: Connection, repository_id: int | None, number: int | None) -> str | None:
    if repository_id is None or number is None:
        return None
    source_id = connection.scalar(_SOURCE_OF, {"repository": repository_id})
    documents = StoredRecords(connection, source_id).documents([number]) if source_id else []
    return documents[0].author if documents else None


class StoredRecords:
    """Every query names the source, so nothing of another can enter its ranking."""

    def __init__(self, connection: Connection, source_id: int) -> None:
        self._connection = connection
        self._source_id = source_id

    def documents(self, numbers: Collection[int]) -> list[SearchDocument]:
        if not numbers:
            return []
        rows = self._connection.execute(_DOCUMENTS, {"source": self._source_id, "numbers": sorted(numbers)}).all()
        return [unpack_document(fields, terms) for fields, terms in rows]

    def links_to(self, numbers: Collection[int]) -> list[Link]:
        rows = self._connection.execute(_LINKS, {"source": self._source_id, "numbers": sorted(numbers)}).all()
        return list(map(Link._make, rows))

    def with_error(self, keys: Collection[str], limit: int) -> list[int]:
        values = {"source": self._source_id, "keys": list(keys), "limit": limit}
        return list(self._connection.scalars(_WITH_ERROR, values).all())

    def newest(self, limit: int) -> list[int]:
        return list(self._connection.scalars(_NEWEST, {"source": self._source_id, "limit": limit}).all())

    def thread(self, number: int) -> Thread | None:
        content = self._connection.scalar(_THREAD, {"source": self._source_id, "number": number})
        return Thread.model_validate(content) if content else None

    def joins(self, numbers: Collection[int]) -> dict[int, int]:
        rows = self._connection.execute(_JOINS, {"source": self._source_id, "numbers": sorted(numbers)})
        return dict(rows.all())

    def taught_answers(self, numbers: Collection[int], signature: str | None = None) -> list[TaughtAnswer]:
        values = {"source": self._source_id, "numbers": sorted(numbers), "signature": signature}
        return list(map(TaughtAnswer._make, self._connection.execute(_TAUGHT, values).all()))

    def changed_terms(self, after: int, until: int) -> list[tuple[int, Terms]]:
        query = select(SearchDocumentRow.number, SearchDocumentRow.terms).where(
            SearchDocumentRow.source_id == self._source_id, SearchDocumentRow.revision.between(after + 1, until)
        )
        return [(number, np.frombuffer(terms, PACKED)) for number, terms in self._connection.execute(query).all()]

    def changed_vectors(self, model: str, after: int, until: int) -> list[tuple[int, Vectors]]:
        row = VectorRow
        query = select(row.number, row.vectors).where(
            row.source_id == self._source_id, row.revision.between(after + 1, until), row.model == model
        )
        rows = self._connection.execute(query).all()
        return [(number, np.frombuffer(vectors, np.int8).reshape(2, -1)) for number, vectors in rows]
