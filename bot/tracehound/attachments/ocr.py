"""Finds and recognises the lines of text in a picture. Only this module needs the extra `screenshots`."""

import io
import math
import warnings
from dataclasses import replace
from functools import cache
from typing import cast

import numpy as np
from PIL import Image, ImageOps
from rapidocr import RapidOCR

from tracehound.attachments.attachment import MAX_PIXELS, Unread, Unreadable
from tracehound.attachments.screen import TextBox, whole_runs

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # Our own limit is lower.

# Finding text costs some two CPU seconds a megapixel. A large picture has large letters, and can be shrunk for it.
_USUAL_PIXELS = 1_000_000
_LEAST_USUAL_SCALE = 0.55
_MOST_PIXELS = 3_000_000
_MOST_SIDE = 4000
_MARGIN = 16  # Text that touches the edge is missed.

_LINE_HEIGHT = 48  # The model takes this height.
_SQUEEZE = 0.7  # Recognising costs time by the width, and a terminal's letters are wider than the model needs.
_REACH = 0.4  # A line's area often stops short of its last comma or quote, by up to this share of its height.
_MOST_LINE_WIDTH = 8000
_MOST_TOTAL_WIDTH = 90_000  # This is some 6,000 letters, or 15 CPU seconds.
_LEAST_WIDTH = 320  # The model pads a shorter line to this width.
_LEAST_CONFIDENCE = 0.6


def text_boxes_in(content: bytes) -> list[TextBox]:
    """Errors come last, so where a picture has more text than there is time for, its lower part is read."""
    image = _opened(content)
    boxes = []
    budget = _MOST_TOTAL_WIDTH
    for area in reversed(whole_runs(_areas_of_text(image))):
        line = _line_image(image, area)
        budget -= max(line.width, _LEAST_WIDTH)
        if budget < 0:
            break
        text = _recognised(line)
        if text:
            boxes.append(replace(area, text=text))
    return boxes


def _opened(content: bytes) -> Image.Image:
    """The size is in the header, so a picture that is too large is refused before it is decoded."""
    try:
        image = Image.open(io.BytesIO(content), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Unreadable(Unread.TOO_MANY_PIXELS)
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise Unreadable(Unread.TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise Unreadable(Unread.DAMAGED) from None
    # On grey, both black and white letters with a transparent background can be seen.
    return Image.alpha_composite(Image.new("RGBA", upright.size, "grey"), upright).convert("RGB")


def _areas_of_text(image: Image.Image) -> list[TextBox]:
    """Returns the places that hold text, which is not read yet."""
    pixels = image.width * image.height
    usual = max(math.sqrt(_USUAL_PIXELS / pixels), _LEAST_USUAL_SCALE)
    scale = min(1, usual, math.sqrt(_MOST_PIXELS / pixels), _MOST_SIDE / max(image.size))
    shrunk = image.resize((math.ceil(image.width * scale), math.ceil(image.height * scale)), Image.Resampling.LANCZOS)
    background = cast(tuple[int, ...], shrunk.getpixel((0, shrunk.height - 1)))
    padded = ImageOps.expand(shrunk, _MARGIN, background)
    found = getattr(_model(finds_text=True)(np.asarray(padded)), "boxes", None)
    areas = []
    for corners in () if found is None else found:
        left, top = np.maximum((corners.min(axis=0) - _MARGIN) / scale, 0)
        right, bottom = np.minimum((corners.max(axis=0) - _MARGIN) / scale, image.size)
        if right - left >= 1 and bottom - top >= 1:
            areas.append(TextBox("", int(left), int(top), math.ceil(right), math.ceil(bottom)))
    return areas


def _line_image(image: Image.Image, area: TextBox) -> Image.Image:
    reach = round(area.height * _REACH)
    crop = image.crop((max(0, area.left - reach), area.top, min(image.width, area.right + reach), area.bottom))
    width = math.ceil(crop.width * _SQUEEZE * _LINE_HEIGHT / crop.height)
    return crop.resize((min(width, _MOST_LINE_WIDTH), _LINE_HEIGHT), Image.Resampling.BICUBIC)


def _recognised(line: Image.Image) -> str:
    found = _model(finds_text=False)(np.asarray(line))
    texts = getattr(found, "txts", None)
    scores = getattr(found, "scores", None)
    return texts[0].strip() if texts and scores and scores[0] >= _LEAST_CONFIDENCE else ""


@cache
def _model(*, finds_text: bool) -> RapidOCR:
    """One model finds text and the other reads it. Each keeps to one core, and none checks for upside-down text."""
    params = {
        "Global.use_det": finds_text,
        "Global.use_rec": not finds_text,
        "Global.use_cls": False,
        "Global.use_preprocess_img": False,
        "Global.use_vertical_padding": False,
        "Global.log_level": "error",
        "Det.limit_type": "max",
        "Det.limit_side_len": 2 * _MOST_SIDE,
        "EngineConfig.onnxruntime.intra_op_num_threads": 1,
    }
    return RapidOCR(params=params)
