"""Holds our requests, and the stand-in's answers, to GitHub's published description of its API."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
import requests
from jsonschema import Draft4Validator

from tests.fakes.github import Fault
from tests.fakes.github.attachments_api import ATTACHMENT_ROUTES
from tests.fakes.github.state import INSTALLATION_ID
from tests.harness.databases import new_sqlite
from tests.harness.in_process import InProcess
from tests.harness.npm import MODULES, needs_npm
from tests.reports import MIXED_DEVICES, TILE_RULE
from tracehound.github import registration
from tracehound.github.payloads import Comment, Issue, Repository
from tracehound.github.workflow import Traces
from tracehound.service.recovery import recover_missed_deliveries
from tracehound_workers.periodic import read_votes, sync_sources

pytestmark = needs_npm("@octokit/openapi")
NOT_REST = ("/graphql", "/api/graphql", "/settings/", "/organizations/", "/apps/", "/static/", *ATTACHMENT_ROUTES)


@pytest.fixture(scope="module")
def api():
    return json.loads((MODULES / "@octokit/openapi/generated/api.github.com.json").read_text())


@pytest.fixture
def github():
    """A stand-in whose every route Tracehound has used."""
    with InProcess(new_sqlite()) as bot:
        github, app = bot.github, bot.services.github
        github.exchanges = []
        repository = github.create_repository(files={".github/tracehound/rules/tiles.yaml": TILE_RULE})
        issue = repository.open_issue("Crash", MIXED_DEVICES)
        repository.labels["needs-repro"] = {"name": "needs-repro", "color": "123456", "description": None}
        bot.work()
        bot.now += 3600
        github.graphql.lacks = ("compare",)
        repository.merge(closing=repository.open_issue("Old", "", announce=False))
        repository.release("v1.0")
        read_votes(bot.services)
        while sync_sources(bot.services):
            pass
        issue.edit(f"{MIXED_DEVICES}\nRun `python train.py --amp`.")
        bot.work()
        github.inject(Fault(r"GET .*/issues/1$", status=404))
        issue.comment("/triage wrong", "owner")
        bot.work()
        app.installed_repositories(INSTALLATION_ID)
        bot.now -= 3600
        repository.open_issue("Missed", "")
        recover_missed_deliveries(bot.services)

        traces = Traces(app.as_installation(INSTALLATION_ID), repository.full_name)
        traces.react_to_issue(1, "rocket")
        traces.events(1)
        traces.issue_reactions(1, "rocket")
        traces.comment_reactions(issue.comments[-1].id)
        traces.issues_by("reporter", datetime.now(UTC) - timedelta(hours=1))
        traces.remove_issue_reaction(1, *issue.reacted)

        manifest = registration.manifest("https://bot.example", "Tracehound", redirect_url="/back")
        page = requests.post(f"{github.url}/settings/apps/new?state=1", {"manifest": json.dumps(manifest)}, timeout=30)
        code = re.search(r"drafts/(\w+)", page.text)[1]
        requests.post(f"{github.url}/settings/apps/drafts/{code}", allow_redirects=False, timeout=30)
        registration.exchange_code(bot.services.settings, code)
        registration.change_webhook(app, url="https://other.example/webhook")
        github.registration.is_installed = True
        for path in ("/app/hook/config", "/app/installations"):
            app.as_app().request("GET", path)
        app.as_installation(INSTALLATION_ID).request("GET", f"/repos/{repository.full_name}")
        yield github


def resolved(api, node):
    while "$ref" in node:
        node = api["components"][node["$ref"].split("/")[2]][node["$ref"].split("/")[3]]
    return node


def as_json_schema(api, node, *, is_whole):
    """No field may be unknown. The stand-in gives only the fields that we read, so its answers need not be whole."""
    if isinstance(node, list):
        return [as_json_schema(api, item, is_whole=is_whole) for item in node]
    node = resolved(api, node)
    schema = {key: node[key] for key in ("type", "enum", *["required"] * is_whole) if key in node}
    if "properties" in node:
        schema["properties"] = {
            key: as_json_schema(api, part, is_whole=is_whole) for key, part in node["properties"].items()
        }
        schema["additionalProperties"] = bool(node.get("additionalProperties"))
    if "items" in node:
        schema["items"] = as_json_schema(api, node["items"], is_whole=is_whole)
    if choices := node.get("oneOf") or node.get("anyOf"):
        schema["anyOf"] = as_json_schema(api, choices, is_whole=is_whole)
    if "allOf" in node:
        parts = [resolved(api, part)["properties"] for part in node["allOf"]]
        merged = {"properties": {key: value for part in parts for key, value in part.items()}}
        schema |= as_json_schema(api, merged, is_whole=is_whole)
    return {"anyOf": [schema, {"type": "null"}]} if node.get("nullable") else schema


def operation_of(api, exchange):
    def shape(route):
        return re.sub(r"<[^>]+>|\{[^}]+\}", "*", route)

    # GitHub serves a repository by id, and redirects there, but does not describe that route.
    wanted = shape(exchange.route).replace("/repositories/*", "/repos/*/*")
    return next(methods for route, methods in api["paths"].items() if shape(route) == wanted)[exchange.method.lower()]


def faults(api, described, value, *, is_whole):
    schema = as_json_schema(api, resolved(api, described)["content"]["application/json"]["schema"], is_whole=is_whole)
    return [f"{error.json_path}: {error.message[-200:]}" for error in Draft4Validator(schema).iter_errors(value)]


def test_every_exchange_is_one_that_github_describes(api, github):
    exchanges = [exchange for exchange in github.exchanges if not exchange.route.startswith(NOT_REST)]
    served = {
        (method, rule.rule) for rule in github.api.url_map.iter_rules() for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert {(e.method, e.route) for e in exchanges} == {pair for pair in served if not pair[1].startswith(NOT_REST)}
    for exchange in exchanges:
        operation, name = operation_of(api, exchange), f"{exchange.method} {exchange.route}"
        assert set(exchange.query) <= {resolved(api, known)["name"] for known in operation.get("parameters", ())}, name
        if exchange.sent is not None:
            assert faults(api, operation["requestBody"], exchange.sent, is_whole=True) == [], name
        assert str(exchange.status) in operation["responses"], name
        if exchange.status < 300 and exchange.answered is not None:
            assert faults(api, operation["responses"][str(exchange.status)], exchange.answered, is_whole=False) == [], (
                name
            )


@pytest.mark.parametrize(("model", "name"), [(Issue, "issue"), (Comment, "issue-comment"), (Repository, "repository")])
def test_we_rely_only_on_fields_that_github_promises(api, model, name):
    schema = api["components"]["schemas"][name]
    assert set(model.model_fields) <= set(schema["properties"])
    assert {key for key, field in model.model_fields.items() if field.is_required()} <= set(schema["required"])


def test_the_check_can_fail(api):
    described = api["paths"]["/repos/{owner}/{repo}/issues/{issue_number}/comments"]["post"]["requestBody"]
    assert all(faults(api, described, wrong, is_whole=True) for wrong in ({}, {"body": 1}, {"body": "", "text": ""}))
