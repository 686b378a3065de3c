"""Runs plain SQL that only reads, with or without SQLAlchemy. Importing that would take a third of `explain`'s time."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from tracehound.settings import Settings

if TYPE_CHECKING:
    import sqlalchemy

Connection: TypeAlias = "sqlalchemy.Connection | sqlite3.Connection"
MIGRATIONS = Path(__file__).with_name("migrations")


class Readable(Protocol):
    failure: type[Exception]  # A query raises this when the database fails.

    def connecting(self) -> AbstractContextManager[Connection]: ...


class _SqliteFile:
    failure: type[Exception] = sqlite3.Error

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    @contextmanager
    def connecting(self) -> Iterator[Connection]:
        yield self._connection


def open_for_reading(settings: Settings) -> Readable:
    """Opens the data folder's SQLite file directly, if its schema is current. All else is left to `open_database`."""
    if not settings.database_url and settings.sqlite_path.exists():
        newest = max(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
        with suppress(sqlite3.Error):
            connection = sqlite3.connect(settings.sqlite_path, check_same_thread=False)
            if select_rows(connection, "SELECT version_num FROM alembic_version") == [(newest,)]:
                return _SqliteFile(connection)
    from tracehound.store.database import open_database

    return open_database(settings)


def select_rows(connection: Connection, query: str, *values: object) -> Sequence[Sequence[Any]]:
    """Each `?` in the query stands for a value. SQLite gives a boolean as an integer."""
    if isinstance(connection, sqlite3.Connection):
        return connection.execute(query, values).fetchall()
    is_sqlite = connection.dialect.name == "sqlite"
    return connection.exec_driver_sql(query if is_sqlite else query.replace("?", "%s"), values).all()
