import pytest

from tests.reports import DEVICE_ERROR
from tracehound.rulebook import built_in_rulebook
from tracehound.service.retraction import retract_rule
from tracehound.store.switches import turn

pytestmark = pytest.mark.both_sizes


def test_a_delivery_that_cannot_be_recorded_holds_up_no_other(bot, caplog):
    repository = bot.github.create_repository()
    # The database stores both halves of a surrogate pair as "?", so these two collide there.
    repository.open_issue("A question", "How?").comment("/triage \ud800\n/triage \ud801", "fan")
    issue = repository.open_issue("Crash", DEVICE_ERROR)
    bot.work()
    assert len(issue.replies) == 1
    assert "cannot be recorded" in caplog.text


def test_a_retraction_is_carried_out_in_a_dry_run_too(bot):
    issue = bot.github.create_repository().open_issue("Crash", DEVICE_ERROR)
    bot.work()
    turn(bot.database, "dry-run", on=True)
    rule = built_in_rulebook().match(built_in_rulebook().read("", DEVICE_ERROR)).rule
    assert len(retract_rule(bot.database, rule.id, bot.now, is_dry_run=False)) == 1
    bot.work()
    assert (issue.comments, issue.labels) == ([], [])
