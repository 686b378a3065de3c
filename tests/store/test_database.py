import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select, text

from tests.harness.waiting import free_port
from tracehound.settings import BadSettings, Settings
from tracehound.store.database import MIGRATIONS, SCHEMA_REVISION, open_database
from tracehound.store.inbox import Inbox, prune_deliveries, waiting_deliveries
from tracehound.store.tables import DeliveryRow, Table

pytestmark = pytest.mark.both_sizes


def test_the_migrations_build_the_tables(database):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == SCHEMA_REVISION
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Table.metadata) == []


def test_several_may_open_a_new_database_at_once(database_settings):
    with ThreadPoolExecutor(4) as pool:
        databases = list(pool.map(open_database, [database_settings] * 4))
    assert [Inbox(database).store("guid", "issues", b"{}", 0) for database in databases] == [
        True,
        False,
        False,
        False,
    ]


def test_a_new_sqlite_file_that_another_process_is_setting_up_is_waited_for():
    settings = Settings()
    settings.sqlite_path.parent.mkdir()
    other = sqlite3.connect(settings.sqlite_path, check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    threading.Timer(0.3, other.close).start()
    with closing(open_database(settings)) as database, database.reading() as session:
        assert session.scalar(text("PRAGMA journal_mode")) == "wal"


def test_a_newer_database_is_refused(database, database_settings):
    with database.writing() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadSettings, match="newer Tracehound"):
        open_database(database_settings)


def test_an_unreachable_database_is_named_without_its_password():
    with pytest.raises(BadSettings, match="cannot open the database") as raised:
        open_database(Settings(database_url=f"postgresql://me:hunter2@127.0.0.1:{free_port()}/none"))
    assert "hunter2" not in str(raised.value)


def test_only_old_handled_deliveries_are_pruned(database):
    for guid in ("old", "recent", "waiting"):
        Inbox(database).store(guid, "issues", b"{}", 0)
    with database.writing() as session:
        old, recent, _ = waiting_deliveries(session)
        old.handled_at, recent.handled_at = 1, 3
    prune_deliveries(database, 2)
    with database.reading() as session:
        assert set(session.scalars(select(DeliveryRow.guid))) == {"recent", "waiting"}
