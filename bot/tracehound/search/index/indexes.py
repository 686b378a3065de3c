"""One source has three indexes: of its words, of how rare each term is, and of its embeddings."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tracehound.search.index.vectors import VectorIndex
from tracehound.search.index.words import WordIndex
from tracehound.search.terms import VOCABULARY, Part, Terms, ids_of, parts_of

_DENSE_FROM = 1000  # A count for every term takes 2 MB, so a source with fewer threads keeps only those that occur.


class DocumentFrequencies:
    """Counts, for each term, the threads whose opening post holds it."""

    def __init__(self, threads: int = 0, counts: NDArray[np.uint32] | None = None) -> None:
        self.threads = threads
        self._keep(np.zeros(0, np.uint32) if counts is None else counts)

    @property
    def counts(self) -> NDArray[np.uint32]:
        """It has a count for every term of the vocabulary."""
        ids, kept = self._kept
        if ids is None:
            return kept
        counts = np.zeros(VOCABULARY, np.uint32)
        counts[ids] = kept
        return counts

    def add(self, *threads: Terms) -> None:
        if not threads:
            return
        self.threads += len(threads)  # This comes first, so that a search meanwhile finds no count above it.
        counts = self.counts
        for terms in threads:
            counts[ids_of(terms[parts_of(terms) != Part.REPLIES.value]).astype(np.intp)] += 1
        self._keep(counts)

    def idf(self, ids: Terms) -> NDArray[np.float32]:
        """Returns each term's inverse document frequency, which is high for a rare one."""
        counts = np.take(self.counts, ids).astype(np.float32)
        return np.asarray(np.log(np.float32(self.threads + 2) / (counts + 1)))

    def _keep(self, counts: NDArray[np.uint32]) -> None:
        """Both arrays change in one step, since another thread may be searching."""
        ids = np.flatnonzero(counts > 0).astype(np.uint32) if self.threads < _DENSE_FROM else None
        self._kept = (ids, counts if ids is None else counts[ids])


@dataclass
class Indexes:
    words: WordIndex = field(default_factory=WordIndex)
    frequencies: DocumentFrequencies = field(default_factory=DocumentFrequencies)
    vectors: VectorIndex = field(default_factory=VectorIndex)
