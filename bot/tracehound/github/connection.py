"""Requests through PyGithub, with its unsafe defaults off and its failures sorted."""

import json
import re
import time
from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import Any, TypeVar

from github import Auth, Github, GithubException
from github.GithubObject import GithubObject, NonCompletableGithubObject
from github.PaginatedList import PaginatedList
from requests import RequestException

from tracehound.github.failures import (
    ApiVersionRetired,
    BadCredentials,
    Deleted,
    Forbidden,
    GitHubFailure,
    NotFound,
    OutcomeUnknown,
    Rejected,
    Unsupported,
    failure_for,
    graphql_failure,
)
from tracehound.settings import Settings

API_VERSION = "2022-11-28"  # Enterprise Server has this one too.
_NEXT_PAGE = re.compile(r'<([^>]+)>;\s*rel="next"')
_NO_SUCH_ROUTE = (404, 405, 501)
_Result = TypeVar("_Result")


class _ListItem(NonCompletableGithubObject):
    """An item as it was listed. PyGithub's own classes would fetch each item again to give its `raw_data`."""

    def _initAttributes(self) -> None:
        pass

    def _useAttributes(self, attributes: Any) -> None:
        pass


class Connection:
    """A client for one thread, since PyGithub's is not thread-safe."""

    def __init__(self, settings: Settings, make_auth: Callable[[], Auth.Auth | None]) -> None:
        self._settings = settings
        self._make_auth = make_auth
        self._next_write_at = 0.0
        self._connect()
        self.requests_left: int | None = None  # What the last answer said is left of REST's hourly limit.

    @property
    def site_url(self) -> str:
        return f"https://{self._settings.github_web_host}"

    def fetch(self, choose: Callable[[Github], GithubObject]) -> dict[str, Any]:
        """Returns the JSON of the PyGithub object that `choose` picks, at the cost of one request."""

        def read() -> dict[str, Any]:
            found = choose(self._client)
            self._note_limit(found.raw_headers)
            return found.raw_data

        return self._call(read)

    def pages(self, path: str, key: str = "items", as_long_as: Callable[[Any], bool] = bool) -> list[Any]:
        """Returns a list's items from all its pages. `key` names the list where GitHub wraps it in an object."""

        def read() -> list[Any]:
            listed = PaginatedList(_ListItem, self._client.requester, path, {"per_page": 100}, list_item=key)
            items = list(takewhile(lambda item: as_long_as(item.raw_data), listed))
            if items:
                self._note_limit(items[-1].raw_headers)
            return [item.raw_data for item in items]

        return self._call(read)

    def page(self, url: str) -> tuple[Any, str | None]:
        """Returns one page of a list and the address of the next, for a reader that stores its place."""
        _, headers, items = self._send("GET", url)
        following = _NEXT_PAGE.search(headers.get("link", ""))
        return items, following[1] if following else None

    def request(self, verb: str, path: str, body: dict[str, Any] | None = None) -> Any:
        """Every write goes this way, because PyGithub's objects take a 307 for success."""
        if verb == "GET":
            return self._send(verb, path, body)[2]
        time.sleep(max(0, self._next_write_at - time.monotonic()))
        try:
            return self._send(verb, path, body)[2]
        finally:
            self._next_write_at = time.monotonic() + self._settings.github_write_interval

    def get_if_changed(self, path: str, etag: str | None) -> tuple[str | None, Any] | None:
        """Returns the new ETag and the data, or None if they are as they were."""
        status, headers, data = self._send("GET", path, headers={"If-None-Match": etag} if etag else None)
        return None if status == 304 else (headers.get("etag"), data)

    def graphql(self, query: str) -> dict[str, Any]:
        """Returns a query's data, with null for what is gone or hidden. Raises Unsupported without GraphQL."""

        def exchange() -> dict[str, Any]:
            requester = self._client.requester
            status, headers, text = requester.requestJson("POST", requester.graphql_url, input={"query": query})
            if status in _NO_SUCH_ROUTE:
                raise Unsupported
            if status >= 300:
                raise failure_for(status, headers, _message_in(text), time.time())
            answer = json.loads(text)
            if failure := graphql_failure(answer, headers, time.time()):
                raise failure
            return answer.get("data") or {}

        return self._call(exchange)

    def _connect(self) -> None:
        self._client = Github(
            auth=self._make_auth(),
            base_url=self._settings.github_api_url.rstrip("/"),
            user_agent="tracehound",
            api_version=API_VERSION,
            lazy=True,
            timeout=max(1, int(self._settings.request_timeout)),
            retry=None,  # The default repeats a POST after a 5xx or a time-out, which doubles comments.
            seconds_between_requests=None,
            seconds_between_writes=None,  # It counts by the time of day, so it would sleep through a clock's setback.
        )

    def _send(
        self, verb: str, url: str, body: dict[str, Any] | None = None, headers: dict[str, str] | None = None
    ) -> tuple[int, dict[str, Any], Any]:
        def exchange() -> tuple[int, dict[str, Any], Any]:
            status, answered, text = self._client.requester.requestJson(verb, url, headers=headers, input=body)
            self._note_limit(answered)
            if status >= 300 and status != 304:
                raise failure_for(status, answered, _message_in(text), time.time())
            return status, answered, json.loads(text) if text else None

        return self._call(exchange)

    def _call(self, exchange: Callable[[], _Result]) -> _Result:
        try:
            return self._call_once(exchange)
        except BadCredentials:
            self._connect()  # The token was revoked, or it expired early.
            return self._call_once(exchange)

    def _call_once(self, exchange: Callable[[], _Result]) -> _Result:
        try:
            self._get_token()
            return exchange()
        except GithubException as error:
            raise _failure(error) from None
        except RequestException as error:
            raise OutcomeUnknown(f"no answer from GitHub ({type(error).__name__})") from None
        except json.JSONDecodeError:
            raise OutcomeUnknown("GitHub's answer is not JSON") from None

    def _get_token(self) -> str | None:
        """Comes before the request, because a refused token means something else than a refused request."""
        auth = self._client.requester.auth
        try:
            return auth.token if isinstance(auth, Auth.AppInstallationAuth) else None
        except GithubException as error:
            failure = _failure(error)
        if isinstance(failure, Deleted):  # An installation that is gone gives 404, never 410.
            raise ApiVersionRetired
        if isinstance(failure, NotFound):
            raise Forbidden("the App is no longer installed there")
        if isinstance(failure, Rejected):
            raise Forbidden("the App lacks a permission; it needs issues: write, contents: read and metadata: read")
        raise failure

    def _note_limit(self, headers: Mapping[str, Any]) -> None:
        left = headers.get("x-ratelimit-remaining", "")
        if left.isdigit():
            self.requests_left = int(left)


def _failure(error: GithubException) -> GitHubFailure:
    return failure_for(error.status, error.headers or {}, _message(error.data), time.time())


def _message(body: object) -> str:
    return str(body.get("message", "")) if isinstance(body, dict) else ""


def _message_in(text: str) -> str:
    try:
        return _message(json.loads(text))
    except ValueError:  # A proxy answers in HTML.
        return ""
