"""Decides whether a thread holds an answer, and in which reply. A closed thread is not always a resolved one.

What people marked comes first. Otherwise rules pick the replies that could be the answer, and a linear model scores
them. `tracehound.evaluation.answers` fits its weights.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import exp
from pathlib import Path

from tracehound.threads.answer_features import Following, is_by_reporter, is_unreserved, reply_features, thread_features
from tracehound.threads.quotation import quote_fix
from tracehound.threads.thread import Post, Thread
from tracehound.threads.wording import Says, what_it_says

WEIGHTS_PATH = Path(__file__).with_name("answer_weights.json")
# Cross-validation chose these odds, as about the highest at which three in four solved threads are still found.
LEAST_ODDS = 1.7
# A role says no more than the wording about whether a reply is an answer. But only a maintainer's may be quoted.
_PREFERENCE_FOR_A_MAINTAINER = 2
_HELPS = Says.ADVISES | Says.EXPLAINS | Says.OWN_FIX | Says.SHOWS | Says.FIXED
_CREDITS_A_HELPER = Says.THANKS | Says.AGREES | Says.ADDRESSES
_OWN_FIX = "the reporter's own fix"
_REPLIES_TO_A_REPLY = 6  # An answer to an error that was raised in a reply must come within this many.
_MAX_CANDIDATES = 50


@dataclass(frozen=True)
class Answer:
    index: int  # It counts the replies from 0.
    reason: str


@dataclass(frozen=True)
class Candidate:
    answer: Answer
    features: dict[str, float]
    is_by_maintainer: bool = False


def find_answer(thread: Thread) -> Answer | None:
    return _marked_answer(thread) or choose_answer(thread, candidates_in(thread), shipped_weights())


def find_answer_to(thread: Thread, index: int) -> Answer | None:
    """Finds the answer to a problem that someone raised in that reply, by treating it as a thread of its own."""
    if thread.state == "open":
        return None
    following = thread.replies[index + 1 : index + 1 + _REPLIES_TO_A_REPLY]
    own = {"author": thread.replies[index].author, "replies": following, "state": "closed", "state_reason": None}
    # The thread's closing, fix and labels are about its first post.
    answer = find_answer(thread.model_copy(update={**own, "closed_at": None, "fix": None, "labels": []}))
    return Answer(index + 1 + answer.index, "the answer to it") if answer else None


@cache
def shipped_weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_PATH.read_bytes()))


def choose_answer(thread: Thread, candidates: list[Candidate], weights: Mapping[str, float]) -> Answer | None:
    """The model learned from long discussions and undervalues a curt reply, so rules take the plainest cases."""
    if not candidates:
        return None
    last = candidates[-1].answer
    post = thread.replies[last.index]
    says = what_it_says(post.body)
    is_last_word = last.index == len(thread.replies) - 1 and is_unreserved(says) and Says.COMPLAINS not in says
    if is_last_word and last.reason == _OWN_FIX and Says.SUBSTANCE in says and not says & _CREDITS_A_HELPER:
        return last
    if answer := _likeliest(candidates, weights) or _word_of_the_fix(thread, candidates):
        return answer
    return last if is_last_word and (Says.FIXED in says or (Says.ADVISES in says and quote_fix(post.body))) else None


def _likeliest(candidates: list[Candidate], weights: Mapping[str, float]) -> Answer | None:
    """Returns the likeliest candidate, if all of them together are likely enough against there being no answer."""
    odds = {candidate.answer: odds_of(candidate, weights) for candidate in candidates}
    if sum(odds.values()) <= LEAST_ODDS:
        return None

    def merit(candidate: Candidate) -> float:
        return odds[candidate.answer] * (_PREFERENCE_FOR_A_MAINTAINER if candidate.is_by_maintainer else 1)

    return max(candidates, key=merit).answer


def odds_of(candidate: Candidate, weights: Mapping[str, float]) -> float:
    """Most words have no weight, and count for nothing."""
    features = candidate.features
    return exp(sum(weights[name] * features[name] for name in features.keys() & weights.keys()))


def candidates_in(thread: Thread) -> list[Candidate]:
    """Returns the replies that could be the answer, in the thread's order. Of very many, it returns the last."""
    if thread.state == "open" or thread.state_reason == "duplicate":
        return []
    shared = thread_features(thread)
    candidates: list[Candidate] = []
    following = Following()
    for index, post in reversed(list(enumerate(thread.replies))):
        says = what_it_says(post.body)
        by_reporter = is_by_reporter(post, thread)
        if post.is_by_bot:
            says &= Says.GIVES_UP  # All that a bot can tell us is that the thread went stale.
        elif not _is_denied(following):
            reason = _reporters_reason(thread, says) if by_reporter else _helpers_reason(thread, post, says, following)
            if reason:
                features = shared | reply_features(thread, index, says, following, reason)
                candidates.append(Candidate(Answer(index, reason), features, bool(post.is_by_maintainer)))
        if len(candidates) == _MAX_CANDIDATES:
            break
        following = following.preceded_by(says, by_reporter=by_reporter)
    return candidates[::-1]


def _marked_answer(thread: Thread) -> Answer | None:
    """A pinned comment can also be a plea for logs or a report of progress, so it has to offer something."""
    for index, post in enumerate(thread.replies):
        if post.is_accepted:
            return Answer(index, "accepted answer")
        if post.is_pinned and _offers_a_fix(what_it_says(post.body)):
            return Answer(index, "the pinned comment")
    return None


def _offers_a_fix(says: Says) -> bool:
    if says & (Says.FIXED | Says.OWN_FIX):
        return True
    return bool(says & (Says.ADVISES | Says.EXPLAINS)) and Says.ASKS_FOR_MORE not in says


def _word_of_the_fix(thread: Thread, candidates: list[Candidate]) -> Answer | None:
    """Where a change is known to have closed the thread, the last reply that names or announces it is the answer."""
    if not thread.fix:
        return None
    number = thread.fix.pull_request
    for candidate in reversed(candidates):
        body = thread.replies[candidate.answer.index].body
        says = what_it_says(body)
        names_it = number is not None and re.search(rf"(?:#|/pull/){number}\b", body)
        if (names_it or Says.FIXED in says) and not says & (Says.FAILED | Says.ENDS_ASKING):
            return Answer(candidate.answer.index, "reported fixed")
    return None


def _reporters_reason(thread: Thread, says: Says) -> str | None:
    """Returns why the reporter's reply could be the answer, or None if it could not."""
    if Says.FAILED in says:
        return None
    if Says.OWN_FIX in says:
        return _OWN_FIX
    if says & (Says.WORKED | Says.FIXED):
        return "what worked for the reporter"
    return "what the reporter found" if _is_completed(thread) else None


def _helpers_reason(thread: Thread, post: Post, says: Says, following: Following) -> str | None:
    """Does the same for anyone else's reply.

    In a thread that nobody closed as done, the reporter must confirm it. A maintainer needs no confirmation, because
    many close a question as not planned once they have answered it.
    """
    response = following.response or Says.NOTHING
    needs_confirmation = not (_is_completed(thread) or (thread.state == "closed" and post.is_by_maintainer))
    if Says.FIXED in says and not needs_confirmation:
        return "reported fixed"
    if says & _HELPS and Says.WORKED in response:
        return "the reporter says it worked"
    if needs_confirmation:
        return None
    if Says.THANKS in response:
        return "the reply that the reporter thanked"
    if Says.ADVISES in says:
        return "the advice that it was closed on"
    return "the explanation that it was closed on"


def _is_completed(thread: Thread) -> bool:
    return thread.state == "closed" and thread.state_reason != "not_planned"


def _is_denied(following: Following) -> bool:
    response = following.response or Says.NOTHING
    return Says.FAILED in response and Says.WORKED not in response
