"""Opens what each release stored with today's code, and checks that it is all still in force.

Every migration passes through these tests by itself. If yours changes what stored data means, add a test that shows
the old data's new meaning; the `bot` fixture gives the migrated database and GitHub as the release left it.
`record.py` made the data, and its `tell_story` says what happened in issues 1 to 4.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import select

from tests.fakes.github.state import Comment, Issue
from tests.harness.in_process import InProcess
from tests.harness.mail import Mailbox
from tests.reports import MIXED_DEVICES, PROJECT_ERROR
from tracehound.digest.recipients import list_subscriptions
from tracehound.digest.sending import send_owed
from tracehound.search.storing import renew_some_documents
from tracehound.settings import Settings
from tracehound.store.database import open_database
from tracehound.store.tables import IssueRow

pytestmark = pytest.mark.both_sizes

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/settings.json"))
SOLVED, LABEL_REMOVED, REPLY_DELETED, TAUGHT = 1, 2, 3, 4


@pytest.fixture
def more_rows():
    """A test can replace this with statements that add to what the release stored."""
    return ""


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def bot(request, database_settings, monkeypatch, more_rows):
    folder, url = request.param, database_settings.database_url
    database_settings.data_dir.mkdir()
    shutil.copy(folder / "settings.json", database_settings.data_dir)
    kind = "postgresql" if url else "sqlite"
    dump = (folder / f"{kind}.sql").read_text() + ("SET search_path TO public;" if url else "") + more_rows
    if url:
        monkeypatch.setenv("TRACEHOUND_DATABASE_URL", url.get_secret_value())
        with psycopg.connect(url.get_secret_value()) as connection:
            connection.execute(dump)
    else:
        with closing(sqlite3.connect(database_settings.sqlite_path)) as connection:
            connection.executescript(dump)
    with closing(open_database(Settings())) as database, InProcess(database) as bot:
        left = json.loads((folder / f"{kind}.github.json").read_text())
        bot.now = left["time"] + 3600
        bot.repository = bot.github.create_repository("acme/widget", id=left["repository_id"])
        for fields in left["issues"]:
            issue = Issue(bot.repository, **fields)
            issue.comments = [Comment(issue, **comment) for comment in fields["comments"]]
            bot.repository.issues[issue.number] = issue
        yield bot


def test_settings_threads_and_outcomes_are_there(bot, tracehound):
    threads = [json.loads(line) for line in tracehound("threads", "--jsonl").stdout.splitlines()]
    outcomes = [json.loads(line) for line in tracehound("status", "--jsonl").stdout.splitlines()]
    assert Settings().public_url == "https://hound.example"
    assert sorted(thread["url"] for thread in threads) == [issue.url for issue in bot.repository.issues.values()]
    assert {issue["number"]: issue["outcome"] for issue in outcomes}[LABEL_REMOVED] == "replied"
    with bot.database.reading() as session:
        shown = dict(session.execute(select(IssueRow.number, IssueRow.reply_body)).all())
    posted = bot.repository.issues[LABEL_REMOVED].replies[0].body
    assert shown[LABEL_REMOVED].split() == posted.split()  # The recordings of PostgreSQL lack blank lines.
    assert shown[REPLY_DELETED] is None


def test_a_new_report_is_led_to_a_solved_thread_and_to_a_taught_answer(bot):
    solved, taught = bot.repository.issues[SOLVED], bot.repository.issues[TAUGHT]
    like_solved = bot.repository.open_issue("Export fails", PROJECT_ERROR, "di")
    like_taught = bot.repository.open_issue("Palette", taught.body, "ed")
    bot.work()
    [answer] = [comment for comment in taught.comments if comment.author == "fan"]
    assert solved.comments[0].url in like_solved.replies[0].body
    assert answer.url in like_taught.replies[0].body
    assert "marked as the answer by a maintainer" in like_taught.replies[0].body


def test_a_taught_answer_now_serves_its_whole_problem_and_is_quoted(bot):
    while renew_some_documents(bot.database):
        pass
    message = bot.repository.issues[TAUGHT].body.strip("`\n")
    frame = 'File "/venv/lib/python3.11/site-packages/widget/shade.py", line 3, in paint'
    with_traceback = f"```\nTraceback (most recent call last):\n  {frame}\n{message}\n```"
    twin = bot.repository.open_issue("Painting fails", with_traceback, "ed")
    bot.work()
    assert "> Name a colour for it in the palette file." in twin.replies[0].body


def test_a_reply_is_edited_in_place_and_what_people_removed_stays_removed(bot):
    kept, deleted = bot.repository.issues[LABEL_REMOVED], bot.repository.issues[REPLY_DELETED]
    [reply] = kept.replies
    for issue in (kept, deleted):
        issue.edit(MIXED_DEVICES)
    bot.work()
    assert (kept.replies, deleted.replies) == ([reply], [])
    assert "Expected all tensors" in reply.body
    assert "minimal repro" in reply.body
    assert "needs-repro" not in kept.labels


def test_a_redaction_reaches_a_reply_that_the_release_posted(bot):
    issue = bot.repository.issues[LABEL_REMOVED]
    assert "torch.cuda.HalfTensor" in issue.replies[0].body
    issue.close()
    issue.edit(issue.body.replace("torch.cuda.HalfTensor", "x"))
    bot.work()
    assert "Input type ([removed])" in issue.replies[0].body


WRONG_WITH_A_REASON = f"""
    INSERT INTO commands (id, issue_id, comment_id, word, arguments, sender, given_at, outcome)
    SELECT 99, id, 7, '/triage', 'wrong link is dead', 'owner', 1, 'applied' FROM issues WHERE number = {LABEL_REMOVED};
"""


@pytest.mark.parametrize("more_rows", [WRONG_WITH_A_REASON], ids=["wrong"])
def test_wrong_with_a_reason_that_is_now_a_parts_name_still_withdraws_the_whole_reply(bot):
    issue = bot.repository.issues[LABEL_REMOVED]
    issue.edit(MIXED_DEVICES)
    bot.work()
    assert issue.replies == []


def test_a_taught_answer_still_goes_with_its_issue(bot):
    taught = bot.repository.issues[TAUGHT]
    taught.delete()
    bot.work()
    later = bot.repository.open_issue("Palette", taught.body, "ed")
    bot.work()
    assert not any(taught.url in reply.body for reply in later.replies)


def test_the_recipient_gets_the_next_digest(bot):
    [subscription] = list_subscriptions(bot.database)
    assert (subscription.weekday, subscription.time_zone) == (4, "Europe/Berlin")
    with Mailbox().serving() as mailbox:
        send_owed(Settings(smtp_url=mailbox.settings["smtp_url"]), bot.database, bot.now + 7 * 24 * 3600)
    assert mailbox.recipients == ["ana@acme.example"]
    assert mailbox.messages[0]["From"].addresses[0].addr_spec == "hound@acme.example"
