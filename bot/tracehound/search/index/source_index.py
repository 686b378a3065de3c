"""Builds one source's indexes from its changes in SQL, and saves them so that the next process need not."""

import logging
import shutil
import threading
import time
from pathlib import Path

import numpy as np

from tracehound.search.heap import trim_heap
from tracehound.search.index.checksums import verify_segments
from tracehound.search.index.indexes import DocumentFrequencies, Indexes
from tracehound.search.index.vector_rows import FileRows
from tracehound.search.index.vectors import VectorIndex
from tracehound.search.index.words import WordIndex, panics_as_errors
from tracehound.search.records import StoredRecords, StoredSource
from tracehound.store.reading import Readable

logger = logging.getLogger(__name__)

FORMAT = 4  # Raise it when the files or the terms change, and every index is built again.
_CHANGES_PER_UPDATE = 6000
_SAVE_AFTER = 200  # Fewer changes than this are quicker to read again than to save.
_VERIFY_SECONDS = 600
_STATE = "state.npz"
_VECTORS = "vectors.bin"


class SourceIndex:
    """A source numbers its changes while its row is locked, so they become visible in order and none is skipped."""

    def __init__(self, source: StoredSource, model: str, name: str, parent: Path | None) -> None:
        """Takes up what is saved under that name, if it is sound. With no parent folder it lives in memory."""
        self.name = name
        self.folder = parent and parent / name
        self.revision = 0  # This is the last change that it has read.
        self._saved_revision = 0
        self._verified_at = time.monotonic()
        self._model = model
        self._lock = threading.Lock()
        self._numbers: set[int] = set()
        self._vector_file: FileRows | None = None
        if self.folder and (self.folder / _STATE).exists():
            try:
                self._load(self.folder, source)
                return
            except Exception as error:  # Damaged files fail in many ways.
                logger.warning("the search index in %s is built again: %s", self.folder, error)
        if self.folder:
            self.delete_files()
            self.folder.mkdir(parents=True)
            self._vector_file = FileRows(self.folder / _VECTORS)
        self.indexes = Indexes(WordIndex(self.folder), vectors=VectorIndex(self._vector_file))

    def update(self, database: Readable, source: StoredSource) -> None:
        """Reads the next changes, up to a limit. It raises an error if the files are damaged."""
        with self._lock:
            if self.folder and self._vector_file and time.monotonic() - self._verified_at >= _VERIFY_SECONDS:
                verify_segments(self.folder)
                self._vector_file.verify()
                self._verified_at = time.monotonic()
            until = min(source.revision, self.revision + _CHANGES_PER_UPDATE)
            if until <= self.revision:
                return
            with database.connecting() as connection:
                records = StoredRecords(connection, source.id)
                changed = records.changed_terms(self.revision, until)
                embedded = records.changed_vectors(self._model, self.revision, until)
            if changed:
                self.indexes.words.write(changed)
            self.indexes.frequencies.add(*(terms for number, terms in changed if number not in self._numbers))
            self._numbers.update(number for number, _ in changed)
            for number, vectors in embedded:
                self.indexes.vectors.put(number, vectors)
            self.revision = until
            trim_heap()
            is_worth_saving = until - self._saved_revision >= max(_SAVE_AFTER, len(self._numbers) // 50)
            if self.folder and self._vector_file and until == source.revision and is_worth_saving:
                self._save(self.folder, self._vector_file)

    def delete_files(self) -> None:
        with self._lock:
            if self.folder:
                shutil.rmtree(self.folder, ignore_errors=True)

    def _save(self, folder: Path, vector_file: FileRows) -> None:
        """The other files may be ahead of this state after a crash. Writing a thread to them again does no harm."""
        unfinished = folder / f"unfinished-{_STATE}"
        np.savez(
            unfinished,
            revision=self.revision,
            known=np.array(sorted(self._numbers), np.int64),
            holders=self.indexes.frequencies.counts,
            embedded=np.array(self.indexes.vectors.numbers, np.int64),
            vector_bytes=vector_file.size,
            vector_checksum=vector_file.checksum,
        )
        unfinished.replace(folder / _STATE)
        self._saved_revision = self.revision

    @panics_as_errors()
    def _load(self, folder: Path, source: StoredSource) -> None:
        with (folder / _STATE).open("rb") as file, np.load(file) as state:
            revision = int(state["revision"])
            numbers = set(state["known"].tolist())
            frequencies = DocumentFrequencies(len(numbers), state["holders"])
            self._vector_file = FileRows(folder / _VECTORS, int(state["vector_bytes"]), int(state["vector_checksum"]))
            vectors = VectorIndex(self._vector_file, state["embedded"].tolist())
        self.indexes = Indexes(WordIndex(folder), frequencies, vectors)
        if revision > source.revision:
            raise ValueError("it is newer than the database")
        if self.indexes.words.size < len(numbers):
            raise ValueError("it has lost threads")
        self.revision = self._saved_revision = revision
        self._numbers = numbers
