"""Reads why issues were closed: by which change, or as a duplicate of which issue. Only GraphQL tells."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

from pydantic import AwareDatetime, Field

from tracehound.github.failures import Unsupported
from tracehound.github.graphql import Node, RepositoryGraph

_Item = TypeVar("_Item")
_PULL_REQUEST = "number url mergedAt mergeCommit { oid }"
# Each is asked for as long as the server knows the field that it is listed under.
_FIELDS = {
    "duplicateOf": "duplicateOf { number url }",
    "closedByPullRequestsReferences": (
        f"closedByPullRequestsReferences(first: 10, includeClosedPrs: true) {{ nodes {{ {_PULL_REQUEST} }} }}"
    ),
    "closer": (
        "closings: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { closer {"
        f" ... on PullRequest {{ {_PULL_REQUEST} }} ... on Commit {{ url oid committedDate }} }} }} }} }}"
    ),
    "canonical": (
        "marks: timelineItems(last: 5, itemTypes: [MARKED_AS_DUPLICATE_EVENT, UNMARKED_AS_DUPLICATE_EVENT]) { nodes {"
        " __typename ... on MarkedAsDuplicateEvent { canonical { ... on Issue { number url } } }"
        " ... on UnmarkedAsDuplicateEvent { canonical { ... on Issue { number url } } } } }"
    ),
}


class _List(Node, Generic[_Item]):
    nodes: list[_Item | None] | None = None


def _items(listed: _List[_Item] | None) -> list[_Item]:
    return [item for item in (listed and listed.nodes) or () if item is not None]


class _Commit(Node):
    oid: str


class _Reference(Node):
    number: int | None = None
    url: str = ""


class Change(_Reference):
    """A pull request, or a commit, which has no number."""

    merged_at: AwareDatetime | None = None
    merge_commit: _Commit | None = None
    oid: str | None = None
    committed_date: AwareDatetime | None = None

    @property
    def commit(self) -> str | None:
        """After a squash or a rebase too, the merge commit is the one on the base branch."""
        return self.merge_commit.oid if self.merge_commit else self.oid


class _ClosedEvent(Node):
    closer: Change | None = None


class _Mark(Node):
    kind: str = Field(alias="__typename")
    canonical: _Reference | None = None


class Closing(Node):
    """What another repository holds is left out, since that repository may be private."""

    url: str
    state: Literal["OPEN", "CLOSED"]
    closed_at: AwareDatetime | None = None
    duplicate_of: _Reference | None = None
    closed_by_pull_requests_references: _List[Change] | None = None
    closings: _List[_ClosedEvent] | None = None
    marks: _List[_Mark] | None = None

    @property
    def original(self) -> int | None:
        """A "Duplicate of #12" comment leaves a mark on both issues, which a later event can undo."""
        marked = None
        for mark in _items(self.marks):
            if mark.canonical and mark.canonical.url != self.url:
                marked = mark.canonical if mark.kind == "MarkedAsDuplicateEvent" else None
        original = self.duplicate_of or marked
        return original.number if original and self._is_own(original) else None

    @property
    def change(self) -> Change | None:
        """Returns what closed the issue or, where a person did, the last linked pull request merged before that."""
        for event in _items(self.closings):
            if event.closer and event.closer.url:
                return event.closer if self._is_own(event.closer) else None
        linked = filter(self._is_own, _items(self.closed_by_pull_requests_references))
        merged = {pull.merged_at: pull for pull in linked if pull.merged_at}
        in_time = [time for time in merged if self.closed_at and time <= self.closed_at]
        return merged[max(in_time)] if in_time else None

    def _is_own(self, reference: _Reference) -> bool:
        return reference.url.startswith(self.url.rpartition("/issues/")[0] + "/")


def read_closings(graph: RepositoryGraph, numbers: Sequence[int]) -> dict[int, Closing]:
    """Leaves out an issue that is gone. Raises Unsupported where the server has none of this."""
    fields = _FIELDS
    while True:
        selection = " ".join(fields.values())
        queries = {number: f"issue(number: {number}) {{ url state closedAt {selection} }}" for number in numbers}
        try:
            return {number: Closing.read(answer) for number, answer in graph.ask_each(queries).items() if answer}
        except Unsupported as refusal:
            known = {name: field for name, field in fields.items() if name not in refusal.details}
            if known == fields:
                raise
            fields = known
