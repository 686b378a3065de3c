"""The Action against a GitHub that we did not write, and that keeps no reactions."""

import json
import shutil

import pytest
import requests

from tests.harness.npm import needs_npm
from tests.harness.waiting import free_port
from tests.harness.workflow import run_command
from tests.reports import FIX, LINEAR_SCRIPT, MIXED_DEVICES, PROJECT_ERROR
from tests.scenarios.test_emulator import emulator

pytestmark = needs_npm("emulate")
LOGINS = ("owner", "reporter", "github-actions[bot]")
SEED = {
    "tokens": {login: {"login": login} for login in LOGINS},
    "github": {
        "users": [{"login": login} for login in LOGINS],
        "orgs": [{"login": "acme", "members": [{"login": login, "role": "admin"} for login in LOGINS[::2]]}],
        "repos": [{"owner": "acme", "name": "widget", "auto_init": True}],
    },
}


@pytest.fixture
def url(tmp_path):
    port = free_port()
    (tmp_path / "seed.json").write_text(json.dumps(SEED))
    with emulator(port, tmp_path / "seed.json"):
        yield f"http://127.0.0.1:{port}"


def test_round_trip(url, tmp_path, empty_database):
    shutil.copytree(empty_database, tmp_path / "data")

    def call(login, verb, path, **body):
        headers = {"Authorization": f"token {login}"}
        answer = requests.request(
            verb, f"{url}/repos/acme/widget{path}", json=body or None, headers=headers, timeout=30
        )
        answer.raise_for_status()
        return answer.json() if answer.content else None

    def run(name, **payload):
        (tmp_path / "event.json").write_text(json.dumps(payload | {"repository": call("owner", "GET", "")}))
        variables = {"EVENT_NAME": name, "EVENT_PATH": "event.json", "TOKEN": LOGINS[2], "API_URL": url}
        variables["REPOSITORY"] = "acme/widget"
        finished = run_command({f"GITHUB_{name}": value for name, value in variables.items()}, tmp_path)
        assert finished.status == 0, finished.log

    def say(login, issue, body):
        comment = call(login, "POST", f"/issues/{issue['number']}/comments", body=body)
        run("issue_comment", action="created", issue=issue, comment=comment, sender=comment["user"])

    def ours(issue):
        comments = call("owner", "GET", f"/issues/{issue['number']}/comments")
        return [comment for comment in comments if comment["user"]["login"] == LOGINS[2]]

    def labels(issue):
        return sorted(label["name"] for label in call("owner", "GET", f"/issues/{issue['number']}")["labels"])

    crash = call("reporter", "POST", "/issues", title="Crash", body=MIXED_DEVICES)
    for _ in range(2):
        run("issues", action="opened", issue=crash)
    assert (len(ours(crash)), labels(crash)) == (1, ["error: device", "needs-repro"])

    call("owner", "DELETE", "/issues/1/labels/error: device")
    say("reporter", crash, LINEAR_SCRIPT)
    [reply] = ours(crash)
    assert ("Likely cause" in reply["body"], labels(crash)) == (True, [])

    say("owner", crash, "/triage")
    assert labels(crash) == ["error: device"]
    call("owner", "DELETE", f"/issues/comments/{reply['id']}")
    run("issues", action="opened", issue=crash)
    assert ours(crash) == []

    call("reporter", "POST", "/issues", title="Export fails", body=PROJECT_ERROR)
    answer = call("owner", "POST", "/issues/2/comments", body=FIX)
    call("owner", "PATCH", "/issues/2", state="closed", state_reason="completed")
    run("schedule")
    twin = call("reporter", "POST", "/issues", title="Tiles", body=PROJECT_ERROR)
    run("issues", action="opened", issue=twin)
    assert answer["html_url"] in ours(twin)[0]["body"]
