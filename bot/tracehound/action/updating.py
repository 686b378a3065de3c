"""Brings replies up to date when their problem's answer, the repository's own rule or its docs have changed."""

from contextlib import suppress

from tracehound.action.activity import reply_in
from tracehound.action.corpus import RESERVE
from tracehound.action.issue_run import IssueBusy, IssueRun
from tracehound.action.summary import Summary
from tracehound.github.failures import Forbidden, NotFound
from tracehound.service.watching import Watcher, files_hash
from tracehound.threads.addresses import own_source
from tracehound.threads.thread import Thread
from tracehound.triage.markers import MARKER, known_key, paragraphs_of
from tracehound.triage.snapshot import Setup

_MOST_UPDATES = 40  # Each takes some three writes, so most of the 500 that GitHub allows in an hour stay free.

_Hashes = tuple[str, str | None]


def update_replies(run: IssueRun, setup: Setup, summary: Summary) -> None:
    """A reply that is new to the cache is checked too, since its own run saw an older corpus."""
    progress = run.cache.progress()
    present = _present_hashes(run, setup, progress.checked)
    progress.checked = {number: hashes for number, hashes in progress.checked.items() if number in present}
    outdated = [number for number in present if present[number] != progress.checked.get(number)]
    updates = 0
    try:
        for number in outdated:
            if updates == _MOST_UPDATES or not run.token.has_requests_beyond(RESERVE):
                summary.say("More replies are to be checked, which the next run does.")
                break
            with suppress(IssueBusy):
                updates += _update(run, number, setup)
                progress.checked[number] = present[number]
    finally:
        run.cache.save_progress(progress)
    if updates:
        summary.say(f"Replies brought up to date: {updates}.")


def _update(run: IssueRun, number: int, setup: Setup) -> bool:
    try:
        return bool(run.bring_up_to_date(number, None, setup).plan.actions)
    except (NotFound, Forbidden):  # The issue has gone or is locked, and the others are not to wait for it.
        return False


def _present_hashes(run: IssueRun, setup: Setup, checked: dict[int, _Hashes]) -> dict[int, _Hashes]:
    """Asks GitHub nothing. A rule that is gone changes no hash, since a slip in its file would take replies away."""
    hashes = {}
    with run.services.database.reading() as session:
        source = own_source(session, run.cache.repository.id)
        if not source:
            return {}
        watcher = Watcher(session.connection(), source.id)
        for thread in filter(_may_change, run.cache.threads_with(MARKER)):
            own_words = [post.body for post in thread.replies if thread.author and post.author == thread.author]
            report = setup.rulebook.read(thread.title, "\n\n".join([thread.body, *own_words]))
            answers = watcher.of_report(report.root, thread.number).columns["answers_hash"]
            files = files_hash(setup.rulebook.match(report), next(iter(setup.docs.showing(report)), None))
            _, earlier_files = checked.get(thread.number, (None, None))
            hashes[thread.number] = (str(answers), files or earlier_files)
    return hashes


def _may_change(thread: Thread) -> bool:
    """On a closed issue, only a quotation follows its comment."""
    reply = reply_in(thread)
    return reply is not None and (thread.state == "open" or any(map(known_key, paragraphs_of(reply.body))))
