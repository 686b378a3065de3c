"""Measures how alike a report and some threads read: by their words, and by meaning, that is, by embeddings."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tracehound.search.documents import Link, SearchDocument
from tracehound.search.embeddings import VECTOR_SCALE, Vectors
from tracehound.search.index.indexes import DocumentFrequencies, Indexes
from tracehound.search.index.vectors import VectorIndex
from tracehound.search.ranking.query import Query
from tracehound.search.terms import VOCABULARY, Part, Terms, counts_of, ids_of, parts_of

Column = NDArray[np.float32]  # It holds one value for each thread.
Columns = dict[str, Column]

# Each cosine compares a part of the report with a part of the thread.
_COMPARED = {
    "text": (Part.TEXT, Part.TEXT),
    "prose": (Part.PROSE, Part.PROSE),
    "error": (Part.ERROR, Part.ERROR),
    "phrases": (Part.PHRASES, Part.PHRASES),
    "spelling": (Part.SPELLING, Part.SPELLING),
    "title_in_text": (Part.TITLE, Part.TEXT),
    "text_in_title": (Part.TEXT, Part.TITLE),
    "text_in_replies": (Part.TEXT, Part.REPLIES),
    "title_in_replies": (Part.TITLE, Part.REPLIES),
}
# These define the overall similarity. It is an input of the fitted models, so a change needs `tracehound fit`.
_WORD_SHARES = {"text": 0.35, "prose": 0.2, "spelling": 0.2, "phrases": 0.15, "title_in_text": 0.1}
_MEANING_SHARES = {"meaning": 0.2, "title_meaning": 0.15}
_OWN_SHARE = 1.5  # A thread's embedding counts this much in its group, and each thread that links to it counts 1.
_BEST = 8
_TITLE_SMOOTHING = 8  # It is added to a title's weight, so that one common word covers little.


def tf_idf(terms: Terms, frequencies: DocumentFrequencies) -> Column:
    weights: Column = (1 + np.log(counts_of(terms).astype(np.float32))) * frequencies.idf(ids_of(terms))
    return weights


def compare(query: Query, documents: Sequence[SearchDocument], indexes: Indexes) -> Columns:
    """Returns each measure of similarity. The meaning of a thread that is not embedded yet is NaN."""
    columns = _compare_words(query.terms, documents, indexes.frequencies)
    if query.vectors is not None:
        theirs = indexes.vectors.get([document.number for document in documents], query.vectors.shape[1])
        cosines = np.einsum("nkd,kd->nk", theirs, query.vectors / np.float32(VECTOR_SCALE))
        cosines[cosines[:, 0] == 0] = np.nan
        columns |= {"meaning": cosines[:, 0], "title_meaning": cosines[:, 1]}
    return columns


def overall(similarity: Columns) -> Column:
    """Blends the measures into one, for the steps that come before the fitted model."""
    shares = _WORD_SHARES | (_MEANING_SHARES if "meaning" in similarity else {})
    blended: Column = np.sum([share * similarity[name] for name, share in shares.items()], axis=0)
    return blended


def best_first(scores: NDArray[np.floating]) -> NDArray[np.int64]:
    """Returns the rows by falling score. Equal scores keep their order, so that results can be repeated."""
    return np.argsort(-scores, kind="stable")


def _compare_words(asked: Terms, documents: Sequence[SearchDocument], frequencies: DocumentFrequencies) -> Columns:
    """Compares all documents at once. Their terms lie end to end, and are summed into a table of thread by part."""
    terms = np.concatenate([document.terms for document in documents])
    rows = np.repeat(np.arange(len(documents)), [len(document.terms) for document in documents])
    cells = rows * len(Part) + parts_of(terms)
    weights = tf_idf(terms, frequencies)

    def table(cells: NDArray[np.int64], amounts: Column) -> NDArray[np.float64]:
        return np.bincount(cells, amounts, len(documents) * len(Part)).astype(float).reshape(-1, len(Part))

    lengths = np.sqrt(table(cells, weights * weights)) + 1e-9

    # The report becomes one unit vector for each part, over its own distinct terms.
    asked_ids, asked_positions = np.unique(ids_of(asked), return_inverse=True)
    asked_weights = np.zeros((len(Part), len(asked_ids)), np.float32)
    asked_weights[parts_of(asked), asked_positions] = tf_idf(asked, frequencies)
    asked_weights /= np.linalg.norm(asked_weights, axis=1, keepdims=True) + 1e-9

    # Only the terms that the report has too add to a product. Positions count from 1 here, so that 0 means none.
    position_of = np.zeros(VOCABULARY, np.uint16)
    position_of[asked_ids] = np.arange(1, len(asked_ids) + 1)
    positions = np.take(position_of, ids_of(terms))
    shared = np.flatnonzero(positions)
    cells = cells[shared]
    weights = weights[shared]
    positions = positions[shared] - 1
    asked_parts = {ours for ours, _ in _COMPARED.values()}
    cosines = {part: table(cells, weights * asked_weights[part, positions]) / lengths for part in asked_parts}
    columns = {name: cosines[ours][:, theirs] for name, (ours, theirs) in _COMPARED.items()}

    # Coverage is how much of one's title the other's text holds. Unlike a cosine, it does not fade as that text grows.
    rarities = (asked_weights > 0) * frequencies.idf(asked_ids) ** 2
    our_title = table(cells, rarities[Part.TITLE, positions]) / (rarities[Part.TITLE].sum() + _TITLE_SMOOTHING)
    their_parts = table(cells, rarities[Part.TEXT, positions]) / (lengths**2 + _TITLE_SMOOTHING)
    columns["title_covered"] = our_title[:, Part.TEXT]
    columns["title_covered_by_replies"] = our_title[:, Part.REPLIES]
    columns["their_title_covered"] = their_parts[:, Part.TITLE]
    return {name: column.astype(np.float32) for name, column in columns.items()}


def compare_groups(
    asked: Vectors, documents: Sequence[SearchDocument], similarity: Columns, links: Sequence[Link], index: VectorIndex
) -> Columns:
    """The reports that point to a thread, taken together, often say what it is about better than it does."""
    rows = {document.number: row for row, document in enumerate(documents)}
    own = index.get(list(rows), asked.shape[1])[:, 0]
    linkers = index.get([link.origin for link in links], asked.shape[1])[:, 0]
    groups = own * np.float32(_OWN_SHARE)
    for link, vector in zip(links, linkers, strict=True):
        groups[rows[link.target]] += vector
    group_lengths = np.linalg.norm(groups, axis=1) * VECTOR_SCALE + 1e-9
    mean_of_the_best = own[best_first(overall(similarity))[:_BEST]].mean(axis=0)
    columns = {
        "meaning_with_linkers": groups @ asked[0].astype(np.float32) / group_lengths,
        "meaning_like_the_best": own @ mean_of_the_best,
    }
    is_embedded = own.any(axis=1)
    return {name: np.where(is_embedded, column, similarity["meaning"]) for name, column in columns.items()}
