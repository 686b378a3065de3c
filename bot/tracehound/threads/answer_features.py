"""Describes a reply that could be the answer: what it says, who wrote it, and how its thread went on."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import log1p

from tracehound.threads.reply_words import words_of
from tracehound.threads.thread import Post, Thread
from tracehound.threads.wording import Says

_RESERVATIONS = Says.ASKS | Says.PLANS | Says.ASKS_FOR_MORE | Says.NO_ANSWER | Says.GIVES_UP
_LABEL_WORD = re.compile(r"[a-z]+")
_SECONDS_OF_A_CLOSING_COMMENT = 120
_SECONDS_A_DAY = 86_400


@dataclass(frozen=True)
class Following:
    """What comes after a reply in its thread."""

    replies: int = 0
    said: Says = Says.NOTHING  # This is all that anyone says in them.
    response: Says | None = None  # This is what the reporter's next reply says, if there is one.
    distance: int = 0  # This many replies come before the reporter's next one.

    def preceded_by(self, says: Says, *, by_reporter: bool) -> "Following":
        if by_reporter:
            return Following(self.replies + 1, self.said | says, response=says)
        return Following(self.replies + 1, self.said | says, self.response, self.distance + 1)


def is_by_reporter(post: Post, thread: Thread) -> bool:
    return thread.author is not None and post.author == thread.author


def is_unreserved(says: Says) -> bool:
    """Returns True for a reply that neither asks, nor plans, nor gives up."""
    return not says & _RESERVATIONS


def thread_features(thread: Thread) -> dict[str, float]:
    """Returns the features that all replies of a thread share."""
    label_words = _LABEL_WORD.findall(" ".join(thread.labels).lower())
    return {
        "intercept": 1,
        "only_the_reporter_writes": all(is_by_reporter(post, thread) for post in thread.replies),
        "closed_with_a_comment": any(_is_closing_comment(post, thread) for post in thread.replies),
        **dict.fromkeys((f"label:{word}" for word in label_words), 1.5),
    }


def reply_features(thread: Thread, index: int, says: Says, following: Following, reason: str) -> dict[str, float]:
    """A feature that is left out is zero. The constant factors only bring the features to a like scale."""
    post = thread.replies[index]
    by_reporter = is_by_reporter(post, thread)
    has_response = following.response is not None
    words = words_of(post.body)
    seconds_to_closing = _seconds_to_closing(post, thread) or 0
    features: dict[str, float] = {
        f"reason:{reason}": 2,
        f"unreserved:{reason}": 2 * is_unreserved(says),
        "by_reporter": by_reporter,
        "reporter_goes_on": by_reporter and has_response,
        "reporter_is_silent": not (by_reporter or has_response),
        "is_last": not following.replies,
        "log_earlier_replies": log1p(index),
        "log_later_replies": log1p(following.replies),
        "log_words": log1p(min(words.length, 90)) / 2,
        "closes": _is_closing_comment(post, thread),
        "reporter_closes": by_reporter and _is_closing_comment(post, thread),
        "comes_after_closing": seconds_to_closing < -_SECONDS_OF_A_CLOSING_COMMENT,
        "log_days_to_closing": log1p(max(seconds_to_closing, 0) / _SECONDS_A_DAY) / 3,
    }
    features |= dict.fromkeys(_names("says", says), 1)
    features |= dict.fromkeys(_names("reporter_says" if by_reporter else "helper_says", says), 1)
    features |= dict.fromkeys(_names("later_says", following.said), 0.5)
    if following.response and not by_reporter:
        closeness = 1 / (1 + following.distance / 2)  # A later response may be meant for another reply.
        features |= dict.fromkeys(_names("reporter_responds", following.response), closeness)
    share = 1 / max(len(words.terms), 10) ** 0.25  # In a long reply, one word says less.
    return features | dict.fromkeys([f"word:{term}" for term in words.terms], share)


def _seconds_to_closing(post: Post, thread: Thread) -> float | None:
    return (thread.closed_at - post.created_at).total_seconds() if thread.closed_at and post.created_at else None


def _is_closing_comment(post: Post, thread: Thread) -> bool:
    seconds = _seconds_to_closing(post, thread)
    return seconds is not None and abs(seconds) <= _SECONDS_OF_A_CLOSING_COMMENT


@lru_cache(maxsize=10_000)
def _names(prefix: str, says: Says) -> list[str]:
    return [f"{prefix}_{sign.name}".lower() for sign in says]
