"""Registers the GitHub App from a manifest, and leads on to its installation."""

import json
import re
import secrets
from urllib.parse import urlsplit

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from tracehound.github import registration
from tracehound.github.app import GitHubApp
from tracehound.github.failures import GitHubFailure, NotFound
from tracehound.settings import BadSettings, Settings, load_settings, set_by_environment, variable
from tracehound.web.pages.access import is_same
from tracehound.web.pages.connection import note_new_app
from tracehound.web.pages.forms import accepted, form_value, refused
from tracehound.web.pages.policy import posting_to
from tracehound.web.pages.site import Site

APP_FIELDS = {"github_app_id", "github_private_key", "github_private_key_file"}
_ORGANISATION = re.compile(r"(?:[A-Za-z0-9][\w-]{0,99})?", re.ASCII)
_HOST = re.compile(r"(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d+)?", re.ASCII | re.IGNORECASE)


def add_registering(routes: Blueprint, site: Site) -> None:
    @routes.post("/setup/app")
    def begin_registration() -> ResponseReturnValue:
        try:
            _check_app_form(site)
            site_url, api_url = _chosen_github(site.settings)
            public_url = _chosen_public_url(site.settings, site_url)
        except BadSettings as problem:
            return refused(problem, ".setup", "app-form")
        state = secrets.token_urlsafe(24)
        session["registering"] = {"state": state, "github_api_url": api_url, "public_url": public_url}
        form = {name: form_value(name) for name in ("name", "organisation", "is_public")}
        form |= {"public_url": public_url, "github": site_url}
        session["review"] = {"form": form, "origin": site.browser_origin()}
        return redirect(url_for(".review_app"), 303)

    @routes.get("/setup/app")
    def review_app() -> ResponseReturnValue:
        if "review" not in session:  # Back has led here after the registration.
            return redirect(url_for(".setup"))
        form = session["review"]["form"]
        origin = session["review"]["origin"]
        back = {"redirect_url": origin + url_for(".registered")}
        if not form["is_public"]:  # Other people who install a public App have no business here.
            back["setup_url"] = origin + url_for(".setup")
        manifest = registration.manifest(form["public_url"], form["name"], is_public=bool(form["is_public"]), **back)
        target = registration.registration_page(form["github"], form["organisation"], session["registering"]["state"])
        page = render_template("review.html", manifest=manifest, as_json=json.dumps(manifest), target=target, form=form)
        return posting_to("{0.scheme}://{0.netloc}".format(urlsplit(form["github"])), page)

    @routes.get("/setup/registered")
    def registered() -> ResponseReturnValue:
        begun = dict(session.get("registering", {}))
        if not is_same(request.args.get("state", ""), begun.pop("state", "")):
            abort(400, "That registration was not begun in this browser, or is over, so nothing was changed.")
        try:
            app = registration.exchange_code(load_settings(**begun), request.args.get("code", ""))
        except NotFound:
            abort(400, "GitHub's code has expired. Delete the new App on GitHub and register again.")
        except GitHubFailure as failure:
            abort(502, f"The App's key could not be fetched: {failure}. Reload this page to try again.")
        problem = _keep_app(site, app, begun)
        del session["registering"]
        session.pop("review", None)
        if problem:
            return refused(problem, ".setup", "app")
        return accepted("The App is registered, and its credentials are saved.", ".setup", "app")

    @routes.get("/setup/install")
    def install() -> ResponseReturnValue:
        try:
            return redirect(registration.installation_page(_app(site)))
        except (GitHubFailure, BadSettings) as problem:
            return refused(f"The App's page could not be found: {problem}", ".setup", "app")

    @routes.post("/setup/address")
    def move_webhook() -> ResponseReturnValue:
        try:
            public_url = _chosen_public_url(site.settings, site.settings.github_api_url)
            registration.change_webhook(_app(site), url=registration.webhook_url(public_url))
            site.save(public_url=public_url)
        except (GitHubFailure, BadSettings) as problem:
            return refused(problem, ".setup", "address-form")
        return accepted(f"GitHub now delivers to {registration.webhook_url(public_url)}.", ".setup", "app")


def _app(site: Site) -> GitHubApp:
    if not site.github:
        raise BadSettings("No App is registered yet.")
    return site.github


def _check_app_form(site: Site) -> None:
    if not site.can_save:
        raise BadSettings("The parts run apart here, so the App's credentials go in the environment.")
    if overriding := sorted(APP_FIELDS & set_by_environment()):
        raise BadSettings(f"{variable(overriding[0])} is set in the environment, and would override a new App.")
    if not 0 < len(form_value("name")) <= registration.MAX_NAME_CHARS:
        raise BadSettings(f"The App needs a name of at most {registration.MAX_NAME_CHARS} characters.")
    if not _ORGANISATION.fullmatch(form_value("organisation")):
        raise BadSettings("Give the organisation's name as it stands in its address on GitHub, such as `acme`.")


def _address_from_form(name: str, meaning: str) -> str:
    text = form_value(name)
    try:
        url = load_settings(public_url=text if "://" in text else f"https://{text}").public_url
    except BadSettings as problem:
        if "public_url" not in problem.fields:
            raise
        url = None
    if not (url and _HOST.fullmatch(urlsplit(url).netloc)):
        raise BadSettings(f"{meaning} must be of the form https://HOST.")
    return url


def _chosen_github(settings: Settings) -> tuple[str, str]:
    """Returns the addresses of GitHub's site and of its API."""
    present = registration.site_url_of(settings.github_api_url)
    if "github_api_url" in set_by_environment() or form_value("github") in ("", present):
        return present, settings.github_api_url
    api_url = registration.api_url_of(_address_from_form("github", "GitHub's address"))
    return registration.site_url_of(api_url), api_url


def _chosen_public_url(settings: Settings, github_url: str) -> str:
    given = settings.public_url if "public_url" in set_by_environment() else None
    url = given or _address_from_form("public_url", "The public address").removesuffix("/webhook")
    if not registration.can_reach(github_url, url):
        raise BadSettings(
            f"GitHub cannot deliver webhooks to {url}, which only this machine or its network can reach. Start a"
            f" tunnel, such as `cloudflared tunnel --url http://{request.host}`, and give the address that it prints"
            f"{' in TRACEHOUND_PUBLIC_URL' if given else ''}. You can keep using this page where it is."
        )
    return url


def _keep_app(site: Site, app: registration.Credentials, addresses: dict[str, str]) -> str | None:
    """Saves the key first, since GitHub gives it only once. Returns what the operator is left to do, if anything."""
    secret = app.webhook_secret or secrets.token_hex(32)
    site.save(github_app_id=app.app_id, github_private_key=app.private_key, webhook_secret=secret, **addresses)
    note_new_app(site)
    in_force = site.settings.webhook_secret.get_secret_value() if site.settings.webhook_secret else secret
    if in_force != app.webhook_secret:  # GitHub made none, or the environment has its own
        try:
            registration.change_webhook(_app(site), secret=in_force)
        except GitHubFailure as failure:
            return (
                f"The App is registered, but GitHub could not be given the webhook secret ({failure}). Copy"
                f" `TRACEHOUND_WEBHOOK_SECRET` from the environment or `{site.settings.saved_path}` to the App's"
                " settings on GitHub."
            )
    return None
