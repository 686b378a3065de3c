"""Turns stored deliveries into work that is due on issues. It calls nothing but the database."""

import logging

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.exc import DataError, IntegrityError
from sqlalchemy.orm import Session

from tracehound.github.events import Event, FactsEvent, InstallationEvent, MalformedDelivery, Uninteresting, read_event
from tracehound.github.payloads import Comment
from tracehound.logs import log_fields
from tracehound.report.secrets import mask_secrets
from tracehound.service.installations import forget_repositories, note_repository, record_installation
from tracehound.service.jobs import request_reading_of_aside, request_work
from tracehound.store.database import QUEUE_LOCK, Database
from tracehound.store.inbox import has_waiting_deliveries, waiting_deliveries
from tracehound.store.tables import (
    CommandRow,
    DeliveryRow,
    IssueLabelRow,
    IssueRow,
    RepositoryFilesRow,
    TaughtAnswerRow,
)
from tracehound.threads.fact_marks import request_facts, unmark_discussion
from tracehound.triage.asides import is_aside
from tracehound.triage.commands.parsing import Command, commands_in
from tracehound.triage.markers import MARKER, marker_of
from tracehound.triage.memory import LabelState
from tracehound.triage.silence import Outcome

logger = logging.getLogger(__name__)

_COMMENTS_ON_A_PAGE = 100
_ISSUE = (
    select(IssueRow).filter_by(repository_id=bindparam("repository_id"), number=bindparam("number")).with_for_update()
)


def take_in_deliveries(database: Database, now: float) -> bool:
    """Returns True if there were any. A delivery is marked in the transaction that records it, so it counts once."""
    if not has_waiting_deliveries(database):
        return False
    with database.writing(QUEUE_LOCK) as session:
        deliveries = waiting_deliveries(session)
        for delivery in deliveries:
            delivery.handled_at = now
            with log_fields(delivery=delivery.guid):
                _take_in(session, delivery, now)
    return bool(deliveries)


def _take_in(session: Session, delivery: DeliveryRow, now: float) -> None:
    try:
        event = read_event(delivery.event, delivery.payload)
        with session.begin_nested():
            if isinstance(event, InstallationEvent):
                record_installation(session, event, now)
            elif isinstance(event, FactsEvent):
                delivery.repository_id = event.repository.id
                _record_facts_event(session, event)
            else:
                _record(session, event, delivery, now)
    except (MalformedDelivery, Uninteresting) as reason:  # A receiver of another version stored it.
        logger.warning("passed over: %s", reason)
    except (IntegrityError, DataError, ValueError, OverflowError):  # It would fail for ever, and hold up the rest.
        logger.exception("passed over, as it cannot be recorded")


def _record(session: Session, event: Event, delivery: DeliveryRow, now: float) -> None:
    repository_id = delivery.repository_id = event.repository.id
    if (event.name, event.action) == ("repository", "deleted"):
        forget_repositories(session, [repository_id])
        return
    note_repository(session, event.repository, event.installation.id, now)
    if event.name == "push":
        stale = update(RepositoryFilesRow).filter_by(repository_id=repository_id).values(is_stale=True)
        if not session.connection().execute(stale).rowcount:
            session.add(RepositoryFilesRow(repository_id=repository_id, files={}, is_stale=True))
    if not event.issue:
        return
    key = {"repository_id": repository_id, "number": event.issue.number}
    issue = session.scalar(_ISSUE, key)
    if event.comment and event.sender and event.sender.is_bot and not _may_be_a_double(event, event.comment, issue):
        return
    if not issue:
        issue = IssueRow(**key, github_id=event.issue.id, updated_at=now)
        session.add(issue)
        session.flush()
    if event.opens_issue and not issue.is_eligible:
        issue.is_eligible = True
        issue.opened_delivery_at = delivery.received_at
    issue.last_delivery = delivery.guid
    issue.title = mask_secrets(event.issue.title) if event.issue.title else issue.title
    if event.comment and event.comment.created_at and _needs_no_plan(event, event.comment, issue):
        request_reading_of_aside(issue, event.comment.created_at.timestamp(), now)
    else:
        request_work(issue, now)
    if event.action == "unlabeled" and event.label:
        session.merge(IssueLabelRow(issue_id=issue.id, name=event.label.name.lower(), state=LabelState.DECLINED))
    if event.comment and event.action == "deleted":
        session.execute(delete(TaughtAnswerRow).filter_by(comment_id=event.comment.id))
    elif event.comment:
        _record_commands(session, event, event.comment, issue, now)


def _needs_no_plan(event: Event, comment: Comment, issue: IssueRow) -> bool:
    """A short thread that has our reply is planned anyway. That costs little, and makes up for a lost delivery."""
    if event.action != "created" or comment.is_by_bot or not (event.issue and event.issue.user):
        return False
    is_long = (event.issue.comments or 0) > _COMMENTS_ON_A_PAGE
    is_left_alone = issue.outcome is not None and issue.reply_id is None
    has_failed = issue.last_error is not None or issue.outcome == Outcome.FAILED
    return (is_long or is_left_alone) and not has_failed and is_aside(comment, event.issue.user.login)


def _record_facts_event(session: Session, event: FactsEvent) -> None:
    is_stored = event.discussion and unmark_discussion(session, event.repository.id, event.discussion.number)
    if is_stored or not event.comment:  # A comment matters only as the answer of a stored discussion.
        request_facts(session, event.repository.id)


def _may_be_a_double(event: Event, comment: Comment, issue: IssueRow | None) -> bool:
    """Our own comments come back as events, which is how a post that landed very late shows up."""
    marker = marker_of(comment.body)
    if not (issue and marker and event.action == "created"):
        return False
    return marker != MARKER or issue.reply_id not in (None, comment.id)


def _record_commands(session: Session, event: Event, comment: Comment, issue: IssueRow, now: float) -> None:
    sender = event.sender or comment.user  # Whoever edits a command in is the one who gives it.
    commands = commands_in(comment.body)
    if not sender or sender.is_bot or not commands:
        return
    key = {"issue_id": issue.id, "comment_id": comment.id}
    stored = session.execute(select(CommandRow.word, CommandRow.arguments).filter_by(**key))
    known = {*commands_in(event.comment_before_edit), *(Command(*row) for row in stored)}
    written_at = comment.updated_at or comment.created_at
    given_at = written_at.timestamp() if written_at else now
    for command in commands:
        if command not in known:
            session.add(CommandRow(**key, **command._asdict(), sender=sender.login, given_at=given_at))
            session.flush()  # The ids keep the order of the lines.
