"""The vector index and the counts of terms, in each of the forms that they take as a source grows."""

import numpy as np
import pytest

from tracehound.search.index import indexes, vectors
from tracehound.search.index.indexes import DocumentFrequencies
from tracehound.search.index.vector_rows import FileRows
from tracehound.search.index.vectors import VectorIndex

DIMENSIONS = 100  # This does not fill whole words of bits.
RANDOM = np.random.default_rng(0)
TOPICS = RANDOM.normal(0, 25, (50, 2, DIMENSIONS))
EMBEDDINGS = (np.tile(TOPICS, (10, 1, 1)) + RANDOM.normal(0, 8, (500, 2, DIMENSIONS))).clip(-127, 127).astype(np.int8)


@pytest.fixture(params=["memory", "file"])
def index(request, monkeypatch, tmp_path):
    monkeypatch.setattr(vectors, "_BLOCK_ROWS", 128)
    monkeypatch.setattr(vectors, "_SHORTLIST", 40)
    index = VectorIndex(FileRows(tmp_path / "vectors") if request.param == "file" else None)
    for number, embedding in enumerate(EMBEDDINGS):
        index.put(number, embedding)
    return index


def test_the_nearest_are_those_of_a_full_scan(index):
    for asked in EMBEDDINGS[:50]:
        scores = EMBEDDINGS[:, 0].astype(int) @ asked.astype(int).sum(axis=0)
        assert set(index.nearest(asked, 10)) == set(np.argsort(-scores)[:10])


@pytest.mark.parametrize("number", [0, 450])
def test_a_thread_that_is_embedded_again_is_found_only_by_its_new_meaning(index, number):
    index.put(number, EMBEDDINGS[1])
    assert number not in index.nearest(EMBEDDINGS[0], 10)
    assert index.nearest(EMBEDDINGS[1], 11).count(number) == 1
    new, unknown = index.get([number, 999], DIMENSIONS)
    assert np.array_equal(new, index.get([1], DIMENSIONS)[0])
    assert new.any()
    assert not unknown.any()


def test_a_file_is_taken_up_as_it_was_saved_and_damage_is_noticed(tmp_path):
    path = tmp_path / "vectors"
    first = VectorIndex(FileRows(path))
    first.put(7, EMBEDDINGS[0])
    saved = (first.rows.size, first.rows.checksum)
    first.put(8, EMBEDDINGS[1])  # The process ends before it saves again.
    second = VectorIndex(FileRows(path, *saved), [7])
    second.put(9, EMBEDDINGS[2])
    assert [second.nearest(EMBEDDINGS[row], 1) for row in (0, 2)] == [[7], [9]]
    second.rows.verify()
    path.write_bytes(path.read_bytes()[::-1])
    with pytest.raises(ValueError, match="checksum"):
        FileRows(path, *saved)


def test_counts_of_terms_are_the_same_before_and_after_they_turn_dense(monkeypatch):
    monkeypatch.setattr(indexes, "_DENSE_FROM", 3)
    frequencies = DocumentFrequencies()
    for threads in range(1, 6):
        frequencies.add(np.array([5 << 11 | 1, 5 << 11 | 1 << 8 | 1, (10 + threads) << 11 | 9], np.uint32))
        assert frequencies.counts[[4, 5, 11]].tolist() == [0, threads, 1]
        assert frequencies.counts.sum() == 2 * threads


def test_no_term_weighs_less_than_nothing_while_threads_are_being_added(monkeypatch):
    monkeypatch.setattr(indexes, "_DENSE_FROM", 1)
    frequencies, common, seen = DocumentFrequencies(), np.array([5 << 11 | 1], np.uint32), []

    class SearchedMeanwhile(np.ndarray):
        def __getitem__(self, key):
            seen.extend(frequencies.idf(np.array([5], np.uint32)))
            return np.asarray(self)[key]

    frequencies.add(common)
    frequencies.add(*[common.view(SearchedMeanwhile)] * 10)
    assert len(seen) >= 10
    assert min(seen) > 0
