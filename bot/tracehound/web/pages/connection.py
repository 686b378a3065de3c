"""Works out how the present App stands with GitHub: where it is installed, and whether its deliveries arrive."""

import time
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import select

from tracehound.github.app_status import AppStatus, DeliveryAttempt, read_app_status
from tracehound.github.failures import GitHubFailure
from tracehound.settings import BadSettings
from tracehound.store.switches import value_of
from tracehound.store.tables import DeliveryRow, RepositoryRow, SwitchRow
from tracehound.web.pages.site import Site
from tracehound.web.pages.standing import NO_PERMISSION, SUSPENDED, Explanation

_REGISTERED_AT = "app registered at"
_FRESH_SECONDS = 10  # The set-up page refreshes itself more often than GitHub should be asked.
_REMEDIES = {
    401: "The App's webhook secret on GitHub differs from Tracehound's.",
    404: "The App's webhook address must end in `/webhook`, and a tunnel must be running.",
}
_NOT_INSTALLED = Explanation("This App is not installed there.", "Install it. What was stored stays until then.")


@dataclass(frozen=True)
class Connection:
    """What is known of the present App. Whatever an earlier App left behind does not count."""

    received: tuple[str, float] | None = None  # These are the event and the time of the latest stored delivery.
    failure: DeliveryAttempt | None = None  # GitHub's latest attempt failed so.
    problem: str | None = None  # GitHub could not be asked, for this reason.
    status: AppStatus | None = None
    is_replaced: bool = False  # Nothing has come for the App that set-up registered last.

    @property
    def remedy(self) -> str:
        unreachable = "Check the public address, and that the tunnel or proxy is running."
        return _REMEDIES.get((self.failure and self.failure.status_code) or 0, unreachable)

    def is_installed_on(self, repository: RepositoryRow) -> bool:
        if self.status and self.status.installations is not None:
            return repository.installation_id in self.status.installations
        return not self.is_replaced

    def obstacle_in(self, repository: RepositoryRow) -> Explanation | None:
        if not self.is_installed_on(repository):
            return _NOT_INSTALLED
        if not (self.status and self.status.installations):
            return None
        installation = self.status.installations[repository.installation_id]
        if installation.suspended_at:
            return SUSPENDED
        return None if installation.permissions.get("issues") == "write" else NO_PERMISSION


def note_new_app(site: Site) -> None:
    with site.database.writing(lock="switches") as session:
        session.merge(SwitchRow(name=_REGISTERED_AT, value=str(time.time())))


class ConnectionReader:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._ask = lru_cache(maxsize=1)(self._ask_github)

    def read(self, repositories: list[RepositoryRow]) -> Connection:
        latest = select(DeliveryRow.event, DeliveryRow.received_at).order_by(DeliveryRow.id.desc()).limit(1)
        with self._site.database.reading() as session:
            since = float(value_of(session, _REGISTERED_AT) or 0)
            received = session.execute(latest.where(DeliveryRow.received_at > since)).first()
        installed = tuple((row.installation_id, row.is_suspended) for row in repositories)
        answer = self._ask((time.time() // _FRESH_SECONDS, since, installed, bool(received)))
        is_replaced = bool(since) and not received
        if isinstance(answer, str):
            return Connection(received, problem=answer, is_replaced=is_replaced)
        attempt = answer.latest_attempt
        # GitHub gives its times in whole seconds.
        is_newest = attempt and attempt.delivered_at.timestamp() + 1 > (received[1] if received else since)
        failure = attempt if attempt and is_newest and attempt.has_failed else None
        return Connection(received, failure, status=answer, is_replaced=is_replaced)

    def _ask_github(self, _state: object) -> AppStatus | str:
        """The answer is kept for as long as the argument stays the same."""
        try:
            app = self._site.github
            return read_app_status(app.as_app()) if app else "the App's key is empty"
        except (GitHubFailure, BadSettings) as failure:
            return str(failure)
