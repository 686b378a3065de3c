"""Keeps one process's indexes in step with SQL, and replaces any that fails."""

import atexit
import logging
import threading
import zlib

from tracehound.search.embeddings import model_identity
from tracehound.search.index.folders import IndexFolders
from tracehound.search.index.indexes import Indexes
from tracehound.search.index.source_index import FORMAT, SourceIndex
from tracehound.search.index.words import panics_as_errors
from tracehound.search.records import StoredSource, count_removals, stored_sources
from tracehound.settings import Settings
from tracehound.store.reading import Readable

logger = logging.getLogger(__name__)

_SMALL = 300  # A source with so few changes is indexed in a moment, in memory.
_HARMLESS_LAG = 10  # An index may lack so many changes, since the newest threads are read from SQL anyway.
_POLL_SECONDS = 2


class IndexManager:
    def __init__(self, settings: Settings, database: Readable) -> None:
        self._database = database
        self._model = model_identity(settings)
        self._folders = IndexFolders(settings.data_dir.expanduser() / "index")
        self._can_write = True
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._background: threading.Thread | None = None
        # These are keyed by the source's token. An index serves searches once it has caught up, and until its
        # replacement has.
        self._names: dict[str, str] | None = None
        self._latest: dict[str, SourceIndex] = {}
        self._serving: dict[str, SourceIndex] = {}
        self._failing: set[str] = set()

    def start_in_background(self) -> None:
        """From now on a thread updates the indexes, and no search waits for a large one."""
        self._background = threading.Thread(target=self._keep_updating, name="search-index", daemon=True)
        self._background.start()
        atexit.register(self.close)  # A thread inside Tantivy must not be cut off.

    def sources(self) -> list[StoredSource]:
        """Returns the sources for a search."""
        if not self._background:
            return self._drop_outdated()
        with self._database.connecting() as connection:
            return stored_sources(connection)

    def indexes_of(self, source: StoredSource) -> Indexes:
        """Brings them up to date first, unless that is left to the background. They are empty until it has."""
        serving = self._serving.get(source.token)
        is_recent = serving and source.revision - serving.revision <= _HARMLESS_LAG
        if self._background and (is_recent or source.revision > _SMALL):
            return serving.indexes if serving else Indexes()
        index = self._update(source)
        while index.revision < source.revision:
            index = self._update(source)
        return index.indexes

    def update_all(self) -> bool:
        """Updates every source a little, so that a large one holds up no other. Returns True if more is waiting."""
        behind = [source for source in self._drop_outdated() if self._update(source).revision < source.revision]
        return bool(behind)

    def discard(self, source: StoredSource) -> None:
        """Throws away the index that serves a source, so that it is built again. One being built is left alone."""
        with self._lock:
            serving = self._serving.pop(source.token, None)
            if serving and serving is self._latest.get(source.token):
                self._latest.pop(source.token).delete_files()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._stopping.set()
        if self._background:
            self._background.join()
        with self._lock:
            self._latest.clear()
            self._serving.clear()
            self._folders.release()

    def _keep_updating(self) -> None:
        has_more = True
        is_failing = False
        while not self._stopping.wait(0 if has_more else _POLL_SECONDS):
            has_more = False
            try:
                has_more = self.update_all()
                is_failing = False
            except Exception:  # Most often the database is away, and this thread has to outlive that.
                if not is_failing:
                    logger.exception("the search index cannot be brought up to date; trying on")
                is_failing = True

    def _drop_outdated(self) -> list[StoredSource]:
        """Drops the index of a source that is gone or has lost threads, and returns the sources that there are.

        Tantivy only marks a document as deleted, so its words leave the disk only when the index is built anew.
        """
        with self._lock:
            with self._database.connecting() as connection:
                sources = stored_sources(connection)
                removals = count_removals(connection)
            version = f"{FORMAT}-{zlib.crc32(self._model.encode()):08x}"
            names = {token: f"{token}-{count}-{version}" for token, count in removals.items()}
            if names != self._names:
                self._latest = {token: index for token, index in self._latest.items() if index.name == names.get(token)}
                self._serving = {token: index for token, index in self._serving.copy().items() if token in names}
                self._folders.keep_only(set(names.values()))
                self._names = names
            return sources

    def _update(self, source: StoredSource) -> SourceIndex:
        """An index that fails is started again. If the new one fails too, the disk is at fault, so memory is used."""
        try:
            with panics_as_errors():
                index = self._latest_of(source)
                index.update(self._database, source)
        except Exception as error:
            has_failed_before = source.token in self._failing
            if isinstance(error, self._database.failure) or (has_failed_before and not self._can_write):
                raise
            self._failing.add(source.token)
            self._can_write = self._can_write and not has_failed_before
            remedy = "built again" if self._can_write else "kept in memory instead"
            logger.warning("the search index of %s failed, and is %s: %s", source.address, remedy, error)
            with self._lock:
                if source.token in self._latest:
                    self._latest.pop(source.token).delete_files()
            return self._update(source)
        if index.revision >= source.revision:
            self._serving[source.token] = index
            self._failing.discard(source.token)
        return index

    def _latest_of(self, source: StoredSource) -> SourceIndex:
        """Starts an index where the source has none, or has outgrown the one in memory."""
        name = (self._names or {}).get(source.token, "")
        wants_disk = bool(name) and self._can_write and source.revision > _SMALL
        index = self._latest.get(source.token)
        if index and (index.folder or not wants_disk):
            return index
        with self._lock:
            latest = self._latest.get(source.token)
            if latest is None or latest is index:  # Otherwise another thread was quicker.
                parent = self._folders.own() if wants_disk else None
                self._latest[source.token] = SourceIndex(source, self._model, name, parent)
            return self._latest[source.token]
