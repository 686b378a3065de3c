"""Chromium draws the pictures, and the real models read them. benchmarks/screenshots.py has the larger set."""

import io
import json
import struct
import sys
import zlib

import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.attachments.drawing import SYSTEM_FONTS, THEMES, Style, chromium, draw, photograph, report_of_screenshot
from tests.harness.servers import NotInstalled
from tracehound.attachments.attachment import Contents, Unreadable
from tracehound.attachments.screenshots import read_screenshot

pytestmark = pytest.mark.xdist_group("screenshots")  # One process starts Chromium and loads the models.

ERRORS = [
    "RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x100 and 10x1)",
    "ModuleNotFoundError: No module named 'flash_attn'",
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB",
    "RuntimeError: The size of tensor a (16) must match the size of tensor b (10) at non-singleton dimension 1",
    "AttributeError: 'NoneType' object has no attribute 'shape'",
    "IndexError: Target 10 is out of bounds.",
    "ImportError: libGL.so.1: cannot open shared object file: No such file or directory",
    "OSError: [Errno 28] No space left on device",
    "KeyError: 'input_ids'",
    "RuntimeError: expected scalar type Long but found Float",
    "ValueError: Expected input batch_size (128) to match target batch_size (32).",
    "TypeError: __init__() got an unexpected keyword argument 'tokenizer'",
    "ZeroDivisionError: float division by zero",
    "RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn",
]


def traceback(error):
    return f'Traceback (most recent call last):\n  File "train.py", line 41, in <module>\n    main()\n{error}\n$ '


@pytest.fixture(scope="module")
def page():
    try:
        with chromium() as page:
            yield page
    except NotInstalled as reason:
        pytest.skip(str(reason))


def test_the_root_error_is_read_letter_for_letter_in_85_percent_of_screenshots(page):
    misses = []
    for number, error in enumerate(ERRORS):
        style = Style(
            font=(*SYSTEM_FONTS, "DejaVu Sans")[number % 3],
            theme=list(THEMES)[number % len(THEMES)],
            size=(11, 13, 14, 16, 18)[number % 5],
            scale=(1, 2, 1, 1.5)[number % 4],
            columns=80,
            is_jpeg=number % 6 == 5,
            has_sidebar=number % 7 == 4,
        )
        root = report_of_screenshot(draw(page, traceback(error), style)).root
        if not root or f"{root.type}: {' '.join(root.message.split())}" != error:
            misses.append((style, root))
    assert len(misses) <= 0.15 * len(ERRORS), misses


def test_a_plot_yields_nothing(page):
    ticks = "".join(
        f'<text x="8" y="{190 - 30 * n}">0.{2 * n}</text><text x="{40 + 70 * n}" y="215">{10 * n}</text>'
        for n in range(5)
    )
    curve = '<polyline points="45,40 45,195 380,195" /><polyline points="45,50 110,130 200,165 370,180" />'
    words = '<text x="70" y="24">Error: training fails to converge</text><text x="280" y="70">val loss</text>'
    plot = f'<svg width="400" height="230"><g fill="none" stroke="navy">{curve}</g>{ticks}{words}</svg>'
    assert read_screenshot(photograph(page, plot, Style())) == Contents()


def saved(image, kind="PNG"):
    content = io.BytesIO()
    image.save(content, kind)
    return content.getvalue()


def test_a_photo_yields_nothing():
    channels = [Image.effect_mandelbrot((320, 240), (-2, -1, 1, 1), quality) for quality in (10, 30, 90)]
    photo = Image.merge("RGB", channels)
    ImageDraw.Draw(photo).text((20, 20), "ERROR", "white", ImageFont.load_default(40))
    assert read_screenshot(saved(photo, "JPEG")) == Contents()


@pytest.mark.parametrize("size", [(1, 1), (9000, 2), (2, 9000)])
def test_a_sliver_of_a_picture_yields_nothing(size):
    assert read_screenshot(saved(Image.new("P", size))) == Contents()


def png_header(width, height):
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (png_header(5001, 5000), "too-many-pixels"),
        (png_header(60_000, 60_000), "too-many-pixels"),
        (png_header(100, 100), "damaged"),
        (b"<svg></svg>", "not-an-image"),
    ],
    ids=["over", "far over", "cut off", "svg"],
)
def test_what_is_refused(content, reason):
    with pytest.raises(Unreadable) as refusal:
        read_screenshot(content)
    assert refusal.value.reason == reason


def test_explain_reads_a_screenshot_and_says_so(page, tracehound, tmp_path):
    (tmp_path / "shot.png").write_bytes(draw(page, traceback(ERRORS[0]), Style(columns=80)))
    result = json.loads(tracehound("explain", "shot.png", "--json").output)
    assert result["causes"][0]["family"] == "shape"
    assert "read from your screenshot" in result["reply"]
    assert "screenshot's text" not in result["reply"]


def test_explain_names_the_extra_that_it_lacks(tracehound, monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)  # To Python, it is then not installed.
    result = tracehound("explain", stdin=png_header(100, 100))
    assert result.exit_code == 1
    assert "tracehound[screenshots]" in result.output
