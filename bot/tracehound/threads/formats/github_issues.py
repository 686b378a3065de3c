"""Makes threads of GitHub issues, as `gh issue list --json` exports them and as the API gives them.

A comment that a maintainer has hidden keeps its place and loses its text, so it is never searched or linked.
"""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from tracehound.github.payloads import Body, Comment, Issue, LabelName
from tracehound.threads.thread import ClosingFix, Post, Thread, Time, check_post_count

EXPORT_FIELDS = "number,title,body,url,state,stateReason,createdAt,closedAt,author,labels,comments"
_TEAM = ("OWNER", "MEMBER", "COLLABORATOR")
_ISSUE_URL = re.compile(r"https?://[^/]+/.+/issues/(\d+)/?")
# In a `gh` export an App's comment looks like a person's, since its login has no `[bot]`. So an App is known by its
# name, or by the hidden mark that Apps put at either end of a comment in order to find it again.
_APP_LOGIN = re.compile(
    r"(?i)app/.*|.*\[bot\]|.*[-_]bot|github-actions|stale|lock|no-response|dependabot|renovate|mergify|codecov|dosubot"
    r"|coderabbitai|copilot(?:-.*)?|gemini-code-assist|linear|sentry-io|netlify|vercel|pytorchbot|tracehound"
)
_APP_MARK = re.compile(r"(?i)<!-- ?(?:\S+ ){0,2}\S+ ?-->|<!-- .*auto-?generated.*-->")
_OUR_MARK = re.compile(r"(?m)^<!-- tracehound:")
_MAX_MARK_CHARS = 200


class _Author(BaseModel):
    login: str | None = None
    is_bot: bool = False


class _ExportedComment(BaseModel):
    body: Body = ""
    author: _Author | None = None
    createdAt: Time | None = None
    url: str | None = None
    isMinimized: bool | None = None
    authorAssociation: str | None = None


class _ExportedPullRequest(BaseModel):
    number: int
    url: str


class _ExportedIssue(_ExportedComment):
    title: str
    url: str
    state: str | None = None
    stateReason: str | None = None
    closedAt: Time | None = None
    labels: list[LabelName] | None = None
    comments: list[_ExportedComment] | None = None
    closedByPullRequestsReferences: list[_ExportedPullRequest] | None = None


def thread_from_export(record: dict[str, Any]) -> Thread:
    """Raises ValueError for a record of another shape."""
    check_post_count(record.get("comments"))
    issue = _ExportedIssue.model_validate(record)
    address = _ISSUE_URL.fullmatch(issue.url)
    if not address:
        raise ValueError("url is not an issue's address")
    is_closed = _is_closed(issue.state) if issue.state else bool(issue.closedAt)
    return Thread(
        url=issue.url,
        number=int(address[1]),
        title=issue.title,
        body=issue.body,
        state="closed" if is_closed else "open",
        state_reason=(issue.stateReason or "").lower() or None,
        author=issue.author.login if issue.author else None,
        created_at=issue.createdAt,
        closed_at=issue.closedAt if is_closed else None,
        labels=[label.name for label in issue.labels or ()],
        replies=[_exported_post(comment) for comment in issue.comments or ()],
        is_by_maintainer=role_from(issue.authorAssociation),
        fix=_exported_fix(issue) if is_closed else None,
    )


def role_from(association: str | None) -> bool | None:
    """Returns True for the project's own people. Anyone else may be a private member, so the role stays unknown."""
    return True if association in _TEAM else None


def _exported_fix(issue: _ExportedIssue) -> ClosingFix | None:
    """An export lists linked pull requests without their states, so only a lone one can be taken for the fix."""
    own = issue.url.rpartition("/issues/")[0] + "/pull/"
    linked = [pull for pull in issue.closedByPullRequestsReferences or () if pull.url.startswith(own)]
    if len(linked) != 1 or (issue.stateReason or "completed").lower() != "completed":
        return None
    return ClosingFix(url=linked[0].url, pull_request=linked[0].number)


def _is_closed(state: str) -> bool:
    state = state.strip().lower()
    if state not in ("open", "closed"):
        raise ValueError("state: expected open or closed")
    return state == "closed"


def _exported_post(comment: _ExportedComment) -> Post:
    author = comment.author or _Author()
    return Post(
        body="" if comment.isMinimized else comment.body,
        author=author.login,
        created_at=comment.createdAt,
        url=comment.url or None,
        is_by_bot=author.is_bot or bool(_APP_LOGIN.fullmatch(author.login or "")) or _has_app_mark(comment.body),
        is_by_maintainer=role_from(comment.authorAssociation),
    )


def _has_app_mark(body: str) -> bool:
    lines = body.strip().splitlines()
    ends = [line for line in lines[:1] + lines[-1:] if len(line) <= _MAX_MARK_CHARS]
    return bool(_OUR_MARK.search(body)) or any(map(_APP_MARK.fullmatch, ends))


def thread_from_api(issue: Issue, comments: Sequence[Comment]) -> Thread:
    pinned_id = issue.pinned_comment.id if issue.pinned_comment else None
    return Thread(
        url=issue.html_url,
        number=issue.number,
        title=issue.title,
        body=issue.body,
        state="closed" if _is_closed(issue.state) else "open",
        state_reason=issue.state_reason,
        author=issue.author,
        created_at=issue.created_at,
        closed_at=issue.closed_at,
        labels=[label.name for label in issue.labels],
        replies=[post_from_api(comment, pinned_id) for comment in comments],
        is_by_maintainer=role_from(issue.author_association),
    )


def post_from_api(comment: Comment, pinned_id: int | None = None) -> Post:
    return Post(
        body=comment.body if comment.minimized is None else "",
        author=comment.author,
        created_at=comment.created_at,
        url=comment.html_url or None,
        is_by_bot=comment.is_by_bot,
        is_by_maintainer=role_from(comment.author_association),
        is_pinned=comment.minimized is None and (comment.pin is not None or comment.id == pinned_id),
    )
