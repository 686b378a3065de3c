import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.reports import PROJECT_ERROR
from tests.search.test_search import solved
from tests.threads.storing import store_imported
from tracehound.settings import BadSettings, Settings
from tracehound.store.database import open_database
from tracehound.store.reading import open_for_reading


def test_explain_finds_a_stored_thread_without_importing_sqlalchemy():
    with closing(open_database(Settings())) as database:
        store_imported(database, [solved(1)], share=None)
    script = (
        "import sys; sys.modules['sqlalchemy'] = None; from tracehound.cli import main; main(['explain', '--json'])"
    )
    printed = subprocess.run([sys.executable, "-c", script], input=PROJECT_ERROR, capture_output=True, text=True)
    assert printed.stderr == ""
    assert [thread["url"] for thread in json.loads(printed.stdout)["similar"]] == [solved(1).url]


def test_a_file_of_another_schema_or_a_damaged_one_is_not_read_directly():
    open_database(Settings()).close()
    with closing(sqlite3.connect(Settings().sqlite_path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(BadSettings, match="from a newer Tracehound"):
        open_for_reading(Settings())
    Settings().sqlite_path.write_bytes(b"not a database" * 100)
    with pytest.raises(BadSettings, match="cannot open the database"):
        open_for_reading(Settings())
