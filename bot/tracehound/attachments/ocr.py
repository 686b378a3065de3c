"""Finds and recognises the lines of text in a picture. Only this module needs the extra `screenshots`."""

import io
from functools import cache

import numpy as np
from PIL import Image, UnidentifiedImageError
from rapidocr import RapidOCR

from tracehound.attachments.attachment import MAX_PIXELS, Unread, Unreadable

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def text_in(content: bytes) -> str:
    found = _engine()(np.asarray(_opened(content)))
    return "\n".join(getattr(found, "txts", None) or ())


@cache
def _engine() -> RapidOCR:
    threads = "EngineConfig.onnxruntime.intra_op_num_threads"
    return RapidOCR(params={"Global.use_cls": False, "Global.log_level": "error", threads: 1})


def _opened(content: bytes) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(content), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Unreadable(Unread.TOO_MANY_PIXELS)
        return image.convert("RGB")
    except Image.DecompressionBombError:
        raise Unreadable(Unread.TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise Unreadable(Unread.NOT_AN_IMAGE) from None
    except (OSError, ValueError, SyntaxError):
        raise Unreadable(Unread.DAMAGED) from None
