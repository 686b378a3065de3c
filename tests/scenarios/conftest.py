import pytest

from tests.fakes.github import FakeGitHub
from tests.harness.databases import new_migrated_postgres
from tests.harness.warm import WarmService
from tests.reports import MIXED_DEVICES

# A short lease also shortens the waits that are not set, which makes recovery quick to watch.
# Sweeps as frequent as that would make them take the processor from the other tests.
QUICK = {"LEASE_SECONDS": 3, "SWEEP_SECONDS": 1, "GITHUB_WRITE_INTERVAL": 0, "REPLIES_PER_AUTHOR_HOUR": 1000}


@pytest.fixture(scope="session", params=["embedded", "redis-postgres"])
def size(request):
    """A function that gives the settings for a new installation of this size."""
    if request.param == "embedded":
        return lambda: QUICK
    redis, postgres = request.getfixturevalue("new_redis_url"), request.getfixturevalue("new_postgres_url")
    return lambda: QUICK | {"REDIS_URL": redis(), "DATABASE_URL": new_migrated_postgres(postgres)}


@pytest.fixture(scope="package")  # an idle service would slow the other tests
def _installation(size, tmp_path_factory):
    with (
        FakeGitHub() as github,
        WarmService(tmp_path_factory.mktemp("service"), size() | github.settings, workers=2) as service,
    ):
        github.webhook_url = f"{service.url}/webhook"
        yield github, service


@pytest.fixture
def github(_installation):
    yield _installation[0]
    _installation[0].clear_faults()


@pytest.fixture
def service(_installation):
    return _installation[1]


@pytest.fixture
def repository(github):
    return github.create_repository(roles={"owner": "admin", "helper": "triage", "writer": "write", "fan": "read"})


@pytest.fixture
def answered(repository, service):
    """An issue that has its reply, with a cause and a request for a repro."""
    issue = repository.open_issue("Crash under autocast", MIXED_DEVICES)
    service.settle()
    assert len(issue.replies) == 1
    return issue
