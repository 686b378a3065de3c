"""What an issue's reply and labels should be, and what the diagnosis calls for before the manners have their say."""

from dataclasses import dataclass

from tracehound.triage.commands.state import Verb
from tracehound.triage.labels import Label, needs_repro_label
from tracehound.triage.reply import render_reply
from tracehound.triage.silence import Ending, Outcome, Silence
from tracehound.triage.snapshot import Snapshot

_MAX_RESPONDERS_CHECKED = 10  # Each role costs a request.


@dataclass(frozen=True)
class Decision:
    outcome: Ending
    is_diagnosed: bool = False
    text: str | None = None  # The reply should say this. None leaves it as it is.
    deletes_reply: bool = False
    labels: tuple[Label, ...] | None = None  # These take the place of ours. None leaves ours as they are.
    drops_request: bool = False  # `needs-repro` goes, though the other labels stay.


def fresh_decision(snapshot: Snapshot) -> Decision:
    """Returns what the diagnosis calls for, whoever has written what."""
    diagnosis = snapshot.diagnosis
    config = snapshot.setup.config
    silence = diagnosis.silence
    if silence and not snapshot.uncorrected_diagnosis.silence and snapshot.commands.is_part_called_wrong:
        silence = Silence.CALLED_WRONG
    if config.mode == "labels-only":
        needs_repro = needs_repro_label(config.labels)  # It never comes without its request.
        labels = tuple(label for label in diagnosis.labels if label != needs_repro)
        outcome = Outcome.LABELLED if labels else silence or Silence.NOTHING_TO_ADD
        return Decision(outcome, is_diagnosed=True, labels=labels)
    # General advice is not worth a notification, but a maintainer who asks gets it.
    is_commanded = diagnosis.advice and snapshot.commands.was_run
    if silence and not is_commanded:
        return Decision(silence, is_diagnosed=True, deletes_reply=True, labels=tuple(diagnosis.labels))
    return Decision(Outcome.REPLIED, is_diagnosed=True, text=render_reply(diagnosis), labels=tuple(diagnosis.labels))


def has_maintainer_answered(snapshot: Snapshot) -> bool:
    if snapshot.commands.last(Verb.REPRO, Verb.SOLVED):
        return True
    return any(map(snapshot.is_maintainer, snapshot.conversation.responders[:_MAX_RESPONDERS_CHECKED]))
