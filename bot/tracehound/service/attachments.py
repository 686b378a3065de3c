"""Has attachments read outside the issues' jobs, so that a slow one delays no other issue, and keeps what was read.

A job that needs an attachment queues it and steps back. A periodic task reads it, and makes the job due again.
"""

from collections.abc import Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from tracehound.attachments.attachment import Attachment, AttachmentKind, Contents, Reading, Unread
from tracehound.attachments.reader import GitHubAttachments
from tracehound.service.jobs import Job, request_work
from tracehound.service.services import Services
from tracehound.store.database import QUEUE_LOCK
from tracehound.store.tables import AttachmentRow, IssueRow
from tracehound.triage.snapshot import Snapshot

_MAX_ATTEMPTS = 2  # A file that has killed two workers is not given a third.


class AttachmentsQueued(Exception):
    def __init__(self) -> None:
        super().__init__("waiting for its attachments to be read")


def stored_or_queued(services: Services, job: Job, attachments: Sequence[Attachment]) -> list[Reading]:
    """This is the service's `AttachmentReader`. It raises `AttachmentsQueued` until all of them have been read."""
    reader = GitHubAttachments(services.settings)
    with services.database.writing(QUEUE_LOCK) as session:
        job.renew_in(session)
        rows = [_row(session, job.issue.id, attachment) for attachment in attachments]
        for row, attachment in zip(rows, attachments, strict=True):
            if not row.is_final:
                row.is_final = True
                row.attempts = 0
                row.unread = reader.reason_not_to_fetch(attachment)
                row.queued_at = None if row.unread else services.clock()
    if any(row.queued_at is not None for row in rows):
        raise AttachmentsQueued
    return [_reading(row) for row in rows]


def record_attachments(session: Session, issue_id: int, snapshot: Snapshot) -> None:
    """Notes why attachments were left unread, and forgets those that the reporter has taken out of the issue."""
    conversation = snapshot.conversation
    if snapshot.memory.reporter_text_hash != conversation.reporter_text_hash:
        linked = [attachment.url for attachment in conversation.attachments]
        session.execute(
            delete(AttachmentRow).where(AttachmentRow.issue_id == issue_id, AttachmentRow.url.not_in(linked))
        )
    for reading in snapshot.known_diagnosis.attachments if snapshot.known_diagnosis else ():
        row = _row(session, issue_id, reading.attachment)
        row.name = reading.attachment.name
        if not row.is_final:
            row.unread = reading.unread
        elif reading.unread and reading.unread.may_pass:
            row.is_final = False


def attachments_of(session: Session, issue_id: int) -> list[Reading]:
    """Returns what came of an issue's attachments, but for those that are still queued."""
    rows = select(AttachmentRow).filter_by(issue_id=issue_id, queued_at=None).order_by(AttachmentRow.id)
    return [_reading(row) for row in session.scalars(rows)]


def read_next_attachment(services: Services, kind: AttachmentKind) -> bool:
    """Reads the attachment of this kind that has waited longest. Returns False if none was waiting."""
    queued = select(AttachmentRow).where(AttachmentRow.kind == kind, AttachmentRow.queued_at.is_not(None))
    first = queued.order_by(AttachmentRow.queued_at, AttachmentRow.id).limit(1)
    with services.database.reading() as session:  # Most wake-ups find nothing, and need not queue for the lock.
        if not session.scalar(first):
            return False
    with services.database.writing(QUEUE_LOCK) as session:
        row = session.scalar(first)
        if not row:
            return False
        row.attempts += 1
    attachment = _reading(row).attachment
    if row.attempts > _MAX_ATTEMPTS:
        reading = Reading(attachment, unread=Unread.FAILED)
    else:
        reading = GitHubAttachments(services.settings).read(attachment)
    with services.database.writing(QUEUE_LOCK) as session:
        _save(session, row.id, reading)
        if not session.scalar(first.filter_by(issue_id=row.issue_id)):
            issue = session.get(IssueRow, row.issue_id, with_for_update=True)
            if issue:
                request_work(issue, services.clock())
    return True


def _save(session: Session, row_id: int, reading: Reading) -> None:
    row = session.get(AttachmentRow, row_id)
    if row and row.url == reading.attachment.url:  # The link may have been taken out meanwhile.
        row.queued_at = None
        row.log = reading.contents.log
        row.code = reading.contents.code
        row.was_shortened = reading.contents.was_shortened
        row.unread = reading.unread


def _row(session: Session, issue_id: int, attachment: Attachment) -> AttachmentRow:
    row = session.scalar(select(AttachmentRow).filter_by(issue_id=issue_id, url=attachment.url))
    if not row:
        row = AttachmentRow(
            issue_id=issue_id, url=attachment.url, name=attachment.name, kind=attachment.kind, is_final=False
        )
        session.add(row)
    return row


def _reading(row: AttachmentRow) -> Reading:
    attachment = Attachment(row.url, row.name, AttachmentKind(row.kind))
    contents = Contents(row.log, row.code, row.was_shortened)
    return Reading(attachment, contents, Unread(row.unread) if row.unread else None)
