"""Orders one source's candidates, and gives the best a chance that is comparable across sources."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tracehound.search.documents import SearchDocument
from tracehound.search.ranking.candidates import gather_candidates
from tracehound.search.ranking.features import history_features, score_features, text_features
from tracehound.search.ranking.query import Query, Source
from tracehound.search.ranking.similarity import Column, Columns, best_first
from tracehound.search.ranking.weights import Model, Weights, model_name, weighted

_GIVEN_A_CHANCE = 2  # Chances are fitted on so many of the best that could be shown, and mean nothing further down.
_MIN_LINKS_OF_A_HISTORY = 5
_USUAL_CANDIDATES = 150
# People link busy threads for many reasons, so history alone overrates a busy thread that only shares a subject. Each
# feature here has a weight, from a logistic regression on 169 links of astral-sh/uv that a model labelled as worth the
# click or not, and the value at which it changes nothing.
_RELEVANCE = {
    "meaning_with_linkers": (3.7, 0.72),
    "phrases": (2.1, 0.2),
    "text_in_replies": (1.9, 0.38),
    "error": (1.3, 0.1),
    "title_covered": (0.5, 0.5),
    "idle_months": (0.45, 0.5),
}


@dataclass(frozen=True, slots=True)
class Ranked:
    document: SearchDocument
    chance: float  # This is roughly the probability that people would link it from the report.
    similarity: float  # This is the cosine of their words.
    is_cited: bool
    is_by_history: bool  # The chance rests on how its own repository links threads.
    relevance: float = 0  # This is added to the chance's log odds, to say how likely the link is to be of use.


def rank(query: Query, source: Source, weights: Weights) -> list[Ranked]:
    """Returns the best first. A forum, a young repository and someone else's are judged by their text alone."""
    candidates = gather_candidates(query, source)
    if not candidates:
        return []
    is_own_repository = source.is_own and "/" in source.address
    has_history = is_own_repository and len(candidates.links) >= _MIN_LINKS_OF_A_HISTORY
    model = weights[model_name(has_meaning=candidates.has_meaning, has_history=has_history)]
    features = text_features(query, candidates)
    if has_history:
        features |= history_features(query, candidates)
    scores = weighted(model.order, features)
    chances = np.zeros(len(scores))
    if source.indexes.frequencies.threads:  # Until there is an index, only a shared error is evidence.
        best = best_to_show(scores, candidates.could_be_shown)
        chances[best] = _chances(model, features, scores)[best]
    relevances = relevance_of(features) if has_history else np.zeros(len(scores))
    columns = (column.tolist() for column in (chances, candidates.similarity["text"], relevances))
    ranked = [
        Ranked(document, chance, similarity, document.number in candidates.cited, has_history, relevance)
        for document, chance, similarity, relevance in zip(candidates.documents, *columns, strict=True)
    ]
    return [ranked[row] for row in best_first(scores).tolist()]


def relevance_of(features: Columns) -> Column:
    terms = [weight * (features[name] - usual) for name, (weight, usual) in _RELEVANCE.items() if name in features]
    return np.asarray(np.sum(terms, axis=0), np.float32)


def best_to_show(scores: Column, could_be_shown: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Returns the rows of the few candidates that are given a chance."""
    order = best_first(scores)
    return order[could_be_shown[order]][:_GIVEN_A_CHANCE]


def _chances(model: Model, features: Columns, scores: Column) -> Column:
    log_odds = weighted(model.chance, features | score_features(scores))
    log_odds += np.log(min(1, len(scores) / _USUAL_CANDIDATES))  # To be the best of a handful says little.
    return np.asarray(1 / (1 + np.exp(-log_odds.clip(-30, 30))), np.float32)
