"""Finds the threads worth showing beside a report, in the sources that the viewer may see."""

import logging
import time
from contextlib import closing
from dataclasses import dataclass

from tracehound.report import Report
from tracehound.search.embeddings import Embedder, ModelLoader
from tracehound.search.index.indexes import Indexes
from tracehound.search.index.manager import IndexManager
from tracehound.search.index.words import panics_as_errors
from tracehound.search.ranking.query import Query, Source, make_query
from tracehound.search.ranking.ranker import rank
from tracehound.search.ranking.selection import Selected, most_convincing, worth_showing
from tracehound.search.ranking.weights import load_weights
from tracehound.search.records import StoredRecords, StoredSource, author_of
from tracehound.search.similar import SimilarThread, Strictness
from tracehound.settings import Settings
from tracehound.store.reading import Readable

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Viewer:
    """A search is made for an issue of a repository that the App serves or, with no id, for the operator."""

    repository_id: int | None = None
    issue_number: int | None = None
    full_name: str | None = None

    def may_see(self, source: StoredSource) -> bool:
        is_public = source.repository_id is None or source.is_private is False
        return self.repository_id in (None, source.repository_id) or (source.is_shared and is_public)

    def owns(self, source: StoredSource) -> bool:
        """Returns True if the report was filed there. For an operator who names no repository, any source is."""
        if self.repository_id is not None:
            return source.repository_id == self.repository_id
        return not self.full_name or (source.address or "").endswith(f"/{self.full_name.lower()}")


class ThreadFinder:
    """Each process makes one, after any fork. It is safe to share between threads.

    A long-lived one builds its indexes and fetches the model in the background, and no search waits for either.
    Any other brings the indexes up to date first, and uses the model only if that is on disk.
    """

    def __init__(self, settings: Settings, database: Readable, *, is_long_lived: bool = False) -> None:
        self._database = database
        self._weights = load_weights(settings)
        self._indexes = IndexManager(settings, database)
        self._model = ModelLoader(settings)
        if is_long_lived:
            self._indexes.start_in_background()
            self._model.start_in_background()

    @property
    def embedder(self) -> Embedder | None:
        return self._model.embedder()

    def find(self, viewer: Viewer, report: Report, strictness: Strictness = "normal") -> list[SimilarThread]:
        """Returns the most convincing threads first. A failure is logged, and costs a reply only its links."""
        try:
            return [selected.thread for selected in most_convincing(self._search(viewer, report, strictness))]
        except Exception:
            logger.exception("the search failed, so no thread is linked")
            return []

    def close(self) -> None:
        self._model.close()
        self._indexes.close()

    @panics_as_errors()
    def _search(self, viewer: Viewer, report: Report, strictness: Strictness) -> list[Selected]:
        visible = {row: self._indexes.indexes_of(row) for row in self._indexes.sources() if viewer.may_see(row)}
        embedder = self.embedder if any(indexes.vectors.numbers for indexes in visible.values()) else None
        vectors = embedder.embed(report) if embedder else None
        with self._database.connecting() as connection:
            author = author_of(connection, viewer.repository_id, viewer.issue_number)
        query = make_query(report, vectors, time.time(), viewer.issue_number, author)
        selected = []
        for row, indexes in visible.items():
            try:
                selected += self._search_source(query, row, indexes, viewer.owns(row), strictness)
            except Exception:
                logger.exception("the search of %s failed, so its index is built again", row.address)
                self._indexes.discard(row)
        return selected

    @panics_as_errors()
    def _search_source(
        self, query: Query, row: StoredSource, indexes: Indexes, is_own: bool, strictness: Strictness
    ) -> list[Selected]:
        with self._database.connecting() as connection:
            source = Source(row.address or "", StoredRecords(connection, row.id), indexes, is_own)
            return list(worth_showing(query, rank(query, source, self._weights), source, strictness))


def refresh_indexes(settings: Settings, database: Readable) -> None:
    """Clears deleted threads from the disk and indexes new ones, so that the next `explain` need not wait."""
    with closing(IndexManager(settings, database)) as indexes:
        while indexes.update_all():
            pass
