"""Asks GitHub whether the App is as Tracehound needs it. Nothing here changes anything."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from tracehound.cli.checks import CheckResult, failed, ok, skipped, warning
from tracehound.github.app import OPTIONAL_PERMISSIONS, PERMISSIONS, GitHubApp
from tracehound.github.connection import Connection
from tracehound.github.failures import BadCredentials, GitHubFailure, NotFound
from tracehound.github.registration import EVENTS, OPTIONAL_EVENTS, can_reach, webhook_url
from tracehound.settings import BadSettings, Settings, variable

_LEVELS = ("read", "write", "admin")
_NEW_KEY = (
    f"Generate a key in the App's settings on GitHub, and name its file in {variable('github_private_key_file')}."
)
_SAME_SECRET = f"Give {variable('webhook_secret')} and the App's webhook secret on GitHub the same value."
_GRANT = "Grant that under Permissions & events in the App's settings, and accept it for each installation."
_SUBSCRIBE = "Subscribe under Permissions & events in the App's settings."
_NOT_ASKED = skipped("needs a key that GitHub accepts")


class AppChecks:
    """`key` comes first, and the others ask GitHub only if it passed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._app: dict[str, Any] = {}

    @cached_property
    def _github(self) -> Connection:
        if not (app := GitHubApp.from_settings(self._settings)):
            raise BadSettings("the key's file is empty")
        return app.as_app()

    def key(self) -> Iterator[CheckResult]:
        settings = self._settings
        if unset := [name for name in settings.unset_for_github if name != variable("webhook_secret")]:
            remedy = f"Run `tracehound serve` and open the link that it prints, or set {' and '.join(unset)}."
            yield failed("no GitHub App is configured", remedy)
            return
        try:
            self._app = self._github.request("GET", "/app")
        except BadSettings as problem:
            yield failed(str(problem), _NEW_KEY)
        except (BadCredentials, NotFound) as failure:
            remedy = f"Check {variable('github_app_id')}, {variable('github_api_url')} and this machine's clock."
            yield failed(
                f"the key is refused for App {settings.github_app_id} ({failure})", f"{remedy} Else: {_NEW_KEY}"
            )
        except GitHubFailure as failure:
            yield failed(str(failure), f"Check the network and {variable('github_api_url')}.")
        else:
            yield ok(f"GitHub knows it as {self._app['slug']}, App {self._app['id']}")

    def if_key_works(self, check: Callable[[], Iterator[CheckResult]]) -> Iterator[CheckResult]:
        return check() if self._app else iter([_NOT_ASKED])

    def permissions(self) -> Iterator[CheckResult]:
        if lacking := _lacking(self._app["permissions"]):
            yield failed(f"the App lacks {lacking}", _GRANT)
        else:
            yield ok(_lacking({}))
        for name, gain in OPTIONAL_PERMISSIONS.items():
            if name not in self._app["permissions"]:
                yield ok(f"{name}: read is optional, and would add {gain}", _GRANT)

    def events(self) -> Iterator[CheckResult]:
        if lacking := ", ".join(event for event in EVENTS if event not in self._app["events"]):
            yield failed(f"not subscribed to {lacking}", _SUBSCRIBE)
        else:
            yield ok(", ".join(EVENTS))
        # GitHub offers the events of Discussions only to an App that may read them.
        offered = OPTIONAL_EVENTS if "discussions" in self._app["permissions"] else ("release",)
        if lacking := ", ".join(event for event in offered if event not in self._app["events"]):
            yield ok(f"{lacking} is optional; without it, such changes wait for the next sync", _SUBSCRIBE)

    def installations(self) -> Iterator[CheckResult]:
        working = []
        installations = list(self._github.pages("/app/installations"))
        for each in installations:
            account = each.get("account") or {}
            name = account.get("login") or account.get("slug") or str(each["id"])
            if each.get("suspended_at"):
                yield warning(f"suspended on {name}", f"Lift that at {each['html_url']}")
            elif lacking := _lacking(each["permissions"]):
                yield failed(f"{name} has not accepted {lacking}", f"Accept it at {each['html_url']}")
            else:
                working.append(name)
                for option, gain in OPTIONAL_PERMISSIONS.items():
                    if option in self._app["permissions"] and option not in each["permissions"]:
                        found = f"{name} has not accepted {option}: read, which would add {gain}"
                        yield warning(found, f"Accept it at {each['html_url']}")
        if working:
            yield ok(f"installed on {', '.join(working)}")
        if not installations:
            yield warning("not installed anywhere", f"Install it at {self._app['html_url']}/installations/new")

    def webhook(self) -> Iterator[CheckResult]:
        settings = self._settings
        if not settings.webhook_secret and (settings.github_app_id or self._app):
            yield failed("no webhook secret is set, so every delivery is refused", _SAME_SECRET)
            return
        if not self._app:
            yield _NOT_ASKED
            return
        wanted = webhook_url(settings.public_url or "https://HOST")
        remedy = f"Set the webhook URL in the App's settings on GitHub to {wanted}, and make it active."
        try:
            config = self._github.request("GET", "/app/hook/config")
        except NotFound:
            config = {}
        if not (url := config.get("url")):
            yield failed("the App has no webhook", remedy)
        elif not can_reach(settings.github_api_url, url):
            yield failed(f"GitHub cannot reach {url}", "Use a public address or a tunnel's; see docs/install.md.")
        elif not config.get("secret"):
            yield failed("GitHub has no webhook secret, so every delivery is refused", _SAME_SECRET)
        else:
            if settings.public_url and url != wanted:
                yield warning(f"{url} is not under {variable('public_url')}", f"Unless that is meant: {remedy}")
            yield self._last_delivery(url)

    def _last_delivery(self, url: str) -> CheckResult:
        """GitHub's own record is the only proof that the whole way works."""
        try:
            deliveries = self._github.request("GET", "/app/hook/deliveries?per_page=30")
        except NotFound:
            return warning(f"this GitHub does not list deliveries, so those to {url} are unchecked")
        # The ping at registration comes before the secret is known here.
        last = next((each for each in deliveries if each["event"] != "ping" or each["status_code"] != 503), None)
        if not last:
            return warning(f"nothing was sent to {url} lately", "Open an issue, and run this again.")
        status = last["status_code"]
        if 200 <= status < 300:
            return ok(f"the last delivery to {url} was accepted")
        remedy = {401: _SAME_SECRET, 404: "The webhook URL must end in /webhook, and a tunnel must be running."}.get(
            status, "Check that Tracehound and its tunnel or proxy are running."
        )
        found = f"the last delivery to {url} failed at {last['delivered_at']} ({status or last['status']})"
        return failed(found, f"{remedy} Then redeliver it from the App's Advanced tab.")


def _lacking(granted: Mapping[str, str]) -> str:
    return ", ".join(
        f"{name}: {level}"
        for name, level in PERMISSIONS.items()
        if granted.get(name) not in _LEVELS[_LEVELS.index(level) :]
    )
