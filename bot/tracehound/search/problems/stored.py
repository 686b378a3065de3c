"""Reads the problems of a stored source, and keeps what maintainers say of them: answers and joins."""

from sqlalchemy import Connection, delete, select, update
from sqlalchemy.orm import Session

from tracehound.search.problems.grouping import Problems
from tracehound.search.problems.problem import Problem
from tracehound.search.records import StoredRecords
from tracehound.search.taught import TaughtAnswer
from tracehound.store.database import Database
from tracehound.store.tables import JoinRow, SourceRow, TaughtAnswerRow
from tracehound.store.tables.threads import SearchDocumentRow
from tracehound.threads.storage import LOCK


def stored_problems(connection: Connection, source_id: int) -> Problems:
    return Problems(StoredRecords(connection, source_id))


def teach_answer(database: Database, source_id: int, answer: TaughtAnswer) -> None:
    """Replaces what was taught on that issue before."""
    with database.writing(LOCK) as session:
        session.merge(TaughtAnswerRow(source_id=source_id, **answer._asdict()))
        _mark_changed(session, source_id, answer.number)


def join_issues(database: Database, source_id: int, number: int, original: int | None) -> None:
    """Puts an issue into the problem of `original`. None takes an earlier join back."""
    with database.writing(LOCK) as session:
        session.execute(delete(JoinRow).filter_by(source_id=source_id, number=number))
        if original not in (None, number):
            session.add(JoinRow(source_id=source_id, number=number, original=original))
        _mark_changed(session, source_id, number)


def _mark_changed(session: Session, source_id: int, number: int) -> None:
    source = session.get_one(SourceRow, source_id)
    source.revision += 1
    document = update(SearchDocumentRow).filter_by(source_id=source_id, number=number)
    session.execute(document.values(revision=source.revision))


def changed_problems(connection: Connection, source_id: int, after: int, limit: int) -> tuple[list[Problem], int]:
    """Returns the problems of the next threads that changed after a revision of the source, and the revision reached.

    Their answers, quotations or fixes may differ now. Teaching and joining count as changes, and deleting does not.
    """
    row = SearchDocumentRow
    query = select(row.number, row.revision).where(row.source_id == source_id, row.revision > after)
    changed = dict(connection.execute(query.order_by(row.revision).limit(limit)).all())
    taught = select(TaughtAnswerRow.number).filter_by(source_id=source_id)
    taught_on = connection.scalars(taught.where(TaughtAnswerRow.answer_number.in_(changed)))
    problems = stored_problems(connection, source_id)
    one_of_each = {problems.id_of(number): number for number in {*changed, *taught_on}}
    return [problems.of_issue(number) for number in one_of_each.values()], max(changed.values(), default=after)
