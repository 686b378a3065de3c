"""Changes which sources are followed and shared. Where a change is refused, ValueError says why."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from tracehound.github.history import Identity
from tracehound.settings import Settings
from tracehound.store.database import Database
from tracehound.store.tables import RepositoryRow, SourceRow, ThreadRow
from tracehound.store.tables.syncs import SyncRow
from tracehound.threads import addresses
from tracehound.threads.sources.listing import placeholder_address
from tracehound.threads.sources.targets import address_in, parse_target
from tracehound.threads.storage import LOCK, SourceRemoved

_DELETED_AT_ONCE = 200  # Transactions stay short, because webhooks wait for SQLite's one writer.


def follow(database: Database, settings: Settings, text: str, *, share: bool | None, delay: float | None = None) -> int:
    """Makes a repository, forum or category due to be read, and returns its sync's id. None keeps an old choice."""
    target = parse_target(settings, text)
    with database.writing(LOCK) as session:
        installed = addresses.installed_as(session, target.name) if target.kind == "repository" else None
        if installed:
            source = _source_of(session, installed, target.address)
            sync = session.scalar(select(SyncRow).filter_by(repository_id=installed.id))
            sync = sync or SyncRow(kind="installed", repository_id=installed.id)
        else:
            source = addresses.find_or_add_source(session, target.address)
            sync = session.scalar(select(SyncRow).filter_by(source_id=source.id, category=target.category))
            sync = sync or SyncRow(source_id=source.id, category=target.category, wants_share=source.is_shared)
            sync.kind = target.kind
            sync.target = target.name
        sync.due_at = 0
        if delay is not None:
            sync.delay = delay
        session.add(sync)
        session.flush()
        if share is not None:
            _set_shared(session, source, share)
        return sync.id


def retry_sources(database: Database) -> int:
    """Makes every source that has failed due at once, and returns how many. A rate limit still holds."""
    with database.writing(LOCK) as session:
        failed = update(SyncRow).where(SyncRow.error.is_not(None))
        return session.connection().execute(failed.values(due_at=0, error=None)).rowcount


def set_shared(database: Database, address: str, share: bool) -> bool:
    """Returns True if the source is shared now. A followed repository waits until GitHub has said that it is public."""
    with database.writing(LOCK) as session:
        source = _find(session, address)
        _set_shared(session, source, share)
        return source.is_shared


def remove_source(database: Database, address: str) -> None:
    """Deletes the source's threads, and stops following it."""
    with database.writing(LOCK) as session:
        source = _find(session, address)
        if source.repository_id is not None:
            raise ValueError(f"the App is installed on {address}; uninstalling it there removes the threads")
        source.is_shared = False
        session.execute(delete(SyncRow).filter_by(source_id=source.id))
    some_threads = select(ThreadRow.id).filter_by(source_id=source.id).limit(_DELETED_AT_ONCE)
    while True:
        with database.writing(LOCK) as session:
            ids = session.scalars(some_threads).all()
            if not ids:
                session.execute(delete(SourceRow).filter_by(id=source.id))
                return
            session.execute(delete(ThreadRow).where(ThreadRow.id.in_(ids)))


def record_identity(database: Database, sync_id: int, found: Identity | None) -> None:
    """Records a followed repository's name and visibility. None means out of reach, which counts as private."""
    with database.writing(LOCK) as session:
        sync = session.get(SyncRow, sync_id)
        if not sync:
            raise SourceRemoved
        source = session.get_one(SourceRow, sync.source_id)
        if found:
            host = (source.address or "").partition("/")[0]
            address = address_in(found.html_url or f"{host}/{found.full_name}")
            source = addresses.claim(session, found.id, address, own=source)
            sync.target = found.full_name
            sync.position = sync.position | {"github_id": found.id}
            sync.wants_share = (sync.wants_share or source.is_shared) and not found.is_private
        sync.is_public = found is not None and not found.is_private
        if source.repository_id is None:
            source.is_shared = sync.wants_share and sync.is_public
    if source.repository_id is not None:
        raise SourceRemoved  # The installation's own sync reads it.


def _set_shared(session: Session, source: SourceRow, share: bool) -> None:
    # An installed repository of the same name may not have claimed these threads yet.
    namesake = addresses.installed_as(session, (source.address or "").partition("/")[2])
    if source.repository_id is not None:
        is_public: bool | None = not session.get_one(RepositoryRow, source.repository_id).is_private
    elif namesake and namesake.is_private:
        is_public = False
    elif sync := session.scalar(select(SyncRow).filter_by(source_id=source.id, kind="repository")):
        is_public = sync.is_public
        sync.wants_share = share
    else:
        is_public = True  # It is a forum, or files that the operator vouches for.
    if share and is_public is False:
        raise ValueError(f"{source.address} is not a public repository, so it cannot be shared")
    source.is_shared = share and bool(is_public)


def _find(session: Session, text: str) -> SourceRow:
    """Finds a source by its address, its URL or OWNER/NAME."""
    address = address_in(text)
    if source := addresses.source_at(session, address):
        return source
    if installed := addresses.installed_as(session, address.removeprefix(placeholder_address(""))):
        return _source_of(session, installed, placeholder_address(installed.full_name))
    found = session.scalars(select(SourceRow).where(addresses.is_named(address))).all()
    if "/" not in address or len(found) != 1:
        raise ValueError(f"there is no source {text}; `tracehound sources` lists them")
    return found[0]


def _source_of(session: Session, installed: RepositoryRow, address: str) -> SourceRow:
    return addresses.own_source(session, installed.id) or addresses.claim_for_installed(session, installed.id, address)
