"""From an issue with attachments to its reply, with the stand-in serving the files."""

import sys

import pytest
from sqlalchemy import select

from tests.fakes.github import Fault
from tests.fakes.github.attachments_api import upload
from tests.reports import MIXED_DEVICES
from tracehound.attachments.attachment import AttachmentKind
from tracehound.service.attachments import read_next_attachment
from tracehound.store.tables import AttachmentRow, FindingRow, IssueRow

LOG = """\
$ python train.py --epochs 3
Traceback (most recent call last):
  File "train.py", line 9, in <module>
    import internal_plans
ModuleNotFoundError: No module named 'internal_plans'
"""
on_sqlite = pytest.mark.parametrize("database_settings", ["sqlite"], indirect=True)


def settle(bot):
    """Does what the worker's threads do: runs the jobs, and reads what they queue."""
    bot.work()
    while any(read_next_attachment(bot.services, kind) for kind in AttachmentKind):
        bot.work()


def open_issue(bot, *uploads, text="Training crashes.", repository=None):
    body = "\n".join([text, *(each.markdown for each in uploads)])
    issue = (repository or bot.github.create_repository()).open_issue("Crash", body)
    settle(bot)
    return issue


def explanation(bot, issue):
    issue.comment("/triage explain", "owner")
    settle(bot)
    return issue.answers[-1].body


def stored(bot, column):
    with bot.database.reading() as session:
        return session.scalars(select(column)).all()


def test_an_attached_log_gets_its_reply_and_is_fetched_once(bot):
    log = upload(bot.github, "train log.txt", MIXED_DEVICES)
    issue = open_issue(bot, log)
    assert "error: device" in issue.labels
    assert "The attachment `train log.txt` was read as a log" in issue.replies[0].body

    issue.comment("It also happens on a second machine.", "reporter")
    assert "`train log.txt`: read as a log" in explanation(bot, issue)
    assert len(log.headers_seen) == 2  # The site was asked once, and so was the storage.
    assert stored(bot, IssueRow.last_error) == [None]


@on_sqlite
def test_nothing_is_fetched_where_the_text_shows_the_error(bot):
    log, image = upload(bot.github, "train.log", LOG), upload(bot.github, "shot.png", b"")
    issue = open_issue(bot, log, image, text=MIXED_DEVICES)
    assert explanation(bot, issue).count("left unread: the error was found without it") == 2
    assert not log.was_fetched
    assert not image.was_fetched
    assert stored(bot, AttachmentRow.unread) == ["not-needed"] * 2


@on_sqlite
def test_a_log_that_has_the_error_spares_the_screenshots(bot):
    image = upload(bot.github, "shot.png", b"")
    assert open_issue(bot, image, upload(bot.github, "train.log", MIXED_DEVICES)).replies
    assert not image.was_fetched


@on_sqlite
def test_an_issue_that_waits_for_its_screenshot_delays_no_other(bot):
    repository = bot.github.create_repository()
    waiting = repository.open_issue("Crash", upload(bot.github, "shot.png", b"").markdown)
    with_text = repository.open_issue("Crash", MIXED_DEVICES)
    with_log = repository.open_issue("Crash", upload(bot.github, "train.log", MIXED_DEVICES).markdown)
    bot.work()
    read_next_attachment(bot.services, AttachmentKind.FILE)
    bot.work()
    assert [len(issue.replies) for issue in (waiting, with_text, with_log)] == [0, 1, 1]


@on_sqlite
def test_a_file_that_cannot_be_had_costs_only_its_contents(bot):
    private = upload(bot.github, "first.log", LOG, is_private=True)
    issue = open_issue(bot, private, upload(bot.github, "second.log", MIXED_DEVICES))
    assert "error: device" in issue.labels
    assert "`first.log`: left unread: it is gone, or GitHub gives it only to" in explanation(bot, issue)


@on_sqlite
def test_what_could_not_be_read_is_asked_for_as_text(bot, monkeypatch):
    issue = open_issue(bot, upload(bot.github, "train.log", LOG, is_private=True))
    assert "The error from the attached file as text" in issue.replies[0].body

    monkeypatch.setitem(sys.modules, "rapidocr", None)  # To Python, it is then not installed.
    image = upload(bot.github, "shot.png", b"")
    issue = issue.repository.open_issue("Help", image.markdown)
    settle(bot)
    assert ("the screenshot's text" in issue.replies[0].body, image.was_fetched) == (True, False)


@on_sqlite
def test_a_failed_download_is_tried_again_at_the_next_diagnosis(bot):
    bot.github.inject(Fault("GET /storage/", status=503))
    issue = open_issue(bot, upload(bot.github, "train.log", MIXED_DEVICES))
    assert stored(bot, AttachmentRow.unread) == ["not-fetched"]
    issue.comment("/triage", "owner")
    settle(bot)
    assert "error: device" in issue.labels


@on_sqlite
def test_the_fourth_file_is_left_unread(bot):
    logs = [upload(bot.github, f"rank{rank}.log", "all is well") for rank in range(4)]
    issue = open_issue(bot, *logs)
    assert "`rank3.log`: left unread: only an issue's first 3 files" in explanation(bot, issue)
    assert [log.was_fetched for log in logs] == [True, True, True, False]


@on_sqlite
def test_a_repository_can_switch_both_kinds_off(bot):
    repository = bot.github.create_repository()
    repository.push({".github/tracehound.yml": "attachments: {logs: false, screenshots: false}"})
    uploads = upload(bot.github, "train.log", LOG), upload(bot.github, "shot.png", b"")
    issue = open_issue(bot, *uploads, repository=repository)
    assert explanation(bot, issue).count("the repository's config switches this off") == 2
    assert not any(each.was_fetched for each in uploads)


@on_sqlite
def test_only_the_reporters_own_attachments_are_fetched(bot):
    issue = open_issue(bot)
    other = upload(bot.github, "mine.log", LOG)
    issue.comment(f"I see this too, on another machine: {other.markdown}", "bystander")
    issue.comment(f"> I see this too, on another machine: {other.markdown}\n\nIs that the same?", "reporter")
    settle(bot)
    assert not other.was_fetched


@pytest.mark.parametrize("is_closed", [False, True])
def test_what_an_attachment_held_leaves_with_its_link(bot, is_closed):
    log = upload(bot.github, "train.log", LOG)
    issue = open_issue(bot, log)
    assert "internal_plans" in explanation(bot, issue)
    if is_closed:
        issue.close()
    issue.edit(f"Training crashes every time.\n{log.markdown}")
    settle(bot)
    assert "internal_plans" in issue.answers[0].body

    issue.edit("Training crashes every time.")
    settle(bot)
    assert not any("internal_plans" in comment.body for comment in [*issue.replies, *issue.answers])
    assert "internal_plans" not in str(stored(bot, FindingRow.error) + stored(bot, FindingRow.reply))
    assert stored(bot, AttachmentRow.log) == []


@on_sqlite
def test_a_token_in_a_log_is_neither_quoted_nor_stored(bot):
    token = "hf_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3o"
    issue = open_issue(bot, upload(bot.github, "train.log", f"ValueError: Invalid token {token} was passed"))
    assert "Invalid token [secret]" in explanation(bot, issue)
    assert token not in stored(bot, AttachmentRow.log)[0]


@on_sqlite
def test_a_file_that_has_killed_two_workers_is_given_up(bot):
    log = upload(bot.github, "train.log", LOG)
    bot.github.create_repository().open_issue("Crash", log.markdown)
    bot.work()
    with bot.database.writing() as session:
        session.scalars(select(AttachmentRow)).one().attempts = 2
    settle(bot)
    assert stored(bot, AttachmentRow.unread) == ["failed"]
    assert stored(bot, IssueRow.due_at) == [None]
    assert not log.was_fetched
