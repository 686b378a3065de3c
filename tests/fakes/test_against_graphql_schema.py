"""Holds our GraphQL queries, and the stand-in's schema and answers, to the schema that GitHub publishes."""

import re

import graphql
import pytest

from tests.fakes.github.graphql_api import SCHEMA, build_schema, execute
from tests.harness.databases import new_sqlite
from tests.harness.in_process import InProcess
from tests.harness.npm import MODULES, needs_npm
from tracehound_workers.periodic import sync_sources

pytestmark = needs_npm("@octokit/graphql-schema")


@pytest.fixture(scope="module")
def published():
    text = (MODULES / "@octokit/graphql-schema/schema.graphql").read_text()
    return build_schema(re.sub(r'(?s)""".*?"""', "", text), assume_valid=True, no_location=True)


def fields_of(schema):
    types = [each for each in schema.type_map.values() if not each.name.startswith("__")]
    return {(each.name, name): field for each in types for name, field in getattr(each, "fields", {}).items()}


def test_the_stand_ins_schema_is_a_part_of_githubs(published):
    theirs = fields_of(published)
    for name, field in fields_of(build_schema(SCHEMA)).items():
        assert str(field.type) == str(theirs[name].type), name
        assert not theirs[name].deprecation_reason, name
        for argument, ours in getattr(field, "args", {}).items():
            assert str(ours.type) == str(theirs[name].args[argument].type), name


def test_every_query_is_valid_there_and_would_get_the_same_answer(published):
    with InProcess(new_sqlite()) as bot:
        github = bot.github
        github.registration.accepted_permissions |= {"discussions": "read", "pull_requests": "read"}
        repository = github.create_repository(files={"README.md": "One", "FAQ.md": "Two"})
        fixed, committed, twin = (repository.open_issue("Crash", "Body") for _ in range(3))
        bot.work()
        fixed.linked_pull_requests = [repository.merge(closing=fixed)]
        committed.close(closer=repository.commit())
        twin.duplicate_marks = [("MarkedAsDuplicateEvent", fixed), ("UnmarkedAsDuplicateEvent", fixed)]
        twin.close(reason="duplicate", original=fixed)
        repository.release("v1.0")
        repository.open_discussion("Crash", "Body").answer("Restart.", "helper[bot]")
        while sync_sources(bot.services):
            pass
    for query, answer in github.graphql.asked:
        assert "errors" not in answer
        assert execute(published, query, github, github.registration.accepted_permissions) == answer
    asked = " ".join(query for query, _ in github.graphql.asked)
    assert [name for kind, name in fields_of(build_schema(SCHEMA)) if name not in asked] == []


def test_the_check_can_fail(published):
    query = graphql.parse('{ repository(owner: "a", name: "b") { issue(number: 1) { firstRelease } } }')
    assert graphql.validate(published, query)
