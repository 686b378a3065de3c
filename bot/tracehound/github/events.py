"""Checks and reads webhook deliveries. No I/O."""

import hashlib
import hmac
import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tracehound.github.payloads import Comment, Id, LabelName, Repository, User

_Model = TypeVar("_Model", bound=BaseModel)
_ACTIONS_OF_INTEREST = {
    "issues": {"opened", "edited", "closed", "reopened", "unlabeled", "deleted", "transferred"},
    "issue_comment": {"created", "edited", "deleted", "pinned", "unpinned"},
    "repository": {"renamed", "transferred", "privatized", "publicized", "deleted"},
    "installation": {"created", "deleted", "suspend", "unsuspend"},
    "installation_repositories": {"added", "removed"},
    "push": set(),
    "release": {"released", "published", "edited", "unpublished", "deleted"},
    "discussion": {"answered", "unanswered", "edited", "deleted", "transferred", "category_changed"},
    "discussion_comment": {"edited", "deleted"},
}
_OUR_FILES = re.compile(r'(?i)\.github/tracehound|\.(?:md|markdown|mdx|rst|rest)"')


class MalformedDelivery(ValueError):
    pass


class Uninteresting(Exception):
    """Its message is the reason, which GitHub shows the operator beside the delivery."""


class _Installation(BaseModel):
    id: Id


class _IssueReference(BaseModel):
    number: Id
    id: Id | None = None
    title: str | None = None
    user: User | None = None
    comments: int | None = None


class _RepositoryReference(BaseModel):
    id: Id | None = None


class InstallationEvent(BaseModel):
    action: str
    installation: _Installation
    repositories: list[Repository] = []
    repositories_added: list[Repository] = []
    repositories_removed: list[_RepositoryReference] = []


class FactsEvent(BaseModel):
    """A release or a discussion has changed. It names no installation, since `unanswered` may come without."""

    repository: Repository
    discussion: _IssueReference | None = None
    comment: dict[str, Any] | None = None


class Event(BaseModel):
    name: str
    action: str
    repository: Repository
    installation: _Installation
    sender: User | None = None
    issue: _IssueReference | None = None
    comment: Comment | None = None
    label: LabelName | None = None
    changes: dict[str, Any] | None = None

    @property
    def opens_issue(self) -> bool:
        """A transferred issue arrives as `opened` too, but it is history."""
        return (self.name, self.action) == ("issues", "opened") and "old_issue" not in (self.changes or {})

    @property
    def comment_before_edit(self) -> str:
        if self.action == "created" or not self.comment:
            return ""
        change = (self.changes or {}).get("body")
        before = change.get("from") if isinstance(change, dict) else None
        return before if isinstance(before, str) else self.comment.body


def is_signed(body: bytes, signature: str, secret: str) -> bool:
    expected = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    return hmac.compare_digest(expected.encode(), signature.encode(errors="replace"))


def read_event(name: str, payload: bytes) -> Event | InstallationEvent | FactsEvent:
    try:
        data = json.loads(payload)
    except (ValueError, RecursionError):
        raise MalformedDelivery("the body is not JSON") from None
    if not isinstance(data, dict):
        raise MalformedDelivery("the body is not a JSON object")
    if name not in _ACTIONS_OF_INTEREST:
        raise Uninteresting("event-of-no-interest")
    if isinstance(data.get("action"), str) and data["action"] not in _ACTIONS_OF_INTEREST[name]:
        raise Uninteresting("action-of-no-interest")
    if isinstance(data.get("issue"), dict) and data["issue"].get("pull_request") is not None:
        raise Uninteresting("pull-request")
    if name.startswith("installation"):
        return _validated(InstallationEvent, data)
    if name.startswith(("release", "discussion")):
        return _validated(FactsEvent, data)
    if name == "push":
        if not _changes_our_files(data):
            raise Uninteresting("push-of-no-interest")
        data["action"] = "pushed"
    event = _validated(Event, data | {"name": name})
    if name.startswith("issue") and not event.issue:
        raise MalformedDelivery("issue: Field required")
    if name == "issue_comment" and not event.comment:
        raise MalformedDelivery("comment: Field required")
    if event.sender and event.sender.is_bot and event.action == "unlabeled":
        raise Uninteresting("sent-by-a-bot")  # our own writes come back as events
    return event


def _changes_our_files(push: dict[str, Any]) -> bool:
    repository = push.get("repository")
    branch = repository.get("default_branch") if isinstance(repository, dict) else None
    # A forced push can take files back without listing a commit.
    has_change = push.get("forced") is True or _OUR_FILES.search(json.dumps(push.get("commits")))
    return push.get("ref") == f"refs/heads/{branch}" and bool(has_change)


def _validated(model: type[_Model], data: dict[str, Any]) -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        hint = "; is this the webhook of a GitHub App?" if first["loc"] == ("installation",) else ""
        raise MalformedDelivery(f"{'.'.join(map(str, first['loc']))}: {first['msg']}{hint}") from None
