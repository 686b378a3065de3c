"""Registers the App through GitHub's manifest flow, and reads and changes what GitHub holds about it."""

import ipaddress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from tracehound.github.app import OPTIONAL_PERMISSIONS, PERMISSIONS, GitHubApp
from tracehound.github.connection import Connection
from tracehound.github.failures import GitHubFailure
from tracehound.settings import Settings

EVENTS = ("issues", "issue_comment", "repository", "push")  # installation events always come, and may not be listed
OPTIONAL_EVENTS = ("release", "discussion", "discussion_comment")  # Without them, the next sync finds the change.
MAX_NAME_CHARS = 34  # GitHub's limit
_ENTERPRISE_API = "/api/v3"


@dataclass(frozen=True)
class Credentials:
    app_id: str
    private_key: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


def webhook_url(public_url: str) -> str:
    return f"{public_url.rstrip('/')}/webhook"


def manifest(public_url: str, name: str, *, is_public: bool = False, **browser_urls: str) -> dict[str, Any]:
    """`browser_urls` are `redirect_url` and `setup_url`: where GitHub leads after registering and after installing."""
    return {
        "name": name,
        "url": public_url,
        "description": "Answers pasted errors with their likely cause and the threads that solved them.",
        "hook_attributes": {"url": webhook_url(public_url), "active": True},
        "public": is_public,
        "default_permissions": PERMISSIONS | dict.fromkeys(OPTIONAL_PERMISSIONS, "read"),
        "default_events": [*EVENTS, *OPTIONAL_EVENTS],
        **browser_urls,
    }


def registration_page(site_url: str, organisation: str, state: str) -> str:
    """Where the browser posts the manifest. With no organisation, the App is the user's own."""
    owner = f"/organizations/{quote(organisation, safe='')}" if organisation else ""
    return f"{site_url}{owner}/settings/apps/new?{urlencode({'state': state})}"


def _is_hosted_by_github(url: str) -> bool:
    return f".{urlsplit(url).hostname}".endswith((".github.com", ".ghe.com"))


def api_url_of(site_url: str) -> str:
    if _is_hosted_by_github(site_url):
        return f"https://api.{(urlsplit(site_url).hostname or '').removeprefix('www.').removeprefix('api.')}"
    return site_url.removesuffix(_ENTERPRISE_API) + _ENTERPRISE_API


def site_url_of(api_url: str) -> str:
    return (
        api_url.replace("//api.", "//", 1) if _is_hosted_by_github(api_url) else api_url.removesuffix(_ENTERPRISE_API)
    )


def can_reach(github_url: str, url: str) -> bool:
    """False where the address alone rules deliveries out. An Enterprise Server may well be on the same network."""
    scope = _scope(url)
    if scope == "machine":
        return _scope(github_url) == "machine"
    return scope == "internet" or not _is_hosted_by_github(github_url)


def _scope(url: str) -> str:
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if f".{host}".endswith(".localhost"):
            return "machine"
        return "network" if "." not in host or host.endswith((".local", ".internal")) else "internet"
    if address.is_loopback or address.is_unspecified:
        return "machine"
    return "internet" if address.is_global else "network"


def exchange_code(settings: Settings, code: str) -> Credentials:
    """The code works once, within an hour of the registration."""
    app = Connection(settings, lambda: None).request("POST", f"/app-manifests/{quote(code, safe='')}/conversions")
    if not (isinstance(app, dict) and app.get("id") and app.get("pem")):
        raise GitHubFailure("GitHub's answer holds no App id and key")
    return Credentials(str(app["id"]), app["pem"], app.get("webhook_secret"))


def change_webhook(app: GitHubApp, **config: str) -> None:
    """Takes `url` or `secret`."""
    app.as_app().request("PATCH", "/app/hook/config", config)


def installation_page(app: GitHubApp) -> str:
    """The App's own address is asked for, since Enterprise Server keeps Apps under another path."""
    return f"{app.as_app().request('GET', '/app')['html_url']}/installations/new"
