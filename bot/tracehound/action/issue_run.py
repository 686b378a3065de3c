"""The Action's work on one issue: read it as it is now, rebuild its memory, and reconcile it."""

import logging
import time
from dataclasses import dataclass
from functools import partial

from tracehound.action.cache import Cache
from tracehound.action.commands import given_commands
from tracehound.action.evidence import Evidence
from tracehound.action.memory import rebuilt_memory
from tracehound.action.writing import NotingTracker, ReactionStore
from tracehound.attachments.reader import GitHubAttachments
from tracehound.github.events import Event
from tracehound.github.failures import OutcomeUnknown, RateLimited
from tracehound.github.workflow import Traces, WorkflowToken
from tracehound.report import Report
from tracehound.search.finder import Viewer
from tracehound.search.similar import SimilarThread
from tracehound.search.storing import thread_store
from tracehound.service.reconcile import Reconciled, reconcile
from tracehound.service.repository_docs import refresh_docs
from tracehound.service.repository_files import refresh_config_and_rules
from tracehound.service.services import Services
from tracehound.service.setups import stored_setup
from tracehound.service.teaching import teach
from tracehound.threads.formats.github_issues import thread_from_api
from tracehound.triage.asides import is_aside
from tracehound.triage.snapshot import Setup, Snapshot

logger = logging.getLogger(__name__)

_ATTEMPTS = 3
_LONGEST_WAIT_SECONDS = 90  # A runner is paid for by the minute, so an hourly limit is not waited out.
_COMMENTS_ON_A_PAGE = 100
_RECENT_SECONDS = 3600  # An earlier comment's run has had its turn.


class IssueBusy(Exception):
    """A command on the issue is yet to be carried out."""


@dataclass(frozen=True)
class IssueRun:
    services: Services
    token: WorkflowToken
    cache: Cache
    has_corpus: bool
    is_dry_run: bool

    def handle(self, number: int, event: Event) -> Reconciled:
        """Each attempt reads the issue afresh, so a post that landed after its time-out is found and not repeated."""
        for _ in range(_ATTEMPTS - 1):
            try:
                return self.bring_up_to_date(number, event, self.read_setup())
            except (OutcomeUnknown, RateLimited) as failure:
                wait = failure.seconds if isinstance(failure, RateLimited) else self.services.settings.settle_seconds
                if wait > _LONGEST_WAIT_SECONDS:
                    raise
                logger.warning("%s; trying again in %.0f s", failure, wait)
                time.sleep(wait)
        return self.bring_up_to_date(number, event, self.read_setup())

    def read_setup(self, *, with_docs: bool = False) -> Setup:
        """The cache has the files as a scheduled run last saw them, so only what has changed is fetched."""
        database = self.services.database
        repository_id = self.cache.repository.id
        contents = self._tracker().contents(before_request=lambda: None)
        refresh_config_and_rules(database, repository_id, contents)
        if with_docs:
            refresh_docs(database, repository_id, contents)
        return stored_setup(database, repository_id)

    def is_dry_with(self, setup: Setup) -> bool:
        return self.is_dry_run or setup.config.mode == "dry-run"

    def bring_up_to_date(self, number: int, event: Event | None, setup: Setup) -> Reconciled:
        """With no event it serves a scheduled run, and raises `IssueBusy` where the issue's own run is yet to come."""
        services = self.services
        repository_id = self.cache.repository.id
        now = services.clock()
        tracker = self._tracker()
        issue = tracker.issue(number, event.issue.id if event and event.issue else None)
        evidence = Evidence(issue, tracker.comments(number), setup, Traces(self.token.connection, tracker.full_name))
        commands = given_commands(evidence, event, tracker.is_maintainer, now)
        if not event and any(command.status is None for command in commands):
            raise IssueBusy
        progress = self.cache.progress()
        is_corpus_whole = self.has_corpus and not progress.is_reading_history
        watched_since = progress.watched_as_of(now)
        memory = rebuilt_memory(evidence, commands, event, watched_since=watched_since, is_corpus_whole=is_corpus_whole)
        is_dry_run = self.is_dry_with(setup)
        store = ReactionStore(evidence, services.settings.replies_per_author_hour, now, is_dry_run=is_dry_run)

        def search(report: Report) -> list[SimilarThread]:
            if event:  # The restored copy of the cache is older than the issue. This change to it is never saved.
                thread = thread_from_api(issue, evidence.listed_comments)
                thread_store(services.database).save_live(repository_id, [thread])
            return services.finder.find(Viewer(repository_id, number), report, setup.config.links)

        done = reconcile(
            Snapshot(tracker.full_name, evidence.conversation, memory, setup, is_dry_run),
            tracker,
            store,
            search if self.has_corpus else None,
            read_attachments=GitHubAttachments(services.settings),
            before_writing=partial(tracker.prepare, evidence),
            teach=partial(teach, services.database, repository_id),
        )
        tracker.delete_doubles(done)
        store.save_at_end(done)
        return done

    def is_aside_on_long_thread(self, event: Event) -> bool:
        """Tells with one request that a "+1" needs no plan, and that it has cancelled no run which did."""
        issue = event.issue
        comment = event.comment
        if not (issue and issue.user and comment and comment.created_at and event.action == "created"):
            return False
        if (issue.comments or 0) <= _COMMENTS_ON_A_PAGE or not is_aside(comment, issue.user.login):
            return False
        recent = self._tracker().comments_since(issue.number, comment.created_at.timestamp() - _RECENT_SECONDS)
        return len(recent) < _COMMENTS_ON_A_PAGE and all(is_aside(other, issue.user.login) for other in recent)

    def _tracker(self) -> NotingTracker:
        return NotingTracker(self.token.connection, self.cache.repository)
