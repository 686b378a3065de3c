"""Tracehound's identity in a GitHub Actions job, and the requests that only the Action makes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from github import Auth
from pydantic import BaseModel, Field

from tracehound.github.app import OPTIONAL_PERMISSIONS, GitHubApp
from tracehound.github.connection import Connection
from tracehound.github.failures import GitHubFailure, NotFound, OutcomeUnknown, RateLimited
from tracehound.github.history import connect_with_token
from tracehound.github.payloads import Id, Issue, LabelName, User
from tracehound.report.credentials import mask_credentials
from tracehound.settings import Settings

WORKFLOW_LOGIN = "github-actions[bot]"  # Every workflow of every repository writes under this one name.


class WorkflowToken(GitHubApp):
    """`GITHUB_TOKEN` is an installation's token already. It has no key, so it cannot call the routes under /app.

    What the service's readers get is stored in a cache that others can read, so pasted credentials are masked in it.
    """

    def __init__(self, settings: Settings, token: str) -> None:
        self._settings = settings
        self._seen_labels = {}
        self.login = WORKFLOW_LOGIN
        self.connection = connect_with_token(settings, token)
        self._masking = _MaskingConnection(settings, lambda: Auth.Token(token))

    def has_requests_beyond(self, reserve: int) -> bool:
        """Both connections draw on one limit, so the lower count is the later one."""
        counts = (self.connection.requests_left, self._masking.requests_left)
        return all(left is None or left >= reserve for left in counts)

    def as_installation(self, installation_id: int, also_reading: Sequence[str] = ()) -> Connection:
        return self._masking

    def granted_options(self, installation_id: int) -> list[str]:
        """The token does not tell what the workflow has declared, so everything is tried."""
        return list(OPTIONAL_PERMISSIONS)


class _MaskingConnection(Connection):
    def _call(self, exchange: Callable[[], Any]) -> Any:
        return _masked(super()._call(exchange))


def _masked(answer: Any, is_text: bool = False) -> Any:
    if isinstance(answer, dict):
        return {key: _masked(value, key in ("title", "body")) for key, value in answer.items()}
    if isinstance(answer, list | tuple):
        return type(answer)(map(_masked, answer))
    return mask_credentials(answer) if is_text and isinstance(answer, str) else answer


class IssueEvent(BaseModel):
    event: str
    actor: User | None = None
    label: LabelName | None = None
    created_at: datetime | None = None

    @property
    def is_by_workflow(self) -> bool:
        return self.actor is not None and self.actor.login == WORKFLOW_LOGIN


class _Reaction(BaseModel):
    id: Id
    content: str
    user: User | None = None


class ReactedIssue(Issue):
    reactions: dict[str, Any] = Field(default_factory=dict)  # It counts the reactions of each kind.


@dataclass(frozen=True)
class Traces:
    """Reads and leaves the traces on a repository's issues from which a later run can tell what was done."""

    connection: Connection
    full_name: str

    def events(self, number: int) -> list[IssueEvent] | None:
        """Returns the oldest first, or None from a server that keeps none."""
        listed = _if_offered(lambda: self.connection.pages(self._path(f"issues/{number}/events")))
        return None if listed is None else [IssueEvent.model_validate(item) for item in listed]

    def issue_reactions(self, number: int, content: str) -> list[int] | None:
        """Returns the ids of workflows' reactions of one kind, or None from a server that keeps no reactions."""
        reactions = self._reactions(f"issues/{number}/reactions?content={content}")
        return None if reactions is None else [reaction.id for reaction in reactions if reaction.content == content]

    def comment_reactions(self, comment_id: int) -> set[str] | None:
        """Returns the kinds of workflows' reactions, or None from a server that keeps no reactions."""
        reactions = self._reactions(f"issues/comments/{comment_id}/reactions")
        return None if reactions is None else {reaction.content for reaction in reactions}

    def react_to_issue(self, number: int, content: str) -> None:
        path = self._path(f"issues/{number}/reactions")
        _if_offered(lambda: self.connection.request("POST", path, {"content": content}))

    def remove_issue_reaction(self, number: int, reaction_id: int) -> None:
        with suppress(NotFound):
            self.connection.request("DELETE", self._path(f"issues/{number}/reactions/{reaction_id}"))

    def issues_by(self, author: str, changed_since: datetime) -> list[ReactedIssue]:
        """Returns the oldest hundred."""
        since = f"{changed_since.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        query = f"creator={author}&since={since}&state=all&sort=created&direction=asc&per_page=100"
        listed = _if_offered(lambda: self.connection.request("GET", self._path(f"issues?{query}")))
        issues = map(ReactedIssue.model_validate, listed or ())
        return [issue for issue in issues if issue.author == author and issue.pull_request is None]

    def _reactions(self, route: str) -> list[_Reaction] | None:
        listed = _if_offered(lambda: self.connection.pages(self._path(route)))
        if listed is None:
            return None
        reactions = map(_Reaction.model_validate, listed)
        return [reaction for reaction in reactions if reaction.user and reaction.user.login == WORKFLOW_LOGIN]

    def _path(self, route: str) -> str:
        return f"/repos/{self.full_name}/{route}"


def _if_offered(request: Callable[[], Any]) -> Any:
    """Returns None where the server refuses the route for good. A failure that may pass is raised."""
    try:
        return request()
    except (OutcomeUnknown, RateLimited):
        raise
    except GitHubFailure:
        return None
