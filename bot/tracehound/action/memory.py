"""Rebuilds the memory that the service keeps in SQL, from what the issue shows and from the event."""

from dataclasses import replace

from tracehound.action.evidence import Evidence
from tracehound.action.notes import short_hash
from tracehound.attachments.links import attachments_in
from tracehound.github.events import Event
from tracehound.triage.commands.state import GivenCommand
from tracehound.triage.conversation import Conversation
from tracehound.triage.markers import MARKER
from tracehound.triage.memory import LabelState, Memory
from tracehound.triage.silence import Silence

_UNKNOWN_HASH = "unknown"  # It differs from the hash of any text.
_DELETED_REPLY_ID = 0  # No comment has this id.
_PENDING_SECONDS = 600  # A comment's run may wait this long behind another, and be cancelled by the next event.


def rebuilt_memory(
    evidence: Evidence,
    commands: tuple[GivenCommand, ...],
    event: Event | None,
    *,
    watched_since: float | None,
    is_corpus_whole: bool,
) -> Memory:
    """With no event, the reply is to be brought up to date with the corpus.

    `watched_since` is the time since which every `opened` event has had a run that could write.
    """
    conversation = evidence.conversation
    is_commanded = any(command.status is None for command in commands)
    is_opening = bool(event and event.opens_issue)
    links = [attachment.url for attachment in attachments_in(conversation.reporter_text)]
    memory = Memory(
        is_eligible=evidence.has_replied or _is_new(evidence, is_opening, watched_since),
        quoted_words=frozenset(word for own in evidence.own for word in own.quoted_words(links)),
        labels=_label_states(evidence, is_commanded),
        commands=commands,
    )
    reply = evidence.reply
    if reply:
        if reply.note.has_links and not is_corpus_whole:  # Written afresh, the reply would lose its links.
            return _as_handled(memory, conversation)
        if not event:
            return replace(_as_handled(memory, conversation), is_outdated=True)
        # A run of `opened` may be the second attempt of one that failed between the reply and its labels.
        is_answered = reply.note.report == short_hash(conversation.reporter_text) and not is_opening
        answered_hash = conversation.reporter_text_hash if is_answered else _UNKNOWN_HASH
        return replace(memory, reporter_text_hash=answered_hash, diagnosed_text_hash=_UNKNOWN_HASH)
    if evidence.has_replied:
        return replace(_as_handled(memory, conversation), reply_id=_DELETED_REPLY_ID)
    if event and _has_reporter_spoken(conversation, event):
        return memory
    return replace(_as_handled(memory, conversation), outcome=Silence.NOTHING_TO_ADD)


def _as_handled(memory: Memory, conversation: Conversation) -> Memory:
    return replace(
        memory, reporter_text_hash=conversation.reporter_text_hash, diagnosed_text_hash=conversation.text_hash
    )


def _is_new(evidence: Evidence, is_opening: bool, watched_since: float | None) -> bool:
    """Returns True if the issue's own `opened` event has come. A silent run leaves no trace of that on the issue."""
    if MARKER in evidence.markers_of_apps:
        return False
    if is_opening:
        return True
    opened_at = evidence.issue.created_at
    if watched_since is None or opened_at is None or opened_at.timestamp() < watched_since:
        return False
    if evidence.replied_reactions is None or evidence.events is None:  # A person may have deleted a reply.
        return False
    return not any(event.event == "transferred" for event in evidence.events)


def _has_reporter_spoken(conversation: Conversation, event: Event) -> bool:
    """A bystander's comment never sets off a first reply, unless it may have cancelled the reporter's run."""
    comment = event.comment
    if not comment:
        return event.action in ("opened", "edited")
    if event.action == "deleted":
        return False
    if conversation.is_by_reporter(comment):
        return True
    spoken_at = [said.updated_at for said, _ in conversation.said if conversation.is_by_reporter(said)]
    last = max(filter(None, spoken_at), default=None)
    return bool(last and comment.updated_at and (comment.updated_at - last).total_seconds() < _PENDING_SECONDS)


def _label_states(evidence: Evidence, is_commanded: bool) -> dict[str, LabelState]:
    """A label is ours if a note says that we set it, since other workflows set labels under the same name.

    Where no reply holds a note, a maintainer's command may take off any that bears one of our names. No removal can be
    told from another workflow's, so a label that has been taken off once stays off.
    """
    noted = {name for own in evidence.own for name in own.note.labels}
    if evidence.events is None:
        return dict.fromkeys(noted, LabelState.APPLIED)
    if is_commanded and not evidence.reply:
        noted.update(event.label.name.lower() for event in evidence.our_labellings if event.label)
    states = {}
    for event in evidence.events:
        name = event.label.name.lower() if event.label else None
        if name and event.event == "unlabeled":
            states[name] = LabelState.DECLINED
        elif name and event.event == "labeled" and event.is_by_workflow and name in noted:
            states[name] = LabelState.APPLIED
    return states
