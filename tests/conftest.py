import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests.harness.databases import new_migrated_postgres, new_sqlite
from tests.harness.servers import NotInstalled, postgres_server, redis_server
from tracehound.cli import main
from tracehound.settings import Settings
from tracehound.store.database import open_database

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skip is a failure in CI. {report.longrepr[2]}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a running service or a browser go to one process, so that it is started once."""
    for item in items:
        if "_installation" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(item.callspec.params["size"]))
        elif "_tab" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("browser"))
        if _is_repeated_on_postgres(item):
            item.add_marker(pytest.mark.repeated_on_postgres)
    items.sort(key=lambda item: "page" not in item.fixturenames)  # the longest test must not be the last


def _is_repeated_on_postgres(item):
    """`make test` leaves these to `make test-postgres`. A test about the servers themselves is marked `both_sizes`."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    is_on_postgres = parameters.get("database_settings") == "postgres" or parameters.get("size") == "redis-postgres"
    return is_on_postgres and not item.get_closest_marker("both_sizes")


def pytest_collection_finish():
    gc.freeze()  # else the collector walks through every imported module again and again


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """Keeps the developer's environment, `.env` and data out of every test."""
    for name in [name for name in os.environ if name.startswith("TRACEHOUND_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("TRACEHOUND_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("TRACEHOUND_EMBEDDING_MODEL", "none")
    monkeypatch.chdir(tmp_path)


def _started(server):
    try:
        with server() as new_url:
            yield new_url
    except NotInstalled as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def new_redis_url():
    yield from _started(redis_server)


@pytest.fixture(scope="session")
def new_postgres_url():
    yield from _started(postgres_server)


@pytest.fixture(params=["sqlite", "postgres"])
def database_settings(request):
    """The database is empty, unless the test also takes `database`."""
    if request.param == "sqlite":
        return Settings()
    server = request.getfixturevalue("new_postgres_url")
    return Settings(database_url=new_migrated_postgres(server) if "database" in request.fixturenames else server())


@pytest.fixture
def database(database_settings):
    database = open_database(database_settings) if database_settings.database_url else new_sqlite()
    yield database
    database.close()


@pytest.fixture
def sqlite():
    """For tests in which the kind of database plays no part."""
    database = new_sqlite()
    yield database
    database.close()


@pytest.fixture
def tracehound():
    """Runs a command in this process."""
    return lambda *words, stdin=None: CliRunner().invoke(main, list(map(str, words)), stdin, catch_exceptions=False)
