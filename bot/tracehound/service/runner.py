"""Runs the next job that is due, and decides what each kind of failure means for it."""

import logging
from collections.abc import Callable

from sqlalchemy import delete

from tracehound.backoff import HeldBack, backoff_seconds
from tracehound.github.failures import REPLICA_LAG_SECONDS, Deleted, Forbidden, GitHubFailure, NotFound, RateLimited
from tracehound.logs import log_fields
from tracehound.service.attachments import AttachmentsQueued
from tracehound.service.issue_job import work_on_issue
from tracehound.service.jobs import Job, LeaseLost, claim_job
from tracehound.service.services import Services
from tracehound.store.tables import AttachmentRow, FindingRow
from tracehound.threads.storage import forget_issue
from tracehound.triage.silence import Outcome, Silence

logger = logging.getLogger(__name__)

# By default, waits double from 2.5 seconds to 21 minutes, so a job is parked after some five hours.
MAX_ATTEMPTS = 24
_LONGEST_WAIT_FACTOR = 512
_LONGEST_WAIT_FOR_ATTACHMENTS = 600  # Whoever reads them makes the job due sooner.
_REFUSALS = (Silence.ARCHIVED, Silence.LOCKED, Silence.SUSPENDED)  # GitHub's message holds the very word.


def run_next_job(
    services: Services, wake_worker: Callable[[], None] = lambda: None, wake_readers: Callable[[], None] = lambda: None
) -> bool:
    """Returns True if there was a job. Another worker is woken for whatever else is due.

    `wake_readers` is called when the job has queued attachments.
    """
    job = claim_job(services.database, services.settings.lease_seconds, services.clock)
    if not job:
        return False
    wake_worker()
    with log_fields(issue=f"{job.repository.full_name}#{job.issue.number}", delivery=job.issue.last_delivery):
        try:
            if job.issue.attempts > MAX_ATTEMPTS:
                logger.error("%s after %d attempts: %s", Outcome.FAILED, MAX_ATTEMPTS, job.issue.last_error)
                job.park()
            else:
                _attempt(services, job, wake_readers)
        except LeaseLost:
            logger.warning("another worker took over")
    return True


def _attempt(services: Services, job: Job, wake_readers: Callable[[], None]) -> None:
    try:
        logger.info("%s", work_on_issue(services, job))
    except NotFound as failure:
        if _may_be_replica_lag(job, failure):
            _try_again(services, job, failure)
        else:
            logger.info("%s (%s)", Silence.GONE, failure)
            _forget(job)
    except Forbidden as failure:
        reason = next((reason for reason in _REFUSALS if reason in str(failure).lower()), Silence.FORBIDDEN)
        logger.info("%s (%s)", reason, failure)
        with job.finishing(reason) as (_, row):
            row.last_error = str(failure)
    except AttachmentsQueued as queued:
        job.wait_to_be_requested(str(queued), _LONGEST_WAIT_FOR_ATTACHMENTS)
        wake_readers()
    except HeldBack as held:
        job.hold(held)
    except RateLimited as limit:
        logger.warning("%s", limit)
        job.hold_for_limit(limit)
    except LeaseLost:
        raise
    except Exception as error:
        _try_again(services, job, error)


def _may_be_replica_lag(job: Job, failure: NotFound) -> bool:
    """Returns True for a 404 soon after `opened`, unless the issue has been read before."""
    opened_at = job.issue.opened_delivery_at
    if isinstance(failure, Deleted) or opened_at is None or job.issue.outcome not in (None, Silence.GONE):
        return False
    return job.clock() < opened_at + REPLICA_LAG_SECONDS


def _try_again(services: Services, job: Job, error: Exception) -> None:
    is_expected = isinstance(error, GitHubFailure)
    why = str(error) if is_expected else type(error).__name__
    logger.warning("attempt %d failed: %s", job.issue.attempts, why, exc_info=not is_expected)
    first = services.settings.retry_seconds
    wait = backoff_seconds(job.issue.attempts, first=first, longest=first * _LONGEST_WAIT_FACTOR)
    job.try_again(job.clock() + wait, why)


def _forget(job: Job) -> None:
    forget_issue(job.database, job.issue.repository_id, job.issue.number)
    with job.finishing(Silence.GONE) as (session, row):
        row.quoted_words = None
        row.title = None
        row.reply_body = None
        session.execute(delete(AttachmentRow).filter_by(issue_id=row.id))
        session.execute(delete(FindingRow).filter_by(issue_id=row.id))
