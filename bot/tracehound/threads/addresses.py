"""Decides which source an address stands for.

A repository's name can pass to another repository, so a name alone never hands threads over.
"""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, bindparam, delete, func, select, update
from sqlalchemy.orm import Session

from tracehound.store.tables import JoinRow, RepositoryRow, SourceRow, TaughtAnswerRow, ThreadRow
from tracehound.store.tables.syncs import SyncRow
from tracehound.threads.thread import Thread

_OWN_SOURCE = select(SourceRow).filter_by(repository_id=bindparam("repository"))


def source_at(session: Session, address: str) -> SourceRow | None:
    return session.scalar(select(SourceRow).filter_by(address=address))


def find_or_add_source(session: Session, address: str) -> SourceRow:
    source = source_at(session, address) or SourceRow(address=address)
    session.add(source)
    session.flush()
    return source


def is_named(full_name: str) -> ColumnElement[bool]:
    """Selects the sources of OWNER/NAME, on any host."""
    return SourceRow.address.endswith(f"/{full_name.lower()}", autoescape=True)


def installed_as(session: Session, full_name: str) -> RepositoryRow | None:
    """Returns the newest installed repository of that name. GitHub's ids count up."""
    named = select(RepositoryRow).where(func.lower(RepositoryRow.full_name) == full_name.lower())
    return session.scalar(named.order_by(RepositoryRow.id.desc()).limit(1))


def own_source(session: Session, repository_id: int) -> SourceRow | None:
    """Returns an installed repository's source. It has none until its first thread is stored."""
    return session.scalar(_OWN_SOURCE, {"repository": repository_id})


def claim_for_installed(session: Session, repository_id: int, address: str, issues: Sequence[Thread] = ()) -> SourceRow:
    source = claim(session, repository_id, address, own_source(session, repository_id), issues)
    source.repository_id = repository_id
    return source


def claim(
    session: Session, github_id: int, address: str, own: SourceRow | None, issues: Sequence[Thread] = ()
) -> SourceRow:
    """Returns the source of the repository that GitHub now shows at `address`, and gives it that address.

    `own` is the source that the repository has had so far, and `issues` are some that it is known to hold.
    """
    if own and own.address == address:
        return own
    if holder := source_at(session, address):
        holder_id = _github_id_of(session, holder)
        if holder_id == github_id:
            return _merge(session, own, into=holder) if own else holder
        # Files carry no repository id. They are taken at their word, unless an issue shows that they are wrong.
        if holder_id is None and not own and not _holds_other_issues(session, holder, issues):
            return holder
        _set_aside(session, holder)
    if not own:
        return find_or_add_source(session, address)
    own.address = address
    return own


def _github_id_of(session: Session, source: SourceRow) -> int | None:
    if source.repository_id is not None:
        return source.repository_id
    position = session.scalar(select(SyncRow.position).filter_by(source_id=source.id, kind="repository"))
    return position.get("github_id") if position else None


def _holds_other_issues(session: Session, source: SourceRow, issues: Sequence[Thread]) -> bool:
    """Compares the times at which issues of the same number were opened, since those never change."""
    opened = {issue.number: issue.created_at.timestamp() for issue in issues if issue.created_at}
    query = select(ThreadRow.number, ThreadRow.created_at).filter_by(source_id=source.id)
    stored = session.execute(query.where(ThreadRow.number.in_(opened)))
    return any(created_at not in (None, opened[number]) for number, created_at in stored)


def _merge(session: Session, old: SourceRow, *, into: SourceRow) -> SourceRow:
    """Joins the sources of a repository that is known under two names. After a rename every thread is read again."""
    session.execute(delete(SyncRow).filter_by(source_id=into.id))
    session.execute(update(SyncRow).filter_by(source_id=old.id).values(source_id=into.id))
    for table in (JoinRow, TaughtAnswerRow):  # Reading the threads again would not bring these back.
        session.execute(update(table).filter_by(source_id=old.id).values(source_id=into.id))
    into.is_shared = into.is_shared or old.is_shared
    session.delete(old)
    session.flush()
    return into


def _set_aside(session: Session, source: SourceRow) -> None:
    """Frees the source's address. It keeps its threads, and its next sync finds its repository's new name."""
    source.address = f"{source.address}~{source.id}" if source.repository_id is None else None
    session.execute(update(SyncRow).filter_by(source_id=source.id).values(due_at=0))
    session.flush()
