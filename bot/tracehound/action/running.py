"""Handles the one event that a workflow's run is for."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tracehound.action.cache import Cache
from tracehound.action.issue_run import IssueRun
from tracehound.action.summary import Summary
from tracehound.action.variables import Variables
from tracehound.github.events import Uninteresting
from tracehound.github.failures import Forbidden, NotFound
from tracehound.github.history import identify
from tracehound.github.payloads import Repository
from tracehound.github.workflow import WorkflowToken
from tracehound.search.finder import ThreadFinder
from tracehound.service.services import Services
from tracehound.settings import BadSettings, Settings
from tracehound.store.database import open_database
from tracehound.triage.silence import Silence

_NO_CACHE = (
    "There is no cache of earlier threads, so this run answers from rules alone. "
    "A scheduled run builds it; start one now with “Run workflow”."
)


def run_action(settings: Settings, variables: Variables, recipients: Sequence[str], *, is_dry_run: bool) -> bool:
    """Returns False if a part of the work failed, which the summary then names."""
    summary = Summary(variables.summary_path)
    if variables.is_about_issue:
        _run_for_issue(settings, variables, summary, is_dry_run)
        return True
    if not variables.is_scheduled:
        summary.say(f"There is nothing to do on the event `{variables.event_name}`.")
        return True
    from tracehound.action.scheduled_run import run_scheduled  # An issue's run is spared its imports.

    token = WorkflowToken(settings, variables.token)
    repository = identify(token.connection, variables.repository, None)
    with _opened(settings, token, repository, is_dry_run) as run:
        return run_scheduled(replace(run, has_corpus=True), recipients, summary)


def _run_for_issue(settings: Settings, variables: Variables, summary: Summary, is_dry_run: bool) -> None:
    try:
        event = variables.issue_event()
    except Uninteresting as passed_over:
        summary.say(f"There is nothing to do: `{passed_over}`.")
        return
    assert event.issue
    with ExitStack() as stack:
        if not _has_usable_cache(settings, summary):  # What one issue's run stores must not pass for a corpus later.
            settings = settings.model_copy(update={"data_dir": Path(stack.enter_context(TemporaryDirectory()))})
        if "github_write_interval" not in settings.model_fields_set:  # GitHub asks for pauses only among many writes.
            settings = settings.model_copy(update={"github_write_interval": 0})
        token = WorkflowToken(settings, variables.token)
        run = stack.enter_context(_opened(settings, token, event.repository, is_dry_run))
        if not run.has_corpus:
            summary.say(_NO_CACHE)
        try:
            if run.is_aside_on_long_thread(event):
                summary.say("There is nothing to do: the comment has no bearing on the reply.")
                return
            done = run.handle(event.issue.number, event)
        except NotFound:
            summary.say_outcome(Silence.GONE)
        except Forbidden as failure:
            reason = next((reason for reason in (Silence.ARCHIVED, Silence.LOCKED) if reason in str(failure)), None)
            if not reason:
                raise
            summary.say_outcome(reason)
        else:
            summary.say_problems(done.snapshot.setup)
            summary.say_result(done)


def _has_usable_cache(settings: Settings, summary: Summary) -> bool:
    """A damaged cache, or one from a newer Tracehound, costs a reply only its links."""
    if not settings.has_database:
        return False
    try:
        open_database(settings).close()
    except BadSettings as fault:
        summary.say(f"The cache cannot be used: {fault}. Delete its entries under Actions, Caches.")
        return False
    return True


@contextmanager
def _opened(settings: Settings, token: WorkflowToken, repository: Repository, is_dry_run: bool) -> Iterator[IssueRun]:
    with closing(open_database(settings)) as database, closing(ThreadFinder(settings, database)) as finder:
        cache = Cache(database, repository)
        cache.note_repository()
        services = Services(settings, database, token, finder, time.time)
        yield IssueRun(services, token, cache, cache.has_corpus(), is_dry_run)
