"""Finds the repository that a digest is about, and reads its own threads. No other source is ever read."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from sqlalchemy import ColumnElement, select

from tracehound.digest.recipients import clean_name
from tracehound.rulebook import built_in_rulebook
from tracehound.service.setups import stored_setup
from tracehound.settings import Settings
from tracehound.store.database import Database
from tracehound.store.tables import RepositoryRow, SourceRow, ThreadRow
from tracehound.threads.addresses import installed_as, is_named, own_source
from tracehound.threads.thread import Thread
from tracehound.triage.config import DEFAULT_CONFIG
from tracehound.triage.snapshot import Setup


@dataclass(frozen=True)
class Project:
    name: str
    host: str
    repository_id: int | None  # None for one that was only imported
    source_id: int | None  # None until its first thread is stored
    setup: Setup

    @property
    def is_known(self) -> bool:
        return self.repository_id is not None or self.source_id is not None

    @property
    def url(self) -> str:
        return f"https://{self.host}/{self.name}"


def project_named(settings: Settings, database: Database, repository: str, repository_id: int | None = None) -> Project:
    """`repository_id` settles which is meant while two go by one name."""
    name = clean_name(repository)
    host = urlsplit(settings.github_api_url.lower()).netloc.removeprefix("api.")
    with database.reading() as session:
        installed = session.get(RepositoryRow, repository_id) if repository_id else installed_as(session, name)
        if installed:
            source = own_source(session, installed.id)
        else:  # A source that belongs to a repository is that one's, whatever name it still bears.
            imported = session.scalars(select(SourceRow).filter_by(repository_id=None).where(is_named(name))).all()
            source = next(
                (row for row in imported if len(imported) == 1 or row.address == f"{host}/{name.lower()}"), None
            )
    return Project(
        name=installed.full_name if installed else name,
        host=source.address.partition("/")[0] if source and source.address else host,
        repository_id=installed.id if installed else None,
        source_id=source.id if source else None,
        setup=stored_setup(database, installed.id) if installed else Setup(DEFAULT_CONFIG, built_in_rulebook()),
    )


def own_threads(database: Database, project: Project, *conditions: ColumnElement[bool]) -> Iterator[Thread]:
    query = select(ThreadRow.content).where(ThreadRow.source_id == project.source_id, ThreadRow.state != "topic")
    with database.reading() as session:
        contents = session.scalars(query.where(*conditions).order_by(ThreadRow.number).execution_options(yield_per=200))
        yield from map(Thread.model_validate, contents)
