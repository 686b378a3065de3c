"""Records what a release stores, for `test_stored_data.py` to open with today's code.

It runs that release's own `tracehound serve` against its own stand-in GitHub, on SQLite and on PostgreSQL. In a
checkout of the release, with the release installed:

    PYTHONPATH=. python PATH/TO/record.py PATH/TO/tests/upgrade/VERSION

`0.1.0/` was made so from commit 325dae0, and `0.1.0-2e1b7a9/` from the commit in its name. A recorded folder never
changes; a later release gets one of its own.
"""

import dataclasses
import itertools
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.fakes.github import FakeGitHub, state
from tests.harness.servers import postgres_server
from tests.harness.service import Service
from tests.harness.waiting import wait_for
from tests.reports import DEVICE_ERROR, FIX, PROJECT_ERROR
from tracehound.settings import Settings
from tracehound.store.inbox import prune_deliveries
from tracehound.web.setup_files import save_settings

SAVED = {"public_url": "https://hound.example", "mail_from": "hound@acme.example", "admin_token": "made up for tests"}
TAUGHT_ERROR = "```\nwidget.errors.PaletteError: the palette has no colour for the shadow layer\n```"


def tell_story(github, service):
    repository = github.create_repository("acme/widget")
    solved = repository.open_issue("Export fails on a large scene", PROJECT_ERROR, announce=False)
    solved.comment(FIX, "owner")
    solved.comment("That fixed it, thanks!", "reporter")
    solved.close()
    labelled, deleted = (repository.open_issue("Crash", DEVICE_ERROR, author) for author in ("ana", "bo"))
    taught = repository.open_issue("No shadows", TAUGHT_ERROR, "cy")
    service.settle()
    if "needs-repro" not in labelled.labels:  # Only the first release asks this report for a repro.
        labelled.labels.append("needs-repro")
    labelled.remove_label("needs-repro")
    deleted.replies[0].delete()
    taught.comment("Name a colour for it in the palette file.", "fan")
    taught.comment("/triage solved", "owner")
    service.settle()
    service.run("recipients", "add", "acme/widget", "ana@acme.example")
    service.run("recipients", "schedule", "acme/widget", "--weekday", "friday", "--time-zone", "Europe/Berlin")
    wait_for(lambda: service.run("threads", "--jsonl").count("\n") == len(repository.issues), "the threads")
    return repository


def plain_fields(item):
    values = {field.name: getattr(item, field.name) for field in dataclasses.fields(item)}
    return {name: value for name, value in values.items() if name not in ("repository", "issue", "comments")}


def record(target, kind, database_url):
    with tempfile.TemporaryDirectory() as folder, FakeGitHub() as github:
        stored = Settings(data_dir=Path(folder, "data"))
        save_settings(stored, **SAVED)
        settings = github.settings | {"GITHUB_WRITE_INTERVAL": 0, "DATABASE_URL": database_url}
        with Service(Path(folder), settings) as service:
            github.webhook_url = f"{service.url}/webhook"
            repository = tell_story(github, service)
            service.terminate()
            prune_deliveries(service.database, time.time())  # The release does the same after a week.
        if database_url:
            command = ["pg_dump", "--no-owner", "--no-privileges", "--inserts", database_url]
            dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
            lines = [line for line in dump if not line.startswith(("--", "\\"))]
        else:
            lines = sqlite3.connect(stored.sqlite_path).iterdump()
        (target / f"{kind}.sql").write_text("\n".join(lines) + "\n")
        shutil.copyfile(stored.saved_path, target / "settings.json")
        issues = [
            plain_fields(issue) | {"comments": [plain_fields(comment) for comment in issue.comments]}
            for issue in repository.issues.values()
        ]
        left = {"time": time.time(), "repository_id": repository.id, "issues": issues}
        (target / f"{kind}.github.json").write_text(json.dumps(left, indent=1) + "\n")


if __name__ == "__main__":
    for _ in itertools.islice(state._ids, 1_000_000):  # These ids are far from those that the tests give out.
        pass
    record(Path(sys.argv[1]), "sqlite", "")
    with postgres_server() as new_database:
        record(Path(sys.argv[1]), "postgresql", new_database())
