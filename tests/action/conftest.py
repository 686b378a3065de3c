import logging

import pytest

from tests.fakes.github import FakeGitHub
from tests.harness.workflow import Workflow
from tracehound.settings import Settings
from tracehound.store.database import open_database


@pytest.fixture(autouse=True)
def _own_logging(monkeypatch):
    """The command replaces the log's handlers with one that writes to its own output."""
    monkeypatch.setattr(logging.root, "handlers", [])
    yield
    logging.captureWarnings(False)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """It spares each run without a cache the migrations."""
    folder = tmp_path_factory.mktemp("empty")
    open_database(Settings(data_dir=folder)).close()
    return folder


@pytest.fixture(scope="session")
def _running_github():
    with FakeGitHub() as github:
        yield github


@pytest.fixture
def github(_running_github):
    github = _running_github
    yield github
    github.clear_faults()
    github.limits.__init__()
    for record in (github.repositories, github.deliveries, github.requests):
        record.clear()


@pytest.fixture
def repository(github):
    return github.create_repository("acme/widget")


@pytest.fixture
def workflow(github, repository, tmp_path, empty_database):
    return Workflow(github, repository, tmp_path, empty_database)
