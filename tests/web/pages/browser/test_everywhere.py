from playwright.sync_api import expect

from tests.reports import DEVICE_ERROR, SCRIPT
from tests.web.pages.browser.console import press
from tests.web.pages.visitor import ADMIN_TOKEN, Visitor
from tracehound.digest.recipients import add_recipient


def test_error_pages_are_styled_and_lead_back(console):
    for path, back in [("/nowhere", "Issues"), ("/rules/no-such-rule", "Rules"), ("/setup/mail", "Set-up")]:
        page = console.open(path)
        expect(page.locator("nav")).to_have_css("display", "flex")
        press(page, f"Back to {back}")
        expect(page).to_have_title(f"{back} · Tracehound")


def test_anothers_wrong_tokens_keep_nobody_out_and_back_repeats_no_form(console):
    guesser = Visitor(console.database)
    assert [guesser.log_in("guess").status_code for _ in range(11)] == [403] * 10 + [429]
    console.page.context.clear_cookies()
    page = console.open("/jobs")
    for token in ("a slip", ADMIN_TOKEN):
        page.get_by_label("Admin token").fill(token)
        with page.expect_navigation():
            press(page, "Log in")
    expect(page).to_have_title("Jobs · Tracehound")
    page.go_back()
    expect(page).to_have_title("Log in · Tracehound")


def test_every_page_fits_a_narrow_screen(console):
    repository = console.install("an-organisation-with-a-long-name/and-a-repository-with-a-longer-one")
    repository.open_issue("Crash in " + "a_very_long_name" * 8, DEVICE_ERROR + SCRIPT)
    console.work()
    add_recipient(console.database, repository.full_name, "the-maintainers-of-everything@a-long-domain.example")
    console.page.set_viewport_size({"width": 360, "height": 700})
    pages = ("/", f"/problems/{repository.id}/1", "/try", "/rules?q=mat1", "/rules/cuda-out-of-memory")
    for path in (*pages, "/sources", "/digest", "/jobs", "/setup"):
        page = console.open(path)
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
