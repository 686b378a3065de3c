"""The planner: a snapshot of an issue goes in, and the writes that it needs come out. It does no I/O."""

import re
from dataclasses import replace

from tracehound.search.taught import TaughtAnswer, signature_to_teach
from tracehound.triage.actions import (
    Action,
    DeleteComment,
    EditComment,
    Join,
    Plan,
    PostAnswer,
    PostReply,
    React,
    RemoveLabel,
)
from tracehound.triage.commands.answers import answer_to
from tracehound.triage.commands.state import CommandStatus, Verb
from tracehound.triage.decision import Decision
from tracehound.triage.label_changes import label_changes
from tracehound.triage.manners import PASSING_SILENCES, decide
from tracehound.triage.markers import MARKER, is_same_text, marked_reply
from tracehound.triage.memory import Memory
from tracehound.triage.redaction import attached_words, quoted_words, redacted, removed_words, standing_links, words_in
from tracehound.triage.silence import Silence
from tracehound.triage.snapshot import Lookup, NotLookedUp, Snapshot

_RULE_ID = re.compile(r"the rule `([\w-]+)`")


def make_plan(snapshot: Snapshot) -> Plan | Lookup:
    """Returns the plan, or the one thing that must be added to the snapshot before there can be one."""
    try:
        decision = decide(snapshot)
        return _dry_run_plan(snapshot, decision) if snapshot.is_dry_run else _plan(snapshot, decision)
    except NotLookedUp as missing:
        return missing.lookup


def join_to_make(snapshot: Snapshot) -> Join | Lookup | None:
    """Returns what the issue's `duplicate` commands add up to, if it has any. The search must know it beforehand."""
    try:
        is_joined = snapshot.commands.last(Verb.DUPLICATE) and not snapshot.is_dry_run
        return Join(snapshot.conversation.issue.number, snapshot.corrections.original) if is_joined else None
    except NotLookedUp as missing:
        return missing.lookup


def remembered(memory: Memory, snapshot: Snapshot, plan: Plan) -> Memory:
    """Returns what to remember once all of the plan's actions are done."""
    conversation = snapshot.conversation
    commands = snapshot.commands
    memory = replace(
        memory,
        outcome=plan.outcome,
        commands=(*commands.earlier, *commands.new),
        quoted_words=plan.quoted_words,
        is_retracted=memory.is_retracted and not commands.runs_now,
        is_outdated=memory.is_outdated and snapshot.is_dry_run,
    )
    if plan.is_diagnosed:
        memory = replace(memory, diagnosed_outcome=plan.outcome, diagnosed_text_hash=conversation.text_hash)
    is_open_without_reply = conversation.issue.state != "closed" and not conversation.reply
    if plan.is_diagnosed or (is_open_without_reply and plan.outcome not in PASSING_SILENCES):
        memory = replace(memory, reporter_text_hash=conversation.reporter_text_hash)
    return memory


def _plan(snapshot: Snapshot, decision: Decision) -> Plan:
    """Comments go before labels, so that `needs-repro` never comes without its request."""
    conversation = snapshot.conversation
    heeded = [c for c in snapshot.commands.new if c.status in (CommandStatus.APPLIED, CommandStatus.TYPO)]
    actions: list[Action] = [DeleteComment(double.id) for same in conversation.ours.values() for double in same[1:]]

    texts = _wanted_texts(snapshot, decision)
    for marker, comments in conversation.ours.items():
        if marker not in texts:
            actions.append(DeleteComment(comments[0].id))
        elif not is_same_text(texts[marker], comments[0].body):
            actions.append(EditComment(comments[0].id, texts[marker]))
    if MARKER in texts and not conversation.reply:
        actions.append(PostReply(texts[MARKER]))
    for command in heeded:
        answer = None if command.answer_marker in texts else answer_to(command, snapshot, decision.outcome)
        if answer:
            texts[command.answer_marker] = f"{answer}\n\n{command.answer_marker}"
            actions.append(PostAnswer(command, texts[command.answer_marker]))

    actions += label_changes(snapshot, decision)
    reactions = {c.comment_id: "eyes" if c.status is CommandStatus.APPLIED else "confused" for c in heeded}
    actions += [React(comment_id, reaction) for comment_id, reaction in reactions.items()]
    is_edit_kept = snapshot.is_reply_edited and not decision.text
    return Plan(
        decision.outcome,
        tuple(actions),
        is_asked=snapshot.memory.is_retracted or any(c.verb not in (Verb.MUTE, Verb.UNMUTE) for c in heeded),
        is_diagnosed=decision.is_diagnosed,
        is_finding_new=decision.is_diagnosed and (decision.labels is not None or not conversation.reply),
        reply=None if is_edit_kept else texts.get(MARKER),
        labels=decision.labels or (),
        quoted_words=_quoted_words(list(texts.values()), snapshot),
        withdrawn_links=snapshot.corrections.withdrawn_links,
        taught_answer=_taught_answer(snapshot),
    )


def _taught_answer(snapshot: Snapshot) -> TaughtAnswer | None:
    """Returns the answer that the last `solved` of this run names. The report need not show an error."""
    command = snapshot.commands.last(Verb.SOLVED)
    named = snapshot.answer_named_by(command) if command and command in snapshot.commands.new else None
    if not command or not isinstance(named, tuple):
        return None
    issue, comment = named
    return TaughtAnswer(
        number=snapshot.conversation.issue.number,
        answer_number=issue.number,
        comment_id=comment.id,
        url=issue.html_url,
        title=issue.title,
        answer_url=comment.html_url,
        answered_at=comment.created_at.timestamp() if comment.created_at else command.given_at,
        signature=signature_to_teach(snapshot.diagnosis.report.root),
    )


def _dry_run_plan(snapshot: Snapshot, decision: Decision) -> Plan:
    """A dry run writes nothing, but it still takes away what the operator has retracted."""
    actions: list[Action] = []
    reply = snapshot.conversation.reply
    if decision.outcome is Silence.RETRACTED:
        if reply and decision.deletes_reply:
            actions.append(DeleteComment(reply.id))
        actions += [change for change in label_changes(snapshot, decision) if isinstance(change, RemoveLabel)]
    would_be_first = bool(decision.text or decision.labels) and not reply
    return Plan(
        Silence.DRY_RUN if would_be_first else decision.outcome,
        tuple(actions),
        is_asked=True,
        is_diagnosed=decision.is_diagnosed and not reply,
        is_finding_new=decision.is_diagnosed and not reply,
        reply=None if reply else decision.text,
        labels=decision.labels or (),
        quoted_words=snapshot.memory.quoted_words,
        withdrawn_links=snapshot.memory.withdrawn_links,
    )


def _wanted_texts(snapshot: Snapshot, decision: Decision) -> dict[str, str]:
    """Returns what each of our comments should say, by its marker. One that is left out should not be there."""
    conversation = snapshot.conversation
    texts = {marker: comments[0].body for marker, comments in conversation.ours.items()}
    if decision.deletes_reply:
        texts.pop(MARKER, None)
    if decision.text:
        texts[MARKER] = decision.text
    removed = removed_words(snapshot.memory.quoted_words, conversation.reporter_text)
    if not removed:
        return texts
    is_written_afresh = bool(decision.text and decision.labels is not None)
    for marker, text in texts.items():
        if marker == MARKER and is_written_afresh:
            continue
        texts[marker] = redacted(text, removed - _words_of_rules(text, snapshot))
        if marker == MARKER and texts[marker] != text and not snapshot.is_reply_edited:
            texts[marker] = marked_reply(texts[marker])
    return texts


def _words_of_rules(comment: str, snapshot: Snapshot) -> set[str]:
    """A rule's own words give nothing away, though the reporter may have used them too."""
    named = filter(None, map(snapshot.setup.rulebook.rule, _RULE_ID.findall(comment)))
    return {word for rule in named for word in words_in(rule.model_dump_json(exclude={"examples"}))}


def _quoted_words(comments: list[str], snapshot: Snapshot) -> frozenset[str]:
    reporter_text = snapshot.conversation.reporter_text
    known = _words_from_reporter(snapshot)
    attached = attached_words(comments, snapshot.readings.values(), known)
    earlier = standing_links(snapshot.memory.quoted_words, reporter_text)
    return quoted_words(comments, reporter_text, known) | attached | earlier


def _words_from_reporter(snapshot: Snapshot) -> set[str]:
    """A rule may put parts of the error into its sentences, where they look like our own words."""
    advice = snapshot.known_diagnosis.advice if snapshot.known_diagnosis else None
    captured = " ".join(advice.match.captured.values()) if advice else ""
    return {*snapshot.memory.quoted_words, *words_in(captured)}
