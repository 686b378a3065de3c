import json
from itertools import pairwise

from tests.fakes.github import FakeGitHub, Fault
from tests.harness.servers import redis_server
from tests.harness.service import Service
from tests.harness.waiting import wait_for
from tests.reports import DEVICE_ERROR
from tests.scenarios.conftest import QUICK
from tracehound.settings import Settings
from tracehound_workers.periodic import periodic_tasks
from tracehound_workers.running import scheduler
from tracehound_workers.tasks import make_app

CELERY = ["celery", "--app", "tracehound_workers"]


def test_celerys_own_commands_run_and_inspect_the_service(tmp_path, new_redis_url):
    with FakeGitHub() as github:
        service = Service(tmp_path, QUICK | github.settings | {"REDIS_URL": new_redis_url()})
        service.parts[1:] = [[*CELERY, "worker"], [*CELERY, "beat"]]
        with service:
            github.webhook_url = f"{service.url}/webhook"
            github.inject(Fault(r"GET .*/issues/1$", status=500))  # Only beat's sweep starts the second attempt.
            issue = github.create_repository().open_issue("Crash", DEVICE_ERROR)
            wait_for(lambda: issue.replies, "the reply")
            [tasks] = json.loads(service.run(*CELERY, "inspect", "--json", "--timeout", "2", "registered")).values()
    assert set(tasks) == {"tracehound.work", *(task.name for task in periodic_tasks(Settings()))}


def test_a_worker_outlives_a_redis_that_stops_in_the_middle_of_a_task(tmp_path, new_redis_url):
    with (
        FakeGitHub() as github,
        redis_server() as own_redis,
        Service(tmp_path, QUICK | github.settings | {"REDIS_URL": own_redis()}) as service,
    ):
        github.webhook_url = f"{service.url}/webhook"
        repository = github.create_repository()
        post = github.inject(Fault(r"POST .*/comments", hold=True))
        first = repository.open_issue("Crash", DEVICE_ERROR)
        wait_for(post.reached.is_set, "the post")
        own_redis.stop()
        wait_for(lambda: "Connection to broker lost" in service.log, "the worker to notice")
        post.release.set()
        own_redis.start()
        second = repository.open_issue("Another crash", DEVICE_ERROR)
        wait_for(lambda: second.replies or "Unrecoverable error" in service.log, "the second reply")
        assert "Unrecoverable error" not in service.log
        assert "EMERGENCY DUMP" not in service.log
        assert len(first.replies) == len(second.replies) == 1


def test_the_sweeps_do_not_fall_due_together():
    entries = scheduler(make_app(Settings(sweep_seconds=600))).scheduler.schedule.values()
    waits = sorted(entry.is_due().next for entry in entries if entry.schedule.seconds == 600 and not entry.is_due()[0])
    assert len(waits) >= 7
    assert min(later - sooner for sooner, later in pairwise(waits)) > 30
