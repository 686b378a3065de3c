import json
from urllib.parse import urlsplit

import pytest
import requests

from tests.fakes.github import Fault
from tests.web.pages.visitor import parsed, value, words
from tracehound.settings import Settings

TUNNEL = "https://hound.tunnel.example"


def review(admin, github, **fields):
    return admin.post("/setup/app", **{"name": "Hound", "github": github.url, "public_url": TUNNEL} | fields)


def confirm_on_github(github, page):
    """The address that GitHub leads back to."""
    target = parsed(page).css_first("main form").attributes["action"]
    assert target.startswith(github.url)
    confirmation = parsed(requests.post(target, {"manifest": value(page, "manifest")}, timeout=30))
    action = github.url + confirmation.css_first("form").attributes["action"]
    return requests.post(action, allow_redirects=False, timeout=30).headers["Location"]


def register(admin, github, **fields):
    return admin.get(confirm_on_github(github, review(admin, github, **fields)))


def test_an_app_is_registered_on_an_enterprise_server_from_a_browser_on_loopback(admin_of, sqlite, github):
    admin = admin_of(sqlite)
    back = confirm_on_github(github, review(admin, github, public_url=f"{TUNNEL}/webhook/"))
    assert urlsplit(back).netloc == "localhost"
    page = admin.get(back)
    (settings,) = admin.reloads
    assert (settings.github_api_url, settings.public_url) == (f"{github.url}/api/v3", TUNNEL)
    assert (settings.github_app_id, settings.private_key()) == ("4242", github.private_key)
    assert settings.webhook_secret.get_secret_value() == github.webhook_secret
    assert (github.webhook_url, github.registration.owner) == (f"{TUNNEL}/webhook", "owner")
    assert not github.registration.is_public
    assert settings.saved_path.stat().st_mode & 0o777 == 0o600
    assert "PRIVATE KEY" not in page.text
    assert admin.client.get("/setup/install").location == f"{github.url}/apps/tracehound/installations/new"
    assert "not begun in this browser" in words(admin.get(back))


def test_an_organisations_public_app_does_not_lead_strangers_to_the_setup_page(admin_of, sqlite, github):
    register(admin_of(sqlite), github, organisation="widgets", is_public="on")
    app = github.registration
    assert (app.owner, app.is_public, app.setup_url) == ("widgets", True, None)


def test_a_code_with_the_wrong_state_is_not_exchanged(admin_of, sqlite, github):
    admin = admin_of(sqlite)
    back = confirm_on_github(github, review(admin, github))
    assert admin.get(back + "x").status_code == admin.get(back.partition("&state")[0]).status_code == 400
    assert admin_of(sqlite).get(back).status_code == 400
    assert not any("conversions" in line for line in github.requests)


def test_a_failed_exchange_can_be_repeated(admin_of, sqlite, github):
    admin = admin_of(sqlite)
    back = confirm_on_github(github, review(admin, github))
    github.inject(Fault("conversions", status=502))
    assert "Reload this page" in words(admin.get(back))
    assert "credentials are saved" in words(admin.get(back))


@pytest.mark.parametrize("own_secret", [None, "from the environment"])
def test_github_is_told_a_secret_that_it_did_not_make(admin_of, sqlite, github, monkeypatch, own_secret):
    before, github.registration.gives_secret = github.webhook_secret, bool(own_secret)
    monkeypatch.setenv("TRACEHOUND_WEBHOOK_SECRET", own_secret or "")
    page = register(admin_of(sqlite), github)
    assert before != github.webhook_secret == Settings().webhook_secret.get_secret_value()
    assert ("overrides what was saved for TRACEHOUND_WEBHOOK_SECRET" in words(page)) == bool(own_secret)


def test_the_key_is_kept_when_github_cannot_be_told_the_secret(admin_of, sqlite, github):
    github.registration.gives_secret = False
    github.inject(Fault("PATCH /app/hook/config", status=500))
    assert "could not be given the webhook secret" in words(register(admin_of(sqlite), github))
    assert Settings().private_key() == github.private_key


def test_a_tunnels_new_address_is_passed_on(admin_of, sqlite, github):
    register(admin := admin_of(sqlite), github)
    admin.post("/setup/address", public_url="next.tunnel.example")
    assert (github.webhook_url, Settings().public_url) == (
        "https://next.tunnel.example/webhook",
        "https://next.tunnel.example",
    )


def test_a_bad_form_is_explained_and_kept(admin_of, sqlite, github):
    admin = admin_of(sqlite)
    for fields, reason in [
        ({"public_url": "http://localhost:8080", "github": "https://git.acme.example"}, "Start a tunnel"),
        ({"public_url": "not an address"}, "The public address must be"),
        ({"public_url": ""}, "The public address must be"),
        ({"github": "https://git.acme.example;script-src"}, "GitHub's address must be"),
        ({"organisation": "acme/widget"}, "organisation's name"),
        ({"name": "n" * 35}, "at most 34"),
    ]:
        page = admin.post("/setup/app", **{"name": "Hound", "github": github.url, "public_url": TUNNEL} | fields)
        assert reason in words(page, "#app-form [role=alert]"), fields
        assert {name: value(page, name) or "" for name in fields} == fields


def test_the_environments_addresses_win_over_the_form(admin_of, sqlite, github, monkeypatch):
    monkeypatch.setenv("TRACEHOUND_GITHUB_API_URL", github.url)
    monkeypatch.setenv("TRACEHOUND_PUBLIC_URL", "https://own.example")
    page = admin_of(sqlite).post("/setup/app", name="Hound", github="https://git.acme.example", public_url=TUNNEL)
    assert json.loads(value(page, "manifest"))["hook_attributes"]["url"] == "https://own.example/webhook"
    assert parsed(page).css_first("main form").attributes["action"].startswith(github.url)


def test_no_app_is_registered_that_could_not_take_effect(admin_of, sqlite, github, monkeypatch):
    assert "go in the environment" in words(review(admin_of(sqlite, is_apart=True), github))
    monkeypatch.setenv("TRACEHOUND_GITHUB_APP_ID", "7")
    assert "TRACEHOUND_GITHUB_APP_ID is set in the environment" in words(review(admin_of(sqlite), github))
