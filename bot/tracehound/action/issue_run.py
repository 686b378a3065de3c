"""The Action's work on one issue: read it as it is now, rebuild its memory, and reconcile it."""

import logging
import time
from dataclasses import dataclass

from tracehound.action.cache import Cache
from tracehound.action.commands import given_commands
from tracehound.action.evidence import Evidence
from tracehound.action.memory import rebuilt_memory
from tracehound.action.writing import NotingTracker, ReactionStore
from tracehound.attachments.reader import GitHubAttachments
from tracehound.github.events import Event
from tracehound.github.failures import OutcomeUnknown, RateLimited
from tracehound.github.workflow import WORKFLOW_LOGIN, Traces, WorkflowToken
from tracehound.report import Report
from tracehound.search.finder import Viewer
from tracehound.search.similar import SimilarThread
from tracehound.search.storing import thread_store
from tracehound.service.reconcile import Reconciled, reconcile
from tracehound.service.repository_files import refresh_repository_files
from tracehound.service.services import Services
from tracehound.service.setups import stored_setup
from tracehound.threads.formats.github_issues import thread_from_api
from tracehound.triage.conversation import Conversation
from tracehound.triage.snapshot import Setup, Snapshot

logger = logging.getLogger(__name__)

_ATTEMPTS = 3
_LONGEST_WAIT_SECONDS = 90  # A runner is paid for by the minute, so an hourly limit is not waited out.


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
                return self._attempt(number, event)
            except (OutcomeUnknown, RateLimited) as failure:
                wait = failure.seconds if isinstance(failure, RateLimited) else self.services.settings.settle_seconds
                if wait > _LONGEST_WAIT_SECONDS:
                    raise
                logger.warning("%s; trying again in %.0f s", failure, wait)
                time.sleep(wait)
        return self._attempt(number, event)

    def read_setup(self) -> Setup:
        """The cache has the files as a scheduled run last saw them, so only what has changed is fetched."""
        repository = self.cache.repository
        contents = self._tracker().contents(before_request=lambda: None)
        refresh_repository_files(self.services.database, repository.id, contents)
        return stored_setup(self.services.database, repository.id)

    def bring_up_to_date(self, number: int, event: Event | None, setup: Setup) -> Reconciled:
        services = self.services
        repository = self.cache.repository
        now = services.clock()
        tracker = self._tracker()
        issue = tracker.issue(number, event.issue.id if event and event.issue else None)
        comments = tracker.comments(number)
        evidence = Evidence(issue, comments, setup, Traces(self.token.connection, tracker.full_name))
        conversation = Conversation(issue, evidence.comments, WORKFLOW_LOGIN, setup.config.command)
        commands = given_commands(evidence, event, tracker.is_maintainer, now)
        watched_since = self.cache.progress().watched_as_of(now)
        memory = rebuilt_memory(
            evidence, conversation, commands, event, watched_since=watched_since, has_corpus=self.has_corpus
        )
        is_dry_run = self.is_dry_run or setup.config.mode == "dry-run"
        store = ReactionStore(evidence, services.settings.replies_per_author_hour, now, is_dry_run=is_dry_run)

        def search(report: Report) -> list[SimilarThread]:
            if event:  # The cache may be older than the issue. Only a scheduled run's copy is kept, and that has it.
                thread_store(services.database).save_live(repository.id, [thread_from_api(issue, comments)])
            return services.finder.find(Viewer(repository.id, number), report, setup.config.links)

        done = reconcile(
            Snapshot(tracker.full_name, conversation, memory, setup, is_dry_run),
            tracker,
            store,
            search if self.has_corpus else None,
            read_attachments=GitHubAttachments(services.settings),
            before_writing=lambda snapshot, plan: tracker.prepare(evidence, snapshot, plan),
        )
        tracker.delete_doubles(done)
        store.save_at_end(done)
        return done

    def _attempt(self, number: int, event: Event) -> Reconciled:
        return self.bring_up_to_date(number, event, self.read_setup())

    def _tracker(self) -> NotingTracker:
        return NotingTracker(self.token.connection, self.cache.repository)
