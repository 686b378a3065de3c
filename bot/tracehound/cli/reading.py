"""Reads the file that a command is given."""

import gzip
import sys
import zlib
from pathlib import Path

import click

from tracehound.attachments.archives import GZIP_MAGIC, is_archive
from tracehound.attachments.attachment import Attachment, AttachmentKind, Reading, Unreadable
from tracehound.attachments.screenshots import is_image, read_screenshot
from tracehound.decoding import NotText, decode_text


def read_text(name: str) -> str:
    """Reads a file, which may be gzipped. The name `-` stands for standard input."""
    return _text(name, _content(name))


def read_text_or_attachment(name: str) -> str | Reading:
    """Reads an image, an archive or a notebook as if it were attached to an issue, and anything else as text."""
    content = _content(name)
    path = Path(name).absolute()
    try:
        if is_image(content):
            return Reading(Attachment(path.as_uri(), path.name, AttachmentKind.IMAGE), read_screenshot(content))
        if is_archive(content) or name.lower().endswith((".ipynb", ".ipynb.gz")):
            from tracehound.attachments.files import read_file  # Plain text is spared its imports.

            return Reading(Attachment(path.as_uri(), path.name, AttachmentKind.FILE), read_file(name, content))
    except Unreadable as error:
        raise _refusal(name, error) from None
    return _text(name, content)


def _content(name: str) -> bytes:
    try:
        content = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
        return gzip.decompress(content) if content.startswith(GZIP_MAGIC) else content
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise _refusal(name, "its gzip data is damaged or cut off") from None
    except OSError as error:
        raise _refusal(name, error.strerror) from None


def _text(name: str, content: bytes) -> str:
    try:
        return decode_text(content)
    except NotText as error:
        raise _refusal(name, error) from None


def _refusal(name: str, why: object) -> click.ClickException:
    return click.ClickException(f"cannot read {'standard input' if name == '-' else name}: {why}")
