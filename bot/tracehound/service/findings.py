"""Keeps what was made of an issue, for the digest, the operator's pages and `retract`."""

from sqlalchemy.orm import Session

from tracehound.report import Report
from tracehound.report.secrets import mask_secrets
from tracehound.service.reconcile import Reconciled
from tracehound.store.tables import FindingRow
from tracehound.triage.actions import DeleteComment, Plan
from tracehound.triage.commands.state import Verb
from tracehound.triage.diagnosis import Diagnosis
from tracehound.triage.markers import link_key, links_in
from tracehound.triage.result import thread_as_json
from tracehound.triage.silence import Outcome
from tracehound.triage.snapshot import Snapshot
from tracehound.triage.switched_off import switched_off

_MAX_ERROR_CHARS = 300


def record_finding(session: Session, issue_id: int, done: Reconciled, now: float) -> None:
    snapshot = done.snapshot
    row = session.get(FindingRow, issue_id)
    if not row:
        row = FindingRow(issue_id=issue_id, first_seen_at=now, labels=[], duplicate_urls=[])
        session.add(row)
    row.title = mask_secrets(snapshot.conversation.issue.title)
    row.url = snapshot.conversation.issue.html_url
    _record_diagnosis(row, snapshot, done.plan)
    if not snapshot.is_dry_run:
        _record_times(row, snapshot, done.plan, now)


def _record_diagnosis(row: FindingRow, snapshot: Snapshot, plan: Plan) -> None:
    conversation = snapshot.conversation
    if plan.is_diagnosed:
        row.error = headline_of(snapshot.diagnosis.report)
        row.switched_off = switched_off(snapshot.uncorrected_diagnosis, snapshot.setup)
    elif row.error and conversation.reporter_text_hash != snapshot.memory.reporter_text_hash:
        # The reporter may have taken something out, which must not stay on the pages or reach the digest.
        error = headline_of(conversation.reports(snapshot.setup.rulebook)[0])
        if error != row.error and not conversation.reply:
            row.reply = None
        row.error = error
    if plan.is_finding_new:
        row.rule_id = snapshot.uncorrected_diagnosis.rule_id  # A cause that was withdrawn counts against its rule.
        row.labels = [label.name for label in plan.labels]
    is_removed = plan.is_diagnosed and conversation.reply and DeleteComment(conversation.reply.id) in plan.actions
    if plan.reply or plan.is_finding_new or is_removed:
        row.reply = plan.reply
    if snapshot.known_diagnosis:
        _record_contents(row, snapshot.diagnosis)
    elif not row.reply or conversation.reporter_text_hash != snapshot.memory.reporter_text_hash:
        row.patch = None  # It quotes the reporter's code, which they may have taken out.


def _record_contents(row: FindingRow, diagnosis: Diagnosis) -> None:
    """The manners can keep part of a diagnosis out of the reply, so only links that the reply has are kept."""
    shown = {link_key(url) for url in links_in(row.reply or "")}
    row.answer = thread_as_json(diagnosis.answer) if diagnosis.answer else None
    row.links = [thread_as_json(t) for t in diagnosis.similar if link_key(t.answer_url or t.url) in shown]
    edits = diagnosis.finding.patch if diagnosis.finding else ()
    row.patch = [{"old": mask_secrets(edit.old), "new": mask_secrets(edit.new)} for edit in edits] or None


def _record_times(row: FindingRow, snapshot: Snapshot, plan: Plan, now: float) -> None:
    is_called_wrong = snapshot.commands.is_called_wrong or (snapshot.commands.is_cause_called_wrong and row.rule_id)
    if is_called_wrong and (row.replied_at or row.labels):
        row.called_wrong_at = row.called_wrong_at or now
    is_posted = plan.is_finding_new and plan.outcome is Outcome.REPLIED
    if is_posted:
        row.replied_at = row.replied_at or now
        suggested = [thread.url for thread in snapshot.diagnosis.similar if not thread.resolved]
        row.duplicate_urls = list(dict.fromkeys([*row.duplicate_urls, *suggested]))
    if snapshot.is_requested_repro_given is False or (is_posted and snapshot.diagnosis.needs_repro):
        row.asked_for_repro_at = row.asked_for_repro_at or now
        row.repro_arrived_at = None
    elif row.asked_for_repro_at:
        is_in_report = plan.is_diagnosed and snapshot.diagnosis.report.repro.is_given
        if is_in_report or snapshot.commands.last(Verb.REPRO):
            row.repro_arrived_at = row.repro_arrived_at or now


def headline_of(report: Report) -> str | None:
    return mask_secrets(report.root.headline)[:_MAX_ERROR_CHARS] if report.root else None
