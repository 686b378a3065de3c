"""Decides what may change in a reply that is already posted."""

from dataclasses import replace

from tracehound.triage.decision import Decision, fresh_decision, has_maintainer_answered
from tracehound.triage.known import known_parts
from tracehound.triage.markers import (
    is_same_text,
    known_key,
    link_key,
    marked_reply,
    paragraphs_of,
    request_in,
    without_request,
)
from tracehound.triage.reply import has_visible_text, is_list_of_open_issues, with_advice_unfolded
from tracehound.triage.repro_need import NoRepro
from tracehound.triage.silence import Outcome, Silence
from tracehound.triage.snapshot import Snapshot


def update(snapshot: Snapshot, body: str) -> Decision:
    """A reply that a person has edited stays as it is. After a maintainer's answer, no cause or request is added.

    Nor is one added to a reply that came with a transferred issue, since what people did to it there is not known.
    """
    decision = fresh_decision(snapshot)
    needs_repro = _is_repro_still_wanted(snapshot)
    if snapshot.is_reply_edited:
        return Decision(Outcome.REPLIED, is_diagnosed=True, drops_request=not needs_repro)
    if snapshot.memory.is_outdated and snapshot.setup.config.mode == "labels-only":
        followed = follow_quotations(snapshot, body)
        decision = replace(decision, text=followed.text, deletes_reply=followed.deletes_reply)
    is_history = not (snapshot.memory.is_eligible or snapshot.commands.was_run)
    if not is_history and (is_same_text(decision.text or "", body) or not has_maintainer_answered(snapshot)):
        return decision
    is_still_wanted = needs_repro or request_in(body) == request_in(decision.text or "")
    text = body if is_still_wanted else without_request(body)
    if snapshot.memory.is_outdated:
        text = _with_present_answer(text, snapshot, may_add=snapshot.setup.config.mode != "labels-only")
    reason = Silence.HISTORY if is_history else Silence.MAINTAINER_ANSWERED
    return replace(_changed(body, text, reason), is_diagnosed=True, drops_request=not needs_repro)


def _is_repro_still_wanted(snapshot: Snapshot) -> bool:
    """A new rule's cause ends no request in a reply that it may not be added to. The project's own answer does."""
    diagnosis = snapshot.diagnosis
    if snapshot.is_only_outdated and diagnosis.reason_for_no_repro is not NoRepro.GIVEN:
        return not (diagnosis.is_known or diagnosis.docs_section or snapshot.is_settled)
    return diagnosis.needs_repro


def follow_quotations(snapshot: Snapshot, body: str) -> Decision:
    """Words that their writer has changed or deleted must not stay in a reply, even where nothing else may change."""
    if snapshot.is_reply_edited or not any(map(known_key, paragraphs_of(body))):
        return Decision(Outcome.REPLIED)
    return _changed(body, _with_present_answer(body, snapshot, may_add=False), Silence.NOTHING_TO_ADD)


def withdraw_part(snapshot: Snapshot) -> Decision:
    """A withdrawal only takes away, so it brings no first reply and no new label."""
    decision = fresh_decision(snapshot)
    present = {label.name.lower() for label in snapshot.conversation.issue.labels}
    labels = tuple(label for label in decision.labels or () if label.name.lower() in present)
    if decision.text and not snapshot.conversation.reply:
        return Decision(snapshot.memory.outcome or Silence.CALLED_WRONG, labels=labels)
    return replace(decision, labels=labels)


def _changed(body: str, text: str, reason_if_empty: Silence) -> Decision:
    if not has_visible_text(text):
        return Decision(reason_if_empty, is_diagnosed=True, deletes_reply=True, drops_request=True)
    return Decision(Outcome.REPLIED, text=marked_reply(text) if text != body else None)


def _with_present_answer(body: str, snapshot: Snapshot, *, may_add: bool) -> str:
    """Returns the reply with what the project knows now in place of what it knew, and the rest as it was."""
    diagnosis = snapshot.diagnosis
    present = {link_key(url): part for url, part in known_parts(diagnosis).items()}
    paragraphs = paragraphs_of(body)
    shown = [known_key(paragraph) for paragraph in paragraphs]
    known = [part for key, part in present.items() if may_add or key in shown]
    if not known and not any(shown):
        return body
    rest = [paragraph for paragraph in paragraphs if not known_key(paragraph)]
    if may_add and diagnosis.is_known:
        rest = [paragraph for paragraph in rest if not is_list_of_open_issues(paragraph)]
    place = next((index for index, key in enumerate(shown) if key), 0)
    text = "\n\n".join([*rest[:place], *known, *rest[place:]])
    return text if known else with_advice_unfolded(text)
