from playwright.sync_api import expect

from tests.reports import DEVICE_ERROR
from tests.web.pages.browser.console import control, press
from tracehound.settings import Settings


def follow(page, name):
    page.get_by_label("Repository or forum").fill(name)
    press(page, "Follow")


def test_a_source_is_followed_mended_kept_shared_and_removed_only_on_purpose(console):
    console.github.create_repository("upstream/library").open_issue("Crash", DEVICE_ERROR, announce=False)
    console.github.tokens["mended"] = {}
    page = console.open("/sources")
    row = console.row("upstream/library")
    page.get_by_label("Share it").check()
    follow(page, "what?")
    expect(page.locator("#follow").get_by_role("alert")).to_contain_text("Expected OWNER/NAME")
    expect(page.get_by_label("Share it")).to_be_checked()
    follow(page, "upstream/library")
    expect(row).to_be_visible()
    console.read_sources(Settings(github_token="expired"))
    press(row, "Try again")
    expect(page.get_by_role("status")).to_contain_text("tried again now")
    console.read_sources(Settings(github_token="mended"))
    expect(row).to_contain_text("1 thread")

    follow(page, "upstream/library")
    expect(page.get_by_role("status")).to_contain_text("was a source already, and is read again now. It is shared.")
    control(row, "Remove…").dblclick()
    expect(page.locator("main")).to_contain_text("This deletes its 1 thread")
    press(page, "Cancel")
    press(row, "Remove…")
    control(page, "Delete its threads").dblclick()
    expect(page.locator(".rows")).to_contain_text("No source yet")
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("That source is removed.")


def test_docs_and_discussions_are_shown_with_their_repository(console):
    repository = console.install()
    repository.push({"README.md": "# Widget", "docs/faq.md": "x" * 300_000})
    repository.open_issue("Crash", DEVICE_ERROR)
    repository.open_discussion("How?", "Body").answer("Like this.")
    console.work()
    console.read_sources()
    row = console.open("/sources").locator(".rows > li")
    for words in ("Discussions are not read", "1 page of docs", "docs/faq.md:1 larger than the limit"):
        expect(row).to_contain_text(words)
    console.github.registration.accepted_permissions["discussions"] = "read"
    follow(console.page, "acme/widget")
    expect(console.page.get_by_role("status")).to_contain_text("is read again now")
    console.read_sources()
    console.page.reload()
    expect(row).to_contain_text("1 answered Discussion")
