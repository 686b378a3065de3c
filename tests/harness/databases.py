"""New databases as copies of one that is migrated already, since the migrations take longer than most tests."""

import tempfile
from functools import cache
from pathlib import Path

from tracehound.settings import Settings
from tracehound.store.database import open_database


def new_sqlite(settings=None):
    """Opens a new database in the test's data folder."""
    settings = settings or Settings()
    settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    settings.sqlite_path.write_bytes(_migrated_sqlite())
    return open_database(settings)


@cache
def _migrated_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings.model_construct(data_dir=Path(folder))
        open_database(settings).close()
        return settings.sqlite_path.read_bytes()


def new_migrated_postgres(server):
    """Returns the URL of a new database on that server."""
    return server(template=_postgres_template(server))


@cache
def _postgres_template(server):
    url = server()
    open_database(Settings(database_url=url)).close()
    return url.rpartition("/")[2]
