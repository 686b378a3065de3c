"""The command's variables, its summary and its failures."""

import logging

import pytest

from tests.fakes.github import Fault
from tests.fakes.github.server import Delivery
from tests.harness.workflow import run_command, variables_for
from tests.reports import MIXED_DEVICES, PROJECT_ERROR, TILE_RULE
from tracehound.action.summary import configure_logging
from tracehound.settings import Settings


def test_five_variables_are_enough_and_nothing_is_left_behind(github, repository, tmp_path):
    repository.private = True
    repository.push({".github/tracehound/rules/tiles.yaml": TILE_RULE})
    issue = repository.open_issue("Export fails", PROJECT_ERROR)
    variables = variables_for(github, "acme/widget", github.deliveries[0], tmp_path / "event.json")
    (tmp_path / "event.json").write_bytes(github.deliveries[0].body)  # This payload has its `installation`.
    run = run_command(variables | {"GITHUB_STEP_SUMMARY": None}, tmp_path)
    assert (run.status, issue.labels) == (0, ["error: export"])
    assert "4x4 grid is too small" in issue.replies[0].body
    assert "answers from rules alone" in run.log
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("asked_by", ["input", "config"])
def test_a_dry_run_writes_the_reply_to_the_summary_and_nothing_later(github, repository, workflow, asked_by):
    variables = {"TRACEHOUND_DRY_RUN": "true"} if asked_by == "input" else {}
    repository.push({".github/tracehound.yml": "mode: dry-run"} if asked_by == "config" else {})
    workflow.schedule(**variables)
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    run = workflow.work(**variables)
    assert "**Usual causes**" in run.summary
    assert "`error: device`, `needs-repro`" in run.summary
    assert "same device" not in run.log
    repository.push({".github/tracehound.yml": None})
    issue.comment("It still fails.", "reporter")
    workflow.work()
    assert [line for line in github.requests if not line.startswith("GET") and "graphql" not in line] == []


def test_a_damaged_cache_costs_only_the_links(repository, workflow):
    workflow.cache.mkdir()
    (workflow.cache / "tracehound.db").write_text("This is no database. " * 100)
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    assert "Delete its entries" in workflow.work().summary
    assert len(issue.replies) == 1


def test_a_mistake_in_the_config_is_named_in_the_summary(repository, workflow):
    repository.push({".github/tracehound.yml": "\nmode: loud"})
    repository.open_issue("Crash", MIXED_DEVICES)
    summary = workflow.work().summary
    assert "`.github/tracehound.yml:2`" in summary
    assert "`bad-config`" in summary


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"GITHUB_TOKEN": ""}, "GITHUB_TOKEN is not set"),
        ({"GITHUB_TOKEN": "expired"}, "must be the token of the job"),
        ({"GITHUB_EVENT_PATH": "missing.json"}, "GITHUB_EVENT_PATH cannot be read"),
        ({"GITHUB_EVENT_PATH": __file__}, "is not JSON"),
        ({"GITHUB_EVENT_NAME": "issue_comment"}, "is no `issue_comment` event"),
    ],
)
def test_a_bad_variable_is_named(github, repository, workflow, variables, message):
    repository.open_issue("Crash", MIXED_DEVICES, announce=False).edit("")
    run = workflow.run(github.deliveries[0], **variables)
    assert run.status == 1
    assert message in run.log


def test_a_missing_permission_fails_the_job_and_a_vanished_issue_does_not(github, repository, workflow):
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    github.inject(Fault("POST", status=403, message="Resource not accessible by integration"))
    run = workflow.run(github.deliveries[0])
    assert (run.status, "`issues: write`" in run.log) == (1, True)
    issue.delete()
    assert "`gone`" in workflow.work().summary


def test_other_events_are_passed_over(github, workflow):
    run = workflow.run(Delivery({"X-GitHub-Event": "pull_request"}, b"{}"))
    assert (run.status, github.requests) == (0, [])


def test_nothing_in_the_log_can_be_a_workflow_command(capsys):
    configure_logging(Settings())
    logging.getLogger("tracehound").error("failed", exc_info=ValueError("\n::add-mask::a\n:::error::b ##[error]c"))
    logged = capsys.readouterr().err
    assert "add-mask" in logged
    assert "::" not in logged
    assert "##[" not in logged
