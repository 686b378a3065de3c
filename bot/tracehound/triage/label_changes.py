"""Works out which labels to add and to remove. Only a label that we put on is ever taken off."""

from tracehound.triage.actions import Action, AddLabels, RemoveLabel
from tracehound.triage.commands.state import Verb
from tracehound.triage.decision import Decision
from tracehound.triage.labels import needs_repro_label
from tracehound.triage.memory import LabelState
from tracehound.triage.snapshot import Snapshot


def label_changes(snapshot: Snapshot, decision: Decision) -> list[Action]:
    states = snapshot.memory.labels
    commands = snapshot.commands
    present = {label.name.lower(): label.name for label in snapshot.conversation.issue.labels}
    wanted = {label.name.lower(): label for label in decision.labels or ()}
    ours = {name for name, state in states.items() if state in (LabelState.APPLIED, LabelState.UNCONFIRMED)}
    own = {name.lower() for name in snapshot.setup.config.labels.own}  # They do not go with a reply, so they stay.
    unwanted = set() if decision.labels is None else ours - own - set(wanted)
    # A label that we applied and that is gone was taken off by someone, whether or not the event reached us.
    declined = {name for name, state in states.items() if state in (LabelState.APPLIED, LabelState.DECLINED)}
    if commands.runs_now:
        declined.clear()

    needs_repro = needs_repro_label(snapshot.setup.config.labels)
    if needs_repro:
        name = needs_repro.name.lower()
        if commands.is_new(Verb.REPRO) and not snapshot.is_requested_repro_given:
            wanted[name] = needs_repro
            declined.discard(name)
            unwanted.discard(name)
        elif _is_waiting_over(snapshot, decision):
            wanted.pop(name, None)
            unwanted |= ours & {name}
        elif snapshot.is_requested_repro_given is False or _is_request_kept_in_labels_only(snapshot, decision):
            unwanted.discard(name)

    added = tuple(label for name, label in wanted.items() if name not in present and name not in declined)
    removed = [RemoveLabel(written) for name, written in present.items() if name in unwanted]
    return [AddLabels(added), *removed] if added else [*removed]


def _is_waiting_over(snapshot: Snapshot, decision: Decision) -> bool:
    """Returns True once nobody is waiting for a repro any more."""
    if snapshot.commands.runs_now or snapshot.commands.is_muted:
        return False
    if _is_solved(snapshot):
        return True
    if snapshot.is_requested_repro_given is None:
        return decision.drops_request
    return snapshot.is_requested_repro_given


def _is_solved(snapshot: Snapshot) -> bool:
    """A closed issue waits for nothing. But a maintainer's own unmet request is often why it was not planned."""
    issue = snapshot.conversation.issue
    if snapshot.is_settled:
        return True
    command = snapshot.commands.last(Verb.REPRO)
    if issue.state != "closed":
        return False
    if not command:
        return True
    is_asked_since = issue.closed_at is not None and command.given_at > issue.closed_at.timestamp()
    return issue.state_reason != "not_planned" and not is_asked_since


def _is_request_kept_in_labels_only(snapshot: Snapshot, decision: Decision) -> bool:
    """That mode leaves an earlier reply as it is, so its request keeps its label."""
    return snapshot.setup.config.mode == "labels-only" and decision.is_diagnosed and snapshot.diagnosis.needs_repro
