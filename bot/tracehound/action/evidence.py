"""What an issue shows of the Action's earlier runs. Each request is made only if something depends on it."""

from dataclasses import dataclass
from functools import cached_property

from tracehound.action.notes import OwnComment, own_comments
from tracehound.github.payloads import Comment, Issue
from tracehound.github.workflow import WORKFLOW_LOGIN, IssueEvent, Traces
from tracehound.triage.config import LabelNames
from tracehound.triage.conversation import Conversation
from tracehound.triage.labels import duplicate_label, family_label, needs_repro_label
from tracehound.triage.markers import MARKER, marker_of
from tracehound.triage.snapshot import Setup

# A deleted comment leaves no event, so this reaction on the issue shows that there was a reply. It is not 👀, which
# many other workflows leave under the same name.
REPLIED_REACTION = "rocket"


@dataclass(frozen=True)
class Evidence:
    issue: Issue
    listed_comments: list[Comment]
    setup: Setup
    traces: Traces

    @cached_property
    def own(self) -> list[OwnComment]:
        return own_comments(self.issue, self.listed_comments)

    @property
    def reply(self) -> OwnComment | None:
        return self.own_with(MARKER)

    def own_with(self, marker: str) -> OwnComment | None:
        return next((own for own in self.own if own.marker == marker), None)

    @cached_property
    def comments(self) -> list[Comment]:
        """The comments as the planner is to see them: ours without their notes, and none of other workflows."""
        others = [comment for comment in self.listed_comments if comment.author != WORKFLOW_LOGIN]
        return sorted([*others, *(own.comment for own in self.own)], key=lambda comment: comment.id)

    @cached_property
    def conversation(self) -> Conversation:
        return Conversation(self.issue, self.comments, WORKFLOW_LOGIN, self.setup.config.command)

    @cached_property
    def markers_of_apps(self) -> set[str | None]:
        """A repository may have run Tracehound as an App before, and what that has said is not said again."""
        by_apps = [comment for comment in self.comments if comment.is_by_bot and comment.author != WORKFLOW_LOGIN]
        return {marker_of(comment.body.rstrip().rpartition("\n")[2]) for comment in by_apps}

    @cached_property
    def events(self) -> list[IssueEvent] | None:
        return self.traces.events(self.issue.number)

    @cached_property
    def replied_reactions(self) -> list[int] | None:
        """It is None on a server that keeps no reactions."""
        return self.traces.issue_reactions(self.issue.number, REPLIED_REACTION)

    @cached_property
    def has_replied(self) -> bool:
        """Without reactions, one of our labels stands in for the reply that it usually comes with."""
        if self.reply:
            return True
        if self.replied_reactions is None:
            return bool(self.our_labellings)
        return bool(self.replied_reactions)

    @cached_property
    def our_labellings(self) -> list[IssueEvent]:
        """The events in which a workflow set a label that is one of Tracehound's by its name."""
        names = _label_names(self.setup.config.labels, self.setup.rulebook.families)
        labellings = [event for event in self.events or () if event.event == "labeled" and event.is_by_workflow]
        return [event for event in labellings if event.label and event.label.name.lower() in names]

    @property
    def last_write_at(self) -> float:
        times = [own.comment.updated_at for own in self.own if own.marker == MARKER and own.is_intact]
        times += [event.created_at for event in self.our_labellings]
        return max((time.timestamp() for time in times if time), default=0)


def _label_names(names: LabelNames, families: set[str]) -> set[str]:
    labels = [needs_repro_label(names), duplicate_label(names), *(family_label(names, family) for family in families)]
    return {label.name.lower() for label in labels if label}
