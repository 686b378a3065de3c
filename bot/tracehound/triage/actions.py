"""A plan: the writes that bring an issue to its wanted state, and what to remember of it."""

from dataclasses import dataclass, field

from tracehound.search.taught import TaughtAnswer
from tracehound.triage.commands.state import GivenCommand
from tracehound.triage.labels import Label
from tracehound.triage.markers import WithdrawnLinks
from tracehound.triage.silence import Ending


@dataclass(frozen=True)
class PostReply:
    text: str


@dataclass(frozen=True)
class PostAnswer:
    command: GivenCommand
    text: str


@dataclass(frozen=True)
class EditComment:
    comment_id: int
    text: str


@dataclass(frozen=True)
class DeleteComment:
    comment_id: int


@dataclass(frozen=True)
class AddLabels:
    labels: tuple[Label, ...]


@dataclass(frozen=True)
class RemoveLabel:
    name: str


@dataclass(frozen=True)
class React:
    comment_id: int
    reaction: str


Action = PostReply | PostAnswer | EditComment | DeleteComment | AddLabels | RemoveLabel | React


@dataclass(frozen=True)
class Join:
    """A maintainer has put an issue into the problem of another or, with no original, has taken that back."""

    number: int
    original: int | None


@dataclass(frozen=True)
class Plan:
    outcome: Ending
    actions: tuple[Action, ...] = ()  # They are to be done in this order.
    is_asked: bool = False  # A maintainer or the operator asked, so the writes do not count against the author.
    is_diagnosed: bool = False  # The outcome rests on the text as it is now.
    is_finding_new: bool = False  # The reply and the labels follow from that diagnosis.
    reply: str | None = None  # This is the reply as we have written it, or as we would but for a dry run.
    labels: tuple[Label, ...] = ()
    quoted_words: frozenset[str] = frozenset()
    withdrawn_links: WithdrawnLinks = field(default_factory=dict)
    taught_answer: TaughtAnswer | None = None
