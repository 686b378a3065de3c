"""Times `tracehound action` from its start to the posted reply: python -m benchmarks.action DATA_DIR OWNER/NAME"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.fakes.github import FakeGitHub, Fault
from tests.fakes.github.state import Issue
from tests.harness.workflow import variables_for
from tests.reports import MIXED_DEVICES

RUNS = 5
FIRST_NUMBER = 10**8  # No stored thread has so high a number.


def measure_action(data_dir: Path, full_name: str) -> float:
    """Returns the median seconds, with the threads of `full_name` in that data folder as the cache."""
    return statistics.median(seconds for seconds, _ in timed_runs(data_dir, full_name))


def timed_runs(data_dir: Path, full_name: str) -> list[tuple[float, float]]:
    """Returns each run's seconds until the reply, and its CPU seconds until its exit."""
    with FakeGitHub() as github:
        repository = github.create_repository(full_name)
        return [_timed_run(github, repository, data_dir, FIRST_NUMBER + run) for run in range(RUNS)]


def _timed_run(github, repository, data_dir, number):
    issue = repository.issues[number] = Issue(repository, number, "Training crashes", MIXED_DEVICES, "reporter")
    opened = issue.announce("opened", issue.author)
    posted = github.inject(Fault(r"POST .*/comments$", after_effect=True))
    with tempfile.TemporaryDirectory() as folder:
        restored = shutil.copytree(data_dir, Path(folder) / "data", symlinks=True)
        variables = variables_for(github, repository.full_name, opened, Path(folder) / "event.json")
        environment = os.environ | variables | {"TRACEHOUND_DATA_DIR": str(restored)}
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "tracehound", "action"], env=environment, stdout=subprocess.PIPE
        )
        is_posted = posted.reached.wait(120)
        seconds = time.perf_counter() - start
        printed = process.stdout.read().decode()
        usage = os.wait4(process.pid, 0)[2]
    if not is_posted or "no cache" in printed:
        raise RuntimeError(f"the run did not reply from the cache: {printed}")
    return seconds, usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    times, cpu_times = zip(*timed_runs(Path(sys.argv[1]), sys.argv[2]), strict=True)
    print(f"{statistics.median(times):.2f} s to the reply; {statistics.median(cpu_times):.2f} s of CPU in all")
