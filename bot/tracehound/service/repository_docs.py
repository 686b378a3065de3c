"""Keeps a repository's docs pages, and the paths of its Python files, in step with its default branch."""

from typing import Any

from sqlalchemy import bindparam, select

from tracehound.docs.paths import MAX_PAGES, pages_among, source_paths_among
from tracehound.github.contents import Contents
from tracehound.service.setups import config_from
from tracehound.service.watching import note_new_files
from tracehound.store.database import Database
from tracehound.store.tables import RepositoryDocsRow as Row
from tracehound.store.tables import RepositoryFilesRow, RepositoryRow
from tracehound.store.tables.repositories import new_stamp

_STATE = (
    select(RepositoryFilesRow.good_config, Row.etag, Row.patterns, Row.is_current)
    .outerjoin(Row, Row.repository_id == RepositoryFilesRow.repository_id)
    .where(RepositoryFilesRow.repository_id == bindparam("repository"))
)


def refresh_docs(database: Database, repository_id: int, contents: Contents, *, unless_current: bool = False) -> None:
    """The config says which pages, so it is read first. `unless_current` asks nothing unless a push has been seen."""
    with database.reading() as session:
        state = session.connection().execute(_STATE, {"repository": repository_id}).first()
    if not state:
        return
    patterns = config_from(state.good_config).docs
    has_same_patterns = patterns == state.patterns
    if unless_current and state.is_current and has_same_patterns:
        return
    listing = contents.every_file(state.etag if has_same_patterns else None, patterns)
    if listing is None:
        if not state.is_current:
            _save(database, repository_id, is_current=True)
        return
    entries = {entry.path: entry for entry in listing.entries}
    pages = pages_among(entries, patterns)[: MAX_PAGES + 1]  # One more shows that the limit was passed.
    with database.reading() as session:
        known = session.scalar(select(Row.files).filter_by(repository_id=repository_id)) or {}
    files = dict(known)
    outcome: dict[str, Any] = {"etag": None, "is_current": False}
    try:
        contents.bring_up_to_date(files, [entries[page] for page in pages])
        outcome = {"etag": listing.etag, "is_current": True}
    finally:
        found = {"files": files, "source_paths": source_paths_among(entries), "site_url": contents.site_url}
        _save(database, repository_id, patterns=patterns, **found, **outcome)
        if files != known and state.patterns is not None:  # Pages that are read for the first time are no news.
            note_new_files(database, repository_id)


def _save(database: Database, repository_id: int, **values: Any) -> None:
    with database.writing(lock=f"files {repository_id}") as session:
        if not session.get(RepositoryRow, repository_id):
            return
        row = session.get(Row, repository_id) or Row(repository_id=repository_id)
        if any(name in values and values[name] != getattr(row, name) for name in ("files", "source_paths", "site_url")):
            row.stamp = new_stamp()
        for name, value in values.items():
            setattr(row, name, value)
        session.add(row)
