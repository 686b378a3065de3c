"""Runs action.yml with its real install. `make check-action` names this file, and `make test` passes it over."""

from tests.harness.steps import Runner
from tests.harness.workflow import SCHEDULE
from tests.reports import MIXED_DEVICES


def test_the_scheduled_run_installs_and_an_issues_run_restores_that(github, repository, tmp_path):
    runner = Runner(github, repository, tmp_path, is_installed=False)
    scheduled = runner.run(SCHEDULE)
    assert scheduled.status == 0, scheduled.log
    assert [key.split("-")[1] for key in runner.entries] == ["venv", "data"]
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    opened = runner.run(github.deliveries[-1])
    assert len(issue.replies) == 1, opened.log
