import re

from playwright.sync_api import expect

from tests.digest.history import crash
from tests.fakes.github import Fault
from tests.fakes.github.attachments_api import upload
from tests.reports import DEVICE_ERROR, FIX, LINEAR_SCRIPT, MIXED_DEVICES, OUT_OF_MEMORY, PROJECT_ERROR, SCRIPT
from tests.web.pages.browser.console import control, press

NO_PERMISSION = {"status": 403, "message": "Resource not accessible by integration"}


def test_what_github_has_is_kept_apart_from_what_would_be_posted(console):
    repository = console.install()
    press(console.open("/"), "Start a dry run")
    expect(console.page.locator(".notice")).to_contain_text("Dry run.")
    rehearsed = repository.open_issue("Rehearsed", DEVICE_ERROR)
    console.work()
    press(console.page, "Go live")
    expect(control(console.page, "Start a dry run")).to_be_visible()
    rehearsed.close()
    console.github.inject(Fault("POST .*/issues/2/labels", **NO_PERMISSION))
    titles = ("Unlabelled", "Edited", "Deleted", "Gone")
    _, edited, deleted, gone = (repository.open_issue(title, DEVICE_ERROR) for title in titles)
    console.work()
    edited.replies[0].edit("A maintainer's own words.", by="owner")
    deleted.replies[0].delete()
    gone.delete()
    console.work()

    console.open("/")
    expect(console.row("Rehearsed").locator("> details > summary")).to_have_text(["What would have been posted"])
    expect(console.row("Unlabelled")).to_contain_text("The reply was posted, but the rest was not done")
    expect(console.row("Unlabelled").locator(".reply")).to_contain_text("Why this reply")
    expect(console.row("Unlabelled").locator(".labels")).to_have_count(0)
    expect(console.row("Edited").locator(".reply")).to_have_text("A maintainer's own words.")
    expect(console.row("widget#4").locator(".reply")).to_have_count(0)
    expect(console.row("widget#4").locator(".labels")).to_contain_text("error: device")
    expect(console.row("widget#5").locator(".tag, summary")).to_have_text(["gone"])


def test_each_row_has_its_title_its_link_and_the_true_reason(console):
    config = "command: /hound\ndisabled_rules: [cuda-out-of-memory]\nreply: {requests: false}"
    repository = console.install(config=config)
    repository.open_issue("Ancient", DEVICE_ERROR, announce=False).comment("Same here", "bystander")
    repository.open_issue("Switched off", OUT_OF_MEMORY + SCRIPT)
    console.github.inject(Fault("GET .*/issues/3$", **NO_PERMISSION))
    repository.open_issue("Refused at 100%", DEVICE_ERROR)
    console.work()
    press(page := console.open("/"), "Pause")
    expect(page.locator(".notice")).to_contain_text("Paused.")
    repository.open_issue("Held <b>back</b>", DEVICE_ERROR)
    console.work()

    page.reload()
    for number, (title, reason, next_step) in enumerate(
        [
            ("Ancient", "opened before the App was installed", "commenting /hound"),
            ("Switched off", "cuda-out-of-memory knows this error, but the config lists it", "tracehound.yml"),
            ("Refused at 100%", "The App lacks a permission", "write access to issues"),
            ("Held <b>back</b>", "Work is paused", "Resume"),
        ],
        start=1,
    ):
        expect(control(page, title)).to_have_attribute("href", repository.issues[number].url)
        expect(console.row(title).locator(".why")).to_contain_text(re.compile(f"{reason}.*{next_step}"))
    for search, titles in [
        ("#1", ["Ancient"]),
        (repository.issues[2].url, ["Switched off"]),
        ("BACK held", ["Held <b>back</b>"]),
        ("%", ["Refused at 100%"]),
        ("acme/other#1", []),
    ]:
        page.get_by_label("Search").fill(search)
        with page.expect_navigation():
            press(page, "Filter")
        expect(page.locator(".rows .title")).to_have_text(titles)

    press(page, "Resume")
    expect(page.locator(".notice")).to_have_count(0)
    repository.issues[1].comment("/hound", "owner")
    console.work()
    assert [len(repository.issues[number].replies) for number in (1, 4)] == [1, 1]


def test_a_pause_with_a_dry_run_does_what_its_banner_says(console):
    repository = console.install()
    page = console.open("/")
    control(page, "Pause").dblclick()
    expect(page.locator(".notice")).to_contain_text("The work waits until you resume")
    held = repository.open_issue("Earlier", DEVICE_ERROR)
    press(page, "Start a dry run")
    expect(page.locator(".notice")).to_contain_text("1 issue was held by a pause before, and is done once you go live")
    rehearsed = repository.open_issue("Later", DEVICE_ERROR)
    console.work()
    press(page, "Resume")
    expect(console.row("Later")).to_contain_text("What would have been posted")
    console.work()
    expect(console.row("Earlier")).to_contain_text("A pause held it before the dry run began")
    assert (held.replies, rehearsed.replies) == ([], [])
    press(page, "Go live")
    expect(page.locator(".notice")).to_have_count(0)
    console.work()
    assert (len(held.replies), len(rehearsed.replies)) == (1, 0)


def test_jobs_are_retried_at_once_and_a_rate_limit_shows_its_end(console):
    repository = console.install()
    console.github.inject(Fault("GET .*/issues/1$", **NO_PERMISSION))
    console.github.inject(Fault("GET .*/issues/2$", status=502))
    issues = [repository.open_issue(title, DEVICE_ERROR) for title in ("Refused", "Failed once")]
    console.bot.now += 600  # The wait after one failure is shorter than a page may take to load.
    console.bot.work()
    page = console.open("/jobs")
    control(console.row("Refused"), "Retry").dblclick()
    expect(console.row("Refused")).to_have_count(0)
    press(console.row("Failed once"), "Retry now")
    expect(page.locator(".rows")).to_have_text("No job has failed.")
    console.work()
    assert [len(issue.replies) for issue in issues] == [1, 1]

    console.github.inject(Fault("GET .*/issues/3$", status=429, headers={"Retry-After": "1850"}))
    repository.open_issue("Limited", DEVICE_ERROR)
    console.work()
    page.reload()
    expect(console.row("Limited")).to_contain_text(re.compile("rate limit. The next attempt is in (29|30) minutes"))
    expect(console.row("Limited").get_by_role("button")).to_have_count(0)


def test_a_row_shows_its_problem_its_patch_and_what_its_attachments_held(console):
    repository = console.install()
    for title in ("From before", "Also from before"):
        repository.open_issue(title, crash("no room for 96 glyphs in the atlas"), announce=False)
    console.read_sources()
    first = repository.open_issue("Export fails", PROJECT_ERROR)
    answer = first.comment(FIX, "owner")
    first.comment(f"/triage solved {answer.url}", "owner")
    repository.open_issue("Twin", PROJECT_ERROR)
    repository.open_issue("Traced", MIXED_DEVICES + LINEAR_SCRIPT)
    files = [upload(console.github, "a.log", "", is_private=True), upload(console.github, "b.log", OUT_OF_MEMORY)]
    repository.open_issue("Attached", "\n".join(file.markdown for file in files))
    console.work()
    page = console.open("/")
    expect(console.row("Traced").locator(".excerpt .added")).to_contain_text("cuda")
    expect(console.row("Attached")).to_contain_text(
        re.compile("a.log was left unread: .*b.log was read as a log", re.S)
    )
    expect(console.row("Attached").locator(".excerpt")).to_contain_text("Tried to allocate 2.00 GiB")
    press(console.row("Twin"), "One of 2 reports of a problem")
    expect(page.locator("#answer blockquote")).to_contain_text("padding='auto'")
    expect(page.locator("#answer a")).to_have_attribute("href", answer.url)
    press(page, "Problems")
    expect(page.locator(".rows > li")).to_contain_text(["2 reports, 2 open · #3, #4", "TileError: no room for 96"])
