import time
from datetime import UTC, datetime

import pytest
from pydantic import SecretStr
from sqlalchemy import select

from tests.fakes.discourse import FakeForum
from tests.fakes.github import FakeGitHub
from tests.fakes.github.graphql_api import GraphQl
from tests.fakes.github.history_api import Limits
from tests.fakes.github.registration_api import Registration
from tests.fakes.github.state import INSTALLATION_ID
from tests.harness.databases import new_sqlite
from tracehound.github.app import GitHubApp
from tracehound.search.storing import thread_store
from tracehound.settings import Settings
from tracehound.store.tables import RepositoryRow, ThreadRow
from tracehound.threads.sources.listing import list_sources
from tracehound.threads.sources.scheduling import sync_next
from tracehound.threads.sources.syncing import Syncer
from tracehound.threads.thread import Thread

TOKEN = "a-personal-token"


@pytest.fixture(scope="session")
def _github():
    with FakeGitHub() as github:
        github.tokens[TOKEN] = {}
        yield github


@pytest.fixture
def github(_github, monkeypatch):
    """No webhook is ever sent, so all that is stored was read from its lists."""
    monkeypatch.setenv("TRACEHOUND_GITHUB_API_URL", _github.url)
    monkeypatch.setenv("TRACEHOUND_GITHUB_TOKEN", TOKEN)
    vars(_github.limits).update(vars(Limits()))
    _github.graphql, _github.registration = GraphQl(), Registration()
    _github.requests.clear()
    _github.repositories.clear()
    with _github.holding_deliveries():
        yield _github
    _github.clear_faults()


@pytest.fixture
def forum():
    with FakeForum(page_size=3) as forum:
        yield forum


class World:
    """The service's periodic task, run by hand, on a clock that the test moves."""

    def __init__(self, settings, database, github):
        settings.github_api_url, settings.github_token = github.url, SecretStr(TOKEN)
        self.settings, self.database, self.github = settings, database, github
        self.app = GitHubApp(settings, str(github.app_id), github.private_key)
        self.now, self.problems = time.time(), []

    def step(self, seconds=0):
        """Nothing but the database carries over, as after a restart."""
        syncer = Syncer(self.settings, thread_store(self.database), self.app, lambda: self.now, self.problems.append)
        return sync_next(syncer, seconds)

    def sync(self, hours_later=0, seconds=60):
        self.now += hours_later * 3600
        self.github.requests.clear()
        for _ in range(200):
            if not self.step(seconds):
                return
        raise AssertionError("the sync does not end")

    def ago(self, days):
        return f"{datetime.fromtimestamp(self.now - days * 86400, UTC):%Y-%m-%dT%H:%M:%SZ}"

    def repository(self, issues=0, comments=1, *, is_installed=True, **fields):
        """With a past: an issue a day."""
        repository = self.github.create_repository(**fields)
        for index in range(issues):
            issue = repository.open_issue(f"Title {index + 1}", "Body")
            for part in (issue, *[issue.comment(f"Comment {n}", "helper") for n in range(comments)]):
                part.created_at = part.updated_at = self.ago(issues - index)
        if is_installed:
            with self.database.writing() as session:
                known = {"id": repository.id, "full_name": repository.full_name, "is_private": repository.private}
                session.add(RepositoryRow(**known, installation_id=INSTALLATION_ID))
        return repository

    @property
    def threads(self):
        with self.database.reading() as session:
            threads = map(Thread.model_validate, session.scalars(select(ThreadRow.content)))
            return {thread.number: thread for thread in threads}

    @property
    def replies(self):
        return {number: [reply.body for reply in thread.replies] for number, thread in self.threads.items()}

    @property
    def source(self):
        [source] = list_sources(self.database)
        return source


@pytest.fixture
def world(github):
    """On SQLite, in the data folder that the `tracehound` fixture uses too."""
    database = new_sqlite()
    yield World(Settings(), database, github)
    database.close()


@pytest.fixture
def each_world(database_settings, database, github):
    return World(database_settings, database, github)
