"""Keeps a repository's own config and rules in step with its default branch."""

import logging
from contextlib import suppress

from sqlalchemy import bindparam, or_, select, update

from tracehound.github.contents import Contents, RepositoryFile
from tracehound.github.failures import GitHubFailure, OutcomeUnknown, RateLimited
from tracehound.service.repository_docs import refresh_docs
from tracehound.service.services import Services
from tracehound.service.setups import config_file, stored_setup
from tracehound.service.watching import note_new_files
from tracehound.store.database import Database
from tracehound.store.tables import RepositoryDocsRow, RepositoryFilesRow, RepositoryRow
from tracehound.store.tables.repositories import CHECK_FILES_SECONDS, new_stamp
from tracehound.triage.config import Config
from tracehound.yaml_files import InvalidFile

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_STATE = select(RepositoryFilesRow.etag, RepositoryFilesRow.is_stale).filter_by(repository_id=bindparam("repository"))


def refresh_repository_files(database: Database, repository_id: int, contents: Contents) -> None:
    """Reads what a reply needs, at the cost of one conditional request while nothing has changed.

    Docs would cost another, so they are read only at first and after a push. A reply can do without them.
    """
    refresh_config_and_rules(database, repository_id, contents)
    try:
        refresh_docs(database, repository_id, contents, unless_current=True)
    except RateLimited:
        raise
    except GitHubFailure as failure:
        logger.warning("could not read the docs of repository %d: %s", repository_id, failure)
        _check_again(database, repository_id, due_at=0)


def refresh_pushed_files(services: Services) -> bool:
    """Reads one repository's files after a push, or hourly in case its event was lost. Returns True if one was due.

    A mistake in them then shows without waiting for the next issue.
    """
    database = services.database
    now = services.clock()
    due = select(RepositoryRow).join(RepositoryFilesRow)
    due = due.where(or_(RepositoryFilesRow.is_stale, RepositoryFilesRow.due_at <= now))
    due = due.where(RepositoryRow.is_suspended.is_(False), RepositoryRow.held_until <= now)
    with database.reading() as session:
        pushed_first = due.order_by(RepositoryFilesRow.is_stale.desc()).limit(1)
        row = session.scalar(pushed_first) if services.configured_github else None
    if not row:
        return False
    _check_again(database, row.id, due_at=now + CHECK_FILES_SECONDS)
    before = stored_setup(database, row.id).problems
    contents = services.github.repository(row.installation_id, row.id, row.full_name).contents(lambda: None)
    try:
        refresh_config_and_rules(database, row.id, contents)
        refresh_docs(database, row.id, contents)
    except GitHubFailure as failure:
        logger.warning("%s: could not read its files: %s", row.full_name, failure)
        if isinstance(failure, OutcomeUnknown):
            _check_again(database, row.id, due_at=now + _RETRY_SECONDS)
    for problem in stored_setup(database, row.id).problems:
        if problem not in before:
            logger.warning("%s: %s", row.full_name, problem)
    return True


def refresh_config_and_rules(database: Database, repository_id: int, contents: Contents) -> None:
    with database.reading() as session:
        state = session.connection().execute(_STATE, {"repository": repository_id}).first()
    if state and state.is_stale:
        _take_push(database, repository_id)
    listing = contents.config_and_rules(state.etag if state else None)
    if listing is None:
        return
    with database.reading() as session:
        known = session.scalar(select(RepositoryFilesRow.files).filter_by(repository_id=repository_id)) or {}
    files = dict(known)
    etag = None  # After a failure the files are listed again, and only the missing ones are fetched.
    try:
        contents.bring_up_to_date(files, listing.entries)
        etag = listing.etag
    finally:
        if not state or (etag, files) != (state.etag, known):
            _save(database, repository_id, etag, files)
        if files != known:
            note_new_files(database, repository_id)


def _take_push(database: Database, repository_id: int) -> None:
    """It comes before the reading, so that a push during the reading is not forgotten."""
    with database.writing() as session:
        session.execute(update(RepositoryFilesRow).filter_by(repository_id=repository_id).values(is_stale=False))
        session.execute(update(RepositoryDocsRow).filter_by(repository_id=repository_id).values(is_current=False))


def _save(database: Database, repository_id: int, etag: str | None, files: dict[str, RepositoryFile]) -> None:
    with database.writing(lock=f"files {repository_id}") as session:
        if not session.get(RepositoryRow, repository_id):
            return
        row = session.get(RepositoryFilesRow, repository_id) or RepositoryFilesRow(repository_id=repository_id)
        row.etag = etag
        if row.files != files:
            row.files = files
            row.stamp = new_stamp()
            with suppress(InvalidFile):  # The last good config stays in force.
                file = config_file(files)
                row.good_config = file.validate(Config).model_dump(exclude_unset=True) if file else None
        session.add(row)


def _check_again(database: Database, repository_id: int, due_at: float) -> None:
    with database.writing() as session:
        session.execute(update(RepositoryFilesRow).filter_by(repository_id=repository_id).values(due_at=due_at))
