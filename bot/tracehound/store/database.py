"""Opens SQLite or PostgreSQL, brings its schema up to date, and hands out transactions."""

import os
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from sqlalchemy import URL, Connection, create_engine, delete, event, insert, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.orm import Session

from tracehound.settings import BadSettings, Settings
from tracehound.store.reading import MIGRATIONS
from tracehound.store.tables import DeliveryRow

SCHEMA_REVISION = "0008"  # Naming the newest migration here spares every command from importing Alembic.
# Whatever changes both issues and repositories takes this lock first, so that no two wait for each other's rows.
QUEUE_LOCK = "queue"
_PATIENCE_SECONDS = 8  # GitHub gives a webhook ten.
_PROBE_BYTES = 64 * 1024


class Database:
    failure: type[Exception] = SQLAlchemyError

    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        waiting = {"timeout" if self.is_sqlite else "connect_timeout": _PATIENCE_SECONDS}
        self.engine = create_engine(
            url, connect_args=waiting, pool_pre_ping=not self.is_sqlite, max_overflow=80, hide_parameters=True
        )
        # SQLite's own way of waiting for the write lock is to sleep and poll.
        self._one_writer = threading.Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)

    def connecting(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with Session(self.engine, expire_on_commit=False) as session:
            yield session

    @contextmanager
    def writing(self, lock: str | None = None) -> Iterator[Session]:
        """Opens a transaction. Those that name the same `lock` run one at a time, across all processes."""
        with self._one_writer, Session(self.engine, expire_on_commit=False) as session, session.begin():
            if self.is_sqlite:
                session.connection().exec_driver_sql("BEGIN IMMEDIATE")
            elif lock:
                key = zlib.crc32(lock.encode())
                session.connection().exec_driver_sql("SELECT pg_advisory_xact_lock(%s::bigint)", (key,))
            yield session

    @contextmanager
    def writing_once(self) -> Iterator[Connection]:
        """Runs a single statement, which commits itself. It spares the receiver the ORM and two round trips."""
        with self._one_writer, self.engine.connect() as connection:
            yield connection if self.is_sqlite else connection.execution_options(isolation_level="AUTOCOMMIT")

    def write_problem(self) -> str | None:
        """Stores a delivery larger than most and deletes it again. A full disk shows only when something is written."""
        probe = {"guid": "probe", "body_hash": "", "event": "", "received_at": 0, "payload": os.urandom(_PROBE_BYTES)}
        try:
            with self.writing(lock="probe") as session:  # It counts as handled, so that no worker takes it up.
                session.execute(delete(DeliveryRow).filter_by(guid="probe", body_hash=""))
                session.execute(insert(DeliveryRow).values(**probe, handled_at=0))
            with self.writing(lock="probe") as session:
                session.execute(delete(DeliveryRow).filter_by(guid="probe", body_hash=""))
        except SQLAlchemyError as error:
            return explain_failure(error)
        return None

    def migrate(self) -> None:
        with self.reading() as session:
            if _revision(session.connection()) == SCHEMA_REVISION:
                return
        with self.writing(lock="schema") as session:
            _upgrade(session.connection())

    def close(self) -> None:
        self.engine.dispose()


def open_database(settings: Settings) -> Database:
    try:
        database = Database(_url(settings))
        database.migrate()
    except OSError as error:
        raise BadSettings(f"cannot use TRACEHOUND_DATA_DIR ({settings.data_dir}): {error.strerror}") from None
    except (ArgumentError, ValueError, ImportError):
        raise BadSettings("TRACEHOUND_DATABASE_URL is not of the form postgresql://USER:PASSWORD@HOST/NAME") from None
    except DBAPIError as error:
        raise BadSettings(f"cannot open the database: {explain_failure(error)}") from None
    return database


def explain_failure(error: SQLAlchemyError) -> str:
    """Returns the driver's own first line, which holds no statement and no stored value."""
    if not isinstance(error, DBAPIError):
        return type(error).__name__
    reason = str(error.orig).partition("\n")[0]
    return f"{reason} (is the disk full?)" if reason == "disk I/O error" else reason


def _url(settings: Settings) -> URL:
    if settings.database_url:
        url = make_url(settings.database_url.get_secret_value())
        return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url
    settings.sqlite_path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not settings.sqlite_path.exists():
        settings.sqlite_path.touch(mode=0o600)  # It holds private repositories' issues.
    return URL.create("sqlite", database=str(settings.sqlite_path.absolute()))


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # The driver would begin too late to take the write lock first.
    _switch_to_wal(connection)
    for pragma in ("synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """Here SQLite does not wait for a lock by itself, and two processes may start on a new file together."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    if (found := _revision(connection)) and found > SCHEMA_REVISION:
        raise BadSettings(
            f"the database has schema {found}, from a newer Tracehound than this one ({SCHEMA_REVISION}); upgrade it"
        )
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
