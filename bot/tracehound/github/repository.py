"""The reads and writes that Tracehound makes on one repository."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from urllib.parse import quote

from github import Github
from github.Repository import Repository as LazyRepository

from tracehound.github.connection import Connection
from tracehound.github.contents import Contents
from tracehound.github.failures import ApiVersionRetired, Deleted, NotFound, Rejected
from tracehound.github.payloads import Comment, Issue, Repository
from tracehound.github.roles import is_maintainer

_LABEL_MEMORY_SECONDS = 3600

SeenLabels = dict[tuple[int, str], float]  # When each repository was last seen to have each label.


class RepositoryApi:
    def __init__(self, connection: Connection, repository_id: int, full_name: str, seen_labels: SeenLabels) -> None:
        self._connection = connection
        self._id = repository_id
        self._seen_labels = seen_labels
        self.full_name = full_name

    @property
    def requests_left(self) -> int | None:
        return self._connection.requests_left

    def contents(self, before_request: Callable[[], None]) -> Contents:
        return Contents(self._connection, self._id, self.full_name, before_request)

    def issue(self, number: int, github_id: int | None) -> Issue:
        """Follows a rename. Raises NotFound for an issue that was deleted or moved to another repository."""
        with suppress(NotFound):
            return self._issue_if_still_here(number, github_id)
        try:
            found = self._connection.fetch(lambda github: github.get_repo(self._id))
        except Deleted:  # A repository that is gone gives 404, so this 410 is for every route.
            raise ApiVersionRetired from None
        self.full_name = Repository.model_validate(found).full_name
        return self._issue_if_still_here(number, github_id)

    def comments(self, number: int, between_pages: Callable[[], None] = lambda: None) -> list[Comment]:
        listed, next_page = self._connection.page(f"{self._path('issues', number, 'comments')}?per_page=100")
        while next_page:
            between_pages()
            more, next_page = self._connection.page(next_page)
            listed += more
        return [Comment.model_validate(item) for item in listed]

    def comments_since(self, number: int, time: float) -> list[Comment]:
        """Returns the first hundred comments that were written or edited since then, at the cost of one request."""
        since = datetime.fromtimestamp(time - 1, UTC)  # GitHub counts whole seconds, and may leave out the one named.
        path = self._path("issues", number, "comments")
        listed = self._connection.request("GET", f"{path}?per_page=100&since={since:%Y-%m-%dT%H:%M:%SZ}")
        return [Comment.model_validate(item) for item in listed]

    def is_maintainer(self, login: str) -> bool:
        return is_maintainer(self._connection, self.full_name, login)

    def post_comment(self, number: int, body: str) -> int:
        return int(self._connection.request("POST", self._path("issues", number, "comments"), {"body": body})["id"])

    def edit_comment(self, comment_id: int, body: str) -> None:
        with suppress(NotFound):  # A person deleted it this moment.
            self._connection.request("PATCH", self._path("issues", "comments", comment_id), {"body": body})

    def delete_comment(self, comment_id: int) -> None:
        with suppress(NotFound):
            self._connection.request("DELETE", self._path("issues", "comments", comment_id))

    def react(self, comment_id: int, reaction: str) -> None:
        self._connection.request(
            "POST", self._path("issues", "comments", comment_id, "reactions"), {"content": reaction}
        )

    def has_label(self, name: str) -> bool:
        """Adding an unknown label would create it grey and with no description."""
        if self._seen_labels.get((self._id, name), 0) + _LABEL_MEMORY_SECONDS > time.time():
            return True
        try:
            self._connection.fetch(lambda github: self._lazy(github).get_label(name))
        except NotFound:
            return False
        self._seen_labels[self._id, name] = time.time()
        return True

    def create_label(self, name: str, colour: str, description: str) -> None:
        with suppress(Rejected):  # Another worker was first.
            label = {"name": name, "color": colour, "description": description}
            self._connection.request("POST", self._path("labels"), label)
        self._seen_labels[self._id, name] = time.time()

    def add_labels(self, number: int, names: list[str]) -> list[str]:
        """Returns those that the issue has now. An archived label cannot be added, and costs only itself."""
        try:
            present = self._connection.request("POST", self._path("issues", number, "labels"), {"labels": names})
        except Rejected:
            if len(names) == 1:
                return []
            return [name for name in names if self.add_labels(number, [name])]
        present_names = {label["name"].lower() for label in present}
        return [name for name in names if name.lower() in present_names]

    def remove_label(self, number: int, name: str) -> None:
        with suppress(NotFound):
            self._connection.request("DELETE", self._path("issues", number, "labels", name))

    def _issue_if_still_here(self, number: int, github_id: int | None) -> Issue:
        """A redirect is followed silently, and an old name may belong to another repository by now."""
        issue = Issue.model_validate(self._connection.fetch(lambda github: self._lazy(github).get_issue(number)))
        is_here = not issue.repository_url or issue.repository_url.lower().endswith(f"/{self.full_name.lower()}")
        if not is_here or issue.number != number or github_id not in (None, issue.id):
            raise Deleted("the issue has moved")
        return issue

    def _lazy(self, github: Github) -> LazyRepository:
        return github.get_repo(self.full_name)

    def _path(self, *parts: str | int) -> str:
        return "/".join([f"/repos/{self.full_name}", *(quote(str(part), safe="") for part in parts)])
