import os
import re
import time

import pytest

from tests.web.pages.visitor import ADMIN_TOKEN, Visitor, value, words
from tracehound.settings import Settings
from tracehound.store.database import open_database
from tracehound.store.logins import Visitor as Guesser
from tracehound.store.logins import count_attempt
from tracehound.store.switches import is_on
from tracehound.web.setup_files import issue_token


@pytest.fixture
def stranger(sqlite, monkeypatch):
    monkeypatch.setenv("TRACEHOUND_ADMIN_TOKEN", ADMIN_TOKEN)
    return Visitor(sqlite)


def closed_routes(app):
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("pages.")]
    closed = [rule for rule in rules if rule.endpoint not in ("pages.log_in", "pages.static")]
    return [(method, re.sub("<.*?>", "1", rule.rule)) for rule in closed for method in rule.methods - {"OPTIONS"}]


def is_logged_in(visitor):
    return visitor.client.get("/jobs").status_code == 200


def test_every_page_leads_a_stranger_to_the_login(stranger):
    routes = closed_routes(stranger.app)
    assert ("POST", "/setup/app") in routes
    for method, path in routes:
        assert stranger.client.open(path, method=method).location.startswith("/login"), (method, path)


def test_every_post_needs_the_forms_token(admin_of, sqlite):
    admin = admin_of(sqlite)
    for path in (path for method, path in closed_routes(admin.app) if method == "POST"):
        for token in ({}, {"csrf": "é"}):
            assert admin.client.post(path, data={"switch": "paused", "to": "on"} | token).status_code == 403, path
    assert not is_on(sqlite, "paused")


def test_only_the_admin_token_logs_in_and_logging_out_ends_that(stranger):
    assert stranger.client.post("/login", data={"token": ADMIN_TOKEN}).status_code == 403
    for wrong in ("", "é", ADMIN_TOKEN[:-1]):
        assert "not the admin token" in words(stranger.log_in(wrong))
    assert not is_logged_in(stranger)
    cookie = stranger.log_in().headers["Set-Cookie"]
    assert ("HttpOnly" in cookie, "SameSite=Lax" in cookie, "Secure" in cookie) == (True, True, False)
    assert is_logged_in(stranger)
    stranger.post("/logout")
    assert not is_logged_in(stranger)


def test_a_copied_cookie_is_worth_nothing_after_log_out(admin_of, sqlite):
    admin, other_receiver = admin_of(sqlite), Visitor(sqlite, is_apart=True)
    cookie = admin.client.get_cookie("tracehound_session")
    other_receiver.client.set_cookie(cookie.key, cookie.value)
    assert is_logged_in(other_receiver)
    admin.post("/logout")
    assert not is_logged_in(other_receiver)
    admin.log_in()
    assert (is_logged_in(admin), is_logged_in(other_receiver)) == (True, False)


def test_a_strangers_cookie_gives_nothing_to_test_guesses_against(stranger, sqlite):
    """Its key is random, and differs between two installations that have the same admin token."""
    elsewhere = open_database(Settings(data_dir="elsewhere"))
    assert stranger.app.secret_key == Visitor(sqlite).app.secret_key != Visitor(elsewhere).app.secret_key


@pytest.mark.parametrize(("browsers", "addresses", "allowed"), [(1, 200, 10), (200, 1, 30), (200, 200, 100)])
def test_wrong_tokens_are_limited_by_browser_by_address_and_in_all(sqlite, browsers, addresses, allowed):
    guessers = [Guesser(str(turn % browsers), str(turn % addresses)) for turn in range(allowed + 1)]
    assert [count_attempt(sqlite, each, 0, is_right=False) for each in guessers] == [True] * allowed + [False]
    assert count_attempt(sqlite, Guesser("another", "elsewhere"), 0, is_right=True) == (allowed < 100)
    assert [count_attempt(sqlite, guessers[0], now, is_right=True) for now in (59, 60)] == [False, True]


@pytest.mark.parametrize(("token", "status"), [(ADMIN_TOKEN, 429), (2 * ADMIN_TOKEN, 303)])
def test_only_a_token_too_long_to_guess_passes_the_limit(sqlite, monkeypatch, token, status):
    monkeypatch.setenv("TRACEHOUND_ADMIN_TOKEN", token)
    visitor = Visitor(sqlite)
    assert [visitor.log_in("guess").status_code for _ in range(11)] == [403] * 10 + [429]
    assert visitor.log_in(token).status_code == status


def test_the_cookie_is_secure_where_the_browser_is_on_https(stranger):
    form = {"csrf": value(stranger.get("/login"), "csrf"), "token": ADMIN_TOKEN}
    assert (
        "Secure"
        in stranger.client.post("/login", data=form, headers={"Origin": "https://hound.example"}).headers["Set-Cookie"]
    )


def test_the_login_leads_back_only_to_our_own_pages(stranger):
    for wanted, reached in [
        ("/rules", "/rules"),
        ("//x.example", "/"),
        ("/\\x.example", "/"),
        ("http://x.example", "/"),
    ]:
        assert stranger.log_in(path=f"/login?next={wanted}").location == reached


def test_receivers_share_sessions_until_the_token_changes(admin_of, sqlite, monkeypatch):
    cookie = admin_of(sqlite, is_apart=True).client.get_cookie("tracehound_session")
    for token, is_admitted in [(ADMIN_TOKEN, True), ("another", False)]:
        monkeypatch.setenv("TRACEHOUND_ADMIN_TOKEN", token)
        other = Visitor(sqlite, is_apart=True)
        other.client.set_cookie(cookie.key, cookie.value)
        assert is_logged_in(other) == is_admitted


def test_with_no_token_the_pages_stay_closed_and_say_what_to_set(sqlite):
    visitor = Visitor(sqlite, is_apart=True)
    assert "Set TRACEHOUND_ADMIN_TOKEN to the same" in words(visitor.get("/"))
    visitor.client.post("/login", data={"token": ""})
    assert not is_logged_in(visitor)


def test_the_setup_link_works_once(stranger, sqlite):
    older, token, second = issue_token(Settings()), issue_token(Settings()), Visitor(sqlite)
    assert [stranger.get(f"/setup?token={wrong}").status_code for wrong in (older, "", "é")] == [403] * 3
    assert stranger.client.get(f"/setup?token={token}").location == "/setup"
    assert "has been used" in words(second.get(f"/setup?token={token}"))
    assert (is_logged_in(stranger), is_logged_in(second)) == (True, False)


def test_the_setup_link_expires(stranger):
    token, yesterday = issue_token(Settings()), time.time() - 25 * 3600
    os.utime(Settings().data_dir / "setup-link", (yesterday, yesterday))
    assert stranger.get(f"/setup?token={token}").status_code == 403


def test_the_setup_link_opens_nothing_once_there_is_an_app(sqlite, monkeypatch):
    token = issue_token(Settings())
    for name in ("ADMIN_TOKEN", "GITHUB_APP_ID", "GITHUB_PRIVATE_KEY", "WEBHOOK_SECRET"):
        monkeypatch.setenv(f"TRACEHOUND_{name}", "1")
    assert Visitor(sqlite).get(f"/setup?token={token}").status_code == 403


def test_the_policy_is_on_the_pages_and_the_webhook_is_left_alone(admin_of, sqlite):
    admin = admin_of(sqlite)
    policy = admin.get("/rules").headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "frame-ancestors 'none'" in policy, "unsafe" in policy) == (
        True,
        True,
        False,
    )
    assert not {"Set-Cookie", "Vary"} & set(admin.client.post("/webhook").headers.keys())
