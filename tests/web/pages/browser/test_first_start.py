"""From a first start to a posted reply and a digest, in Chromium, with no restart on the way."""

import json
import re
import signal

from playwright.sync_api import expect

from tests.harness.waiting import wait_for
from tests.harness.warm import WarmService
from tests.reports import DEVICE_ERROR, FIX, PROJECT_ERROR, SCRIPT
from tests.web.pages.browser.console import press


def register_and_install(page, service, github):
    page.goto(re.search(r"http://\S+token=\S+", service.log)[0])
    # To a browser `localhost` is another site than 127.0.0.1, as a tunnel's address is.
    page.get_by_label("Public address").fill(f"http://localhost:{service.port}")
    page.get_by_label("App name").fill("Acme Tracehound")
    page.get_by_label("Organisation").fill("acme")
    page.locator("[name=github]").fill(github.url.replace("127.0.0.1", "localhost"))
    for name in ("Review and register", "Continue to GitHub", "Create GitHub App"):
        press(page, name)
    expect(page.locator("#install")).to_contain_text("Waiting for the first delivery")
    press(page, "Install on GitHub")
    press(page, "Install")
    expect(page.locator("#install")).to_contain_text("Deliveries are arriving")
    expect(page.locator("#install")).to_contain_text("2 threads, 1 resolved")


def set_mail_up(page, form):
    for name in ("host", "port", "user", "password", "sender"):
        page.locator(f"[name={name}]").fill(form[name])
    press(page, "Check and save")
    page.get_by_label("Recipient").fill("ada@acme.example")
    press(page, "Add and send a test digest")
    expect(page.get_by_role("status")).to_contain_text("on its way")


def test_setting_up_and_operating(page, tmp_path, github, mail_server):
    repository = github.create_repository("acme/widget")
    with github.holding_deliveries():
        solved = repository.open_issue("Export fails", PROJECT_ERROR)
        solved.comment(FIX, "owner")
        solved.comment("That fixed it, thanks!", "reporter")
        solved.close()
        repository.open_issue("Tile export crashes", PROJECT_ERROR)

    with WarmService(tmp_path, {"GITHUB_WRITE_INTERVAL": 0, "LEASE_SECONDS": 6}) as service:
        register_and_install(page, service, github)
        press(page, "Run a backtest")
        set_mail_up(page, mail_server.form)  # it reloads the service, which the backtest must outlast
        assert "acme/widget" in mail_server.inbox[0]["Subject"]
        press(page, "See the result")
        expect(page.locator("body")).to_contain_text("Tile export crashes")
        page.go_back()

        press(page, "Start a dry run")
        expect(page.locator("#trial")).to_contain_text("nothing is posted")
        rehearsed = repository.open_issue("Crash under autocast", DEVICE_ERROR + SCRIPT)
        service.settle()
        press(page, "Issues")
        page.get_by_text("What would have been posted").click()
        expect(page.get_by_text("Likely cause")).to_be_visible()
        press(page, "Go live")
        expect(page.get_by_role("button", name="Start a dry run")).to_be_visible()
        answered = repository.open_issue("Crash in half precision", DEVICE_ERROR)
        service.settle()
        assert (len(rehearsed.replies), len(answered.replies)) == (0, 1)

        github.create_repository("upstream/library", is_installed=False).open_issue("Crash", "", announce=False)
        press(page, "Sources")
        page.get_by_label("Repository or forum").fill("upstream/library")
        press(page, "Follow")
        followed = page.locator(".rows > li", has_text="upstream/library")
        expect(followed).to_contain_text("Set TRACEHOUND_GITHUB_TOKEN")
        github.tokens["mended"] = {}
        (tmp_path / ".env").write_text("TRACEHOUND_GITHUB_TOKEN=mended")
        service.processes[0].send_signal(signal.SIGHUP)
        expect(followed).to_contain_text("1 thread")

        (tmp_path / ".env").write_text("TRACEHOUND_WORKER_THREADS=many")
        service.processes[0].send_signal(signal.SIGHUP)
        wait_for(lambda: "the settings stay as they were: TRACEHOUND_WORKER_THREADS" in service.log, "the reload")

        saved = json.loads((tmp_path / "data/settings.json").read_text())
        press(page, "Log out")
        page.get_by_label("Admin token").fill(saved["TRACEHOUND_ADMIN_TOKEN"])
        press(page, "Log in")
        expect(page).to_have_title("Issues · Tracehound")

    secrets = [saved["TRACEHOUND_ADMIN_TOKEN"], github.webhook_secret, "PRIVATE KEY", mail_server.form["password"]]
    assert [text for text in (*secrets, "Traceback") if text in service.log] == []
