"""Imports files of threads. A bad record is reported with its place, and the rest goes in."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tracehound.threads.formats.discourse import missing_post_ids, thread_from_topic
from tracehound.threads.formats.github_issues import EXPORT_FIELDS, thread_from_export
from tracehound.threads.formats.records import Record, read_records
from tracehound.threads.formats.rest_dump import RestDump, StoredThread, is_rest_record
from tracehound.threads.processes import ProcessPool
from tracehound.threads.storage import Change, ThreadStore, threads_of
from tracehound.threads.thread import Thread, describe_refusal

SUFFIXES = (".json", ".jsonl", ".ndjson", ".gz")
_BATCH_THREADS = 100
_BATCH_CHARS = 2_000_000
_BATCHES_AHEAD = 2

Say = Callable[[str], None]


def threads_in(path: Path, site: str | None, on_problem: Say) -> Iterator[Thread]:
    """Yields the threads of a file or a folder. `site` is the forum of topics that do not show their own."""
    return _Files(site, on_problem, on_warning=on_problem).threads([path])


@dataclass
class FileImport:
    store: ThreadStore
    site: str | None
    on_problem: Say  # Something was skipped.
    on_warning: Say  # Something was imported, but is not whole.
    on_progress: Say
    counts: Counter[str] = field(default_factory=Counter)  # It counts new, updated, unchanged and skipped threads.
    addresses: set[str] = field(default_factory=set)
    _records: int = 0
    _batch: list[Thread] = field(default_factory=list)
    _being_analysed: deque[Callable[[], list[Change]]] = field(default_factory=deque)  # Each saves one batch.

    def add(self, paths: Sequence[Path]) -> None:
        """Takes all files at once, since one may hold the comments on another's issues.

        Other processes analyse the next batches while this one saves the last. Each batch is saved whole or not at
        all, so after an interrupt the same import passes quickly over what is there.
        """
        with closing(ProcessPool()) as pool:
            save_all = partial(self._hand_over, pool, 0)
            files = _Files(self.site, self._skip, self.on_warning, self._count_record, self._stored, save_all)
            size = 0
            for thread in files.threads(paths):
                self._batch.append(thread)
                size += thread.size
                if len(self._batch) >= _BATCH_THREADS or size >= _BATCH_CHARS:
                    self._hand_over(pool, _BATCHES_AHEAD)
                    size = 0
            save_all()

    def _hand_over(self, pool: ProcessPool, left_unsaved: int) -> None:
        """Starts the analysis of the present batch, and saves the earlier ones until only so many are left."""
        self._being_analysed.append(self.store.begin_import(self._batch, pool.map))
        self.addresses.update(thread.source_address for thread in self._batch)
        self._batch = []
        while len(self._being_analysed) > left_unsaved:
            save = self._being_analysed.popleft()
            self.counts.update(save())
            self._show_progress()

    def _stored(self, repository: str, number: int) -> Thread | None:
        return next(iter(threads_of(self.store.database, repository, number)), None)

    def _count_record(self) -> None:
        self._records += 1
        self._show_progress()

    def _show_progress(self) -> None:
        self.on_progress(f"{self._records:,} records read, {self.counts.total() - self.counts['skipped']:,} threads in")

    def _skip(self, problem: str) -> None:
        self.counts["skipped"] += 1
        self.on_problem(problem)


@dataclass(frozen=True)
class _Files:
    site: str | None
    on_problem: Say
    on_warning: Say
    on_record: Callable[[], None] = lambda: None
    stored: StoredThread = lambda *_: None
    before_joining: Callable[[], None] = lambda: None  # Comments may belong to an issue from another of these files.

    def threads(self, paths: Sequence[Path]) -> Iterator[Thread]:
        with closing(RestDump()) as dump:
            for path in paths:
                files = sorted(filter(_is_importable, path.rglob("*"))) if path.is_dir() else [path]
                if not files:
                    self.on_problem(f"{path}: holds no {', '.join(SUFFIXES)} file")
                for file in files:
                    yield from self._threads_in(file, dump)
            self.before_joining()
            yield from dump.threads(self.stored, self.on_problem)

    def _threads_in(self, file: Path, dump: RestDump) -> Iterator[Thread]:
        try:
            with file.open("rb") as content:
                for count, record in enumerate(read_records(content), start=1):
                    self.on_record()
                    place = f"{file}: line {record.line}" + (f", record {count}" if count != record.line else "")
                    try:
                        if thread := self._thread(record, place, dump):
                            yield thread
                    except ValueError as error:
                        self.on_problem(f"{place}: {describe_refusal(error)}")
        except OSError as error:
            self.on_problem(f"{file}: {error.strerror}")
        except ValueError as error:
            self.on_problem(f"{file}: {error}")

    def _thread(self, record: Record, place: str, dump: RestDump) -> Thread | None:
        """Returns None for a record of the REST API, which is kept in `dump` until all files have been read."""
        if record.problem:
            raise ValueError(record.problem)
        if not isinstance(record.data, dict):
            raise ValueError("expected a JSON object")
        if "post_stream" in record.data:
            missing = missing_post_ids(record.data)
            thread = thread_from_topic(record.data, self.site)
            if missing:
                held = len(record.data["post_stream"]["posts"])
                self.on_warning(
                    f"{place}: the file holds only {held} of the topic's {held + len(missing)} posts, so its answer "
                    "may be missing; import the forum's address to read whole topics"
                )
            return thread
        if is_rest_record(record.data):
            dump.add(record.data, place)
            return None
        if not {"url", "title"} <= record.data.keys():
            raise ValueError(
                "neither a Discourse topic nor an issue or comment from GitHub's REST API "
                f"or from `gh issue list --json {EXPORT_FIELDS}`"
            )
        return thread_from_export(record.data)


def _is_importable(path: Path) -> bool:
    """Leaves out the binary `._NAME` that macOS puts beside each file on a foreign disk."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith("._") and not path.is_dir()
