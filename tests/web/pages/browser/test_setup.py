import re

import pytest
from playwright.sync_api import expect

from tests.harness.mail import Mailbox
from tests.reports import DEVICE_ERROR
from tests.web.pages.browser.console import control, press
from tracehound.digest.recipients import add_recipient, list_subscriptions, token_of
from tracehound.settings import Settings


@pytest.fixture
def mailbox(console):
    with Mailbox().serving() as mailbox:
        console.restart(**mailbox.settings)
        yield mailbox


def test_setup_promises_replies_only_while_they_are_posted(console):
    console.install()
    standing = console.open("/setup").locator("#trial")
    expect(standing).to_contain_text("New issues get replies")
    console.install("acme/quiet", "mode: on-command")
    console.read_pushed_files()
    console.page.reload()
    expect(standing).to_contain_text(re.compile("replies in 1 of 2 repositories.*mode: on-command", re.S))
    press(console.open("/"), "Pause")
    press(console.page, "Set-up")
    expect(standing).to_contain_text("Paused: replies wait")
    console.github.announce_installation("suspend")
    console.work()
    press(standing, "Resume")
    expect(standing).to_contain_text(re.compile("No repository gets replies.*installation is suspended", re.DOTALL))
    console.restart(github_app_id="")
    console.open("/setup")
    expect(standing).to_contain_text("Nothing is posted without an App")
    expect(console.page.locator(".step.done")).to_have_count(0)


def test_failing_deliveries_and_a_replaced_app_lose_their_ticks(console):
    repository = console.install()
    page = console.open("/setup")
    expect(page.locator("#deliveries .tag")).to_have_text("connected")
    secret, console.github.webhook_secret = console.github.webhook_secret, "another"
    repository.open_issue("Crash", DEVICE_ERROR)
    console.github.webhook_secret = secret
    console.restart()  # A new process has not asked GitHub yet.
    page.reload()
    expect(page.locator("#deliveries")).to_contain_text("webhook secret on GitHub differs")
    expect(page.locator("#trial")).not_to_contain_text("New issues get replies")

    page.get_by_text("Replace the App").click()
    form = page.locator("#app-form")
    form.get_by_label("Public address").fill(console.url)
    form.get_by_label("App name").fill("Second")
    press(page, "Review and register")
    press(page, "Continue to GitHub")
    expect(page).to_have_title("GitHub")
    page.go_back()
    press(page, "Cancel")
    expect(form.get_by_label("App name")).to_have_value("Second")
    console.github.attempts.clear()  # GitHub lists no App's deliveries but the asking one's.
    for name in ("Review and register", "Continue to GitHub", "Create GitHub App"):
        press(page, name)
    expect(page.locator("#deliveries")).to_contain_text("Waiting for the first delivery")
    expect(page.locator(".step")).to_have_text(["✓", "2", "3", "4"])


def test_a_refused_mail_form_keeps_its_values_and_never_the_old_password(console, mail_server):
    page = console.open("/setup")
    form = page.locator("#mail-server")

    def save(**values):
        for name, value in values.items():
            form.locator(f"[name={name}]").fill(value)
        with page.expect_navigation():
            press(form, "Check and save")
        return form.get_by_role("alert")

    right = {name: value for name, value in mail_server.form.items() if name != "security"}
    expect(save(**right | {"user": ""})).to_contain_text("a password needs a user")
    alert = save(**right | {"password": "wrong"})
    expect(alert).to_contain_text("refused the login")
    expect(alert).not_to_contain_text("TRACEHOUND")
    expect(alert).to_be_in_viewport()
    page.reload()
    expect(form.locator("[name=user]")).to_have_value(right["user"])
    save(password=right["password"])
    expect(page.locator("#mail").get_by_role("status")).to_contain_text("saved")

    page.get_by_text("Change the mail settings").click()
    expect(save(password="a new one", sender="nobody")).to_contain_text("the sender must be one address")
    expect(save(sender="new@acme.example")).to_contain_text("Nothing was saved: type the password too")
    assert Settings().mail_from == right["sender"]


def test_a_refused_recipient_is_not_subscribed(console, mailbox):
    console.install()
    mailbox.refused.add("typo@acme.example")
    for path, button in [("/setup", "Add and send a test digest"), ("/digest", "Add")]:
        page = console.open(path)
        page.get_by_label("Recipient").fill("typo@acme.example")
        press(page, button)
        expect(page.get_by_role("alert")).to_contain_text("550 No such mailbox")
        expect(page.get_by_label("Recipient")).to_have_value("typo@acme.example")
        assert not any(subscription.addresses for subscription in list_subscriptions(console.database))


def test_a_schedule_shows_its_next_time_and_a_double_click_acts_once(console, mailbox):
    console.install()
    add_recipient(console.database, "acme/widget", "ada@acme.example")
    page = console.open("/digest")
    page.get_by_label("Day").select_option("Friday")
    page.get_by_label("Time zone").select_option(label="Johannesburg (UTC+02:00)")
    press(page, "Save schedule")
    expect(page.locator(".next")).to_contain_text(re.compile(r"due on Friday, \d+ \w+ at 09:00 \(UTC\+02:00\), in "))

    assert console.post_twice(control(page, "Send now")) == ["", ""]
    page.reload()
    assert mailbox.recipients == ["ada@acme.example"]

    link = f"/unsubscribe/{token_of(console.database, 'acme/widget', 'ada@acme.example')}"
    console.open(link)
    page.request.post(console.url + link)  # This is the first of two clicks.
    press(page, "Unsubscribe")
    expect(page.get_by_role("heading")).to_have_text("You are unsubscribed")
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("You are unsubscribed")
    assert list_subscriptions(console.database)[0].addresses == []
