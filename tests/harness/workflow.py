"""Runs `tracehound action` on the stand-in's events, as a workflow would, in the test's own process."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

from tests.fakes.github import FakeGitHub
from tests.fakes.github.server import Delivery
from tracehound.cli import main

SCHEDULE = Delivery({"X-GitHub-Event": "schedule"}, b'{"schedule": "17 */6 * * *"}')


@dataclass
class Run:
    status: int
    log: str
    summary: str


def variables_for(github: FakeGitHub, full_name: str, delivery: Delivery, event_path: Path):
    """Returns the five variables that the command needs. A workflow's payload has no `installation`."""
    payload = json.loads(delivery.body)
    payload.pop("installation", None)
    event_path.write_text(json.dumps(payload))
    return {
        "GITHUB_EVENT_NAME": delivery.headers["X-GitHub-Event"],
        "GITHUB_EVENT_PATH": str(event_path),
        "GITHUB_TOKEN": github.workflow_token,
        "GITHUB_API_URL": github.url,
        "GITHUB_REPOSITORY": full_name,
    }


def run_command(variables, folder, *words):
    summary = folder / "summary.md"
    summary.write_text("")
    environment = {"GITHUB_STEP_SUMMARY": str(summary), "TRACEHOUND_GITHUB_WRITE_INTERVAL": "0", **variables}
    result = CliRunner().invoke(main, ["action", *words], env=environment, catch_exceptions=False)
    return Run(result.exit_code, result.output, summary.read_text())


class Workflow:
    """Each run gets a copy of the cache, and only a scheduled run's copy is kept."""

    def __init__(self, github, repository, folder, empty_database):
        self.github = github
        self.repository = repository
        self.folder = folder
        self.cache = folder / "cache"
        self._empty_database = empty_database
        self._taken = 0

    def run(self, delivery, *words, **variables):
        data = self.folder / "restored"
        shutil.rmtree(data, ignore_errors=True)
        shutil.copytree(self.cache if self.cache.exists() else self._empty_database, data)
        given = variables_for(self.github, self.repository.full_name, delivery, self.folder / "event.json")
        run = run_command(given | {"TRACEHOUND_DATA_DIR": str(data)} | variables, self.folder, *words)
        if delivery is SCHEDULE:
            shutil.rmtree(self.cache, ignore_errors=True)
            data.rename(self.cache)
        return run

    def pending(self):
        """Takes the events that have had no run. What the workflow's own token did starts none."""
        deliveries = self.github.deliveries[self._taken :]
        self._taken = len(self.github.deliveries)
        return [each for each in deliveries if json.loads(each.body).get("sender", {}).get("type") != "Bot"]

    def work(self, *words, **variables):
        """Gives each pending event its run, and returns the last."""
        runs = [self.run(delivery, *words, **variables) for delivery in self.pending()]
        assert [run.log for run in runs if run.status] == []
        return runs[-1]

    def schedule(self, *words, **variables):
        return self.run(SCHEDULE, *words, **variables)
