import json

import pytest

from tests.fakes.github import Fault
from tests.threads.records import exported_issue
from tracehound.settings import Settings
from tracehound.store.tables import RepositoryRow
from tracehound.threads.sources.following import follow, remove_source, set_shared
from tracehound.threads.sources.listing import list_sources
from tracehound.threads.sources.targets import Target, parse_target

WIDGET = Target("repository", "Acme/widget.js", "github.com/acme/widget.js")
FORUM = ("forum", "https://forum.example", "forum.example")
TARGETS = {
    " Acme/widget.js ": WIDGET,
    "https://www.github.com/Acme/widget.js/issues?q=crash": WIDGET,
    "github.com/Acme/widget.js.git": WIDGET,
    "https://Forum.example:443/latest": Target(*FORUM),
    "forum.example": Target(*FORUM),
    "https://forum.example/c/vision/models/5/l/top": Target(*FORUM, "/c/vision/models/5"),
    "http://example.org/talk/c/help/2/": Target("forum", "http://example.org/talk", "example.org/talk", "/c/help/2"),
}
NOT_TARGETS = {
    "widget": "expected OWNER/NAME",
    "acme/..": "expected OWNER/NAME",
    "ftp://forum.example": "expected OWNER/NAME",
    "https://forum.example:port": "expected OWNER/NAME",
    "https://me:secret@forum.example": "password",
    "https://forum.example/t/a-topic/5": "not of a topic",
    "https://github.com/acme/widget/issues/5": "whole repository",
}


@pytest.mark.parametrize("text", TARGETS)
def test_a_target_is_understood(text):
    assert parse_target(Settings(), text) == TARGETS[text]


@pytest.mark.parametrize("text", NOT_TARGETS)
def test_what_is_no_target_is_refused(text):
    with pytest.raises(ValueError, match=NOT_TARGETS[text]):
        parse_target(Settings(), text)


def test_enterprise_server_has_its_own_addresses():
    settings = Settings(github_api_url="https://git.example/api/v3")
    assert parse_target(settings, "https://git.example/acme/widget").address == "git.example/acme/widget"
    with pytest.raises(ValueError, match="cannot be read"):
        parse_target(settings, "https://github.com/acme/widget")


def test_a_repository_is_imported_listed_unshared_and_removed(world, github, tracehound):
    repository = world.repository(issues=3, full_name="acme/widget", is_installed=False)
    first = tracehound("import", "acme/widget", "--share")
    assert (first.exit_code, first.stdout) == (0, "Threads: 3 new, 0 updated, 0 unchanged, 0 skipped.\n")
    repository.issues[1].comment("More", "helper")
    assert "0 new, 1 updated" in tracehound("import", "https://github.com/acme/widget").stdout
    [listed] = json.loads(tracehound("sources", "--json").stdout)
    assert listed.pop("progress").startswith("Synced")
    assert listed == {
        "address": "github.com/acme/widget",
        "kind": "repository",
        "is_shared": True,
        "threads": 3,
        "resolved": 0,
        "is_complete": True,
        "error": None,
    }
    tracehound("sources", "unshare", "acme/widget")
    assert tracehound("sources").stdout.splitlines()[1].split()[:4] == [listed["address"], "repository", "no", "3"]
    tracehound("sources", "remove", "https://github.com/Acme/widget/")
    world.sync(hours_later=2)
    assert (world.threads, github.requests) == ({}, [])
    assert "there is no source acme/widget" in tracehound("sources", "share", "acme/widget").stderr


@pytest.mark.parametrize("private", [True, None])
def test_a_repository_not_known_to_be_public_is_never_shared(world, tracehound, tmp_path, private):
    world.repository(issues=1, full_name="acme/widget", is_installed=False, private=private)
    (tmp_path / "export.json").write_text(json.dumps(exported_issue(2)))
    for words in ("import acme/widget --share", "sources share acme/widget", "import export.json --share"):
        result = tracehound(*words.split())
        assert (result.exit_code, "cannot be shared" in result.stderr, world.source.is_shared) == (1, True, False)
    assert world.source.threads == 2


def test_an_export_of_a_private_installed_repository_is_not_shared(world, tracehound, tmp_path):
    world.repository(full_name="acme/widget", private=True)
    (tmp_path / "export.json").write_text(json.dumps(exported_issue(2)))
    assert "cannot be shared" in tracehound("import", "export.json", "--share").stderr
    assert not any(source.is_shared for source in list_sources(world.database))


@pytest.mark.parametrize("change", ["made private", "out of reach"])
def test_a_followed_repository_is_shared_only_while_it_is_seen_to_be_public(each_world, github, change):
    repository = each_world.repository(issues=1, is_installed=False)
    follow(each_world.database, each_world.settings, repository.full_name, share=True)
    assert not each_world.source.is_shared
    each_world.sync()
    assert each_world.source.is_shared
    if change == "made private":
        repository.private = True
    else:
        github.repositories.clear()
    each_world.sync(hours_later=2)
    assert (each_world.source.is_shared, each_world.source.threads) == (False, 1)


def test_a_followed_issue_that_is_reopened_is_not_taken_for_an_old_copy(world):
    repository = world.repository(issues=1, is_installed=False)
    repository.issues[1].close()
    follow(world.database, world.settings, repository.full_name, share=False)
    world.sync()
    repository.issues[1].reopen()
    world.sync(hours_later=2)
    assert world.threads[1].state == "open"


@pytest.mark.parametrize("names", [["acme/old"], ["acme/old", "acme/new"]])
def test_a_followed_repository_stays_one_source_through_a_rename(world, names):
    repository = world.repository(issues=2, full_name="acme/old", is_installed=False)
    for name in names:
        repository.rename(name)
        follow(world.database, world.settings, name, share=True)
        world.sync()
    repository.rename("acme/new")
    world.sync(hours_later=2)
    assert (world.source.address, world.source.threads, world.source.is_shared) == ("github.com/acme/new", 2, True)
    assert world.threads[1].url == "https://github.com/acme/new/issues/1"


def test_a_followed_repository_becomes_its_installations_own(world):
    repository = world.repository(issues=2, is_installed=False)
    follow(world.database, world.settings, repository.full_name, share=True)
    world.sync()
    with world.database.writing() as session:
        session.add(
            RepositoryRow(id=repository.id, full_name=repository.full_name, is_private=False, installation_id=77)
        )
    world.sync()
    assert (world.source.kind, world.source.threads, world.source.is_shared) == ("installed", 2, True)
    world.sync(hours_later=2)
    assert len(world.github.requests) == 3


def test_an_installed_repository_is_shared_if_public_and_is_not_removed(each_world):
    each_world.repository(full_name="acme/open", issues=1)
    each_world.repository(full_name="acme/secret", private=True)
    set_shared(each_world.database, "github.com/acme/open", True)
    with pytest.raises(ValueError, match="not a public repository"):
        set_shared(each_world.database, "github.com/acme/secret", True)
    with pytest.raises(ValueError, match="uninstalling"):
        remove_source(each_world.database, "acme/open")
    each_world.sync()
    assert [(s.is_shared, s.threads) for s in list_sources(each_world.database)] == [(True, 1), (False, 0)]


@pytest.mark.parametrize(
    ("token", "named"),
    [("", "set TRACEHOUND_GITHUB_TOKEN"), ("ghp_expired", "may have expired"), (None, "check the name")],
)
def test_an_import_that_cannot_start_says_why_and_follows_nothing(world, tracehound, monkeypatch, token, named):
    if token is not None:
        monkeypatch.setenv("TRACEHOUND_GITHUB_TOKEN", token)
    result = tracehound("import", "acme/mistyped")
    assert (result.exit_code, named in result.stderr, "ghp_" in result.output) == (1, True, False)
    assert list_sources(world.database) == []


def test_an_import_outlasts_a_server_error(world, github, tracehound, monkeypatch):
    monkeypatch.setenv("TRACEHOUND_LEASE_SECONDS", "3")
    repository = world.repository(issues=2, is_installed=False)
    github.inject(Fault("GET .*/issues$", status=502))
    result = tracehound("import", repository.full_name)
    assert (result.exit_code, "trying again" in result.stderr, len(world.threads)) == (0, True, 2)


@pytest.mark.parametrize("path", ["nowhere.json", "exports/nowhere.json", "./exports/issues", "notes.txt"])
def test_a_missing_file_is_named_and_sent_nowhere(github, tracehound, path):
    result = tracehound("import", path)
    assert (result.exit_code, f"there is no file {path}" in result.stderr, github.requests) == (1, True, [])
