"""GitHub's GraphQL API, executed against a part of its schema, with its own limit and its refusals."""

import re
import time
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import graphql
from flask import g, request

from tests.fakes.github.contents_api import blob_sha, bytes_of
from tests.fakes.github.facts import Commit
from tests.fakes.github.refusals import refuse

SCHEMA = (Path(__file__).parent / "schema.graphql").read_text()


@dataclass
class GraphQl:
    is_served: bool = True
    lacks: tuple = ()  # Fields that an older server does not have.
    points_left: int = 5000
    asked: list = field(default_factory=list)  # It holds each query with its answer.


class Refusal(Exception):
    """Nulls one field. GitHub names the kind of error in `type`."""


def build_schema(text, **options):
    """GitHub's ids have outgrown the 32 bits that graphql-core holds an Int to, and its own Int gives them whole."""
    schema = graphql.build_schema(text, **options)
    schema.type_map["Repository"].fields["databaseId"].type = graphql.GraphQLScalarType("WideInt")
    return schema


@cache
def _schema(lacks):
    text = SCHEMA
    for name in lacks:
        text = re.sub(rf"\b{name}(\(.*?\))?: \w+", "lacking: Int", text, count=1)
    return build_schema(text)


def add_graphql_route(api, github):
    github.graphql = GraphQl()

    @api.post("/graphql")
    @api.post("/api/graphql")
    def query():
        state = github.graphql
        if not state.is_served:
            refuse(404, "Not Found")
        answer = {"errors": [{"type": "RATE_LIMITED", "message": "API rate limit exceeded for installation ID 77."}]}
        if state.points_left:
            state.points_left -= 1
            answer = execute(_schema(state.lacks), request.json["query"], github, g.permissions)
            state.asked.append((request.json["query"], answer))
        limit = {"Remaining": state.points_left, "Resource": "graphql", "Reset": int(time.time()) + 1800}
        return answer, {f"X-RateLimit-{name}": str(value) for name, value in limit.items()}


def execute(schema, query, github, permissions):
    def repository(_, owner, name, **defaults):
        full_name = f"{owner}/{name}"
        found = [each for each in github.repositories if each.full_name == full_name]
        found += [each for each in github.repositories if full_name in each.former_names]
        return _repository(_present(found and found[0]), permissions)

    result = graphql.graphql_sync(schema, query, {"repository": repository})
    errors = [error.formatted | _kind(error.original_error) for error in result.errors or ()]
    return ({"data": result.data} if result.data else {}) | ({"errors": errors} if errors else {})


def _kind(cause):
    if cause and not isinstance(cause, Refusal):
        raise cause
    return {"type": str(cause)} if cause else {}


def _present(thing):
    if not thing:
        raise Refusal("NOT_FOUND")
    return thing


def _repository(repository, permissions):
    def needing(permission, resolve):
        def guarded(_, **arguments):
            if permission not in permissions:
                raise Refusal("FORBIDDEN")
            return resolve(**arguments)

        return guarded

    @cache
    def blobs():
        return {blob_sha(content): content for content in map(bytes_of, repository.files.values())}

    def blob(oid):
        content = blobs().get(oid)
        text = None if content is None or b"\0" in content else content.decode(errors="replace")
        return {"__typename": "Blob", "text": text}

    def issue(_, number):
        found = repository.issues.get(number)
        return _issue(_present(found and not found.deleted and found), permissions)

    def ref(_, qualifiedName):
        base = repository.commit_named(qualifiedName.removeprefix("refs/tags/"))

        def compare(_, headRef):
            return {"status": base.status_of(_present(repository.commit_named(headRef))).upper()}

        return base and {"compare": compare}

    def discussions(first, orderBy, after=None, **defaults):
        listed = sorted(repository.discussions.values(), key=lambda each: (each.updated_at, each.number), reverse=True)
        end = int(after or 0) + first
        page = {"hasNextPage": end < len(listed), "endCursor": str(end)}
        return {"nodes": list(map(_discussion, listed[int(after or 0) : end])), "pageInfo": page}

    return {
        "databaseId": repository.id,
        "object": needing("contents", blob),
        "issue": issue,
        "ref": ref,
        "discussion": needing("discussions", lambda number: _discussion(_present(repository.discussions.get(number)))),
        "discussions": needing("discussions", discussions),
    }


def _issue(issue, permissions):
    def change(closer):
        if isinstance(closer, Commit):
            url = f"https://github.com/{closer.repository.full_name}/commit/{closer.oid}"
            return {"__typename": "Commit", "oid": closer.oid, "url": url, "committedDate": closer.committed_at}
        if closer.repository.private and "pull_requests" not in permissions:
            return Refusal("FORBIDDEN")
        commit = closer.merge_commit
        merged = {"mergedAt": commit.committed_at, "mergeCommit": change(commit)} if commit else {}
        url = closer.url.replace("/issues/", "/pull/")
        return {"__typename": "PullRequest", "number": closer.number, "url": url, **merged}

    def timeline(_, last, itemTypes):
        if itemTypes == ["CLOSED_EVENT"]:
            closed = {"__typename": "ClosedEvent", "closer": issue.closer and change(issue.closer)}
            return {"nodes": [closed] if issue.closed_at else []}
        marks = [{"__typename": kind, "canonical": _issue(other, permissions)} for kind, other in issue.duplicate_marks]
        return {"nodes": marks[-last:]}

    return {
        "__typename": "Issue",
        "number": issue.number,
        "url": issue.url,
        "state": issue.state.upper(),
        "closedAt": issue.closed_at,
        "duplicateOf": lambda _: issue.original and _issue(issue.original, permissions),
        "closedByPullRequestsReferences": lambda _, **__: {"nodes": list(map(change, issue.linked_pull_requests))},
        "timelineItems": timeline,
    }


def _discussion(discussion):
    def post(url, body, author):
        association = discussion.repository.association_of(author)
        told = {"url": url, "body": body, "createdAt": discussion.created_at}
        return told | {"author": _actor(author), "authorAssociation": association}

    fields = {"number": discussion.number, "title": discussion.title, "updatedAt": discussion.updated_at}
    if discussion.answer_body is not None:
        answer = post(f"{discussion.url}#discussioncomment-1", discussion.answer_body, discussion.answer_author)
        fields["answer"] = answer | {"isMinimized": discussion.is_answer_hidden}
        fields["answerChosenBy"] = _actor(discussion.chosen_by)
    return post(discussion.url, discussion.body, discussion.author) | fields


def _actor(login):
    return login and {"__typename": "Bot" if login.endswith("[bot]") else "User", "login": login.removesuffix("[bot]")}
