"""Measures what repositories' own rules cost the running service, in requests and in CPU time for a reply."""

import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from benchmarks.speed.checkouts import CheckoutService
from benchmarks.speed.services import wait_until_steady
from tests.fakes.github import FakeGitHub, Fault
from tests.reports import PROJECT_ERROR, TILE_RULE

FOLDER = ".github/tracehound/rules"
DRY_RUN = {".github/tracehound.yml": "mode: dry-run"}  # The reply is made, and GitHub's write limit holds nothing up.
FILE_ROUTES = "/contents/|/git/trees/|/graphql"
MANY_RULES = 500
RULES_EACH = 10


def measure_own_rules(run):
    return {checkout: _requests(checkout, run) | _cpu(checkout, run) for checkout in run.checkouts}


@contextmanager
def _serving(checkout, run):
    settings = {"GITHUB_WRITE_INTERVAL": 0, "RETRY_SECONDS": 1}
    with FakeGitHub() as github, CheckoutService(checkout, run.new_folder(), settings | github.settings) as service:
        github.webhook_url = f"{service.url}/webhook"
        yield github, service


def _rules(count, project):
    """The first knows PROJECT_ERROR, and the others know errors of that project alone."""
    files = {f"{FOLDER}/family-0/tiles.yaml": TILE_RULE}
    for number in range(1, count):
        rule = TILE_RULE.replace("tile-grid", f"rule-{number}").replace("the scene", f"layer {number} of {project}")
        files[f"{FOLDER}/family-{number % 8}/rule-{number}.yaml"] = rule
    return files


def _requests(checkout, run):
    """Counts the requests for files from a change until the next issue has its reply."""

    def requests_after(repository, files):
        repository.push(files)
        github.requests.clear()
        issue = repository.open_issue("Crash", PROJECT_ERROR)
        service.settle(600)
        assert "too small" in issue.replies[0].body
        return sum(bool(re.search(FILE_ROUTES, line)) for line in github.requests)

    with _serving(checkout, run) as (github, service):
        repository = github.create_repository()
        first = requests_after(repository, _rules(MANY_RULES, "one"))
        changed = requests_after(repository, {f"{FOLDER}/family-0/tiles.yaml": f"{TILE_RULE}# changed"})
        github.inject(Fault(FILE_ROUTES, times=first - 2))
        github.inject(Fault(FILE_ROUTES, status=502))
        with_failure = requests_after(github.create_repository(), _rules(MANY_RULES, "two"))
    return {
        f"requests for {MANY_RULES} rules": first,
        "the same, with a 502 near the end": with_failure,
        "requests after one rule changes": changed,
    }


def _cpu(checkout, run):
    """Issues come to the repositories in turn. Their first ones, for which the rules are read, do not count."""

    def open_issues():
        for repository in github.repositories:
            repository.open_issue("Crash", PROJECT_ERROR)
        service.settle(600)

    figures = {}
    with _serving(checkout, run) as (github, service):
        for count in (30, 40):
            for number in range(len(github.repositories), count):
                github.create_repository(files=DRY_RUN | _rules(RULES_EACH, f"project {number}"))
            open_issues()
            wait_until_steady(lambda: len(github.requests), 3)
            before = _cpu_seconds(service)
            open_issues()
            open_issues()
            figures[f"CPU ms a reply, {count} repositories"] = 1000 * (_cpu_seconds(service) - before) / (2 * count)
    return figures


def _cpu_seconds(service):
    """The service's processes share a session."""
    listed = ["pgrep", "--session", str(service.processes[0].pid)]
    ticks = 0
    for process in subprocess.check_output(listed, text=True).split():
        user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
        ticks += int(user) + int(system)
    return ticks / os.sysconf("SC_CLK_TCK")
