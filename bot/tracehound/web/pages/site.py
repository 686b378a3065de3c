"""Holds what every page works with: the settings and the database."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from celery import Celery
from flask import abort, after_this_request, request
from sqlalchemy import func, select
from werkzeug import Response

from tracehound.github.app import GitHubApp
from tracehound.search.finder import ThreadFinder
from tracehound.settings import BadSettings, Settings, load_settings
from tracehound.store.database import Database
from tracehound.store.tables import FindingRow, IssueRow, RepositoryRow
from tracehound.web.pages.markup import is_web_address
from tracehound.web.setup_files import save_settings


@dataclass
class Site:
    settings: Settings
    database: Database
    celery: Celery
    reload_service: Callable[[], None] | None  # None where the parts run apart, and so share no disk
    finder: ThreadFinder | None  # the worker's, where it runs in this process

    @property
    def can_save(self) -> bool:
        return self.reload_service is not None

    @cached_property
    def github(self) -> GitHubApp | None:
        """It is kept until the settings change, since checking its key takes a tenth of a second."""
        return GitHubApp.from_settings(self.settings)

    def save(self, **values: str) -> None:
        """The pages use the values at once; the receiver and the worker do once this answer has gone out."""
        if not (reload_service := self.reload_service):
            raise BadSettings("the parts run apart here, so settings come from the environment")
        save_settings(self.settings, **values)
        self.settings = load_settings()
        vars(self).pop("github", None)

        @after_this_request
        def reload_afterwards(response: Response) -> Response:
            response.call_on_close(reload_service)
            return response

    def repositories(self) -> list[RepositoryRow]:
        with self.database.reading() as session:
            return list(session.scalars(select(RepositoryRow).order_by(func.lower(RepositoryRow.full_name))))

    def repository(self, repository_id: str) -> RepositoryRow:
        found = next((row for row in self.repositories() if str(row.id) == repository_id), None)
        return found or abort(404, "The App is not installed on that repository.")

    def issue_url(self, issue: IssueRow, repository: RepositoryRow, finding: FindingRow | None) -> str:
        """An issue that no worker has read yet has no finding, and so no address from GitHub."""
        if finding and is_web_address(finding.url):
            return finding.url
        return f"https://{self.settings.github_web_host}/{repository.full_name}/issues/{issue.number}"

    def browser_origin(self) -> str:
        """Returns the address that the browser uses. It need not be the public one, and a proxy may hide it."""
        if request.origin and request.origin != "null":
            return request.origin
        is_public = f"{self.settings.public_url}/".startswith(f"https://{request.host}/")
        return f"{'https' if is_public else request.scheme}://{request.host}"
