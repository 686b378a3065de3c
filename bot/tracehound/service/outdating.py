"""Finds the replies whose answer, rule or docs have changed, and queues them. It asks GitHub nothing."""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import ColumnElement, exists, func, or_, select, update
from sqlalchemy.orm import InstrumentedAttribute, Session

from tracehound.search.problems.stored import changed_problems
from tracehound.service.findings import headline_of
from tracehound.service.jobs import request_work
from tracehound.service.services import Services
from tracehound.service.setups import stored_setup
from tracehound.service.watching import Watched, Watcher, files_hash
from tracehound.store.database import QUEUE_LOCK
from tracehound.store.tables import FindingRow, IssueRow, RepositoryRow, SourceRow, ThreadRow
from tracehound.threads.thread import Thread
from tracehound.triage.snapshot import Setup

_BATCH = 50
# An update takes some three writes. At one a minute, half of a repository's hourly writes stay free for new issues.
_AT_ONCE = 20
_SECONDS_APART = 60
# A reply that is being written this moment may rest on what has just changed.
_HAS_REPLY = IssueRow.reply_body.is_not(None) | (IssueRow.lease_token.is_not(None) & IssueRow.answers_hash.is_not(None))
_REPLIES = (
    select(IssueRow, ThreadRow.source_id, ThreadRow.state, FindingRow.answer, FindingRow.error)
    .select_from(IssueRow)
    .join(SourceRow, SourceRow.repository_id == IssueRow.repository_id)
    .join(ThreadRow, (ThreadRow.source_id == SourceRow.id) & (ThreadRow.number == IssueRow.number))
    .outerjoin(FindingRow, FindingRow.issue_id == IssueRow.id)
    .where(_HAS_REPLY)
)


def outdate_replies(services: Services) -> bool:
    """Returns True if there was anything to look at, in which case there may be more."""
    behind = select(RepositoryRow.id, RepositoryRow.reviewed_revision, SourceRow.id, SourceRow.revision).join(SourceRow)
    behind = behind.where(RepositoryRow.reviewed_revision != SourceRow.revision).limit(_BATCH)
    with services.database.reading() as session:
        repositories = session.execute(behind).all()
    for repository in repositories:
        _follow_source(services, *repository)
    has_lost_threads = _review_answers(services, _is_gone(IssueRow.problem_number) | _is_gone(IssueRow.answer_number))
    return _review_files(services) or has_lost_threads or bool(repositories)


def _follow_source(services: Services, repository_id: int, reviewed: int, source_id: int, revision: int) -> None:
    is_here = IssueRow.repository_id == repository_id
    numbers: set[int] = set()
    reached = revision
    with services.database.reading() as session:
        if session.scalar(select(IssueRow.id).where(is_here, _HAS_REPLY).limit(1)):
            after = reviewed if reviewed < revision else 0  # A source that was made anew counts from the start.
            problems, last = changed_problems(session.connection(), source_id, after, _BATCH)
            numbers = {number for problem in problems for number in problem.numbers}
            reached = last if problems else revision
    if numbers:
        watching = (IssueRow.number, IssueRow.problem_number, IssueRow.answer_number)
        _review_answers(services, is_here & or_(*(column.in_(numbers) for column in watching)))
    with services.database.writing(QUEUE_LOCK) as session:
        session.execute(update(RepositoryRow).filter_by(id=repository_id).values(reviewed_revision=reached))


def _is_gone(number: InstrumentedAttribute[int | None]) -> ColumnElement[bool]:
    """Deleting a thread leaves no revision behind."""
    thread = ThreadRow.__table__.alias()
    return number.is_not(None) & ~exists().where(thread.c.source_id == SourceRow.id, thread.c.number == number)


def _review_answers(services: Services, condition: ColumnElement[bool]) -> bool:
    """Returns True if any reply met the condition."""
    changes = {}
    outdated = set()
    with services.database.reading() as session:
        rows = session.execute(_REPLIES.where(condition)).all()
        watchers = {row.source_id: Watcher(session.connection(), row.source_id) for row in rows}
        for issue, source_id, state, shown, _ in rows:
            watched = watchers[source_id].of_issue(issue.number, issue.problem_number)
            if any(getattr(issue, name) != value for name, value in watched.columns.items()):
                changes[issue.id] = watched.columns
            if _has_news(issue, watched) and (state == "open" or _is_misquoted(shown, watched)):
                outdated.add(issue.id)
    _save(services, changes, outdated)
    return bool(rows)


def _has_news(issue: IssueRow, watched: Watched) -> bool:
    if issue.answers_hash is None:  # An earlier release wrote the reply, and noted only when.
        return watched.answered_at > issue.updated_at
    return issue.answers_hash != watched.columns["answers_hash"]


def _is_misquoted(shown: dict[str, Any] | None, watched: Watched) -> bool:
    """On a closed issue, only a quotation follows its comment."""
    if not shown or not shown["quotation"]:
        return False
    return all(answer.quotation != shown["quotation"] for answer in watched.answers)


def _review_files(services: Services) -> bool:
    """A rule that is gone changes no reply, since a slip in its file would otherwise take them all away for good."""
    changes: dict[int, dict[str, Any]] = {}
    outdated = set()
    with services.database.reading() as session:
        unchecked = session.scalars(select(IssueRow.id).where(IssueRow.has_unchecked_files).limit(_BATCH)).all()
    if not unchecked:
        return False
    # The mark goes first, so that a push during the review sets it again.
    _save(services, {issue_id: {"has_unchecked_files": False} for issue_id in unchecked}, set())
    with services.database.reading() as session:
        query = _REPLIES.add_columns(ThreadRow.content).where(IssueRow.id.in_(unchecked), ThreadRow.state == "open")
        rows = session.execute(query).all()
    setups = {key: stored_setup(services.database, key) for key in {row.IssueRow.repository_id for row in rows}}
    for issue, _, _, _, error, content in rows:
        present = _files_hash_of(Thread.model_validate(content), error, setups[issue.repository_id])
        if present not in (None, issue.files_hash):
            changes[issue.id] = {"files_hash": present}
            outdated.add(issue.id)
    _save(services, changes, outdated)
    return True


def _files_hash_of(thread: Thread, error: str | None, setup: Setup) -> str | None:
    """`error` is the one that the reply is about, which may have come from an attachment or a later comment."""
    own_words = [post.body for post in thread.replies if thread.author and post.author == thread.author]
    report = setup.rulebook.read(thread.title, "\n\n".join([thread.body, *own_words]))
    if error and headline_of(report) != error:
        report = setup.rulebook.read("", error)
    return files_hash(setup.rulebook.match(report), next(iter(setup.docs.showing(report)), None))


def _save(services: Services, changes: Mapping[int, Mapping[str, Any]], outdated: Collection[int]) -> None:
    if not changes:
        return
    with services.database.writing(QUEUE_LOCK) as session:
        issues = select(IssueRow).where(IssueRow.id.in_(changes)).order_by(IssueRow.id.desc()).with_for_update()
        for issue in session.scalars(issues).all():
            for name, value in changes[issue.id].items():
                setattr(issue, name, value)
            if issue.id in outdated:
                _queue(session, issue, services.clock())


def _queue(session: Session, issue: IssueRow, now: float) -> None:
    queued = (IssueRow.repository_id == issue.repository_id, IssueRow.is_outdated, IssueRow.due_at.is_not(None))
    ahead = session.execute(select(func.count()).where(*queued)).scalar_one()
    issue.is_outdated = True
    request_work(issue, now + _SECONDS_APART * max(0, ahead + 1 - _AT_ONCE))
