import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fakes.github import FakeGitHub
from tests.fakes.github.state import INSTALLATION_ID
from tests.harness.service import Service
from tests.harness.waiting import wait_for
from tests.reports import DEVICE_ERROR
from tests.scenarios.conftest import QUICK

WRITES_AROUND_A_SETBACK = """
import json, os, sys
from pathlib import Path
from tracehound.github.app import GitHubApp
from tracehound.settings import Settings

settings, repository = json.loads(sys.argv[1])
api = GitHubApp.from_settings(Settings(**settings, github_write_interval=0.01)).repository(*repository)
for offset in ("+0", "+30m", "+0"):  # The token from the first write lasts for the others.
    Path(os.environ["FAKETIME_TIMESTAMP_FILE"]).write_text(offset)
    api.post_comment(1, offset)
"""


@pytest.fixture
def offset(tmp_path, monkeypatch):
    """The file that says how far ahead the clock is, for the processes that the test starts."""
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    if not library:
        pytest.skip("needs libfaketime: apt-get install faketime")
    offset = tmp_path / "offset"
    offset.write_text("+0")
    # libfaketime breaks the system call behind time.sleep, and not the one behind Event.wait.
    (tmp_path / "sitecustomize.py").write_text("import threading, time\ntime.sleep = threading.Event().wait")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("LD_PRELOAD", str(library))
    monkeypatch.setenv("FAKETIME_TIMESTAMP_FILE", str(offset))
    monkeypatch.setenv("FAKETIME_CACHE_DURATION", "1")
    monkeypatch.setenv("FAKETIME_DONT_FAKE_MONOTONIC", "1")
    return offset


def test_the_service_goes_on_when_its_clock_is_set_back_an_hour(tmp_path, offset):
    """While the clock is ahead, GitHub refuses the App's token, and the next attempt is due by that clock."""
    offset.write_text("+1h")
    with FakeGitHub() as github, Service(tmp_path, QUICK | github.settings) as service:
        github.webhook_url = f"{service.url}/webhook"
        issue = github.create_repository().open_issue("Crash", DEVICE_ERROR)
        wait_for(lambda: "attempt 1 failed" in service.log, "the first attempt")
        offset.write_text("+0")
        wait_for(lambda: issue.replies, "the reply")
        assert "the clock was set back by 3" in service.log


def test_the_pause_between_writes_does_not_grow_when_the_clock_is_set_back(offset, monkeypatch):
    monkeypatch.setenv("FAKETIME_NO_CACHE", "1")
    with FakeGitHub() as github:
        repository = github.create_repository()
        issue = repository.open_issue("Crash", DEVICE_ERROR, announce=False)
        settings = {name.lower(): value for name, value in github.settings.items()}
        arguments = json.dumps([settings, [INSTALLATION_ID, repository.id, repository.full_name]])
        subprocess.run([sys.executable, "-c", WRITES_AROUND_A_SETBACK, arguments], check=True, timeout=120)
    assert [comment.body for comment in issue.comments] == ["+0", "+30m", "+0"]
