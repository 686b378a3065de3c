"""A problem is a set of one source's threads, with the answers that they share."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from tracehound.search.documents import Link, SearchDocument
from tracehound.search.taught import TaughtAnswer
from tracehound.threads.thread import Thread


class ProblemRecords(Protocol):
    """Each of these is a look-up by an index, so a problem costs the same in a source of any size."""

    def documents(self, numbers: Collection[int], *, with_terms: bool = True) -> list[SearchDocument]:
        """Returns the documents of those threads that exist. Only ranking needs the terms, which are large."""

    def links_to(self, numbers: Collection[int]) -> list[Link]: ...

    def with_error(self, keys: Collection[str], limit: int) -> list[int]:
        """Returns the newest threads that hold one of these messages or problem keys."""

    def thread(self, number: int) -> Thread | None: ...

    def joins(self, numbers: Collection[int]) -> dict[int, int]:
        """Returns the maintainers' joins from or to these issues, as the original of each duplicate."""

    def taught_answers(self, numbers: Collection[int], signature: str | None = None) -> list[TaughtAnswer]:
        """Returns those that were taught on these issues, or for that signature."""


@dataclass(frozen=True)
class Answer:
    """Says where an answer is. Its quotation and its fix are read from the stored thread when it is shown."""

    number: int  # This thread holds it.
    url: str
    title: str
    answer_url: str
    reason: str
    at: float | None
    reply: int | None = None  # This is its place among the thread's replies, where it was found and not taught.
    taught_on: int | None = None  # A maintainer named it on this issue.
    is_of_the_opening: bool = True  # It is False for the answer to an error that someone raised in a reply.


@dataclass(frozen=True)
class Problem:
    id: str  # It is equal for all members, and can change when threads do.
    members: tuple[SearchDocument, ...]  # The original comes first, and then the oldest.
    answers: tuple[Answer, ...]  # The best comes first.

    @property
    def numbers(self) -> list[int]:
        return [member.number for member in self.members]

    @property
    def open_numbers(self) -> list[int]:
        return [member.number for member in self.members if member.state == "open"]

    @property
    def answer(self) -> Answer | None:
        return self.answers[0] if self.answers else None

    def answer_for(self, number: int | None) -> Answer | None:
        """Returns the best answer that is news to that issue."""
        return next((answer for answer in self.answers if number not in (answer.number, answer.taught_on or -1)), None)
