"""Gathers the few hundred threads that are worth a closer look."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tracehound.search.documents import Link, SearchDocument
from tracehound.search.index.indexes import Indexes
from tracehound.search.ranking.query import Query, Source
from tracehound.search.ranking.similarity import Columns, best_first, compare, compare_groups, overall, tf_idf
from tracehound.search.terms import Part, counts_of, ids_of, parts_of
from tracehound.threads.links import mentions

NEWEST = 40  # These are candidates whether or not the word index has them yet.
_BY_WORDS = ((Part.TEXT, 40, 100), (Part.PROSE, 25, 110))  # Each gives a part, its terms to use, and threads to take.
BY_MEANING = 80
_BY_ERROR = 30
_LINKERS_FOLLOWED = 60
_MAX_LINKED = 120
_MAX_CITED = 50
_MIN_EMBEDDED_SHARE = 0.8


@dataclass(frozen=True)
class Candidates:
    documents: list[SearchDocument]
    similarity: Columns
    links: list[Link]  # These point to the candidates, from any thread of the source.
    cited: set[int]  # The report itself points to these.
    group_similarity: Columns  # It is empty without embeddings.
    taught: set[int]  # A maintainer has named the answer to these.

    @property
    def has_meaning(self) -> bool:
        return "meaning" in self.similarity

    @property
    def could_be_shown(self) -> NDArray[np.bool_]:
        of_use = {document.number for document in self.documents if document.leads_somewhere} | self.taught
        return np.isin([document.number for document in self.documents], list(of_use - self.cited))

    def without_meaning(self) -> "Candidates":
        return replace(self, similarity=_without_meaning(self.similarity), group_similarity={})


def gather_candidates(query: Query, source: Source) -> Candidates | None:
    cited = _cited(query, source)
    numbers = {*_by_words(query, source.indexes), *source.records.newest(NEWEST), *sorted(cited)[:_MAX_CITED]}
    if query.error:
        numbers.update(source.records.with_error(query.error.keys, _BY_ERROR))
    if query.vectors is not None:
        numbers.update(source.indexes.vectors.nearest(query.vectors, BY_MEANING))
    own = {query.number} if source.is_own else set()
    documents = sorted(source.records.documents(numbers - own))
    if not documents:
        return None
    similarity = compare(query, documents, source.indexes)

    # People link a report to the thread where its problem is tracked, which may read quite differently.
    linkers = [document for document in documents if document.number in cited]
    linkers += [documents[row] for row in best_first(overall(_fill_in_meaning(similarity)))[:_LINKERS_FOLLOWED]]
    targets = dict.fromkeys(link.target for document in linkers for link in document.links)
    new_targets = [number for number in targets if number not in numbers][:_MAX_LINKED]
    linked = sorted(source.records.documents(set(new_targets) - own))
    if linked:
        documents += linked
        for name, column in compare(query, linked, source.indexes).items():
            similarity[name] = np.append(similarity[name], column)

    gathered = [document.number for document in documents]
    taught = {answer.number for answer in source.records.taught_answers(gathered)} if source.is_own else set()
    all_links = source.records.links_to(gathered)
    links = sorted(link for link in all_links if link.origin not in own)
    similarity = _fill_in_meaning(similarity)
    group_similarity = {}
    if query.vectors is not None and "meaning" in similarity:
        group_similarity = compare_groups(query.vectors, documents, similarity, links, source.indexes.vectors)
    return Candidates(documents, similarity, links, cited, group_similarity, taught)


def _cited(query: Query, source: Source) -> set[int]:
    """A bare `#12` counts only in the reporter's own sentences, but a whole address counts inside code too."""
    report = query.report
    in_prose = mentions(f"{report.title}\n{report.prose}", source.address, is_own=source.is_own)
    anywhere = mentions(report.text.replace("`", " "), source.address, is_own=False)
    return {mention.number for mention in in_prose + anywhere}


def _by_words(query: Query, indexes: Indexes) -> Iterator[int]:
    """The reporter's sentences are asked for apart, since a long log drowns them."""
    known = query.terms[indexes.frequencies.counts[ids_of(query.terms)] > 0]
    for part, term_count, limit in _BY_WORDS:
        terms = known[parts_of(known) == part]
        terms = terms[best_first(tf_idf(terms, indexes.frequencies))[:term_count]]
        boosts = 1 + np.log(counts_of(terms).astype(np.float32))
        yield from indexes.words.search(ids_of(terms).tolist(), boosts.tolist(), limit)


def _fill_in_meaning(similarity: Columns) -> Columns:
    """The meaning of a few threads that are not embedded yet is guessed from their words. With many, it is left out."""
    if "meaning" not in similarity:
        return similarity
    is_known = ~np.isnan(similarity["meaning"])
    if is_known.all():
        return similarity
    filled = _without_meaning(similarity)
    if is_known.mean() >= _MIN_EMBEDDED_SHARE:
        words = overall(filled)
        for name in ("meaning", "title_meaning"):
            guess = np.interp(words, np.sort(words[is_known]), np.sort(similarity[name][is_known]))
            filled[name] = np.where(is_known, similarity[name], guess).astype(np.float32)
    return filled


def _without_meaning(similarity: Columns) -> Columns:
    return {name: column for name, column in similarity.items() if "meaning" not in name}
