"""Sends the weekly digest from a scheduled run. The addresses stay out of the cache, the log and the summary."""

import re
from collections.abc import Sequence

from tracehound.action.activity import record_replies
from tracehound.action.issue_run import IssueRun
from tracehound.action.summary import Summary
from tracehound.digest.addresses import clean_address
from tracehound.digest.layout import Layout
from tracehound.digest.mail import as_message, digest_mail, unsubscribe_url
from tracehound.digest.project import project_named
from tracehound.digest.schedule import DEFAULT_SCHEDULE, Period
from tracehound.digest.smtp import MailFailure, Unconfirmed, check_smtp, connected, send_message
from tracehound.digest.summary import summarise
from tracehound.settings import Settings
from tracehound.triage.quoting import code_span


def send_owed_digest(run: IssueRun, recipients: Sequence[str], summary: Summary) -> bool:
    """Returns False if a mail was not sent. The digest is tried again only if it reached nobody."""
    services = run.services
    now = services.clock()
    addresses = _checked(recipients, services.settings, summary)
    if not addresses:
        return False
    progress = run.cache.progress()
    if progress.digest_until is None:  # A cache that was lost may have known of this week's mail.
        try:
            check_smtp(services.settings)
        except MailFailure as failure:
            summary.say(f"The digest cannot be sent: {code_span(str(failure))}.")
            return False
        progress.digest_until = DEFAULT_SCHEDULE.latest(now)
        run.cache.save_progress(progress)
    period = DEFAULT_SCHEDULE.owed(now, 0, [progress.digest_until])
    if not period:
        summary.say("The next digest goes out with the first run after 09:00 UTC on Monday.")
        return True
    repository = run.cache.repository
    project = project_named(services.settings, services.database, repository.full_name, repository.id)
    record_replies(run, project, period)
    layout = Layout(summarise(services.database, project, period), DEFAULT_SCHEDULE.time_zone, knows_only_replies=True)
    if layout.summary.is_empty:
        summary.say("There is nothing new for a digest this week.")
        failures = 0
    else:
        sent = [_send(services.settings, layout, period, address, now, summary) for address in addresses]
        summary.say(f"The digest went to {sum(sent)} of {len(sent)} addresses.")
        failures = sent.count(False)
    if failures < len(addresses):
        progress.digest_until = period.end
        run.cache.save_progress(progress)
    return not failures


def _checked(recipients: Sequence[str], settings: Settings, summary: Summary) -> list[str]:
    """A mistake shows on the first run, and not only on Monday."""
    given = {"digest-to": recipients, "smtp-url": settings.smtp_url, "mail-from": settings.mail_from}
    missing = [f"`{name}`" for name, value in given.items() if not value]
    if missing:
        summary.say(f"The digest also needs {' and '.join(missing)}.")
        return []
    addresses = []
    for position, recipient in enumerate(recipients, start=1):
        try:
            addresses.append(clean_address(recipient))
        except ValueError:
            summary.say(f"Entry {position} of `digest-to` is not a mail address, so no digest is sent.")
            return []
    return list(dict.fromkeys(addresses))


def _send(settings: Settings, layout: Layout, period: Period, address: str, now: float, summary: Summary) -> bool:
    name = layout.summary.project.name
    try:
        mail = digest_mail(layout, unsubscribe_url(settings, name, address, None))
        with connected(settings) as client:
            send_message(client, as_message(settings, mail, address, now, identity=f"{name} {address} {period.end}"))
    except MailFailure as failure:
        summary.say(f"A mail failed: {code_span(re.sub(re.escape(address), '…', str(failure), flags=re.IGNORECASE))}.")
        return isinstance(failure, Unconfirmed)
    return True
