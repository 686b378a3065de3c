"""The word index finds the opening posts that share a report's rarest words. It holds their hashes, and no text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import numpy as np
from tantivy import Document, Index, Occur, Query, SchemaBuilder

from tracehound.search.index.checksums import verify_segments
from tracehound.search.terms import Part, Terms, counts_of, ids_of, parts_of

_SCHEMA = (
    SchemaBuilder()
    .add_unsigned_field("number", indexed=True, fast=True)
    .add_text_field("words", tokenizer_name="whitespace", index_option="freq")
    .build()
)
_WRITER_BYTES = 30_000_000
_SHIFTS = np.array([15, 10, 5, 0], np.uint32)  # A term is spelled with one letter for each five bits of its id.
_WORD_CHARS = len(_SHIFTS) + 1


@contextmanager
def panics_as_errors() -> Iterator[None]:
    """Turns a panic in a Rust library, which is no `Exception` and has no class to import, into a RuntimeError."""
    try:
        yield
    except BaseException as error:
        if type(error).__name__ != "PanicException":
            raise
        raise RuntimeError(f"a library panicked: {error}") from error


class WordIndex:
    def __init__(self, folder: Path | None = None) -> None:
        """Opens or starts an index, in memory where there is no folder. Damaged files raise an error."""
        if folder:
            verify_segments(folder)
        self._index = Index(_SCHEMA, str(folder) if folder else None)
        self._index.config_reader("manual")

    @property
    def size(self) -> int:
        return self._index.searcher().num_docs

    def write(self, threads: Sequence[tuple[int, Terms]]) -> None:
        """Adds or replaces the threads. A writer holds threads and memory, so none is kept between writes."""
        numbers = [number for number, _ in threads]
        writer = self._index.writer(_WRITER_BYTES, 1)
        try:
            writer.delete_documents_by_query(Query.term_set_query(_SCHEMA, "number", numbers))
            for number, text in zip(numbers, _texts_of([terms for _, terms in threads]), strict=True):
                document = Document()
                document.add_unsigned("number", number)
                document.add_text("words", text)
                writer.add_document(document)
            writer.commit()
        finally:
            writer.wait_merging_threads()
        self._index.reload()

    def search(self, ids: Sequence[int], boosts: Sequence[float], limit: int) -> list[int]:
        """Returns the numbers of the best threads by BM25."""
        clauses = [
            (Occur.Should, Query.boost_query(Query.term_query(_SCHEMA, "words", word, "freq"), boost))
            for word, boost in zip(_spelled(np.array(ids, np.uint32)).split(), boosts, strict=True)
        ]
        searcher = self._index.searcher()
        hits = searcher.search(Query.boolean_query(clauses), limit, count=False).hits
        if len(hits) == limit:
            # Which of several equals makes the cut depends on when segments were merged, so none of them does.
            hits = [hit for hit in hits if hit[0] > hits[-1][0] * 1.00001] or hits
        addresses = [address for _, address in hits]
        return [int(number or 0) for number in searcher.fast_field_values("number", addresses)]


def _texts_of(threads: Sequence[Terms]) -> list[str]:
    """Spells each opening post's terms, each as often as it occurs. It takes all at once, which is far quicker."""
    terms = np.concatenate(threads)
    repeats = counts_of(terms) * (parts_of(terms) == Part.TEXT)
    text = _spelled(np.repeat(ids_of(terms), repeats))
    words_before = np.concatenate([[0], np.cumsum(repeats, dtype=np.int64)])
    bounds = _WORD_CHARS * words_before[np.cumsum([0, *map(len, threads)])]
    return [text[start:end] for start, end in pairwise(bounds.tolist())]


def _spelled(ids: Terms) -> str:
    letters = np.full((len(ids), _WORD_CHARS), ord(" "), np.uint8)
    letters[:, :-1] = ord("A") + ((ids[:, None] >> _SHIFTS) & 31)
    return letters.tobytes().decode()
