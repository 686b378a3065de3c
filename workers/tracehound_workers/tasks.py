"""Builds the Celery app with its tasks and their schedule. A task takes no arguments: what is due is in SQL."""

import gc
import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from typing import Any

from celery import Celery, bootsteps
from celery.schedules import schedule

from tracehound.broker import WORK_TASK, make_celery, wake_worker
from tracehound.github.app import GitHubApp
from tracehound.rulebook import built_in_rulebook
from tracehound.search.finder import ThreadFinder
from tracehound.search.heap import share_heaps
from tracehound.service.intake import take_in_deliveries
from tracehound.service.runner import run_next_job
from tracehound.service.services import Services
from tracehound.settings import Settings
from tracehound.store.clock import follow_clock
from tracehound.store.database import open_database
from tracehound.store.leases import lease
from tracehound.threads.sources.following import retry_sources
from tracehound_workers.periodic import READ_FILES_TASK, READ_SCREENSHOTS_TASK, PeriodicTask, periodic_tasks
from tracehound_workers.slots import JobSlots

_SLICE_SECONDS = 1  # A task takes no new job after this long, so that a shutdown never waits long.


def open_services(settings: Settings) -> Services:
    share_heaps()
    database = open_database(settings)
    finder = ThreadFinder(settings, database, is_long_lived=True)
    return Services(settings, database, GitHubApp.from_settings(settings), finder, time.time)


def make_app(settings: Settings, opened: Services | None = None) -> Celery:
    """Unless they are given, the services are opened when a worker starts. Beat and `inspect` need none."""
    services = cache(lambda: opened or open_services(settings))
    periodic = periodic_tasks(settings)
    periods = {WORK_TASK: settings.sweep_seconds} | {task.name: task.period for task in periodic}
    job_slots = JobSlots(settings.worker_threads)

    app = make_celery(settings)
    app.set_default()  # The pool's threads look tasks up in the default app, and drop those that it lacks.
    app.conf.worker_concurrency = settings.worker_threads + len(periodic)  # No periodic task can hold up an issue.
    app.conf.beat_schedule = _staggered(periods, settings.sweep_seconds)

    @app.task(name=WORK_TASK, shared=False)
    def work() -> None:
        if job_slots.run_if_free(partial(_work_on_issues, app, services())):
            wake_worker(app)

    for task in periodic:
        _register(app, task, services)

    class Prepare(bootsteps.StartStopStep):
        requires = ("celery.worker.components:Pool",)

        def start(self, parent: object) -> None:
            retry_sources(services().database)  # A start is how a mended token takes effect.
            _warm_up()
            for name in periods:  # Much may have fallen due while no worker ran.
                wake_worker(app, name)

    app.steps["worker"].add(Prepare)
    app.steps["consumer"].add(_DropUnacknowledged)
    return app


class _DropUnacknowledged(bootsteps.StartStopStep):
    """Without this, kombu dumps them to a file when Redis stops. They only wake a worker, as the next sweep will."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def start(self, parent: Any) -> None:
        parent.task_consumer.channel.qos.restore_at_shutdown = False


def _register(app: Celery, task: PeriodicTask, services: Callable[[], Services]) -> None:
    @app.task(name=task.name, shared=False)
    def run() -> None:
        with lease(services().database, task.name, services().settings.lease_seconds) as is_ours:
            has_more = is_ours and task.run(services())
        if has_more:
            wake_worker(app, task.name)
        if has_more and task.makes_jobs_due:
            wake_worker(app)


def _work_on_issues(app: Celery, services: Services) -> bool:
    """Returns True if more may be due. While no App is configured, jobs stay due."""
    deadline = time.monotonic() + _SLICE_SECONDS
    wake_one_more = cache(partial(wake_worker, app))
    follow_clock(services.database, services.clock, services.settings.lease_seconds)
    take_in_deliveries(services.database, services.clock())
    while time.monotonic() < deadline:
        ran_one = services.configured_github and run_next_job(services, wake_one_more, partial(_wake_readers, app))
        if not (ran_one or take_in_deliveries(services.database, services.clock())):
            return False
    return True


def _wake_readers(app: Celery) -> None:
    wake_worker(app, READ_FILES_TASK)
    wake_worker(app, READ_SCREENSHOTS_TASK)


def _staggered(periods: Mapping[str, float], seconds: float) -> dict[str, dict[str, Any]]:
    """Spreads the first runs over so many seconds. Tasks that all start together hold up a reply."""
    return {
        name: {
            "task": name,
            "schedule": schedule(period, nowfun=_steady_now),
            "last_run_at": _steady_now() - timedelta(seconds=seconds * place / len(periods)),
        }
        for place, (name, period) in enumerate(periods.items())
    }


def _steady_now() -> datetime:
    """Beat counts its periods on this clock, which nobody can set back."""
    return datetime.fromtimestamp(time.monotonic(), UTC)


def _warm_up() -> None:
    """Spares the first issue the wait for the rules, and every later one the collector's walks through them."""
    built_in_rulebook()
    gc.freeze()
    gc.set_threshold(20_000)  # A search makes thousands of short-lived tuples.
