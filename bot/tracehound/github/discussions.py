"""Reads a repository's Discussions, each with its accepted answer and none of its other comments."""

from collections.abc import Sequence

from pydantic import AwareDatetime, Field

from tracehound.github.failures import Forbidden
from tracehound.github.graphql import Node, RepositoryGraph, literal

PAGE_SIZE = 50
_POST = "url body createdAt authorAssociation author { __typename login }"
_DISCUSSION = f"number title updatedAt {_POST} answerChosenBy {{ __typename login }} answer {{ isMinimized {_POST} }}"


class Actor(Node):
    kind: str = Field(alias="__typename")  # A bot's login lacks `[bot]` here.
    login: str


class DiscussionPost(Node):
    url: str
    body: str
    created_at: AwareDatetime
    author_association: str | None = None
    author: Actor | None = None
    is_minimized: bool = False


class Discussion(DiscussionPost):
    number: int
    title: str
    updated_at: AwareDatetime
    answer: DiscussionPost | None = None
    answer_chosen_by: Actor | None = None


class _PageInfo(Node):
    has_next_page: bool
    end_cursor: str | None = None


class DiscussionPage(Node):
    nodes: list[Discussion | None]
    page_info: _PageInfo


def discussions_after(graph: RepositoryGraph, cursor: str | None) -> DiscussionPage:
    """Lists those that changed last first, since there is no filter by time."""
    arguments = f"first: {PAGE_SIZE}, after: {literal(cursor)}, orderBy: {{field: UPDATED_AT, direction: DESC}}"
    found = graph.ask(f"discussions({arguments}) {{ pageInfo {{ hasNextPage endCursor }} nodes {{ {_DISCUSSION} }} }}")
    if not found.get("discussions"):
        raise Forbidden("the token may not read discussions")
    return DiscussionPage.read(found["discussions"])


def discussions_numbered(graph: RepositoryGraph, numbers: Sequence[int]) -> list[Discussion]:
    """Leaves out those that are gone."""
    answers = graph.ask_each({number: f"discussion(number: {number}) {{ {_DISCUSSION} }}" for number in numbers})
    return [Discussion.read(answer) for answer in answers.values() if answer]
