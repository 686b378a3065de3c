"""Reads a repository's history for a command, shows the progress through it, and writes the command's file."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from tracehound.evaluation.history import Moment, walk
from tracehound.report.secrets import printable
from tracehound.search.embeddings import Embedder, ModelUnavailable, load_embedder
from tracehound.settings import Settings
from tracehound.store.database import open_database
from tracehound.threads.importing import SUFFIXES, threads_in
from tracehound.threads.storage import threads_of
from tracehound.threads.thread import Thread, seconds

_FULL_NAME = re.compile(r"\w[\w.-]*/[\w.-]+")
_PROGRESS_SECONDS = 10


def note(text: str) -> None:
    click.echo(printable(text), err=True)


def read_history(settings: Settings, name: str, problems: list[str]) -> list[Thread]:
    """Returns one repository's threads in time order. Records left out are reported, and added to `problems`."""

    def report(problem: str) -> None:
        problems.append(problem)
        note(problem)

    path = Path(name)
    threads = list(threads_in(path, None, report)) if path.exists() else _stored(settings, name)
    if any(thread.state == "topic" and not thread.is_discussion for thread in threads):
        raise click.ClickException(f"{name} holds forum topics, not issues")
    if all(thread.is_discussion for thread in threads):
        raise click.ClickException(f"{name} holds no issues")
    addresses = sorted({thread.source_address for thread in threads})
    if len(addresses) > 1:
        raise click.ClickException(printable(f"{name} holds several repositories ({', '.join(addresses)}); give one"))
    undated = sum(not thread.created_at for thread in threads)
    if undated:
        report(f"{name}: {undated} issues have no creation time, so they come first, in the order of their numbers")
    by_activity = sorted(threads, key=lambda thread: seconds(thread.active_at) or 0)
    latest_copies = {thread.number: thread for thread in by_activity}
    return sorted(latest_copies.values(), key=lambda thread: (seconds(thread.created_at) or 0, thread.number))


def embedder_if_any(settings: Settings) -> Embedder | None:
    try:
        return load_embedder(settings, may_download=True)
    except ModelUnavailable as error:
        note(f"Going on without embeddings: {error}")
        return None


def walk_with_progress(threads: list[Thread], embedder: Embedder | None) -> Iterator[Moment]:
    shown_at = time.monotonic()
    for count, moment in enumerate(walk(threads, embedder), start=1):
        yield moment
        if time.monotonic() - shown_at >= _PROGRESS_SECONDS:
            shown_at = time.monotonic()
            note(f"Replayed {count:,} of {len(threads):,} issues")


def _check_writable(_context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    """Refuses a bad path before minutes of work, not after them."""
    if path and not os.access(path if path.exists() else path.parent, os.W_OK):
        raise click.BadParameter(f"{path} cannot be written")
    return path


output_option = partial(
    click.option, metavar="FILE", type=click.Path(dir_okay=False, path_type=Path), callback=_check_writable
)


def write_text(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise click.ClickException(f"cannot write {path}: {error.strerror}") from None


def _stored(settings: Settings, name: str) -> list[Thread]:
    if not _FULL_NAME.fullmatch(name) or Path(name).suffix.lower() in SUFFIXES:
        raise click.ClickException(f"there is no file {name}")
    if settings.has_database:
        with closing(open_database(settings)) as database:
            if threads := threads_of(database, name):
                return threads
    raise click.ClickException(f"no issues of {name} are stored; first run `tracehound import {name}`")
