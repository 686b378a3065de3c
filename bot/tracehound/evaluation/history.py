"""Walks through one repository's issues in the order that they were opened, with only what was known by then."""

import heapq
import math
import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from tracehound.report import Report
from tracehound.search.documents import (
    Link,
    ParsedOpening,
    ParsedReply,
    SearchDocument,
    assemble_document,
    links_of,
    problem_key_of,
    read_opening,
    read_reply,
    read_thread,
)
from tracehound.search.embeddings import Embedder, Vectors
from tracehound.search.index.indexes import Indexes
from tracehound.search.ranking.candidates import NEWEST
from tracehound.search.ranking.query import Query, Source, make_query
from tracehound.search.taught import TaughtAnswer
from tracehound.search.terms import Terms, terms_of_replies
from tracehound.threads.links import mentions_in_reply
from tracehound.threads.thread import Thread, seconds

_MAX_MODEL_THREADS = 8
_NO_TERMS = terms_of_replies(Counter())
_STILL_OPEN = {"state": "open", "state_reason": None, "closed_at": None, "duplicate_of": None, "fix": None}


@dataclass
class _ThreadSoFar:
    final: Thread
    opening: ParsedOpening
    replies: list[ParsedReply] = field(default_factory=list)
    is_closed: bool = False
    document: SearchDocument | None = None  # It is made when it is first asked for after a change.

    def as_thread(self) -> Thread:
        """Nothing tells when a label was set or a comment pinned. A pin is taken to come with the closing."""
        replies = self.final.replies[: len(self.replies)]
        if self.is_closed or self.final.is_discussion:
            return self.final.model_copy(update={"labels": [], "replies": replies})
        replies = [post.model_copy(update={"is_pinned": False}) if post.is_pinned else post for post in replies]
        return self.final.model_copy(update={"labels": [], "replies": replies, **_STILL_OPEN})


class History:
    """Stands in for the SQL records of one source. It learns of a comment or a closing only when its time has come."""

    def __init__(self, address: str) -> None:
        self.source = Source(address, self, Indexes(), is_own=True)
        self.threads: dict[int, _ThreadSoFar] = {}
        self._events: list[tuple[float, int, bool]] = []  # Each has a time, a thread, and True for its closing.
        self._links: dict[int, dict[int, Link]] = defaultdict(dict)  # The keys are the target, then the origin.
        self._by_error: dict[str, set[int]] = defaultdict(set)
        self._unwritten: list[tuple[int, Terms]] = []
        self._now = 0.0

    def record(self, thread: Thread, opening: ParsedOpening) -> None:
        """Takes in a thread that has just been opened, and schedules what happens to it later."""
        number = thread.number
        self.threads[number] = _ThreadSoFar(thread, opening)
        self._record_latest_post(self.threads[number])
        time = seconds(thread.created_at) or 0
        for post in thread.replies:
            if not post.created_at:  # What follows it cannot be placed in time either.
                break
            time = max(time, post.created_at.timestamp())
            heapq.heappush(self._events, (time, number, False))
        if thread.state == "closed" and thread.closed_at:
            heapq.heappush(self._events, (thread.closed_at.timestamp(), number, True))

    def add(self, thread: Thread, opening: ParsedOpening, vectors: Vectors | None) -> None:
        """Records a thread, and lets the search find it."""
        self.record(thread, opening)
        number = thread.number
        indexes = self.source.indexes
        indexes.frequencies.add(opening.terms)
        if vectors is not None:
            indexes.vectors.put(number, vectors)
        # A write to the word index is slow, and the newest threads are candidates without it.
        self._unwritten.append((number, opening.terms))
        if len(self._unwritten) == NEWEST:
            indexes.words.write(self._unwritten)
            self._unwritten.clear()

    def advance_to(self, now: float) -> None:
        self._now = now
        while self._events and self._events[0][0] < now:
            _, number, is_closing = heapq.heappop(self._events)
            thread = self.threads[number]
            thread.document = None
            if is_closing:
                thread.is_closed = True
                if thread.final.duplicate_of is not None:
                    self._record_links(thread)
            else:
                thread.replies.append(read_reply(thread.final.replies[len(thread.replies)], self.source.address))
                self._record_latest_post(thread)

    def documents(self, numbers: Collection[int], *, with_terms: bool = True) -> list[SearchDocument]:
        return [self._document(self.threads[number]) for number in numbers if number in self.threads]

    def links_to(self, numbers: Collection[int]) -> list[Link]:
        return [link for number in numbers if number in self._links for link in self._links[number].values()]

    def with_error(self, keys: Collection[str], limit: int) -> list[int]:
        return heapq.nlargest(limit, {number for key in keys for number in self._by_error.get(key, ())})

    def newest(self, limit: int) -> list[int]:
        return list(self.threads)[-limit:]

    def thread(self, number: int) -> Thread | None:
        """A fix counts as unreleased until the day of its release."""
        thread = self.threads[number].as_thread() if number in self.threads else None
        if thread and thread.fix and thread.fix.release and thread.fix.release.published_at.timestamp() >= self._now:
            unreleased = thread.fix.model_copy(update={"release": None, "is_unreleased": True})
            return thread.model_copy(update={"fix": unreleased})
        return thread

    def joins(self, numbers: Collection[int]) -> dict[int, int]:
        """A history is replayed as if Tracehound had not been there, so nobody has given it a command."""
        return {}

    def taught_answers(self, numbers: Collection[int], signature: str | None = None) -> list[TaughtAnswer]:
        return []

    def _document(self, thread: _ThreadSoFar) -> SearchDocument:
        thread.document = thread.document or assemble_document(thread.as_thread(), thread.opening, thread.replies)
        return thread.document

    def _record_latest_post(self, thread: _ThreadSoFar) -> None:
        post = thread.replies[-1] if thread.replies else thread.opening
        if post.error:
            self._by_error[post.error.key].add(thread.final.number)
        if post.problem_key and problem_key_of(thread.as_thread(), thread.opening, thread.replies) == post.problem_key:
            self._by_error[post.problem_key].add(thread.final.number)
        if post.mentions:
            self._record_links(thread)

    def _record_links(self, thread: _ThreadSoFar) -> None:
        for link in links_of(thread.as_thread(), thread.opening, thread.replies):
            self._links[link.target][link.origin] = link


@dataclass(frozen=True)
class Moment:
    """An issue has just been opened. The history moves on once the next moment is asked for."""

    thread: Thread
    query: Query
    history: History
    later_links: dict[int, bool]  # These are labels, which no ranking may read.


def walk(threads: Sequence[Thread], embedder: Embedder | None) -> Iterator[Moment]:
    """The threads must be of one source, with distinct numbers, in time order."""
    history = History(threads[0].source_address)
    reports = [read_thread(thread) for thread in threads]
    # The model runs ahead of the replay, on the other cores.
    pool = ThreadPoolExecutor(min(_MAX_MODEL_THREADS, os.cpu_count() or 1))
    try:
        embeddings = pool.map(embedder.embed, reports) if embedder else [None] * len(reports)
        for thread, report, vectors in zip(threads, reports, embeddings, strict=True):
            now = seconds(thread.created_at) or 0
            history.advance_to(now)
            query = make_query(report, vectors, now, thread.number, thread.author)
            if not thread.is_discussion:  # A discussion can be linked, and gets no reply.
                yield Moment(thread, query, history, later_links(thread, history.threads))
            history.add(thread, read_opening(report, query.terms, history.source.address), vectors)
    finally:
        pool.shutdown(cancel_futures=True)


def whole_history(threads: Sequence[Thread], reports: Mapping[int, Report]) -> History:
    """Returns the history as it ended, without the indexes that only a search needs."""
    history = History(threads[0].source_address)
    for thread in threads:
        history.record(thread, read_opening(reports[thread.number], _NO_TERMS, history.source.address))
    history.advance_to(math.inf)
    return history


def later_links(thread: Thread, older: Collection[int]) -> dict[int, bool]:
    """Returns the older issues that a thread's commenters linked, each with True if they called it the same."""
    links: dict[int, bool] = {}
    for post in thread.replies:
        for mention in mentions_in_reply(post.body, thread.source_address):
            if mention.number in older and not post.is_by_bot:
                links[mention.number] = links.get(mention.number, False) or mention.says_same
    return links
