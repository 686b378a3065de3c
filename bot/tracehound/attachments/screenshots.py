"""Reads a screenshot's text with RapidOCR, on this machine."""

import re
from collections.abc import Sequence
from importlib.util import find_spec

from tracehound.attachments.attachment import MAX_BYTES, Contents, Unread, Unreadable
from tracehound.attachments.screen import TextBox, screen_text
from tracehound.report.credentials import mask_credentials

_IMAGE_MAGIC = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)
_PRINTED_FAILURE = re.compile(r"Traceback|[A-Za-z](?:Error|Exception) ?:")
_TICK = re.compile(r"[-−+]?[\d.,e ]+[kKM%]?[- ]*")
_LEAST_TICKS = 5
_LEAST_TICK_SHARE = 0.4
_LEAST_LINE_CHARS = 16


def can_read_screenshots() -> bool:
    return find_spec("rapidocr") is not None


def is_image(content: bytes) -> bool:
    return bool(_IMAGE_MAGIC.match(content))


def read_screenshot(content: bytes) -> Contents:
    """Raises `Unreadable`. A picture that shows no program's output, such as a plot or a photo, has no contents."""
    if len(content) > MAX_BYTES:
        raise Unreadable(Unread.TOO_LARGE)
    if not can_read_screenshots():
        raise Unreadable(Unread.NO_OCR)
    from tracehound.attachments.ocr import text_boxes_in  # It needs the extra, and takes a second to import.

    boxes = text_boxes_in(content)
    return Contents(log=mask_credentials(screen_text(boxes))) if _shows_output(boxes) else Contents()


def _shows_output(boxes: Sequence[TextBox]) -> bool:
    """A plot's text is mostly the numbers on its axes, and a photo's is a word here and there."""
    if any(_PRINTED_FAILURE.search(box.text) for box in boxes):
        return True
    ticks = sum(bool(_TICK.fullmatch(box.text)) for box in boxes)
    is_plot = ticks >= max(_LEAST_TICKS, _LEAST_TICK_SHARE * len(boxes))
    return not is_plot and any(len(box.text) >= _LEAST_LINE_CHARS for box in boxes)
