import pytest
from sqlalchemy import func, select

from tests.digest.history import DAY, HOUR, MONDAY, History
from tests.fakes.github import FakeGitHub, Fault
from tests.fakes.github.state import BOT
from tracehound.digest.votes import poll_votes
from tracehound.github.app import GitHubApp
from tracehound.settings import Settings
from tracehound.store.tables import FindingRow
from tracehound.store.tables.digest import VoteRow


@pytest.fixture(scope="module")
def github():
    with FakeGitHub() as github:
        yield github


@pytest.fixture(scope="module")
def app(github):
    return GitHubApp.from_settings(Settings(**{name.lower(): value for name, value in github.settings.items()}))


def replies(github, database, *rules):
    repository = github.create_repository()
    history = History(database, repository.full_name, repository.id)
    with github.holding_deliveries():
        comments = [repository.open_issue("Crash", "").comment("Likely cause", BOT) for _ in rules]
    for comment, rule in zip(comments, rules, strict=True):
        history.triaged(comment.issue.number, days=0, reply_id=comment.id, rule_id=rule)
    return comments


def votes_by_rule(database):
    sums = select(FindingRow.rule_id, func.sum(VoteRow.up), func.sum(VoteRow.down)).group_by(FindingRow.rule_id)
    with database.reading() as session:
        rows = session.execute(sums.join(VoteRow, VoteRow.issue_id == FindingRow.issue_id))
        return {rule: (up, down) for rule, up, down in rows}


def looks_at(github, comment):
    return sum(str(comment.id) in str(request) for request in github.requests)


def test_votes_are_counted_as_they_come_and_go_and_outlive_the_reply(github, app, database):
    first, second, deleted = replies(github, database, "oom", "oom", "dtype")
    first.reactions, second.reactions, deleted.reactions = ["+1", "+1", "heart"], ["-1"], ["-1", "-1"]
    poll_votes(database, app, MONDAY + HOUR)
    assert votes_by_rule(database) == {"oom": (2, 1), "dtype": (0, 2)}
    first.reactions, second.reactions = ["+1", "+1", "+1"], []
    deleted.issue.comments.remove(deleted)
    poll_votes(database, app, MONDAY + DAY)
    assert votes_by_rule(database) == {"oom": (3, 0), "dtype": (0, 2)}


def test_a_reply_is_read_ever_less_often_and_then_no_more(github, app, sqlite):
    [reply] = replies(github, sqlite, "oom")
    for hours in (*range(48), *range(48, 30 * 24, 6)):
        poll_votes(sqlite, app, MONDAY + hours * HOUR)
    looks = looks_at(github, reply)
    poll_votes(sqlite, app, MONDAY + 40 * DAY)
    assert 10 < looks == looks_at(github, reply) < 20


@pytest.mark.parametrize(
    ("status", "headers"), [(429, {"Retry-After": "3600"}), (200, {"x-ratelimit-remaining": "40"}), (500, {})]
)
def test_trouble_or_a_low_allowance_puts_the_rest_off(github, app, sqlite, status, headers):
    first, second = replies(github, sqlite, "oom", "oom")
    second.reactions = ["+1"]
    github.inject(Fault(f"GET .*/comments/{first.id}", status, headers=headers))
    poll_votes(sqlite, app, MONDAY + HOUR)
    assert not poll_votes(sqlite, app, MONDAY + HOUR + 600)
    assert looks_at(github, second) == 0
    for hours in (2, 3):
        poll_votes(sqlite, app, MONDAY + hours * HOUR)
    assert votes_by_rule(sqlite) == {"oom": (1, 0)}
