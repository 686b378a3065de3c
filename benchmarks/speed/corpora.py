"""Measures the Action and the search on sources of recombined threads. Once built, a source and its index are kept."""

import statistics
import sys
from contextlib import closing
from functools import cache

import numpy as np

from benchmarks.action import timed_runs
from benchmarks.speed.recombining import Parent, fill, stored_count
from tests.harness.servers import postgres_server
from tracehound.search.documents import read_thread
from tracehound.search.embeddings import load_embedder
from tracehound.search.finder import refresh_indexes
from tracehound.settings import Settings
from tracehound.store.database import open_database
from tracehound.threads.importing import threads_in

PARENTS = 2500
QUERIES = 200
CACHED_FOR_THE_ACTION = 10_000


def measure_action(run):
    settings = _built(run, Settings(data_dir=run.keep / str(CACHED_FOR_THE_ACTION)), CACHED_FOR_THE_ACTION)
    full_name = _real_threads(run.issues)[0].source_address.partition("/")[2]
    seconds, cpu_seconds = zip(*timed_runs(settings.data_dir, full_name), strict=True)
    return {run.ours: {"seconds": statistics.median(seconds), "CPU seconds": statistics.median(cpu_seconds)}}


def measure_search(run):
    return _searched(run, Settings(data_dir=run.keep / str(run.threads)))


def measure_search_on_postgres(run):
    with postgres_server() as new_url:
        return _searched(run, Settings(data_dir=run.new_folder(), database_url=new_url()))


def _searched(run, settings):
    _built(run, settings, run.threads)
    queries = run.scratch / "queries.jsonl"
    queries.write_text("\n".join(thread.model_dump_json() for thread in _real_threads(run.issues)[-QUERIES:]))
    url = settings.database_url.get_secret_value() if settings.database_url else ""
    return {run.ours: run.ours.figures_of("benchmarks.speed.searching", queries, settings.data_dir, url)}


def _built(run, settings, size):
    with closing(open_database(settings)) as database:
        if stored_count(database) < size:
            print(f"Building {size:,} threads in {settings.data_dir}", file=sys.stderr)
            threads = _real_threads(run.issues)[-QUERIES - PARENTS : -QUERIES]
            embedder = load_embedder(settings, may_download=True)
            kept = run.keep / "embeddings.npy"
            if not kept.exists():
                np.save(kept, np.array([embedder.embed(read_thread(thread)) for thread in threads], np.float32))
            parents = list(map(Parent, threads))
            fill(database, threads[0].source_address, parents, np.load(kept), embedder.name, size)
        refresh_indexes(settings, database)
    return settings


@cache
def _real_threads(issues):
    return sorted(threads_in(issues, None, print), key=lambda thread: thread.number)
