"""Follows which repositories the App is installed on, and which of them are private.

Deliveries come late and out of order. So one may take access away at once, but only GitHub's own list, read afterwards,
makes a repository public again.
"""

import logging
from collections.abc import Sequence

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from tracehound.github.events import InstallationEvent
from tracehound.github.failures import REPLICA_LAG_SECONDS, Forbidden, GitHubFailure, NotFound, RateLimited
from tracehound.github.payloads import Repository
from tracehound.service.services import Services
from tracehound.store.database import QUEUE_LOCK
from tracehound.store.tables import DeliveryRow, RepositoryFilesRow, RepositoryRow

logger = logging.getLogger(__name__)

_CHECK_EVERY_SECONDS = 24 * 3600
_RETRY_SECONDS = 60


def record_installation(session: Session, event: InstallationEvent, now: float) -> None:
    """A late event of an earlier installation touches only what is still that installation's."""
    installed = session.scalars(select(RepositoryRow).filter_by(installation_id=event.installation.id)).all()
    if event.action == "deleted":
        forget_repositories(session, [row.id for row in installed])
        return
    added = [*event.repositories, *event.repositories_added]
    added_ids = {repository.id for repository in added}
    removed_ids = {repository.id for repository in event.repositories_removed}
    for row in installed:
        if event.action in ("suspend", "unsuspend"):
            row.is_suspended = event.action == "suspend"
        # GitHub names no removed repository when an installation is narrowed from all to selected ones.
        # One that has just been added is left alone, since the list may not have it yet.
        if event.action != "suspend" and row.id not in added_ids:
            _request_check(row, now)
    forget_repositories(session, [row.id for row in installed if row.id in removed_ids])
    for repository in added:
        note_repository(session, repository, event.installation.id, now)
        if not session.get(RepositoryFilesRow, repository.id):  # The pages then know its config before its first issue.
            session.add(RepositoryFilesRow(repository_id=repository.id, files={}, due_at=now))


def note_repository(session: Session, seen: Repository, installation_id: int, now: float) -> None:
    row = session.get(RepositoryRow, seen.id)
    if not row:
        row = RepositoryRow(id=seen.id, is_private=seen.is_private, check_due_at=now + _CHECK_EVERY_SECONDS)
        session.add(row)
    elif seen.is_private and (not row.is_private or row.check_due_at <= now):
        _request_check(row, now + REPLICA_LAG_SECONDS)  # A list that is read sooner may still say public.
    elif row.is_private and not seen.is_private:
        _request_check(row, now)
    row.full_name = seen.full_name
    row.installation_id = installation_id
    row.is_private = row.is_private or seen.is_private
    session.flush()


def forget_repositories(session: Session, ids: Sequence[int]) -> None:
    """Their issues, threads, rules and recipients go with them. A delivery's id stays, so that a repeat is known."""
    session.flush()
    for repository_id in ids:
        session.execute(update(DeliveryRow).filter_by(repository_id=repository_id).values(payload=b""))
        session.execute(delete(RepositoryRow).filter_by(id=repository_id))


def check_installations(services: Services) -> bool:
    """Compares one installation that is due with GitHub's list of its repositories. Returns True if there was one."""
    now = services.clock()
    due = select(RepositoryRow).where(RepositoryRow.check_due_at <= now, RepositoryRow.held_until <= now)
    with services.database.reading() as session:
        first = session.scalar(due.limit(1)) if services.configured_github else None
        if not first:
            return False
        rows = session.scalars(due.filter_by(installation_id=first.installation_id)).all()
    listed: dict[int, Repository] | GitHubFailure
    try:
        listed = _listed(services, first.installation_id, rows)
    except GitHubFailure as failure:
        logger.warning("could not list the repositories of installation %d: %s", first.installation_id, failure)
        listed = failure
    with services.database.writing(QUEUE_LOCK) as session:
        for asked in rows:
            row = session.get(RepositoryRow, asked.id)
            # A delivery that came meanwhile may be newer than the list, so its repository stays due.
            if row and (row.check_requests, row.installation_id) == (asked.check_requests, asked.installation_id):
                _apply(session, row, listed, now)
    return True


def _listed(services: Services, installation_id: int, rows: Sequence[RepositoryRow]) -> dict[int, Repository]:
    """A list that changes between its pages can skip a repository, so a missing one is looked for twice."""
    listed: dict[int, Repository] = {}
    for _ in range(2):
        listed |= {found.id: found for found in services.github.installed_repositories(installation_id)}
        if all(row.id in listed for row in rows):
            break
    return listed


def _apply(session: Session, row: RepositoryRow, listed: dict[int, Repository] | GitHubFailure, now: float) -> None:
    row.check_due_at = now + _CHECK_EVERY_SECONDS
    if isinstance(listed, Forbidden):  # Unknown visibility counts as private. The data stays for a new installation.
        row.is_private = True
    elif isinstance(listed, GitHubFailure):
        if not isinstance(listed, NotFound):  # Not every server has the list.
            row.check_due_at = now + max(_RETRY_SECONDS, listed.seconds if isinstance(listed, RateLimited) else 0)
    elif row.id in listed:
        row.full_name = listed[row.id].full_name
        row.is_private = listed[row.id].is_private
    else:
        forget_repositories(session, [row.id])


def _request_check(row: RepositoryRow, at: float) -> None:
    row.check_due_at = at
    row.check_requests += 1
