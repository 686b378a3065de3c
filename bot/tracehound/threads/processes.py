"""Spreads the reading of threads over the processor's cores, for an import."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MAX_PROCESSES = 6  # More would only wait for the one process that writes to the database.
_WORTH_STARTING = 50  # Fewer threads than this are read before a process has started.
_CHUNK = 5


class ProcessPool:
    """Starts its processes when there is enough to do. If one is killed, the caller's own process does the rest."""

    def __init__(self) -> None:
        self._size = min(_MAX_PROCESSES, os.cpu_count() or 1)
        self._executor: ProcessPoolExecutor | None = None

    def map(self, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """Returns at once, and the work goes on meanwhile. The results come in the items' order."""
        if not self._executor and self._size > 1 and len(items) >= _WORTH_STARTING:
            self._executor = ProcessPoolExecutor(self._size, initializer=_follow_parent)
        if not self._executor:
            return map(function, items)
        try:
            return _completed(self._executor.map(function, items, chunksize=_CHUNK), function, items)
        except BrokenExecutor:
            return map(function, items)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)


def _completed(
    results: Iterator[Result], function: Callable[[Item], Result], items: Sequence[Item]
) -> Iterator[Result]:
    done = 0
    try:
        for result in results:
            yield result
            done += 1
    except BrokenExecutor:
        yield from map(function, items[done:])


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends this process when the parent ends, however it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
