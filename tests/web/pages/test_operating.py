import time
from base64 import b64encode

import pytest

from tests.harness.waiting import wait_for
from tests.reports import DEVICE_ERROR, PROJECT_ERROR, SCRIPT
from tests.web.pages.visitor import parsed, value, words
from tracehound.digest.recipients import list_subscriptions
from tracehound.store.switches import is_on
from tracehound.store.tables import FindingRow, IssueRow, RepositoryFilesRow, RepositoryRow
from tracehound.threads.sources.listing import list_sources
from tracehound.web.pages.issues import PAGE_SIZE

MARKUP = '<img src=x alt="a title">'
OWN_RULE = """
id: tile-grid
family: export
title: the tiles do not cover the scene
match: {message: ['tile grid \\S+ does not cover']}
causes: [{summary: the grid is too small, fix: Set the padding.}]
examples: {match: ['TileError: tile grid 4x4 does not cover the scene'], no_match: ['TileError: no tiles']}
"""


def install(database, **files):
    with database.writing() as session:
        session.add(RepositoryRow(id=5, full_name="acme/widget", is_private=False, installation_id=7))
        session.add(RepositoryRow(id=6, full_name="acme/gadget", is_private=True, installation_id=7))
        session.flush()
        stored = {
            f".github/{path}": {"sha": "1", "content": b64encode(text.encode()).decode()}
            for path, text in files.items()
        }
        session.add(RepositoryFilesRow(repository_id=5, files=stored))
    return database


def add_issue(database, number, outcome, finding=None, **fields):
    with database.writing() as session:
        session.add(
            IssueRow(id=number, repository_id=5, number=number, outcome=outcome, updated_at=time.time(), **fields)
        )
        session.flush()
        if finding:
            known = {
                "title": "Crash",
                "url": "https://git.example/1",
                "first_seen_at": 0,
                "labels": [],
                "duplicate_urls": [],
            }
            session.add(FindingRow(issue_id=number, **known | finding))


@pytest.fixture
def installed(sqlite):
    return install(sqlite)


def test_the_lists_show_what_was_done_and_why_not(admin_of, database, monkeypatch):
    for name in ("GITHUB_APP_ID", "GITHUB_PRIVATE_KEY", "WEBHOOK_SECRET"):
        monkeypatch.setenv(f"TRACEHOUND_{name}", "1")
    admin = admin_of(install(database))
    add_issue(database, 1, "dry-run", {"title": MARKUP, "reply": "**A cause**", "rule_id": "cuda-out-of-memory"})
    add_issue(
        database,
        2,
        "closed",
        {"url": "javascript:a", "error": MARKUP, "rule_id": "cuda-out-of-memory", "called_wrong_at": 1},
    )
    add_issue(database, 3, "failed", last_error="GitHub answered 502")
    add_issue(database, 4, None, last_error="timed out", attempts=1, due_at=time.time() + 630)
    page = admin.get("/")
    assert words(page, ".rows > li > .tag") == "waiting failed closed dry-run"
    assert (words(page).count(MARKUP), parsed(page).css("main img"), "javascript:" in page.text) == (2, [], False)
    assert words(page, ".whole summary, .reply strong") == "What would have been posted A cause"
    assert "The issue is closed" in words(page)
    assert words(admin.get("/?outcome=waiting&repository=5"), ".title") == "acme/widget#4"
    assert words(admin.get("/?q=cRASH&outcome=closed"), "[name=outcome] option") == "All closed (1)"
    assert "No issue fits" in words(admin.get(f"/?repository=6&page={10**30}"))
    assert admin.get("/?repository=x").status_code == 404
    assert words(admin.get("/rules"), "tbody tr:first-child :is(.title, td + td)") == "cuda-out-of-memory 2 0 0 1"
    jobs = admin.get("/jobs")
    assert ("GitHub answered 502" in words(jobs), "next attempt is in 10 minutes" in words(jobs)) == (True, True)
    assert "1 job is queued again" in words(admin.post("/jobs", issue=value(jobs, "issue")))
    with database.reading() as session:
        assert session.get(IssueRow, 3).due_at <= time.time()


def test_older_issues_are_a_page_further(admin_of, installed):
    for number in range(1, PAGE_SIZE + 2):
        add_issue(installed, number, "replied")
    admin = admin_of(installed)
    older = parsed(admin.get("/")).css_first("p.actions a").attributes["href"]
    assert words(admin.get(older), ".title") == "acme/widget#1"


@pytest.mark.parametrize(("switch", "notice"), [("paused", "Paused."), ("dry-run", "Dry run.")])
def test_a_switch_is_turned_and_shown(admin_of, installed, switch, notice):
    admin = admin_of(installed)
    for to in ("on", "off"):
        assert (
            (notice in words(admin.post("/switches", switch=switch, to=to))) == is_on(installed, switch) == (to == "on")
        )


def test_a_repositorys_own_files_are_shown_with_their_problems(admin_of, sqlite):
    files = {"tracehound.yml": "\nmdoe: reply", "tracehound/rules/tiles.yml": OWN_RULE, "tracehound/rules/bad.yml": "["}
    admin = admin_of(install(sqlite, **files))
    assert ".github/tracehound.yml:2 unknown key mdoe; did you mean mode?" in words(admin.get("/"))
    rules = admin.get("/rules?pack=acme/widget")
    assert ("rules/bad.yml:" in words(rules, ".notice"), words(rules, "td .title")) == (True, "tile-grid")
    assert "config file is not valid" in words(admin.post("/try", body=PROJECT_ERROR, repository="5"), "#result")
    assert "No rule knows this error" in words(admin.post("/try", body=PROJECT_ERROR, repository="6"))


def test_the_paste_box_shows_the_reply_or_the_reason_for_silence(admin_of, sqlite):
    admin = admin_of(sqlite)
    body = f"\n</textarea>{MARKUP}\n{DEVICE_ERROR.replace('the same', f'the same {MARKUP}')}{SCRIPT}"
    page = admin.post("/try", body=body)
    assert ("Likely cause" in words(page, ".reply"), words(page, "#result .tag")) == (True, "error: device")
    assert MARKUP in words(page, ".reply details")
    assert (parsed(page).css("main img"), parsed(page).css_first("textarea").text()) == ([], body)
    assert "not-a-bug-report" in words(admin.post("/try", title="Please add a dark theme"))
    assert admin.post("/try", body="é " * 100_000).status_code == 200
    assert admin.post("/try", body="a" * 9_000_000).status_code == 413


def test_a_backtest_that_fails_is_shown_as_failed(admin_of, installed, monkeypatch):
    admin = admin_of(installed)
    monkeypatch.setenv("PYTHONHOME", "nowhere")  # the child cannot even start
    admin.post("/setup/backtests/5")
    wait_for(lambda: "It failed: " in words(admin.get("/setup"), "#trial"), "the backtest to end")
    assert admin.get("/setup/backtests/5").status_code == 404


def test_sources_are_followed_shared_and_removed(admin_of, installed):
    admin, address = admin_of(installed), "forum.acme.example"

    def shared():
        return [source.is_shared for source in list_sources(installed) if source.address == address]

    mistyped = admin.post("/sources", action="follow", source="what?")
    assert ("Expected OWNER/NAME" in words(mistyped), value(mistyped, "source")) == (True, "what?")
    assert address in words(admin.post("/sources", action="follow", source=f"https://{address}"))
    for action, then in [("share", [True]), ("unshare", [False]), ("remove", [])]:
        admin.post("/sources", action=action, address=address)
        assert shared() == then
    assert "cannot be shared" in words(admin.post("/sources", action="share", address="acme/gadget"))


def test_recipients_and_schedules_are_set_and_the_digest_previewed(admin_of, installed, mail_server):
    admin, ada = admin_of(installed), {"repository": "5", "address": "ada@acme.example"}
    assert "not one mail address" in words(admin.post("/digest", action="add", repository="5", address="ada"))
    admin.post("/digest", action="add", **ada)
    schedule = {"action": "schedule", "repository": "5", "weekday": "4", "hour": "16"}
    assert "did you mean Europe/Lisbon" in words(admin.post("/digest", **schedule, time_zone="Lisbon"))
    assert "name a place" in words(admin.post("/digest", **schedule, time_zone="GMT+2"))
    admin.post("/digest", **schedule, time_zone="Europe/Lisbon")
    (widget,) = list_subscriptions(installed)
    assert (widget.addresses, widget.weekday, widget.hour) == ([ada["address"]], 4, 16)
    assert "is not set" in words(admin.post("/digest", action="send", **ada))
    admin.post("/setup/mail", **mail_server.form)
    admin.post("/digest", action="send", **ada)
    assert "acme/widget" in mail_server.inbox[0]["Subject"]
    preview = admin.get("/digest/5")
    assert ("acme/widget" in preview.text, "sandbox" in preview.headers["Content-Security-Policy"]) == (True, True)
    admin.post("/digest", action="remove", **ada)
    assert list_subscriptions(installed)[0].addresses == []
