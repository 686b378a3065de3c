"""Draws a program's output in Chromium, as terminals, editors and notebooks show it."""

import base64
import html
import random
import re
import shutil
import textwrap
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.harness.servers import NotInstalled
from tracehound.attachments.attachment import Attachment, AttachmentKind, Reading
from tracehound.attachments.merging import read_with_attachments
from tracehound.attachments.screenshots import read_screenshot
from tracehound.rulebook import built_in_rulebook

SYSTEM_FONTS = ("DejaVu Sans Mono", "Liberation Mono")
# Each has a background, the colour of text, and the colours of errors and of paths.
THEMES = {
    "black": ("#0c0c0c", "#cccccc", "#cccccc", "#cccccc"),
    "white": ("#ffffff", "#000000", "#000000", "#000000"),
    "editor": ("#1e1e1e", "#d4d4d4", "#f14c4c", "#23d18b"),
    "aubergine": ("#300a24", "#ffffff", "#ad7fa8", "#ad7fa8"),
    "blue": ("#012456", "#eeedf0", "#ff4040", "#eeedf0"),
    "solarized-dark": ("#002b36", "#839496", "#dc322f", "#859900"),
    "solarized-light": ("#fdf6e3", "#657b83", "#dc322f", "#268bd2"),
    "notebook": ("#ffdddd", "#000000", "#e75c58", "#00a250"),
}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_SIDEBAR = "EXPLORER\n> checkpoints\n> data\n  config.yaml\n  dataset.py\n  model.py\n  README.md\n  train.py\n" * 4


@dataclass(frozen=True)
class Style:
    font: str | Path = SYSTEM_FONTS[0]  # This is a family's name or a font file.
    theme: str = "black"
    size: int = 14
    scale: float = 1
    columns: int = 100
    rows: int = 24  # Only the last ones are on the screen.
    is_jpeg: bool = False
    has_sidebar: bool = False
    breaks_words: bool = True  # A terminal breaks a line at its edge, and a browser between words.


def random_style(seed, fonts=SYSTEM_FONTS):
    chance = random.Random(seed)
    return Style(
        font=chance.choice(fonts),
        theme=chance.choice(list(THEMES)),
        size=chance.randint(11, 18),
        scale=chance.choice([1, 1, 1.25, 1.5, 2]),
        columns=chance.choice([80, 100, 120, 160, 200]),
        rows=chance.choice([16, 24, 40]),
        is_jpeg=chance.random() < 0.2,
        has_sidebar=chance.random() < 0.2,
        breaks_words=chance.random() < 0.75,
    )


@contextmanager
def chromium():
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not path:
        raise NotInstalled("needs Chromium: apt-get install chromium-headless-shell")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=_QUIET) as browser:
        yield browser.new_page(viewport={"width": 400, "height": 200})


def lines_on_screen(text, style):
    """Returns the last lines that fit on the screen whole."""
    lines = text.expandtabs().strip("\n").split("\n")[-style.rows :]
    while len(_rows(lines, style)) > style.rows:
        lines.pop(0)
    return lines


def _rows(lines, style):
    width = style.columns
    if style.breaks_words:
        return [line[start : start + width] for line in lines for start in range(0, len(line) or 1, width)]
    return [row for line in lines for row in textwrap.wrap(line, width) or [""]]


def draw(page, text, style):
    background, colour, error_colour, path_colour = THEMES[style.theme]
    rows = _rows(lines_on_screen(text, style), style)
    shown = html.escape("\n".join(rows), quote=False)
    shown = re.sub(r'"[^"\n]*\.py"', rf'<span style="color: {path_colour}">\g<0></span>', shown)
    shown = re.sub(r"(?m)^[\w.]*Error\b", rf'<b style="color: {error_colour}">\g<0></b>', shown)
    files = "\n".join(_SIDEBAR.split("\n")[: len(rows)])
    sidebar = f'<pre style="font-family: sans-serif; background: #8882">{files}</pre>' if style.has_sidebar else ""
    markup = f"""<style>{_font_face(style.font)}
        pre {{ margin: 0; padding: 8px; font: {style.size}px/1.25 shown, monospace; color: {colour} }}</style>
        <div style="display: flex; background: {background}">
        {sidebar}<pre style="width: {style.columns}ch">\n{shown}</pre></div>"""
    return photograph(page, markup, style)


def photograph(page, markup, style):
    page.set_content(f'<body style="margin: 0"><main style="width: max-content; zoom: {style.scale}">{markup}</main>')
    page.evaluate("document.fonts.ready")
    return page.locator("main").screenshot(**{"type": "jpeg", "quality": 70} if style.is_jpeg else {})


def _font_face(font):
    is_file = isinstance(font, Path)
    source = (
        f"url(data:font/ttf;base64,{base64.b64encode(font.read_bytes()).decode()})" if is_file else f"local('{font}')"
    )
    return f"@font-face {{ font-family: shown; src: {source} }}"


def report_of_screenshot(picture):
    reading = Reading(Attachment("file:///shot.png", "shot.png", AttachmentKind.IMAGE), read_screenshot(picture))
    return read_with_attachments(built_in_rulebook(), [reading], "", reading.attachment.url)
