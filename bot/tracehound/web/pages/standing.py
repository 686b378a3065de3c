"""Says whether work goes on at present, from the state that the workers go by."""

import time
from dataclasses import dataclass

from sqlalchemy import func, select

from tracehound.store.switches import is_on_in
from tracehound.store.tables import DeliveryRow, IssueRow, RepositoryRow
from tracehound.triage.snapshot import Setup
from tracehound.web.pages.site import Site

OVERDUE_SECONDS = 120  # Workers sweep every few seconds, so what has waited this long is stuck.
RESUME = "Resume, and it goes on."


@dataclass(frozen=True)
class Explanation:
    reason: str
    next_step: str = ""
    until: float | None = None  # The wait ends by itself then.


SUSPENDED = Explanation(
    "The App's installation is suspended.", "An owner can lift that in the installation's settings on GitHub."
)
NO_PERMISSION = Explanation(
    "The App lacks a permission.",
    "Give it write access to issues and read access to contents in its settings on GitHub, and accept that for the"
    " installation.",
)
BAD_CONFIG = Explanation("The repository's config file is not valid.", "The Issues page names the line to mend.")
MODES = {
    "dry-run": Explanation(
        "The repository's config has `mode: dry-run`, so nothing is posted.", "Set `mode: reply` there to go live."
    ),
    "labels-only": Explanation("The repository's config has `mode: labels-only`, so no reply is posted."),
    "on-command": Explanation("The repository's config has `mode: on-command`, so nothing is posted unasked."),
}


@dataclass(frozen=True)
class Standing:
    has_app: bool
    is_paused: bool
    is_dry_run: bool
    held: int  # A pause has held the work on so many issues from before the dry run.
    stuck_since: float | None  # A delivery has waited for a worker since then.

    @property
    def obstacle(self) -> Explanation | None:
        """What keeps every repository's new issues from getting a reply now."""
        if not self.has_app:
            return Explanation("No GitHub App is registered, so nothing is posted.", "Register one under Set-up.")
        if self.is_dry_run:
            return Explanation("A dry run is on, so nothing is posted.", "Go live to end it.")
        if self.is_paused:
            return Explanation("Work is paused, so replies wait.", RESUME)
        return None


def read_standing(site: Site) -> Standing:
    waiting = select(func.min(DeliveryRow.received_at)).where(DeliveryRow.handled_at.is_(None))
    held = select(func.count()).where(IssueRow.due_at.is_not(None), IssueRow.is_held)
    with site.database.reading() as session:
        oldest = session.scalar(waiting)
        return Standing(
            has_app=not site.settings.unset_for_github,
            is_paused=is_on_in(session, "paused"),
            is_dry_run=is_on_in(session, "dry-run"),
            held=session.scalar(held) or 0,
            stuck_since=oldest if oldest and oldest < time.time() - OVERDUE_SECONDS else None,
        )


def repository_obstacle(repository: RepositoryRow, setup: Setup) -> Explanation | None:
    """Returns what keeps this repository's new issues from getting a reply."""
    if repository.is_suspended:
        return SUSPENDED
    return MODES.get(setup.config.mode) if setup.is_config_known else BAD_CONFIG
