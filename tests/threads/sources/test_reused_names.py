"""A repository's name can pass to another repository, which must not get its threads."""

import json
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tests.fakes.github.state import now
from tests.harness.databases import new_sqlite
from tests.harness.in_process import InProcess
from tests.reports import FIX
from tests.threads.records import exported_issue
from tracehound.threads.sources.following import follow
from tracehound.threads.sources.listing import list_sources

SOLVED = "Export of the merger plan fails"
UNANSWERED = "The merger is announced too early"
YESTERDAY = f"{datetime.now(UTC) - timedelta(days=1):%Y-%m-%dT%H:%M:%SZ}"
REPORT = '```\nTraceback (most recent call last):\n  File "run.py", line 3, in <module>\n'
REPORT += "ValueError: the tile grid of the exported scene has no origin marker\n```"


@pytest.fixture
def bot(monkeypatch):
    with closing(new_sqlite()) as database, InProcess(database) as bot:
        bot.github.tokens["a-personal-token"] = {}
        monkeypatch.setenv("TRACEHOUND_GITHUB_API_URL", bot.github.url)
        monkeypatch.setenv("TRACEHOUND_GITHUB_TOKEN", "a-personal-token")
        yield bot


def with_history(github, **fields):
    """Sends no webhook, as the App is not installed yet."""
    repository = github.create_repository(full_name="acme/widget", **fields)
    repository.open_issue(UNANSWERED, REPORT.replace("origin", "other"), announce=False).created_at = YESTERDAY
    issue = repository.open_issue(SOLVED, REPORT, announce=False)
    issue.comment(FIX, "owner")
    issue.state, issue.closed_at = "closed", now()
    github.deliveries.clear()
    return repository


def what_is_shown(bot, repository, tracehound):
    """Returns the replies to a report of the same error, and the digest."""
    issue = repository.open_issue("Export fails", REPORT)
    bot.work()
    digest = tracehound("digest", "acme/widget")
    assert (digest.exit_code, f"#{issue.number}" in digest.stdout) == (0, True)
    return "".join(reply.body for reply in issue.replies), digest.stdout


def test_a_repository_that_was_imported_before_the_installation_keeps_its_threads(bot, tracehound):
    repository = with_history(bot.github, private=True)
    assert tracehound("import", "acme/widget").exit_code == 0
    reply, digest = what_is_shown(bot, repository, tracehound)
    assert (SOLVED in reply, UNANSWERED in digest) == (True, True)


@pytest.mark.parametrize("imported", ["acme/widget", "export.json"])
def test_a_public_repository_shows_nothing_of_a_private_one_that_had_its_name(bot, tracehound, tmp_path, imported):
    old = with_history(bot.github, private=True)
    export = [
        exported_issue(1, REPORT, title=UNANSWERED, state="OPEN") | {"createdAt": YESTERDAY},
        exported_issue(2, REPORT, [("owner", FIX)], title=SOLVED),
    ]
    (tmp_path / "export.json").write_text(json.dumps(export))
    assert "2 new" in tracehound("import", imported).stdout
    old.rename("acme/secret")
    new = bot.github.create_repository(full_name="acme/widget")
    bot.github.announce_installation("created", repositories=[new])
    bot.work()
    assert "merger" not in tracehound("digest", "acme/widget").output
    assert "merger" not in "".join(what_is_shown(bot, new, tracehound))
    assert [(source.kind == "installed", source.threads) for source in list_sources(bot.database)] == [
        (True, 1),
        (False, 2),
    ]


def test_both_repositories_stay_current_under_their_own_names(each_world):
    old = each_world.repository(issues=3, full_name="acme/widget", private=True, is_installed=False)
    follow(each_world.database, each_world.settings, "acme/widget", share=None)
    each_world.sync()
    old.rename("acme/secret")
    each_world.repository(issues=1, full_name="acme/widget")
    each_world.sync()
    listed = [(source.address, source.threads) for source in list_sources(each_world.database)]
    assert listed == [("github.com/acme/secret", 3), ("github.com/acme/widget", 1)]


def test_a_shared_repository_that_takes_a_private_ones_name_does_not_share_its_threads(each_world):
    private = each_world.repository(issues=3, full_name="acme/widget", private=True, is_installed=False)
    public = each_world.repository(issues=1, full_name="acme/next", is_installed=False)
    follow(each_world.database, each_world.settings, "acme/next", share=True)
    follow(each_world.database, each_world.settings, "acme/widget", share=None)
    each_world.sync()
    private.rename("acme/secret")
    public.rename("acme/widget")
    each_world.sync(hours_later=2)
    listed = [(source.address, source.threads, source.is_shared) for source in list_sources(each_world.database)]
    assert listed == [("github.com/acme/secret", 3, False), ("github.com/acme/widget", 1, True)]
