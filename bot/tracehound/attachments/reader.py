"""Fetches and reads attachments. It needs no database, so the App and the Action share it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from tracehound.attachments.attachment import Attachment, AttachmentKind, Contents, Reading, Unread, Unreadable
from tracehound.attachments.fetching import download, is_attachment_address
from tracehound.attachments.files import read_file
from tracehound.attachments.screenshots import can_read_screenshots, read_screenshot
from tracehound.github.registration import site_url_of
from tracehound.settings import Settings

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class GitHubAttachments:
    """An `AttachmentReader` that does the work at once, in the caller's thread."""

    settings: Settings

    def __call__(self, attachments: Sequence[Attachment]) -> list[Reading]:
        return [self.read(attachment) for attachment in attachments]

    def read(self, attachment: Attachment) -> Reading:
        try:
            return Reading(attachment, self._contents(attachment))
        except Unreadable as unreadable:
            return Reading(attachment, unread=unreadable.reason)
        except Exception:  # Whatever a stranger's file does to a decoder, it costs only that file's contents.
            logger.exception("could not read an attached %s", attachment.kind)
            return Reading(attachment, unread=Unread.FAILED)

    def reason_not_to_fetch(self, attachment: Attachment) -> Unread | None:
        if not is_attachment_address(attachment.url, self._site_url):
            return Unread.NOT_GITHUB
        if attachment.kind is AttachmentKind.IMAGE and not can_read_screenshots():
            return Unread.NO_OCR
        return None

    @property
    def _site_url(self) -> str:
        return site_url_of(self.settings.github_api_url)

    def _contents(self, attachment: Attachment) -> Contents:
        if reason := self.reason_not_to_fetch(attachment):
            raise Unreadable(reason)
        content = download(attachment.url, self._site_url, self.settings.request_timeout)
        if attachment.kind is AttachmentKind.IMAGE:
            return read_screenshot(content)
        return read_file(attachment.name, content)
