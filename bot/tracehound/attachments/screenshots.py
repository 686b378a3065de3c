"""Reads a screenshot's text with RapidOCR, on this machine."""

import re
from importlib.util import find_spec

from tracehound.attachments.attachment import MAX_BYTES, Contents, Unread, Unreadable
from tracehound.report.credentials import mask_credentials

_IMAGE_MAGIC = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)


def can_read_screenshots() -> bool:
    return find_spec("rapidocr") is not None


def is_image(content: bytes) -> bool:
    return bool(_IMAGE_MAGIC.match(content))


def read_screenshot(content: bytes) -> Contents:
    """Raises `Unreadable`. A picture that shows no program's output, such as a plot or a photo, has no contents."""
    if len(content) > MAX_BYTES:
        raise Unreadable(Unread.TOO_LARGE)
    if not is_image(content):
        raise Unreadable(Unread.NOT_AN_IMAGE)
    if not can_read_screenshots():
        raise Unreadable(Unread.NO_OCR)
    from tracehound.attachments.ocr import text_boxes_in  # It needs the extra, and takes a second to import.
    from tracehound.attachments.screen import screen_text, shows_output

    boxes = text_boxes_in(content)
    return Contents(log=mask_credentials(screen_text(boxes))) if shows_output(boxes) else Contents()
