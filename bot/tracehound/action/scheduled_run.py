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
    try:
        return _do_work(run, recipients, summary)
    finally:
        run.services.finder.close()  # Its lock would make the next line build a second copy of the indexes.
        refresh_indexes(run.services.settings, run.services.database)
        run.cache.compact()


def _do_work(run: IssueRun, recipients: Sequence[str], summary: Summary) -> bool:
    services = run.services
    setup = run.read_setup(with_docs=True)
    summary.say_problems(setup)
    run.cache.note_run(services.clock(), is_dry_run=run.is_dry_with(setup))
    synced = read_threads(services, run.cache.repository.id, summary, time.monotonic() + _READING_SECONDS)
    prepare_search(services, summary, time.monotonic() + _EMBEDDING_SECONDS)
    if not synced.is_complete:
        return not synced.has_failed
    run.cache.note_end_of_history()
    learn_from_commands(run, setup)
    if not run.is_dry_with(setup):
        update_replies(run, setup, summary)
    is_mail_set = bool(recipients or services.settings.smtp_url)
    has_mail_failed = is_mail_set and not send_owed_digest(run, recipients, summary)
    return not (synced.has_failed or has_mail_failed)
