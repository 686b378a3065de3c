"""Registering and installing an App, and what GitHub tells an App about itself.

`github.registration` is what GitHub holds about the App; a test may change it.
"""

import json
import secrets
from dataclasses import dataclass, field
from urllib.parse import urlencode

from flask import redirect, render_template_string, request
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from tests.fakes.github.refusals import refuse
from tests.fakes.github.state import BOT, INSTALLATION_ID

SLUG = BOT.removesuffix("[bot]")
_TIMES = {"created_at": "2025-01-06T09:00:00Z", "updated_at": "2025-01-06T09:00:00Z"}
_CONFIRMATION = """<!doctype html><title>GitHub</title><h1>{{ heading }}</h1>
<form method="post" action="{{ action }}"><button>{{ button }}</button></form>"""


def _permissions():
    return {"issues": "write", "metadata": "read", "contents": "read"}


@dataclass
class Registration:
    name: str = "Tracehound"
    owner: str = "acme"
    is_public: bool = False
    permissions: dict = field(default_factory=_permissions)
    events: list = field(default_factory=lambda: ["issues", "issue_comment", "repository", "push"])
    setup_url: str | None = None
    gives_secret: bool = True  # a conversion's `webhook_secret` can be null
    is_installed: bool = True
    is_suspended: bool = False
    accepted_permissions: dict = field(default_factory=_permissions)  # an installation must accept each new one


def add_registration_routes(api, github):
    github.registration = Registration()
    api.wsgi_app = DispatcherMiddleware(api.wsgi_app, {"/api/v3": api.wsgi_app})  # Enterprise Server's prefix
    _add_manifest_flow(api, github)
    _add_installation_pages(api, github)
    _add_app_routes(api, github)


def _add_manifest_flow(api, github):
    drafts, codes = {}, set()

    @api.post("/settings/apps/new")
    @api.post("/organizations/<owner>/settings/apps/new")
    def new_app(owner="owner"):
        manifest = json.loads(request.form["manifest"])
        if not (manifest.get("url") and manifest.get("hook_attributes", {}).get("url")):
            refuse(422, "Invalid GitHub App configuration: a url wasn't supplied")
        if {"installation", "installation_repositories"} & set(manifest["default_events"]):
            refuse(422, "Invalid GitHub App configuration: default events unsupported")
        drafts[code := secrets.token_hex(20)] = manifest, owner, request.args["state"]
        page = {"heading": f"{manifest['name']} for {owner}", "action": f"/settings/apps/drafts/{code}"}
        return render_template_string(_CONFIRMATION, **page, button="Create GitHub App")

    @api.post("/settings/apps/drafts/<code>")
    def create_app(code):
        manifest, owner, state = drafts.pop(code)
        app = github.registration
        app.name, app.owner, app.is_public, app.is_installed = manifest["name"], owner, manifest["public"], False
        app.permissions, app.events = manifest["default_permissions"], manifest["default_events"]
        app.setup_url, github.webhook_url = manifest.get("setup_url"), manifest["hook_attributes"]["url"]
        codes.add(code)
        return redirect(f"{manifest['redirect_url']}?{urlencode({'code': code, 'state': state})}")

    @api.post("/app-manifests/<code>/conversions")
    def convert(code):
        if code not in codes:
            refuse(404, "Not Found")
        codes.remove(code)
        secret = github.webhook_secret if github.registration.gives_secret else None
        credentials = {"client_secret": secrets.token_hex(20), "webhook_secret": secret, "pem": github.private_key}
        return _app_json(github) | credentials, 201


def _add_installation_pages(api, github):
    @api.get(f"/apps/{SLUG}/installations/new")
    def choose_repositories():
        return render_template_string(_CONFIRMATION, heading=github.registration.name, action="", button="Install")

    @api.post(f"/apps/{SLUG}/installations/new")
    def install():
        app = github.registration
        app.is_installed, app.accepted_permissions = True, dict(app.permissions)
        repositories = [
            {
                "id": r.id,
                "node_id": "R_1",
                "name": r.full_name.split("/")[1],
                "full_name": r.full_name,
                "private": r.private,
            }
            for r in github.repositories
        ]
        event = {"action": "created", "installation": _installation_json(github), "repositories": repositories}
        github.deliver("installation", event | {"sender": _account_json(github, "owner")})
        query = urlencode({"installation_id": INSTALLATION_ID, "setup_action": "install"})
        return redirect(f"{app.setup_url}?{query}") if app.setup_url else "Installed"


def _add_app_routes(api, github):
    @api.get("/app")
    def app():
        return _app_json(github)

    @api.get("/app/installations")
    def installations():
        return [_installation_json(github)] if github.registration.is_installed else []

    @api.get("/app/installations/<int:installation_id>")
    def installation(installation_id):
        return _installation_json(github) if installation_id == INSTALLATION_ID else refuse(404, "Not Found")

    @api.route("/app/hook/config", methods=["GET", "PATCH"])
    def hook_config():
        if request.method == "PATCH":
            github.webhook_url = request.json.get("url", github.webhook_url)
            github.webhook_secret = request.json.get("secret", github.webhook_secret)
        if not github.webhook_url:
            refuse(404, "Not Found")
        secret = {"secret": "********"} if github.webhook_secret else {}
        return {"url": github.webhook_url, "content_type": "json", "insecure_ssl": "0", **secret}


def _account_json(github, login):
    url = f"{github.url}/users/{login}"
    lists = ("followers", "following", "gists", "starred", "subscriptions", "organizations", "repos", "events")
    return {f"{name}_url": f"{url}/{name}" for name in (*lists, "received_events", "avatar")} | {
        "login": login,
        "id": 1,
        "node_id": "U_1",
        "gravatar_id": "",
        "url": url,
        "html_url": f"{github.url}/{login}",
        "type": "User" if login == "owner" else "Organization",
        "site_admin": False,
    }


def _app_json(github):
    app = github.registration
    return _TIMES | {
        "id": github.app_id,
        "slug": SLUG,
        "node_id": "A_1",
        "client_id": "Iv1.stand-in",
        "owner": _account_json(github, app.owner),
        "name": app.name,
        "description": None,
        "external_url": github.url,
        "html_url": f"{github.url}/apps/{SLUG}",
        "permissions": app.permissions,
        "events": app.events,
        "installations_count": int(app.is_installed),
    }


def _installation_json(github):
    app = github.registration
    account = _account_json(github, app.owner)
    return _TIMES | {
        "id": INSTALLATION_ID,
        "account": account,
        "repository_selection": "all",
        "access_tokens_url": f"{github.url}/app/installations/{INSTALLATION_ID}/access_tokens",
        "repositories_url": f"{github.url}/installation/repositories",
        "html_url": f"{github.url}/settings/installations/{INSTALLATION_ID}",
        "app_id": github.app_id,
        "app_slug": SLUG,
        "target_id": account["id"],
        "target_type": account["type"],
        "permissions": app.accepted_permissions,
        "events": app.events,
        "single_file_name": None,
        "suspended_by": account if app.is_suspended else None,
        "suspended_at": _TIMES["updated_at"] if app.is_suspended else None,
    }
