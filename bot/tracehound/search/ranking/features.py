"""Works out what each candidate is judged by. Operators' files of weights use these names, so none is renamed."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tracehound.search.ranking.candidates import Candidates
from tracehound.search.ranking.query import Query
from tracehound.search.ranking.similarity import Column, Columns, overall
from tracehound.search.same_error import Sameness

_LINEAR = ("meaning", "title_meaning", "title_covered", "title_covered_by_replies", "their_title_covered")
_DAY = 24 * 3600
_RECENT_DAYS = 45
_QUIET_DAYS = 2
_VOTE_SHARPNESS = 15


def text_features(query: Query, candidates: Candidates) -> Columns:
    """Returns the features that the threads of any source have."""
    documents = candidates.documents
    similarity = candidates.similarity
    # Cosines of words are mostly small, and their roots spread them out.
    measures = {name: column if name in _LINEAR else np.sqrt(column) for name, column in similarity.items()}
    del measures["text"]
    sameness = np.array([query.error.closest(document.errors) if query.error else 0 for document in documents])
    is_same = sameness >= Sameness.MESSAGE
    return measures | _as_columns(
        {
            "place_by_likeness": np.log1p(_places(overall(similarity))),
            "place_by_replies": np.log1p(_places(similarity["text_in_replies"] + similarity["title_in_replies"] / 2)),
            "has_replies": [document.replies > 0 for document in documents],
            "same_error": is_same / np.sqrt(max(1, is_same.sum())),
            "same_call": sameness == Sameness.CALL,
            "same_error_in_reply": sameness == Sameness.IN_A_REPLY,
            "length": np.log1p([len(document.terms) for document in documents]),
            "cited": [document.number in candidates.cited for document in documents],
        }
    )


def history_features(query: Query, candidates: Candidates) -> Columns:
    """Returns the features of a repository whose people link its threads to each other."""
    documents = candidates.documents
    # Time stands still in a repository that has been quiet, and in an export from long ago.
    last_activity = max(document.active_at or query.asked_at for document in documents)
    now = min(query.asked_at, last_activity + _QUIET_DAYS * _DAY)
    idle = _days(now, [document.active_at for document in documents])
    is_open = np.array([document.state == "open" for document in documents])
    is_by_reporter = np.array([bool(query.author) and document.author == query.author for document in documents])
    place = np.log1p(_places(overall(candidates.similarity)))
    by_links = _link_features(candidates, now)
    is_cited = np.array([document.number in candidates.cited for document in documents])
    age = np.log(_days(now, [document.created_at for document in documents]) + 0.1)
    return _as_columns(
        {
            **by_links,
            **candidates.group_similarity,
            **{f"place_by_{name}": np.log1p(_places(column)) for name, column in candidates.group_similarity.items()},
            "links_times_place": np.multiply(by_links["links"], place),
            "links_made": np.log1p([len(document.links) for document in documents]),
            "same_author": is_by_reporter,
            "reporter_is_a_regular": np.full(len(documents), np.log1p(is_by_reporter.sum())),
            "place_if_open": is_open * place,
            "is_duplicate": [document.duplicate_of is not None for document in documents],
            "people": np.log1p([document.people for document in documents]),
            "age": age,
            "idle_days": np.log(idle + 0.1),
            "idle_months": np.log1p(idle / 30),
            "is_open": is_open,
            "idle_days_if_closed": ~is_open * np.log(idle + 0.1),
            # That the reporter cites or wrote a thread makes the other signs count for less.
            "is_open_if_cited": is_cited & is_open,
            "links_if_cited": np.multiply(is_cited, by_links["links"]),
            "place_if_cited": is_cited * place,
            "age_if_same_author": is_by_reporter * age,
        }
    )


def score_features(scores: Column) -> Columns:
    """Returns what the chance needs besides: a constant, and each candidate's share of the softmax of the scores."""
    lead = scores - scores.max()
    log_share = lead - np.log(np.exp(lead).sum())
    return {"base": np.ones_like(scores), "log_share": log_share, "share": np.exp(log_share)}


def _link_features(candidates: Candidates, now: float) -> dict[str, ArrayLike]:
    """Threads vote for those that they link to, the more so the more they are like the report."""
    documents = candidates.documents
    links = candidates.links
    rows = {document.number: row for row, document in enumerate(documents)}
    targets = np.array([rows[link.target] for link in links], int)
    origins = np.array([rows.get(link.origin, -1) for link in links], int)
    says_same = np.array([link.says_same for link in links], float)
    similarity = overall(candidates.similarity)
    links_made = [max(1, len(document.links)) for document in documents]
    # Each of these ends with a zero, which row -1 finds for an origin that is no candidate.
    alike = np.append(similarity / max(similarity.max(), 1e-6), 0)
    sharp_vote = np.append(np.exp((similarity - similarity.max()) * _VOTE_SHARPNESS), 0)
    broad_vote = np.append(((1 + _places(similarity)) * links_made) ** -0.5, 0)

    def received(amounts: ArrayLike) -> NDArray[np.float64]:
        return np.bincount(targets, np.asarray(amounts, float), len(documents)).astype(float)

    def greatest(at: NDArray[np.int64], amounts: NDArray[np.float64]) -> NDArray[np.float64]:
        most = np.zeros(len(documents) + 1)
        np.maximum.at(most, at, amounts)
        return most[:-1]

    return {
        "links": np.log1p(received([link.origin > link.target for link in links])),
        "links_as_same": np.log1p(received(says_same)),
        "recent_links": np.log1p(received(np.exp(-_days(now, [link.at for link in links]) / _RECENT_DAYS))),
        "votes": np.log1p(5 * received(broad_vote[origins])),
        "votes_as_same": np.log1p(5 * received(sharp_vote[origins] * says_same)),
        "best_linker": greatest(targets, alike[origins]) ** 2,
        "mean_linker": received(alike[origins]) / (1 + received(np.ones(len(links)))),
        "best_linked": greatest(origins, alike[targets]) ** 2,
    }


def _places(scores: NDArray[np.floating]) -> NDArray[np.int64]:
    """Returns, for each score, how many are better."""
    return np.searchsorted(np.sort(-scores), -scores)


def _days(now: float, times: Sequence[float | None]) -> NDArray[np.float64]:
    """Returns how long ago each time was. An unknown time counts as a year ago."""
    return np.array([max(0, now - time) / _DAY if time else 365 for time in times], float)


def _as_columns(features: Mapping[str, ArrayLike]) -> Columns:
    return {name: np.asarray(values, np.float32) for name, values in features.items()}
