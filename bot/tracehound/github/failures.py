"""GitHub's refusals, sorted by what a worker should do about each."""

from collections.abc import Mapping
from typing import Any

from tracehound.backoff import backoff_seconds

REPLICA_LAG_SECONDS = 60  # A webhook can arrive this long before GitHub's read replicas agree with it.
_DEFAULT_WAIT_SECONDS = 60  # This is GitHub's advice for a limit that names no time.
_LONGEST_WAIT_SECONDS = 3600


class GitHubFailure(Exception):
    """The request surely had no effect. Trying again may help."""


class OutcomeUnknown(GitHubFailure):
    """A time-out or a server error: a write may have landed, or may still land."""


class RateLimited(GitHubFailure):
    def __init__(self, seconds: float, *, is_secondary: bool) -> None:
        super().__init__("GitHub's secondary rate limit" if is_secondary else "GitHub's hourly rate limit")
        self.seconds = seconds
        self.is_secondary = is_secondary

    def wait_after(self, refusals: int) -> float:
        """GitHub asks for ever longer waits while a secondary limit lasts, and may ban an App that keeps trying."""
        if not self.is_secondary:
            return self.seconds
        return backoff_seconds(refusals, first=self.seconds, longest=max(self.seconds, _LONGEST_WAIT_SECONDS))


class GraphQlLimited(RateLimited):
    """GraphQL's hourly points are used up. REST has a limit of its own, so its requests can go on."""


class Unsupported(GitHubFailure):
    """The server has no GraphQL, or does not know a part of the query. `details` then names that part."""

    def __init__(self, details: str = "") -> None:
        super().__init__(f"this GitHub cannot answer the GraphQL query {details[:200]}".strip())
        self.details = details


class BadCredentials(GitHubFailure):
    pass


class NotFound(GitHubFailure):
    """A 404. Something that was made a moment ago may only be missing from a read replica."""


class Deleted(NotFound):
    """GitHub has said that the thing was deleted or moved, so asking again is of no use."""


class ApiVersionRetired(GitHubFailure):
    def __init__(self) -> None:
        super().__init__("GitHub answered 410: it has retired the API version that is in use; upgrade Tracehound")


class Forbidden(GitHubFailure):
    """A locked issue, an archived repository, or a suspended installation."""


class Rejected(GitHubFailure):
    """GitHub will not take this request as it is."""


class Conflict(GitHubFailure):
    """A 409, as for the files of a repository that has no commit yet."""


_KINDS = {400: Rejected, 401: BadCredentials, 403: Forbidden, 404: NotFound, 409: Conflict, 410: Deleted, 422: Rejected}
_NULL_FIELD = ("NOT_FOUND", "FORBIDDEN", "INSUFFICIENT_SCOPES", "UNPROCESSABLE")  # The rest of the answer is good.


def failure_for(status: int, headers: Mapping[str, str], message: str, now: float) -> GitHubFailure:
    retry_after = headers.get("retry-after", "")
    reset = headers.get("x-ratelimit-reset", "")
    is_used_up = headers.get("x-ratelimit-remaining") == "0"
    if status == 429 or (status == 403 and (retry_after or is_used_up or "rate limit" in message.lower())):
        limit = GraphQlLimited if is_used_up and headers.get("x-ratelimit-resource") == "graphql" else RateLimited
        if retry_after.isdigit():
            return limit(int(retry_after), is_secondary=not is_used_up)
        if is_used_up and reset.isdigit():
            return limit(max(1, int(reset) - now), is_secondary=False)
        return RateLimited(_DEFAULT_WAIT_SECONDS, is_secondary=True)
    if status == 410 and "version" in message.lower():
        return ApiVersionRetired()
    kind = OutcomeUnknown if status >= 500 else _KINDS.get(status, GitHubFailure)
    return kind(f"GitHub answered {status}: {message[:200]}")


def graphql_failure(answer: Any, headers: Mapping[str, str], now: float) -> GitHubFailure | None:
    """GraphQL answers 200 whatever went wrong, even to an exhausted limit, and says what it was in the body."""
    if not isinstance(answer, dict) or not (answer.get("data") or answer.get("errors")):
        return Unsupported()
    errors = [error for error in answer.get("errors") or () if error.get("type") not in _NULL_FIELD]
    messages = " ".join(str(error.get("message")) for error in errors)
    if "secondary rate limit" in messages.lower():
        return failure_for(429, headers, messages, now)
    if any(str(error.get("type")).startswith("RATE_LIMIT") for error in errors) or "rate limit" in messages.lower():
        reset = headers.get("x-ratelimit-reset", "")
        return GraphQlLimited(
            max(1, int(reset) - now) if reset.isdigit() else _LONGEST_WAIT_SECONDS, is_secondary=False
        )
    if not errors:
        return None
    if not answer.get("data") and all("locations" in error and "type" not in error for error in errors):
        return Unsupported(messages)
    return OutcomeUnknown(f"GitHub could not answer the query: {messages[:200]}")
