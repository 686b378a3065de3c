"""Reads a screenshot's text with RapidOCR, on this machine."""

from importlib.util import find_spec

from tracehound.attachments.attachment import MAX_BYTES, Contents, Unread, Unreadable
from tracehound.report.credentials import mask_credentials


def can_read_screenshots() -> bool:
    return find_spec("rapidocr") is not None


def read_screenshot(content: bytes) -> Contents:
    """Raises `Unreadable`. A picture that shows no program's output, such as a plot or a photo, has no contents."""
    if len(content) > MAX_BYTES:
        raise Unreadable(Unread.TOO_LARGE)
    if not can_read_screenshots():
        raise Unreadable(Unread.NO_OCR)
    from tracehound.attachments.ocr import text_in  # It needs the extra, and takes a second to import.

    return Contents(log=mask_credentials(text_in(content)))
