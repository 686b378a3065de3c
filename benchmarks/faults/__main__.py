"""The fault run: python -m benchmarks.faults [--deliveries N] [--size apart|embedded] [--seed N]

Every issue must end as the same story does without faults. The seed fixes what is done; timing still varies.
"""

import argparse
import random
import re
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import select

from benchmarks.faults.chaos import Chaos
from benchmarks.faults.stories import FILES, STORIES, ending
from benchmarks.faults.unruly_github import UnrulyGitHub
from tests.harness.servers import postgres_server, redis_server
from tests.harness.service import Service
from tests.harness.waiting import wait_for
from tracehound.store.tables import DeliveryRow

# A short lease shortens every wait. With GitHub's write limits on, 2,000 deliveries would take hours.
SETTINGS = {"LEASE_SECONDS": 6, "GITHUB_WRITE_INTERVAL": 0}
STEPS_A_SECOND = 12
PATIENCE_SECONDS = 300


def endings_without_faults(github, service):
    endings = {}
    for story in STORIES:
        issue = next(steps := story(github.create_repository(files=FILES), "reporter"))
        service.settle()
        next(steps, None)
        endings[story] = ending(service, issue)
    return endings


def tell_stories(github, chaos, deliveries, chance):
    """Goes on until there are enough deliveries of people's acts and every kind of harm has been done."""
    repositories = [github.create_repository(files=FILES) for _ in range(5)]
    told, unfinished = [], []
    while not (is_enough := github.acts >= deliveries and chaos.has_done_each.is_set()) or unfinished:
        if not chaos.is_alive():
            raise RuntimeError("the chaos thread failed")
        if unfinished and (is_enough or chance.random() < len(unfinished) / 60):
            steps = unfinished.pop(chance.randrange(len(unfinished)))
            next(steps, None)
        else:
            story = chance.choice(STORIES)
            steps = story(chance.choice(repositories), f"user{len(told)}")
            told.append((story, next(steps)))
            unfinished.append(steps)
        time.sleep(1 / STEPS_A_SECOND)
    return told


def has_every_delivery(github, service):
    """Getting those that failed is Tracehound's job: nothing here sends them again."""
    with service.database.reading() as session:
        stored = set(session.scalars(select(DeliveryRow.guid)))
    stored |= {a.delivery.headers["X-GitHub-Delivery"] for a in list(github.attempts) if a.status == 200}  # ignored
    return all(d.headers["X-GitHub-Delivery"] in stored for d in list(github.deliveries))


def run(size, deliveries, seed):
    with ExitStack() as stack:
        folder, github = (
            Path(stack.enter_context(tempfile.TemporaryDirectory())),
            stack.enter_context(UnrulyGitHub(seed)),
        )
        settings, redis, postgres = SETTINGS | github.settings, None, None
        if size == "apart":
            redis, postgres = stack.enter_context(redis_server()), stack.enter_context(postgres_server())
            settings |= {"REDIS_URL": redis(), "DATABASE_URL": postgres()}
        service = stack.enter_context(Service(folder, settings, receivers=2 if redis else 1, workers=3))
        github.receivers = [f"http://127.0.0.1:{port}/webhook" for port in service.ports]
        expected = endings_without_faults(github, service)

        github.is_unruly, start = True, time.monotonic()
        (chaos := Chaos(seed, github, service, redis, postgres)).start()
        told = tell_stories(github, chaos, deliveries, random.Random(seed))
        chaos.is_over.set()
        chaos.join()
        github.calm_down()
        wait_for(lambda: chaos.revive() or has_every_delivery(github, service), "missed deliveries", PATIENCE_SECONDS)
        service.settle(PATIENCE_SECONDS)
        endings = [(issue, expected[story], ending(service, issue)) for story, issue in told]
        print(f"{size}: {time.monotonic() - start:.0f} s")
        return report(github, chaos, endings, service.log)


def report(github, chaos, endings, log):
    wrong = [(issue, wanted, got) for issue, wanted, got in endings if got != wanted]
    doubled = sum(len(got["replies"]) > 1 or got["answers"] > wanted["answers"] for _, wanted, got in wrong)
    failed = sum(not 200 <= attempt.status < 300 for attempt in github.attempts)
    in_outage = [
        end - start for start, end in github.answer_times if any(a < start < b for a, b in chaos.redis_outages)
    ]
    leaks = sum(secret in log for secret in (github.webhook_secret, github.private_key.splitlines()[1], "ghs_"))
    # A worker may refuse to start without its database, but one that has started must outlive any outage.
    crashes = len(re.findall(r"Unrecoverable error: (?!BadSettings|OperationalError)", log))
    print(
        f"  {github.acts} deliveries of people's acts on {len(endings)} issues;"
        f" {len(github.attempts)} sent in all, {failed} failed"
    )
    print("  " + ", ".join(f"{name} {count}" for name, count in sorted((chaos.done + github.struck).items())))
    if in_outage:
        print(f"  slowest of {len(in_outage)} answers with Redis away: {max(in_outage):.2f} s")
    print(f"  lost or wrong: {len(wrong) - doubled}, doubled: {doubled}, secrets in the log: {leaks}")
    print(f"  workers that crashed: {crashes}")
    for issue, wanted, got in wrong[:5]:
        name = f"{issue.repository.full_name}#{issue.number}"
        print(
            f"{name}: wanted {wanted}\n  got {got}",
            *(line for line in log.splitlines() if f"{name} " in line),
            sep="\n",
        )
    return not (wrong or leaks or crashes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deliveries", type=int, default=2000)
    parser.add_argument("--size", choices=("apart", "embedded"), action="append")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    results = [run(size, options.deliveries, options.seed) for size in options.size or ("apart", "embedded")]
    sys.exit(not all(results))
