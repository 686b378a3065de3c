"""Reads the variables with which GitHub Actions describes a run, and the event that they point to."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from tracehound.github.events import Event, MalformedDelivery, read_event
from tracehound.settings import BadSettings

NO_INSTALLATION = 0
_ISSUE_EVENTS = ("issues", "issue_comment")
# GitHub lets these events' runs write the cache, and lets no issue's run do so.
_SCHEDULED_EVENTS = ("schedule", "workflow_dispatch", "repository_dispatch", "push")


@dataclass(frozen=True)
class Variables:
    event_name: str
    event_path: Path
    token: str = field(repr=False)
    api_url: str
    repository: str
    summary_path: Path | None

    @classmethod
    def from_environment(cls) -> "Variables":
        summary = os.environ.get("GITHUB_STEP_SUMMARY")
        return cls(
            event_name=_required("GITHUB_EVENT_NAME"),
            event_path=Path(_required("GITHUB_EVENT_PATH")),
            token=_required("GITHUB_TOKEN"),
            api_url=_required("GITHUB_API_URL"),
            repository=_required("GITHUB_REPOSITORY"),
            summary_path=Path(summary) if summary else None,
        )

    @property
    def is_scheduled(self) -> bool:
        return self.event_name in _SCHEDULED_EVENTS

    @property
    def is_about_issue(self) -> bool:
        return self.event_name in _ISSUE_EVENTS

    def issue_event(self) -> Event:
        """Raises `Uninteresting` for a pull request, and for an action that changes nothing."""
        try:
            payload = json.loads(self.event_path.read_bytes())
        except OSError as error:
            raise BadSettings(f"GITHUB_EVENT_PATH cannot be read: {error.strerror}") from None
        except ValueError:
            raise BadSettings("the file at GITHUB_EVENT_PATH is not JSON") from None
        if isinstance(payload, dict):
            payload["installation"] = {"id": NO_INSTALLATION}
        try:
            event = read_event(self.event_name, json.dumps(payload).encode())
        except MalformedDelivery as fault:
            raise BadSettings(f"the file at GITHUB_EVENT_PATH is no `{self.event_name}` event: {fault}") from None
        assert isinstance(event, Event)
        return event


def _required(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if not value:
        raise BadSettings(f"{name} is not set; this command runs as a step of a workflow, as docs/action.md shows")
    return value
