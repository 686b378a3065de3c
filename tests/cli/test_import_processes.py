"""An import that is large enough to be spread over processes."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from tests.reports import FIX
from tests.threads.records import exported_issue
from tracehound.threads import importing, processes
from tracehound.threads.processes import ProcessPool


@pytest.fixture(autouse=True)
def _few_are_many(monkeypatch):
    monkeypatch.setattr(importing, "_BATCH_THREADS", 4)
    monkeypatch.setattr(processes, "_WORTH_STARTING", 2)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


def write_export(path, numbers):
    lines = [json.dumps(exported_issue(n, f"Body {n}", [("owner", FIX)] * (n % 2))) if n else "{" for n in numbers]
    path.write_text("\n".join(lines) + "\n")


def stored(tracehound):
    threads = map(json.loads, tracehound("threads", "--jsonl").stdout.splitlines())
    return [(int(thread["url"].rpartition("/")[2]), thread["resolved"]) for thread in threads]


def test_each_thread_keeps_its_own_answer_around_a_bad_record_and_a_repeated_one(tracehound, tmp_path):
    write_export(tmp_path / "a.jsonl", [*range(1, 7), 0, 3, *range(7, 20)])
    result = tracehound("import", "a.jsonl")
    assert result.stdout == "Threads: 19 new, 0 updated, 1 unchanged, 1 skipped.\n"
    assert "line 7" in result.stderr
    assert stored(tracehound) == [(number, number % 2 == 1) for number in range(1, 20)]


def test_an_interrupt_keeps_whole_batches_and_the_same_command_adds_the_rest(tracehound, tmp_path, monkeypatch):
    def interrupted(record, convert=importing.thread_from_export):
        if record["url"].endswith("/18"):
            raise KeyboardInterrupt  # A job in the background ignores the signal itself.
        return convert(record)

    write_export(tmp_path / "a.jsonl", range(1, 21))
    with monkeypatch.context() as patch:
        patch.setattr(importing, "thread_from_export", interrupted)
        result = tracehound("import", "a.jsonl")
    assert (result.exit_code, result.stdout) == (1, "Threads: 8 new, 0 updated, 0 unchanged, 0 skipped.\n")
    assert "Stopped" in result.stderr
    assert multiprocessing.active_children() == []
    assert "12 new, 0 updated, 8 unchanged" in tracehound("import", "a.jsonl").stdout


def double_or_die(number):
    if number == 13 and multiprocessing.parent_process():
        os.kill(os.getpid(), signal.SIGKILL)
    return 2 * number


def test_a_killed_process_loses_nothing():
    with closing(ProcessPool()) as pool:
        for _ in range(2):
            assert list(pool.map(double_or_die, range(30))) == list(range(0, 60, 2))


def test_no_process_outlives_an_import_that_is_killed():
    script = (
        "import os; from tracehound.threads.processes import ProcessPool; os.cpu_count = lambda: 2; "
        "pool = ProcessPool(); print(sum(pool.map(abs, range(100))), flush=True); os.kill(os.getpid(), 9)"
    )
    # The output ends only once every process that shares it has.
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).stdout == b"4950\n"
