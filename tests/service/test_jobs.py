import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.fakes.github.faults import Fault
from tests.fakes.github.server import new_private_key
from tests.fakes.github.state import Comment
from tests.harness.waiting import free_port
from tests.reports import DEVICE_ERROR
from tracehound.github.app import GitHubApp
from tracehound.search.finder import ThreadFinder
from tracehound.service.intake import take_in_deliveries
from tracehound.service.jobs import LeaseLost, claim_job, retry_failed
from tracehound.service.runner import MAX_ATTEMPTS, run_next_job
from tracehound.service.services import Services
from tracehound.settings import Settings
from tracehound.store.inbox import Inbox
from tracehound.store.tables import IssueRow

pytestmark = pytest.mark.both_sizes


def announce(database, guid="first"):
    event = {"action": "opened", "issue": {"number": 1}, "repository": {"id": 5, "full_name": "a/b"}}
    Inbox(database).store(guid, "issues", json.dumps(event | {"installation": {"id": 7}}).encode(), 100)
    take_in_deliveries(database, 100)


def claim(database, now):
    return claim_job(database, 30, lambda: now)


def finish(job):
    with job.finishing("replied"):
        pass


def test_one_worker_gets_the_job(database):
    announce(database)
    with ThreadPoolExecutor(8) as pool:
        assert sum(job is not None for job in pool.map(claim, [database] * 8, [100] * 8)) == 1


def test_a_lease_that_ran_out_passes_on_and_fences_its_holder(database):
    announce(database)
    first = claim(database, 100)
    assert claim(database, 129) is None
    assert claim(database, 131).issue.attempts == 2
    with pytest.raises(LeaseLost):
        first.renew()


def test_a_thread_whose_pages_take_longer_than_a_lease_stays_with_its_worker(bot):
    issue = bot.github.create_repository().open_issue("Crash", DEVICE_ERROR)
    issue.comments += [Comment(issue, "Same here.", f"fan{index}") for index in range(350)]
    pages = [bot.github.inject(Fault("GET .*/issues/1/comments", hold=True)) for _ in range(4)]
    takeovers = []
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(bot.work, jobs=1)
        for page in pages:
            page.reached.wait(60)
            bot.now += 9
            takeovers.append(claim(bot.database, bot.now))
            page.release.set()
        working.result()
    assert takeovers == [None] * 4
    assert len(issue.replies) == 1


def test_a_delivery_during_a_run_is_not_lost(database):
    announce(database)
    job = claim(database, 100)
    announce(database, "second")
    finish(job)
    finish(claim(database, 101))
    assert claim(database, 1000) is None


def test_a_job_that_keeps_failing_is_given_up_until_it_is_retried(database):
    settings, now = Settings(github_api_url=f"http://127.0.0.1:{free_port()}", github_write_interval=0), [100]
    services = Services(
        settings,
        database,
        GitHubApp(settings, "1", new_private_key()),
        ThreadFinder(settings, database),
        lambda: now[0],
    )
    announce(database)
    for _ in range(MAX_ATTEMPTS + 1):
        assert run_next_job(services)
        assert not run_next_job(services)
        now[0] += 3600
    assert not run_next_job(services)
    with database.reading() as session:
        row = session.get_one(IssueRow, 1)
    assert (row.outcome, row.last_error) == ("failed", "no answer from GitHub (ConnectionError)")
    assert retry_failed(database, now[0], issue_id=2) == 0
    assert retry_failed(database, now[0]) == 1
    assert run_next_job(services)
