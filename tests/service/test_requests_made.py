"""What an event costs in requests to GitHub."""

import pytest

from tests.fakes.github.state import Comment
from tests.reports import MIXED_DEVICES, PROJECT_ERROR, SCRIPT
from tracehound.threads.storage import threads_of


def requests_for(bot, act):
    before = len(bot.github.requests)
    act()
    bot.work()
    return len(bot.github.requests) - before


def lengthen(issue, count):
    long_ago = {"created_at": "2020-01-01T00:00:00Z", "updated_at": "2020-01-01T00:00:00Z"}
    issue.comments += [Comment(issue, "Same here.", f"fan{index}", **long_ago) for index in range(count)]


@pytest.mark.parametrize(
    ("body", "comments", "requests"),
    [(MIXED_DEVICES, 3, 3), (MIXED_DEVICES, 3000, 1), (PROJECT_ERROR, 3, 1)],
    ids=range(3),
)
def test_a_plus_one_costs_no_more_on_a_long_thread_and_is_still_stored(bot, body, comments, requests):
    issue = bot.github.create_repository().open_issue("Crash", body)
    bot.work()
    lengthen(issue, comments)
    assert requests_for(bot, lambda: [issue.comment("+1", "fan"), issue.comment("Me too.", "other")]) == requests
    [thread] = threads_of(bot.database, issue.repository.full_name)
    assert [post.body for post in thread.replies[-2:]] == ["+1", "Me too."]


def test_a_plus_one_on_a_long_thread_from_before_our_time_costs_nothing(bot):
    issue = bot.github.create_repository().open_issue("Crash", MIXED_DEVICES, announce=False)
    lengthen(issue, 3000)
    assert requests_for(bot, lambda: issue.comment("+1", "fan")) == 0


@pytest.mark.parametrize(
    ("text", "author"),
    [(SCRIPT, "reporter"), (f"This reproduces it:{SCRIPT}", "fan"), ("/triage wrong", "owner")],
    ids=range(3),
)
def test_what_matters_is_not_lost_among_plus_ones(bot, text, author):
    issue = bot.github.create_repository().open_issue("Crash", MIXED_DEVICES)
    bot.work()
    lengthen(issue, 120)
    for comment in [("+1", "fan"), (text, author), ("+1", "other")]:
        issue.comment(*comment)
    bot.work()
    assert "needs-repro" not in issue.labels
