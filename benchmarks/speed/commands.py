"""Times `import` and `explain` as a newcomer runs them."""

import shutil
import statistics

from benchmarks.speed.checkouts import ROOT

EXPLAIN_RUNS = 7


def measure_import(run):
    figures = {}
    for checkout in run.checkouts:
        shutil.rmtree(_data_dir(run, checkout), ignore_errors=True)
        seconds, cpu_seconds = checkout.timed(_data_dir(run, checkout), "import", run.issues)
        figures[checkout] = {"seconds": seconds, "CPU seconds": cpu_seconds}
    return figures


def measure_explain(run):
    """The checkouts take turns, so that a change in the machine's load meets both. The first run is not counted."""
    times = {checkout: [] for checkout in run.checkouts}
    for checkout in run.checkouts:
        if not _data_dir(run, checkout).exists():
            checkout.timed(_data_dir(run, checkout), "import", run.issues)
    for _ in range(1 + EXPLAIN_RUNS):
        for checkout in run.checkouts:
            times[checkout].append(checkout.timed(_data_dir(run, checkout), "explain", ROOT / "examples/report.md"))
    figures = {}
    for checkout, runs in times.items():
        seconds, cpu_seconds = zip(*runs[1:], strict=True)
        figures[checkout] = {"seconds": statistics.median(seconds), "CPU seconds": statistics.median(cpu_seconds)}
    return figures


def _data_dir(run, checkout):
    return run.scratch / f"imported-{run.checkouts.index(checkout)}"
