"""Tells what a repository's source holds beside its issues: answered Discussions, and pages of docs."""

from dataclasses import dataclass

from sqlalchemy import func, select

from tracehound.docs.pages import Docs
from tracehound.service.setups import stored_setup
from tracehound.store.tables import RepositoryDocsRow, RepositoryRow, SourceRow, ThreadRow
from tracehound.store.tables.syncs import SyncRow
from tracehound.threads.sources.listing import placeholder_address
from tracehound.web.pages.site import Site


@dataclass(frozen=True)
class InstalledContents:
    docs: Docs | None  # This is None until they have been read.
    are_docs_off: bool
    lacks_discussions: bool  # The installation had not granted that permission when its facts were last read.


def installed_by_address(site: Site) -> dict[str, RepositoryRow]:
    """Returns the installed repositories under the addresses that `list_sources` gives them."""
    query = select(RepositoryRow, SourceRow.address).outerjoin(SourceRow, SourceRow.repository_id == RepositoryRow.id)
    with site.database.reading() as session:
        return {address or placeholder_address(row.full_name): row for row, address in session.execute(query)}


def installed_contents(site: Site, repository: RepositoryRow) -> InstalledContents:
    setup = stored_setup(site.database, repository.id)
    with site.database.reading() as session:
        has_docs = session.scalar(select(RepositoryDocsRow.repository_id).filter_by(repository_id=repository.id))
        position = session.scalar(select(SyncRow.position).filter_by(repository_id=repository.id)) or {}
    facts = position.get("facts", {})
    lacks_discussions = bool(facts.get("afresh_at")) and "discussions" not in facts.get("permissions", ())
    return InstalledContents(setup.docs if has_docs else None, not setup.config.docs, lacks_discussions)


def discussion_counts(site: Site) -> dict[str | None, int]:
    """Returns the number of topics by source. Those of a repository are its answered Discussions."""
    topics = select(SourceRow.address, func.count()).join(ThreadRow).where(ThreadRow.state == "topic")
    with site.database.reading() as session:
        return dict(session.execute(topics.group_by(SourceRow.address)).all())
