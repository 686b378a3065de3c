"""Says in plain words why an issue has no reply or why its work waits, and what the operator can do about it."""

import time

from tracehound.store.tables import FindingRow, IssueRow, RepositoryRow
from tracehound.triage.config import Config
from tracehound.triage.silence import Ending, Outcome, Silence, ending_named
from tracehound.web.pages.markup import sentence
from tracehound.web.pages.standing import (
    BAD_CONFIG,
    MODES,
    NO_PERMISSION,
    OVERDUE_SECONDS,
    RESUME,
    SUSPENDED,
    Explanation,
    Standing,
)

_ASK = "A maintainer can ask for a reply by commenting `{command}`."
_RETRY = "Then retry the job."
_CHANGE_CONFIG = "The config is `.github/tracehound.yml` in the repository."
_HISTORY = "It was opened before the App was installed or while deliveries were lost, or it was moved here."
_NEXT_STEPS: dict[Ending, str] = {
    Silence.NOT_A_BUG_REPORT: "",
    Silence.NOTHING_TO_ADD: "`{command} explain` on the issue shows what was read.",
    Silence.MUTED: "`{command} unmute` ends that.",
    Silence.SKIPPED_LABEL: "See `skip.labels` in `.github/tracehound.yml`. " + _ASK,
    Silence.SKIPPED_AUTHOR: "See `skip.authors` in `.github/tracehound.yml`. " + _ASK,
    Silence.BAD_CONFIG: f"{BAD_CONFIG.next_step} {_ASK}",
    Silence.SUSPENDED: f"{SUSPENDED.next_step} {_RETRY}",
    Silence.ARCHIVED: f"Unarchive it on GitHub. {_RETRY}",
    Silence.LOCKED: "Once it is unlocked, a maintainer can ask for a reply by commenting `{command}`.",
    Silence.GONE: "",
}
_FROM_DIAGNOSIS = (Silence.NOTHING_TO_ADD, Silence.NOT_A_BUG_REPORT)


def explain_wait(issue: IssueRow, repository: RepositoryRow, standing: Standing) -> Explanation | None:
    """Returns why the work on an issue has not been done yet. It follows the conditions of `claim_job`."""
    now = time.time()
    if issue.due_at is None or (issue.outcome and not issue.last_error and issue.due_at > now):
        return None  # At most a second look is planned.
    if issue.lease_until >= now:
        return Explanation("A worker is at it now.")
    if not standing.has_app:
        return standing.obstacle
    if standing.is_dry_run and issue.is_held and not issue.is_retracted:
        steps = "Go live and resume" if standing.is_paused else "Go live"
        return Explanation("A pause held it before the dry run began, so it waits.", f"{steps}, and it goes on.")
    if standing.is_paused and (issue.is_retracted or not standing.is_dry_run):
        is_rehearsed = issue.answered_outcome == Silence.DRY_RUN
        rehearsed = " It came during a dry run, so it will get no reply unasked." if is_rehearsed else ""
        return Explanation(f"Work is paused.{rehearsed}", RESUME)
    if repository.held_until > now:
        return Explanation("It waits for a rate limit.", until=max(repository.held_until, issue.due_at))
    if issue.due_at > now and issue.attempts:
        return Explanation("The last attempt failed.", until=issue.due_at)
    if issue.due_at > now:
        return Explanation(sentence(issue.last_error or "it waits"), until=issue.due_at)
    if max(issue.due_at, repository.held_until) < now - OVERDUE_SECONDS:
        return Explanation("It is overdue.", "If the queue does not shrink, check that a worker is running.")
    return Explanation("It is queued for the next free worker.")


def explain_ending(issue: IssueRow, finding: FindingRow | None, config: Config) -> Explanation | None:
    """Returns why the last run left no reply, or did not finish."""
    outcome = ending_named(issue.outcome)
    posted = "The reply was posted, but the rest was not done. " if issue.reply_body else ""
    if outcome is Outcome.FAILED:
        return Explanation(f"{posted}Every attempt failed.", f"Mend what the error names. {_RETRY}")
    if outcome is Silence.FORBIDDEN and "not accessible" in (issue.last_error or ""):
        return Explanation(posted + NO_PERMISSION.reason, f"{NO_PERMISSION.next_step} {_RETRY}")
    if outcome is Silence.FORBIDDEN:
        return Explanation(f"{posted}GitHub refused a request.", f"`tracehound doctor` checks the App. {_RETRY}")
    switched_off = finding.switched_off if finding else None
    return explain_outcome(outcome, config, switched_off or []) if outcome else None


def explain_outcome(outcome: Ending, config: Config, switched_off: list[str]) -> Explanation | None:
    ask = _ASK.format(command=config.command)
    if isinstance(outcome, Outcome):
        return Explanation(" ".join(switched_off)) if switched_off else _labels_only(outcome)
    if switched_off and outcome in _FROM_DIAGNOSIS:
        is_in_config = any("the config" in reason for reason in switched_off)
        return Explanation(" ".join(switched_off), _CHANGE_CONFIG if is_in_config else "See the rule under Rules.")
    if outcome is Silence.HISTORY:
        return Explanation(_HISTORY, ask)
    if outcome is Silence.ON_COMMAND:
        return Explanation(MODES["on-command"].reason, ask)
    if outcome is Silence.DRY_RUN and config.mode == "dry-run":
        return MODES["dry-run"]
    if outcome is Silence.DRY_RUN:
        return Explanation("It came during a dry run, so it gets no reply unasked.", f"Outside a dry run, a{ask[1:]}")
    return Explanation(sentence(outcome.meaning), _NEXT_STEPS.get(outcome, _ASK).format(command=config.command))


def _labels_only(outcome: Outcome) -> Explanation | None:
    return MODES["labels-only"] if outcome is Outcome.LABELLED else None
