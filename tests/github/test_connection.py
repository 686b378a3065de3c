import time

from tests.fakes.github import FakeGitHub
from tests.fakes.github.state import INSTALLATION_ID
from tracehound.github.app import GitHubApp
from tracehound.settings import Settings


def test_writes_keep_the_pause_that_github_asks_for():
    with FakeGitHub() as github:
        repository = github.create_repository()
        issue = repository.open_issue("Crash", "It fails.", announce=False)
        settings = {name.lower(): value for name, value in github.settings.items()}
        app = GitHubApp.from_settings(Settings(**settings, github_write_interval=0.3))
        api = app.repository(INSTALLATION_ID, repository.id, repository.full_name)
        api.comments(issue.number)  # This fetches the token.
        start = time.monotonic()
        for body in ("One.", "Two.", "Three."):
            api.post_comment(issue.number, body)
        assert time.monotonic() - start >= 0.6
    assert len(issue.comments) == 3
