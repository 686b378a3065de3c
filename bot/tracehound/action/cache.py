"""The data folder, which scheduled runs write and every run restores.

Anyone who can open a pull request can read it. It holds the repository's own issues and files, and no credential or
mail address.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy import Text, cast, select

from tracehound.action.variables import NO_INSTALLATION
from tracehound.github.payloads import Repository
from tracehound.store.database import Database
from tracehound.store.switches import value_of
from tracehound.store.tables import RepositoryRow, SourceRow, SwitchRow, ThreadRow
from tracehound.threads.addresses import is_named
from tracehound.threads.thread import Thread

# Scheduled runs come several times a day. After a longer gap the workflow was off, and `opened` events had no run.
_LONGEST_GAP_SECONDS = 2 * 24 * 3600


class Progress(BaseModel):
    """What the scheduled runs have done. It is stored as JSON, so a new field needs a default."""

    ran_at: float = 0
    is_reading_history: bool = False  # No run has come to the end of the issues yet.
    watched_since: float | None = None  # The workflow has been on, and out of dry-run, since then.
    digest_until: float | None = None  # The digests up to this time are dealt with.
    learnt: dict[int, str] = {}  # Each issue's commands had this hash when they were last learnt from.
    checked: dict[int, tuple[str, str | None]] = {}  # Each reply was checked against such answers and files.

    def watched_as_of(self, now: float) -> float | None:
        return self.watched_since if now - self.ran_at < _LONGEST_GAP_SECONDS else None


@dataclass(frozen=True)
class Cache:
    database: Database
    repository: Repository

    def note_repository(self) -> None:
        with self.database.writing() as session:
            row = session.get(RepositoryRow, self.repository.id)
            row = row or RepositoryRow(id=self.repository.id, installation_id=NO_INSTALLATION)
            row.full_name = self.repository.full_name
            row.is_private = self.repository.is_private
            session.add(row)

    def has_corpus(self) -> bool:
        """Returns True if a scheduled run has saved it, or an import has filled it."""
        is_own = (SourceRow.repository_id == self.repository.id) | is_named(self.repository.full_name)
        with self.database.reading() as session:
            has_threads = session.scalar(select(ThreadRow.id).join(SourceRow).where(is_own).limit(1)) is not None
        return has_threads or self.progress().ran_at > 0

    def threads_with(self, text: str) -> Iterator[Thread]:
        """Yields the repository's threads in which any post may hold this text, the newest first."""
        query = select(ThreadRow.content).join(SourceRow).where(SourceRow.repository_id == self.repository.id)
        query = query.where(cast(ThreadRow.content, Text).icontains(text, autoescape=True))
        with self.database.reading() as session:
            contents = session.scalars(query.order_by(ThreadRow.number.desc()).execution_options(yield_per=200))
            yield from map(Thread.model_validate, contents)

    def progress(self) -> Progress:
        with self.database.reading() as session:
            return Progress.model_validate_json(value_of(session, self._name) or "{}")

    def save_progress(self, progress: Progress) -> None:
        with self.database.writing() as session:
            session.merge(SwitchRow(name=self._name, value=progress.model_dump_json()))

    def note_run(self, now: float, *, is_dry_run: bool) -> None:
        """An issue that was opened during a dry run is history afterwards. GitHub's times are whole seconds."""
        progress = self.progress()
        progress.is_reading_history = progress.is_reading_history or not progress.ran_at
        progress.watched_since = None if is_dry_run else progress.watched_as_of(now) or int(now)
        progress.ran_at = now
        self.save_progress(progress)

    def note_end_of_history(self) -> None:
        self.save_progress(self.progress().model_copy(update={"is_reading_history": False}))

    def compact(self) -> None:
        """SQLite keeps deleted text in its free pages, where a reader of the cache would find it."""
        if self.database.is_sqlite:
            with self.database.engine.connect() as connection:
                connection.exec_driver_sql("VACUUM")

    @property
    def _name(self) -> str:
        return f"action {self.repository.id}"
