"""Searches as a worker does, in a process of its own: python -m benchmarks.speed.searching QUERIES DATA_DIR [URL]"""

import json
import logging
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.speed.checkouts import megabytes
from tests.harness.waiting import wait_for
from tracehound.search.documents import read_thread
from tracehound.search.finder import Viewer
from tracehound.search.ranking.candidates import BY_MEANING
from tracehound.settings import Settings
from tracehound.threads.thread import Thread
from tracehound_workers.tasks import _warm_up, open_services

CHECKED_QUERIES = 50
ROWS_AT_ONCE = 4096


class RaiseFailures(logging.Handler):
    """The finder logs a failure and goes on, and a search that failed would look quick."""

    def emit(self, record):
        raise RuntimeError(self.format(record))


def main(queries, data_dir, database_url=""):
    logging.getLogger().addHandler(RaiseFailures(logging.WARNING))
    services = open_services(Settings(data_dir=data_dir, database_url=database_url or None))
    _warm_up()
    reports = [read_thread(Thread.model_validate(json.loads(line))) for line in Path(queries).read_bytes().splitlines()]
    with closing(services.finder) as finder:
        [source] = finder._indexes.sources()
        wait_for(lambda: finder.embedder and finder._indexes.indexes_of(source).frequencies.threads, "the index", 900)
        times = []
        cpu_times = []
        for report in reports:
            start = time.perf_counter()
            cpu_start = time.thread_time()
            finder.find(Viewer(), report)
            times.append(1000 * (time.perf_counter() - start))
            cpu_times.append(1000 * (time.thread_time() - cpu_start))
        figures = {
            "ms, median": np.median(times),
            "ms, 95th percentile": np.percentile(times, 95),
            "ms of CPU, 95th percentile": np.percentile(cpu_times, 95),
            "MB at the worker's peak": megabytes("self", "VmHWM"),
        }
        asked = [finder.embedder.embed(report) for report in reports[:CHECKED_QUERIES]]
        print(json.dumps(figures | recall(finder._indexes.indexes_of(source).vectors, asked)))


def recall(index, asked):
    """Compares the index's nearest threads with those that a full scan finds."""
    queries = np.array(asked, np.float32).sum(axis=1)
    count = len(index.numbers)
    blocks = (index._read(first, min(ROWS_AT_ONCE, count - first)) for first in range(0, count, ROWS_AT_ONCE))
    scores = np.concatenate([queries @ block[:, 0].astype(np.float32).T for block in blocks], axis=1)
    is_found = []
    for vectors, own_scores in zip(asked, scores, strict=True):
        nearest = np.argpartition(-own_scores, BY_MEANING)[:BY_MEANING]
        found = set(index.nearest(vectors, BY_MEANING))
        is_found.append([index.numbers[row] in found for row in nearest[np.argsort(-own_scores[nearest])]])
    return {f"% of the nearest {top} found": 100 * np.array(is_found)[:, :top].mean() for top in (10, BY_MEANING)}


if __name__ == "__main__":
    main(*sys.argv[1:])
