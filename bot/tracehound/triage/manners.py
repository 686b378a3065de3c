"""Decides whether to speak on an issue, and what its reply and its labels should be."""

from collections.abc import Iterable
from dataclasses import replace

from tracehound.triage.commands.state import Verb
from tracehound.triage.decision import Decision, fresh_decision, has_maintainer_answered
from tracehound.triage.markers import marked_reply, request_in, with_withdrawn_links, without_request
from tracehound.triage.own_labels import own_labels
from tracehound.triage.reply import has_visible_text
from tracehound.triage.silence import Ending, Outcome, Silence
from tracehound.triage.snapshot import Snapshot
from tracehound.triage.updates import follow_quotations, update, withdraw_part

# Each of these ends with an event of its own, after which the reporter's words may still get their reply.
PASSING_SILENCES = (Silence.HISTORY, Silence.MUTED, Silence.CLOSED, Silence.SKIPPED_LABEL)


def decide(snapshot: Snapshot) -> Decision:
    decision = _decide(snapshot)
    if snapshot.commands.last(Verb.REPRO):
        decision = _without_repeated_request(decision, snapshot)
    withdrawn = snapshot.corrections.withdrawn_links
    return replace(decision, text=with_withdrawn_links(decision.text, withdrawn)) if decision.text else decision


def _without_repeated_request(decision: Decision, snapshot: Snapshot) -> Decision:
    """A maintainer's request is a comment of its own, and takes the place of the one in the reply."""
    reply = snapshot.conversation.reply
    text = decision.text
    is_ours_to_change = not (decision.deletes_reply or snapshot.is_reply_edited or snapshot.commands.is_muted)
    if not text and reply and is_ours_to_change and snapshot.commands.is_new(Verb.REPRO):
        text = reply.body
    if not text or not request_in(text):
        return decision
    text = without_request(text)
    if has_visible_text(text):
        return replace(decision, text=marked_reply(text))
    return replace(decision, outcome=Silence.MAINTAINER_ANSWERED, text=None, deletes_reply=True)


def _decide(snapshot: Snapshot) -> Decision:
    memory = snapshot.memory
    commands = snapshot.commands
    reply = snapshot.conversation.reply
    if commands.is_called_wrong:
        return Decision(Silence.CALLED_WRONG, deletes_reply=True, labels=())
    if commands.runs_now:
        return fresh_decision(snapshot)
    if memory.is_retracted:
        return Decision(Silence.RETRACTED, deletes_reply=not snapshot.is_reply_edited, labels=())
    is_in_peoples_hands = snapshot.is_reply_edited or (memory.reply_id is not None and not reply)
    if commands.is_new(Verb.DUPLICATE) and not is_in_peoples_hands:
        return fresh_decision(snapshot)
    if snapshot.is_part_withdrawn_now:
        return withdraw_part(snapshot)

    reason = _reason_to_keep_out(snapshot)
    if reason:
        decision = follow_quotations(snapshot, reply.body) if reply and memory.is_outdated else Decision(reason)
        return decision if decision.deletes_reply else replace(decision, outcome=_true_outcome(snapshot, reason))
    if reply:
        has_news = memory.is_outdated or commands.is_new(Verb.SOLVED) or _is_report_changed(snapshot)
        return update(snapshot, reply.body) if has_news else Decision(Outcome.REPLIED)
    is_removal_unfinished = memory.diagnosed_outcome is Outcome.REPLIED
    if memory.outcome and not is_removal_unfinished and not _has_reporter_said_more(snapshot):
        return Decision(_earlier_silence(snapshot) or Silence.NOTHING_TO_ADD)
    return _first_write(snapshot)


def _reason_to_keep_out(snapshot: Snapshot) -> Silence | None:
    """Returns what forbids an unasked write. A maintainer's command overrides each of these."""
    issue = snapshot.conversation.issue
    memory = snapshot.memory
    config = snapshot.setup.config
    was_run = snapshot.commands.was_run
    has_reply = snapshot.conversation.reply is not None
    reasons = {
        Silence.HISTORY: not (memory.is_eligible or was_run or has_reply),
        Silence.DRY_RUN: memory.diagnosed_outcome is Silence.DRY_RUN and not (snapshot.is_dry_run or has_reply),
        Silence.MUTED: snapshot.commands.is_muted,
        Silence.REPLY_DELETED: memory.reply_id is not None and not has_reply,
        Silence.BAD_CONFIG: not snapshot.setup.is_config_known,
        Silence.BOT_AUTHOR: issue.is_by_bot and not was_run,
        Silence.ON_COMMAND: config.mode == "on-command" and not (was_run or has_reply),
        Silence.SKIPPED_AUTHOR: not was_run and _is_listed([issue.author or ""], config.skip.authors),
        Silence.SKIPPED_LABEL: not was_run and _is_listed((label.name for label in issue.labels), config.skip.labels),
        Silence.CLOSED: issue.state == "closed",
        Silence.LOCKED: issue.locked,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _true_outcome(snapshot: Snapshot, reason: Silence) -> Ending:
    """Closing or locking an issue is not why it got no reply, if it had been passed over before."""
    if snapshot.conversation.reply and reason is not Silence.MUTED:
        return Outcome.REPLIED
    if reason in (Silence.CLOSED, Silence.LOCKED):
        return _earlier_silence(snapshot) or reason
    return reason


def _earlier_silence(snapshot: Snapshot) -> Ending | None:
    passing = (None, Outcome.REPLIED, Outcome.FAILED, Silence.GONE, *PASSING_SILENCES)
    earlier = (snapshot.memory.outcome, snapshot.memory.diagnosed_outcome)
    return next((outcome for outcome in earlier if outcome not in passing), None)


def _is_report_changed(snapshot: Snapshot) -> bool:
    """Of other people's comments only a repro counts, so a "+1" costs no search and can take no link away."""
    conversation = snapshot.conversation
    if conversation.text_hash == snapshot.memory.diagnosed_text_hash:
        return False
    return conversation.reporter_text_hash != snapshot.memory.reporter_text_hash or bool(conversation.offered_repros())


def _has_reporter_said_more(snapshot: Snapshot) -> bool:
    """A bystander's comment never sets off a first reply, even if there would be something to say by now."""
    conversation = snapshot.conversation
    memory = snapshot.memory
    if memory.reporter_text_hash:
        return conversation.reporter_text_hash != memory.reporter_text_hash
    if not memory.diagnosed_text_hash:
        return True
    # Only the hash of the whole conversation is known, so whoever spoke last is taken to have changed it.
    is_reporter_last = not conversation.said or conversation.is_by_reporter(conversation.said[-1][0])
    return is_reporter_last and conversation.text_hash != memory.diagnosed_text_hash


def _first_write(snapshot: Snapshot) -> Decision:
    """Roles cost a request each, so they are looked up only when a write is about to go out."""
    decision = fresh_decision(snapshot)
    if not (decision.text or decision.labels):
        return decision
    author = snapshot.conversation.issue.author
    if snapshot.memory.diagnosed_outcome is Outcome.LABELLED and not decision.text:
        return Decision(Outcome.LABELLED, is_diagnosed=True) if has_maintainer_answered(snapshot) else decision
    if author and snapshot.is_maintainer(author):
        return _only_own_labels(snapshot, Silence.MAINTAINER_AUTHOR)
    if has_maintainer_answered(snapshot):
        return Decision(Silence.MAINTAINER_ANSWERED, is_diagnosed=True, drops_request=True)
    if snapshot.is_author_at_limit:
        return _only_own_labels(snapshot, Silence.AUTHOR_LIMIT)
    return decision


def _only_own_labels(snapshot: Snapshot, reason: Silence) -> Decision:
    """The project's own labels notify nobody, so they are set where a reply would be unwelcome."""
    labels = tuple(own_labels(snapshot.setup.config.labels, snapshot.diagnosis.report))
    is_labelled = labels and not has_maintainer_answered(snapshot)
    return Decision(reason, is_diagnosed=True, labels=labels if is_labelled else None)


def _is_listed(names: Iterable[str], listed: Iterable[str]) -> bool:
    return not {name.lower() for name in names}.isdisjoint(name.lower().removeprefix("@") for name in listed)
