"""Measures the running service from outside: the requests that it sends, and the memory that its worker holds."""

import json
import random
import time

from benchmarks.service.reports import report, words
from benchmarks.speed.checkouts import CheckoutService, megabytes
from tests.fakes.github import FakeGitHub
from tests.harness.servers import redis_server
from tests.harness.waiting import wait_for
from tests.reports import DEVICE_ERROR
from tests.threads.records import exported_issue
from tracehound.settings import Settings

LONG_THREAD = 3000
REPOSITORIES = 200
THREADS_EACH = 10
REPLIES = 10
STEADY_SECONDS = 5


def measure_plus_one(run):
    return {checkout: _requests_for_plus_ones(checkout, run.new_folder()) for checkout in run.checkouts}


def _requests_for_plus_ones(checkout, folder):
    settings = {"GITHUB_WRITE_INTERVAL": 0}
    with FakeGitHub() as github, CheckoutService(checkout, folder, settings | github.settings) as service:
        github.webhook_url = f"{service.url}/webhook"
        repository = github.create_repository()
        threads = {
            "requests, short thread": (repository.open_issue("Crash", DEVICE_ERROR), 3),
            f"requests, {LONG_THREAD:,} comments": (repository.open_issue("Crash", DEVICE_ERROR), LONG_THREAD),
            "the same, where no reply can follow": (repository.open_issue("Plan", "To do.", "owner"), LONG_THREAD),
        }
        service.settle()
        wait_until_steady(lambda: len(github.requests), 2)  # The first sync of the repository must not count.
        figures = {}
        for name, (issue, comments) in threads.items():
            with github.holding_deliveries():
                for number in range(comments):
                    issue.comment("Same here.", f"user{number}")
            before = len(github.requests)
            issue.comment("+1", "bystander")
            service.settle()
            figures[name] = len(github.requests) - before
        return figures


def measure_memory(run):
    chance = random.Random(3)
    export = run.scratch / "small-repositories.jsonl"
    with export.open("w") as file:
        for repository in range(REPOSITORIES):
            for number in range(1, THREADS_EACH + 1):
                title, body = report(chance, "")
                issue = exported_issue(number, body, [("owner", words(chance, 30))])
                url = f"https://github.com/acme/small-{repository}/issues/{number}"
                print(json.dumps(issue | {"title": title, "url": url}), file=file)
    return {checkout: _worker_memory(checkout, run.new_folder(), export) for checkout in run.checkouts}


def _worker_memory(checkout, folder, export):
    """The worker runs apart from the receiver, loads the embedding model, and replies to a few issues."""
    checkout.timed(folder / "data", "import", export)
    model = Settings.model_fields["embedding_model"].default
    with FakeGitHub() as github, redis_server() as redis:
        settings = {"REDIS_URL": redis(), "EMBEDDING_MODEL": model, "GITHUB_WRITE_INTERVAL": 0}
        service = CheckoutService(checkout, folder, settings | github.settings)
        service.parts.remove(["beat"])
        with service:
            github.webhook_url = f"{service.url}/webhook"
            repository = github.create_repository()
            issues = [repository.open_issue(*report(random.Random(n)), f"user{n}") for n in range(REPLIES)]
            wait_for(lambda: all(issue.replies for issue in issues), "the replies", 300)
            worker = service.processes[service.parts.index(["worker"])].pid
            wait_until_steady(lambda: megabytes(worker, "VmRSS") // 4, STEADY_SECONDS)
            return {"MB": megabytes(worker, "VmRSS"), "MB at its peak": megabytes(worker, "VmHWM")}


def wait_until_steady(read, seconds):
    readings = [read()]
    while len(readings) <= seconds or len(set(readings[-seconds - 1 :])) > 1:
        time.sleep(1)
        readings.append(read())
