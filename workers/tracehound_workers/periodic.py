"""The jobs that recur. To add one, write its function and list it in `periodic_tasks`.

A job runs when a worker starts and then once in each period, on one worker at a time. It does a few seconds'
work, so that a shutdown never waits long, and returns True if more is waiting.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from tracehound.attachments.attachment import AttachmentKind
from tracehound.digest.sending import send_owed
from tracehound.digest.votes import poll_votes
from tracehound.search.storing import embed_some, renew_some_documents, thread_store
from tracehound.service.attachments import read_next_attachment
from tracehound.service.installations import check_installations
from tracehound.service.outdating import outdate_replies
from tracehound.service.recovery import recover_missed_deliveries
from tracehound.service.repository_files import refresh_pushed_files
from tracehound.service.services import Services
from tracehound.settings import Settings
from tracehound.store import inbox
from tracehound.threads.sources.scheduling import sync_next
from tracehound.threads.sources.syncing import Syncer

logger = logging.getLogger(__name__)

# Each has a thread of its own, so a log never waits for another issue's screenshot.
READ_FILES_TASK = "tracehound.read_attached_files"
READ_SCREENSHOTS_TASK = "tracehound.read_screenshots"

_MINUTE = 60
_HOUR = 60 * _MINUTE
_DAY = 24 * _HOUR


@dataclass(frozen=True)
class PeriodicTask:
    name: str  # Operators see this name in `celery inspect` and give it to `celery call`.
    run: Callable[[Services], bool]
    period: float
    makes_jobs_due: bool = False


def periodic_tasks(settings: Settings) -> list[PeriodicTask]:
    return [
        PeriodicTask("tracehound.prune_deliveries", prune_deliveries, _HOUR),
        PeriodicTask("tracehound.recover_deliveries", recover_missed_deliveries, settings.redelivery_seconds),
        PeriodicTask("tracehound.read_pushed_files", refresh_pushed_files, settings.sweep_seconds),
        PeriodicTask("tracehound.check_installations", check_installations, settings.sweep_seconds),
        PeriodicTask("tracehound.sync_sources", sync_sources, settings.sweep_seconds),
        PeriodicTask(READ_FILES_TASK, read_attached_files, settings.sweep_seconds, makes_jobs_due=True),
        PeriodicTask(READ_SCREENSHOTS_TASK, read_screenshots, settings.sweep_seconds, makes_jobs_due=True),
        PeriodicTask("tracehound.outdate_replies", outdate_replies, settings.sweep_seconds, makes_jobs_due=True),
        PeriodicTask("tracehound.embed_threads", embed_threads, 15),
        PeriodicTask("tracehound.read_votes", read_votes, 5 * _MINUTE),
        PeriodicTask("tracehound.send_digests", send_digests, _MINUTE),
    ]


def prune_deliveries(services: Services) -> bool:
    inbox.prune_deliveries(services.database, services.clock() - services.settings.keep_deliveries_days * _DAY)
    return False


def sync_sources(services: Services) -> bool:
    store = thread_store(services.database)
    syncer = Syncer(services.settings, store, services.configured_github, services.clock, _log_skipped)
    return sync_next(syncer)


def read_attached_files(services: Services) -> bool:
    return read_next_attachment(services, AttachmentKind.FILE)


def read_screenshots(services: Services) -> bool:
    return read_next_attachment(services, AttachmentKind.IMAGE)


def embed_threads(services: Services) -> bool:
    """Brings the search documents and their vectors up to date. Each worker's indexes follow SQL by themselves."""
    if renew_some_documents(services.database):
        return True
    embedder = services.finder.embedder
    return embedder is not None and embed_some(services.database, embedder)


def read_votes(services: Services) -> bool:
    github = services.configured_github
    return github is not None and poll_votes(services.database, github, services.clock())


def send_digests(services: Services) -> bool:
    return send_owed(services.settings, services.database, services.clock())


def _log_skipped(problem: str) -> None:
    logger.warning("skipped %s", problem)
