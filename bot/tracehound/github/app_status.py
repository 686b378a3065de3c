"""Asks GitHub where the App is installed, and how its latest delivery went."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from tracehound.github.connection import Connection
from tracehound.github.failures import NotFound


class Installation(BaseModel):
    id: int
    permissions: dict[str, str] = {}
    suspended_at: datetime | None = None


class DeliveryAttempt(BaseModel):
    event: str
    delivered_at: datetime
    status: str = ""
    status_code: int | None = None

    @property
    def has_failed(self) -> bool:
        return not 200 <= (self.status_code or 0) < 300


@dataclass(frozen=True)
class AppStatus:
    installations: dict[int, Installation] | None  # None where the server does not list them
    latest_attempt: DeliveryAttempt | None


def read_app_status(app: Connection) -> AppStatus:
    try:
        listed = map(Installation.model_validate, app.pages("/app/installations"))
    except NotFound:
        return AppStatus(None, latest_attempt(app))
    return AppStatus({installation.id: installation for installation in listed}, latest_attempt(app))


def latest_attempt(app: Connection) -> DeliveryAttempt | None:
    """The ping at registration is passed over, since it comes before the secret is known here."""
    try:
        attempts = map(DeliveryAttempt.model_validate, app.request("GET", "/app/hook/deliveries?per_page=30"))
    except NotFound:
        return None
    return next((each for each in attempts if each.event != "ping" or each.status_code not in (401, 503)), None)
