"""The vector index finds the threads whose embeddings lie nearest to a report's.

It is flat, and quantised in two steps. Memory holds the sign of each dimension of an embedding. In a large source those
bits pick a few thousand rows, and only they are read and compared in full.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tracehound.search.embeddings import VECTOR_SCALE, Vectors
from tracehound.search.index.vector_rows import FileRows, MemoryRows

_BLOCK_ROWS = 16_384  # Each full block gets bits. The rest, and so all of a smaller source, is always compared in full.
_SHORTLIST = 4000  # `benchmarks.speed` measures how many of the truly nearest are among so many.
_CACHED_ROWS = 512  # So many stay in the processor's cache, even as floats.
# A dimension counts once for each of these quantiles of the query's magnitudes that it lies above.
_LEVELS = (0.3, 0.72)


class VectorIndex:
    """One thread may add to it while others search."""

    def __init__(self, rows: MemoryRows | FileRows | None = None, numbers: Sequence[int] = ()) -> None:
        self.rows = rows or MemoryRows()
        self.numbers: list[int] = []  # Each row belongs to the thread with this number.
        self._row_bytes = self.rows.size // len(numbers) if numbers else 0
        self._latest_rows: dict[int, int] = {}
        self._replaced_rows: list[int] = []
        self._bits: list[NDArray[np.uint64]] = []
        for number in numbers:
            self._register(number)

    def put(self, number: int, vectors: Vectors) -> None:
        self._row_bytes = vectors.size
        self.rows.append(vectors.tobytes())
        self._register(number)

    def nearest(self, vectors: Vectors, limit: int) -> list[int]:
        blocks = self._bits.copy()
        count = len(self.numbers)
        if not count:
            return []
        # Sums of products of bytes are exact in float32, so the result is the same on any machine.
        query = vectors.astype(np.float32).sum(axis=0)
        shortlist = _nearest_by_bits(query, blocks)
        scores = [self._pick(shortlist.tolist())[:, 0].astype(np.float32) @ query]
        first_without_bits = len(blocks) * _BLOCK_ROWS
        for start in range(first_without_bits, count, _CACHED_ROWS):
            scores.append(self._read(start, min(_CACHED_ROWS, count - start))[:, 0].astype(np.float32) @ query)
        rows = np.concatenate([shortlist, np.arange(first_without_bits, count)])
        is_current = ~np.isin(rows, self._replaced_rows.copy())
        best = rows[is_current][_smallest(-np.concatenate(scores)[is_current], limit)]
        return [self.numbers[row] for row in best]

    def get(self, numbers: Sequence[int], dimensions: int) -> NDArray[np.float32]:
        """Returns unit vectors, or zeros for a thread that is not embedded yet."""
        found = np.zeros((len(numbers), 2, dimensions), np.float32)
        known = [place for place, number in enumerate(numbers) if number in self._latest_rows]
        if known:
            found[known] = self._pick([self._latest_rows[numbers[place]] for place in known])
        return found / np.float32(VECTOR_SCALE)

    def _register(self, number: int) -> None:
        row = len(self.numbers)
        self.numbers.append(number)
        if number in self._latest_rows:
            self._replaced_rows.append(self._latest_rows[number])
        self._latest_rows[number] = row
        if len(self.numbers) % _BLOCK_ROWS == 0:
            block = self._read(len(self.numbers) - _BLOCK_ROWS, _BLOCK_ROWS)[:, 0]
            self._bits.append(np.ascontiguousarray(_packed(block > 0).T))

    def _read(self, first: int, count: int) -> NDArray[np.int8]:
        return self._unpacked(self.rows.read(first * self._row_bytes, count * self._row_bytes))

    def _pick(self, rows: Sequence[int]) -> NDArray[np.int8]:
        return self._unpacked(b"".join(self.rows.read(row * self._row_bytes, self._row_bytes) for row in rows))

    def _unpacked(self, content: bytes) -> NDArray[np.int8]:
        return np.frombuffer(content, np.int8).reshape(-1, 2, self._row_bytes // 2)


def _nearest_by_bits(query: NDArray[np.float32], blocks: Sequence[NDArray[np.uint64]]) -> NDArray[np.int64]:
    """Returns the rows whose bits least often disagree with the query's signs, where the query is far from zero."""
    if not blocks:
        return np.zeros(0, np.int64)
    signs = _packed(query > 0)[:, None]
    masks = _packed(np.abs(query) >= np.quantile(np.abs(query), _LEVELS)[:, None])[:, :, None]
    distances = [np.bitwise_count((block ^ signs) & masks).sum(axis=(0, 1), dtype=np.uint16) for block in blocks]
    return _smallest(np.concatenate(distances), _SHORTLIST)


def _packed(bits: NDArray[np.bool_]) -> NDArray[np.uint64]:
    """Packs the last axis into whole words."""
    padding = [(0, 0)] * (bits.ndim - 1) + [(0, -bits.shape[-1] % 64)]
    return np.packbits(np.pad(bits, padding), axis=-1).view(np.uint64)


def _smallest(values: NDArray[np.number], limit: int) -> NDArray[np.int64]:
    return np.argpartition(values, limit)[:limit] if len(values) > limit else np.arange(len(values))
