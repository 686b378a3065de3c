"""Chooses which of an issue's attachments are read."""

from tracehound.attachments.attachment import MAX_OF_A_KIND, AttachmentKind, AttachmentReader, Reading, Unread
from tracehound.attachments.merging import shows_root_error
from tracehound.report import Kind, Report
from tracehound.rulebook import Rulebook
from tracehound.triage.config import Config
from tracehound.triage.conversation import Conversation


def readings_of(
    conversation: Conversation, rulebook: Rulebook, config: Config, read: AttachmentReader
) -> tuple[Reading, ...]:
    """Returns a reading for each attachment. Files come first, since a log that has the error spares the images."""
    readings: list[Reading] = []
    switches = {AttachmentKind.FILE: config.attachments.logs, AttachmentKind.IMAGE: config.attachments.screenshots}
    for kind, is_on in switches.items():
        attachments = [attachment for attachment in conversation.attachments if attachment.kind is kind]
        if not attachments:
            continue
        reason = _reason_to_read_no_more(conversation.reports(rulebook, readings)[0]) if is_on else Unread.SWITCHED_OFF
        if reason:
            readings += [Reading(attachment, unread=reason) for attachment in attachments]
        else:
            readings += read(attachments[:MAX_OF_A_KIND])
            readings += [Reading(attachment, unread=Unread.TOO_MANY) for attachment in attachments[MAX_OF_A_KIND:]]
    return tuple(readings)


def _reason_to_read_no_more(report: Report) -> Unread | None:
    if shows_root_error(report):
        return Unread.NOT_NEEDED
    return Unread.FEATURE_REQUEST if report.kind is Kind.FEATURE else None
