"""`tracehound import` adds threads from files, repositories and forums."""

import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import click

from tracehound.github.app import GitHubApp
from tracehound.report.secrets import printable
from tracehound.search.finder import refresh_indexes
from tracehound.search.storing import thread_store
from tracehound.settings import Settings, load_settings
from tracehound.store.database import open_database
from tracehound.threads.importing import SUFFIXES, FileImport
from tracehound.threads.sources.following import set_shared
from tracehound.threads.sources.listing import list_sources
from tracehound.threads.sources.scheduling import read_to_the_end
from tracehound.threads.sources.syncing import Syncer
from tracehound.threads.sources.targets import parse_target

_PROGRESS_SECONDS = 2


class _Messages:
    def __init__(self) -> None:
        self.has_failed = False
        self._shown_at = time.monotonic()

    def note(self, text: str) -> None:
        click.echo(printable(text), err=True)

    def problem(self, text: str) -> None:
        self.has_failed = True
        self.note(text)

    def progress(self, text: str) -> None:
        if time.monotonic() - self._shown_at >= _PROGRESS_SECONDS:
            self._shown_at = time.monotonic()
            self.note(text)


@click.command("import")
@click.argument("names", metavar="PATH|URL|OWNER/NAME...", nargs=-1, required=True)
@click.option("--share/--no-share", default=None, help="Let every repository's replies link to these sources.")
@click.option("--site", metavar="URL", help="The forum's address, for topics in files that do not show it.")
@click.option(
    "--delay",
    metavar="SECONDS",
    type=click.FloatRange(0, 20),
    help="The wait before each request to a forum, kept for later syncs.  [default: 1]",
)
def import_threads(names: tuple[str, ...], share: bool | None, site: str | None, delay: float | None) -> None:
    """Add threads from files, a GitHub repository or a Discourse forum.

    PATH is a file or a folder of `gh issue list --json` exports, GitHub REST dumps or Discourse topics. OWNER/NAME
    needs TRACEHOUND_GITHUB_TOKEN. URL is a repository, a forum or one category.

    A repository or forum goes on where it stopped, and the service keeps it current. The exit status is 1 if anything
    was skipped.
    """
    settings = load_settings()
    messages = _Messages()
    counts = Counter[str]()
    remote = [name for name in names if _is_remote(settings, name)]
    with closing(open_database(settings)) as database:
        site = site if not site or "://" in site else f"https://{site}"
        store = thread_store(database)
        files = FileImport(store, site, messages.problem, messages.note, messages.progress, counts)
        try:
            files.add([Path(name) for name in names if name not in remote])
        except KeyboardInterrupt:
            messages.problem("Stopped. What was saved stays, and the same command adds the rest.")
            click.echo(_summary(counts))
            sys.exit(1)
        for address in sorted(files.addresses) if share is not None else ():
            try:
                set_shared(database, address, bool(share))
            except ValueError as error:
                messages.problem(str(error))
        addresses = set(files.addresses)
        for name in remote:
            app = GitHubApp.from_settings(settings)
            syncer = Syncer(settings, store, app, time.time, messages.problem, counts)
            try:
                addresses.add(read_to_the_end(syncer, name, share, delay, messages.note))
            except ValueError as error:
                messages.problem(f"{name}: {error}")
            except KeyboardInterrupt:
                messages.problem("Stopped. The same command, or the service, goes on from here.")
                break
        refresh_indexes(settings, database)
        unshared = [s.address for s in list_sources(database) if s.address in addresses and not s.is_shared]
    click.echo(_summary(counts))
    if unshared and share is None:
        messages.note(f"Other repositories' replies use {', '.join(unshared)} only once shared (--share).")
    sys.exit(messages.has_failed)


def _summary(counts: Counter[str]) -> str:
    changes = ["new", "updated", "unchanged", "skipped", *(["removed"] if counts["removed"] else [])]
    return f"Threads: {', '.join(f'{counts[change]} {change}' for change in changes)}."


def _is_remote(settings: Settings, name: str) -> bool:
    """Returns True for a repository or a forum. A mistyped path is refused, so that it is not sent anywhere."""
    is_url = "://" in name
    path = Path(name)
    if not is_url and path.exists():
        return False
    try:
        target = parse_target(settings, name)
    except ValueError as error:
        raise click.ClickException(str(error) if is_url else f"there is no file {name}") from None
    if not is_url and path.suffix.lower() in SUFFIXES:
        raise click.ClickException(f"there is no file {name}")
    if not is_url and target.kind == "forum":
        raise click.ClickException(f"there is no file {name}; a forum's address begins with https://")
    return True
