"""From webhook to reply, through the real service and the stand-in GitHub."""

import itertools
import random
import subprocess
import time
from contextlib import contextmanager

from sqlalchemy import func, select

from benchmarks.service.reports import add_history, percentile, report
from tests.fakes.github import FakeGitHub, Fault
from tests.harness.service import Service
from tests.harness.waiting import wait_for
from tracehound.store.tables import ThreadRow
from tracehound.store.tables.syncs import SyncRow
from tracehound.threads.sources.listing import list_sources

_chance, _authors = random.Random(2), (f"user{number}" for number in itertools.count())


@contextmanager
def warm_service(folder, settings, *, threads):
    """Yields once the history is backfilled, with its facts, and indexed."""
    with FakeGitHub() as github:
        service = Service(folder, settings | github.settings)
        github.webhook_url = f"{service.url}/webhook"
        repository = github.create_repository(files={".github/tracehound.yml": "reply: {duplicates: false}"})
        add_history(repository, threads)
        with service:
            open_issues(service, repository, 1)
            wait_for(lambda: _is_backfilled(service), "the backfill", 900)
            open_issues(service, repository, 30)  # Sooner, the backfill would outdate their replies.
            time.sleep(5)
            if (kept := _count_threads(service)) < threads:
                raise RuntimeError(f"only {kept} of {threads} threads are left")
            yield service, repository


def _is_backfilled(service):
    time.sleep(1)  # asking counts every thread
    with service.database.reading() as session:
        are_facts_due = session.scalar(select(func.count(SyncRow.facts_due_at)))
    return not are_facts_due and all(source.is_complete for source in list_sources(service.database))


def _count_threads(service):
    with service.database.reading() as session:
        return session.scalar(select(func.count()).select_from(ThreadRow))


def open_issues(service, repository, count):
    issues = [repository.open_issue(*report(_chance), next(_authors)) for _ in range(count)]
    wait_for(lambda: all(issue.labels for issue in issues), "the labels", 600)
    service.settle()


def measure_latency(name, folder, settings, threads):
    with warm_service(folder, settings | {"GITHUB_WRITE_INTERVAL": 0}, threads=threads) as (service, repository):
        github, latencies = repository.github, []
        counted_before = len(github.requests) - github.unchanged
        for _ in range(100):
            text, start = report(_chance), time.perf_counter()
            issue = repository.open_issue(*text, next(_authors))
            while not issue.comments:
                time.sleep(0.002)
            latencies.append((time.perf_counter() - start) * 1000)
            service.settle()
        requests = (len(github.requests) - github.unchanged - counted_before) / len(latencies)
    times = f"median {percentile(latencies, 50):.0f} ms, p95 {percentile(latencies, 95):.0f} ms"
    print(f"webhook to reply, {name}, {threads:,} threads: {times}; {requests:.1f} GitHub requests an issue")


def measure_recovery(name, folder, settings):
    """With the default lease, at the worst moment: the post has just left, and never lands."""
    with FakeGitHub() as github, Service(folder, settings | github.settings) as service:
        github.webhook_url = f"{service.url}/webhook"
        post = github.inject(Fault(r"POST .*/comments", hold=True, status=500))
        issue = github.create_repository().open_issue(*report(_chance))
        wait_for(post.reached.is_set, "the post")
        service.kill()
        start = time.perf_counter()
        service.start()
        wait_for(lambda: issue.labels, "the reply", 300)
        print(f"kill -9 to labelled reply, {name}: {time.perf_counter() - start:.0f} s; replies: {len(issue.replies)}")


def measure_memory(folder, events):
    """The events are edits of a fixed set of issues, so that the corpus, which must grow with new ones, does not."""
    with warm_service(folder, {"GITHUB_WRITE_INTERVAL": 0}, threads=1000) as (service, repository):
        open_issues(service, repository, 70)
        sizes, issues = [], [issue for issue in repository.issues.values() if issue.state == "open"]
        for step in range(1, events // len(issues) + 1):
            for issue in issues:
                issue.edit(report(_chance)[1])
            service.settle()
            if step % (events // len(issues) // 5) == 0:
                sizes.append(f"{step * len(issues):,}: {_megabytes(service)} MB")
    print(f"memory of `serve` after so many events: {', '.join(sizes)}")


def _megabytes(service):
    listing = subprocess.check_output(["ps", "-o", "rss=", "--ppid", str(service.processes[0].pid)], text=True)
    return sum(map(int, listing.split())) // 1024
