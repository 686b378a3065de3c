import pytest

from tests.harness.waiting import wait_for
from tests.reports import DEVICE_ERROR, MIXED_DEVICES, PROJECT_ERROR, SCRIPT, TILE_RULE
from tracehound.rulebook import built_in_rulebook
from tracehound.service.setups import stored_setup

CONFIG, RULES = ".github/tracehound.yml", ".github/tracehound/rules"
DEVICE_RULE = built_in_rulebook().match(built_in_rulebook().read("", DEVICE_ERROR)).rule.id


@pytest.fixture
def filed(repository, service):
    """Pushes files with no event, as when it is late, and then opens an issue."""

    def file(files, body=DEVICE_ERROR):
        repository.push(files)
        issue = repository.open_issue("Crash", body)
        service.settle()
        return issue

    return file


def test_labels_wording_and_the_command_are_the_repositorys_own(filed, service):
    labels = "labels: {error: 'area/{family}', needs_repro: null}"
    issue = filed({CONFIG: f"command: hound\n{labels}\nrepro_wording: See CONTRIBUTING.\n"}, MIXED_DEVICES)
    assert issue.labels == ["area/device"]
    assert "See CONTRIBUTING." in issue.replies[0].body
    assert "`/hound help`" in issue.replies[0].body
    issue.comment("/triage wrong", "owner")
    assert service.outcome(issue) == "replied"
    issue.comment("/hound wrong", "owner")
    assert (service.outcome(issue), issue.labels) == ("called-wrong", [])


def test_labels_only_never_sets_needs_repro(filed, service):
    issue = filed({CONFIG: "mode: labels-only"}, MIXED_DEVICES)
    assert (service.outcome(issue), issue.comments, issue.labels) == ("labelled", [], ["error: device"])


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        ("mode: on-command", "on-command"),
        ("skip: {authors: ['@Reporter']}", "skipped-author"),
        ("mod: reply", "bad-config"),
    ],
)
def test_a_config_that_forbids_unasked_posts_yields_to_a_command(filed, service, config, reason):
    issue = filed({CONFIG: config})
    assert (service.outcome(issue), issue.comments, issue.labels) == (reason, [], [])
    issue.comment("/triage", "owner")
    service.settle()
    assert len(issue.replies) == 1


def test_a_skipped_label(github, repository, service):
    repository.push({CONFIG: "skip:\n  labels: [Internal]"})
    with github.holding_deliveries() as held:
        issue = repository.open_issue("Crash", DEVICE_ERROR)
        issue.labels.append("internal")
    github.send(held[0])
    assert (service.outcome(issue), issue.comments) == ("skipped-label", [])


def test_a_dry_run_writes_nothing_then_or_later(filed, service):
    issue = filed({CONFIG: "mode: dry-run"})
    command = issue.comment("/triage help", "owner")
    assert (service.outcome(issue), issue.answers, command.reactions) == ("dry-run", [], [])
    assert len(filed({CONFIG: None}).replies) == 1
    issue.comment(SCRIPT, "reporter")
    assert (service.outcome(issue), issue.replies, issue.labels) == ("dry-run", [], [])


def test_the_last_good_config_stays_in_force(filed, service):
    filed({CONFIG: "mode: labels-only"})
    issue = filed({CONFIG: "# ours\nmode: replay"})
    assert service.outcome(issue) == "labelled"
    issue.comment("/triage explain", "owner")
    service.settle()
    assert f"`{CONFIG}:2`" in issue.answers[0].body
    assert "did you mean reply?" in issue.answers[0].body


def test_an_own_rule_serves_its_repository_alone_beside_a_broken_one(github, filed, repository, service):
    files = {
        f"{RULES}/export/tiles.yaml": TILE_RULE,
        f"{RULES}/broken.yml": "id: [",
        f"{RULES}/huge.yml": "#" * 300_000,
    }
    issue = filed(files, PROJECT_ERROR)
    assert "a 4x4 grid is too small" in issue.replies[0].body
    assert issue.labels == ["error: export"]
    problems = stored_setup(service.database, repository.id).rule_problems
    assert [problem.file for problem in problems] == [f"{RULES}/broken.yml", f"{RULES}/huge.yml"]
    assert "256 kB" in problems[1].reason

    elsewhere = github.create_repository().open_issue("Crash", PROJECT_ERROR)
    assert service.outcome(elsewhere) == "nothing-to-add"
    changed = filed({f"{RULES}/export/tiles.yaml": TILE_RULE.replace("too small", "tiny")}, PROJECT_ERROR)
    assert "is tiny" in changed.replies[0].body


@pytest.mark.parametrize(
    "files",
    [
        {CONFIG: f"disabled_rules: [{DEVICE_RULE}]"},
        {CONFIG: "disabled_packs: [pytorch]"},
        {f"{RULES}/off.yaml": f"id: {DEVICE_RULE}\nenabled: false"},
    ],
)
def test_a_built_in_rule_is_switched_off(filed, files):
    assert DEVICE_RULE in filed({}).replies[0].body
    issue = filed(files)
    assert "error: device" not in issue.labels
    assert not any(DEVICE_RULE in reply.body for reply in issue.replies)


def test_a_pushed_mistake_shows_before_the_next_issue(repository, service):
    repository.push({CONFIG: "lables: {}"}, announce=True)
    [problem] = wait_for(lambda: stored_setup(service.database, repository.id).config_problems, "the file to be read")
    assert str(problem) == f"{CONFIG}:1: unknown key lables; did you mean labels?"
