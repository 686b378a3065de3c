"""The run that a schedule starts. It alone can write the cache, so all that later runs share is done here."""

import time
from collections.abc import Sequence

from tracehound.action.corpus import prepare_search, read_threads
from tracehound.action.issue_run import IssueRun
from tracehound.action.lessons import learn_from_commands
from tracehound.action.mailing import send_owed_digest
from tracehound.action.summary import Summary
from tracehound.action.updating import update_replies
from tracehound.search.finder import refresh_indexes

# Together they leave a job of 30 minutes the time to install and to save the cache.
_READING_SECONDS = 600
_EMBEDDING_SECONDS = 600


def run_scheduled(run: IssueRun, recipients: Sequence[str], summary: Summary) -> bool:
    """Returns False if a part of the work failed. What the other parts did is in the cache all the same."""
    services = run.services
    setup = run.read_setup(with_docs=True)
    summary.say_problems(setup)
    is_dry_run = run.is_dry_with(setup)
    _note_run(run, is_dry_run)
    try:
        reading = read_threads(services, run.cache.repository.id, summary, time.monotonic() + _READING_SECONDS)
        prepare_search(services, summary, time.monotonic() + _EMBEDDING_SECONDS)
        if reading.is_complete:
            learn_from_commands(run, setup)
        refresh_indexes(services.settings, services.database)
        if reading.is_complete and not is_dry_run:
            update_replies(run, setup, summary)
        is_mailed = True
        if (recipients or services.settings.smtp_url) and reading.is_complete:
            is_mailed = send_owed_digest(run, recipients, summary)
    finally:
        run.cache.compact()
    return is_mailed and not reading.has_failed


def _note_run(run: IssueRun, is_dry_run: bool) -> None:
    """An issue that was opened during a dry run is history afterwards."""
    now = run.services.clock()
    progress = run.cache.progress()
    progress.watched_since = None if is_dry_run else progress.watched_as_of(now) or int(now)  # GitHub has seconds.
    progress.ran_at = now
    run.cache.save_progress(progress)
