"""Withdraws what a bad rule has posted, and keeps it from posting more."""

from sqlalchemy import delete, exists, select

from tracehound.service.jobs import request_work
from tracehound.store.database import QUEUE_LOCK, Database
from tracehound.store.switches import retraction_name
from tracehound.store.tables import FindingRow, IssueLabelRow, IssueRow, RepositoryRow, SwitchRow
from tracehound.triage.memory import LabelState


def retract_rule(
    database: Database, rule_id: str, now: float, *, is_dry_run: bool, repository_id: int | None = None
) -> list[str]:
    """Returns the issues whose reply and labels workers will now take away, as OWNER/NAME#NUMBER.

    Without `repository_id`, the rule is retracted in every repository.
    """
    written = select(IssueRow, RepositoryRow.full_name).join(RepositoryRow).join(FindingRow)
    written = written.where(FindingRow.rule_id == rule_id, IssueRow.is_retracted.is_(False))
    is_labelled = exists().where(IssueLabelRow.issue_id == IssueRow.id, IssueLabelRow.state == LabelState.APPLIED)
    written = written.where(FindingRow.replied_at.is_not(None) | is_labelled)
    if repository_id is not None:
        written = written.where(IssueRow.repository_id == repository_id)
    with database.writing(QUEUE_LOCK) as session:
        rows = session.execute(written.order_by(IssueRow.id).with_for_update(of=IssueRow)).all()
        if not is_dry_run:
            session.merge(SwitchRow(name=retraction_name(rule_id, repository_id), value="on"))
            for issue, _ in rows:
                issue.is_retracted = True
                request_work(issue, now)
    return [f"{name}#{issue.number}" for issue, name in rows]


def allow_rule(database: Database, rule_id: str, repository_id: int | None = None) -> bool:
    """Returns True if it had been retracted. What was withdrawn stays so."""
    retraction = delete(SwitchRow).filter_by(name=retraction_name(rule_id, repository_id))
    with database.writing() as session:
        return bool(session.connection().execute(retraction).rowcount)
