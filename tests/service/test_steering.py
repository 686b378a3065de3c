"""The pause with the dry run, retries, and retracting a rule in one repository."""

import pytest

from tests.fakes.github import Fault
from tests.reports import DEVICE_ERROR, PROJECT_ERROR, TILE_RULE
from tracehound.service.jobs import retry_failed
from tracehound.service.retraction import allow_rule, retract_rule
from tracehound.service.steering import turn_switch


def turn(bot, switch, on):
    bot.work(jobs=0)
    turn_switch(bot.database, switch, bot.now, on=on)


@pytest.mark.parametrize(("lifted", "does_worker_run"), [(("dry-run", "paused"), False), (("paused", "dry-run"), True)])
def test_the_pause_and_the_dry_run_both_keep_their_word(bot, lifted, does_worker_run):
    repository = bot.github.create_repository()
    turn(bot, "paused", True)
    held = repository.open_issue("Crash", DEVICE_ERROR)
    turn(bot, "dry-run", True)
    rehearsed = repository.open_issue("Another crash", DEVICE_ERROR)
    for switch in lifted:
        if does_worker_run:
            bot.work()
        assert (held.replies, rehearsed.replies) == ([], [])
        turn(bot, switch, False)
    bot.work()
    assert (len(held.replies), len(rehearsed.replies)) == (1, 0)


@pytest.mark.parametrize("status", [403, 422])
def test_a_job_is_retried_at_once_after_a_refusal_or_one_failure(bot, status):
    bot.github.inject(Fault("POST .*/comments", status=status))
    issue = bot.github.create_repository().open_issue("Crash", DEVICE_ERROR)
    bot.work()
    assert (issue.replies, retry_failed(bot.database, bot.now), retry_failed(bot.database, bot.now)) == ([], 1, 0)
    bot.work()
    assert len(issue.replies) == 1


def test_a_rate_limit_is_not_cut_short(bot):
    bot.github.inject(Fault("POST .*/comments", status=429, headers={"Retry-After": "600"}))
    bot.github.create_repository().open_issue("Crash", DEVICE_ERROR)
    bot.work()
    assert retry_failed(bot.database, bot.now) == 0


def test_an_own_rule_is_retracted_in_its_repository_alone_even_if_its_labels_failed(bot):
    first, second = (bot.github.create_repository(files={".github/tracehound/rules/a.yml": TILE_RULE}) for _ in "12")
    bot.github.inject(Fault(r"POST .*/issues/1/labels", status=403))
    issues = [repository.open_issue("Export fails", PROJECT_ERROR) for repository in (first, second)]
    bot.work()
    retracted = retract_rule(bot.database, "tile-grid", bot.now, is_dry_run=False, repository_id=first.id)
    issues += [repository.open_issue("Export fails again", PROJECT_ERROR) for repository in (first, second)]
    bot.work()
    assert retracted == [f"{first.full_name}#1"]
    assert [any("tile-grid" in reply.body for reply in issue.replies) for issue in issues] == [False, True, False, True]
    assert (allow_rule(bot.database, "tile-grid"), allow_rule(bot.database, "tile-grid", first.id)) == (False, True)
