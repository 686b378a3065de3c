"""Unpacks gzip, tar and zip files in memory, and stops as soon as they pass the limit."""

import gzip
import io
import tarfile
import zipfile
import zlib
from collections.abc import Iterator

from tracehound.attachments.attachment import MAX_BYTES, Unread, Unreadable

GZIP_MAGIC = b"\x1f\x8b"
_ZIP_MAGIC = b"PK\x03\x04"
_TAR_MAGIC = b"ustar"
_TAR_MAGIC_OFFSET = 257
_MAX_MEMBERS = 200
_IS_ENCRYPTED = 0x1
# Python inflates these a piece at a time. Its other methods ignore a limit, and a few bytes of bzip2 can fill memory.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (OSError, EOFError, ValueError, NotImplementedError, zlib.error, zipfile.BadZipFile, tarfile.TarError)


def is_archive(content: bytes) -> bool:
    return content.startswith(_ZIP_MAGIC) or content.startswith(_TAR_MAGIC, _TAR_MAGIC_OFFSET)


def unpacked(name: str, content: bytes) -> list[tuple[str, bytes]]:
    """Returns the name and content of each file inside. Anything that is no archive is its own one file."""
    try:
        if content.startswith(_ZIP_MAGIC):
            return list(_zip_members(content))
        if content.startswith(GZIP_MAGIC):
            name = name.removesuffix(".gz")
            content = _gunzipped(content)
        if content.startswith(_TAR_MAGIC, _TAR_MAGIC_OFFSET):
            return list(_tar_members(content))
    except _DAMAGE:
        raise Unreadable(Unread.DAMAGED) from None
    return [(name, content)]


def _gunzipped(content: bytes) -> bytes:
    with gzip.open(io.BytesIO(content)) as file:
        inner = file.read(MAX_BYTES + 1)
    if len(inner) > MAX_BYTES:
        raise Unreadable(Unread.TOO_LARGE_UNPACKED)
    return inner


def _zip_members(content: bytes) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        if sum(member.file_size for member in members) > MAX_BYTES:
            raise Unreadable(Unread.TOO_LARGE_UNPACKED)
        for member in members[:_MAX_MEMBERS]:
            if member.flag_bits & _IS_ENCRYPTED:
                raise Unreadable(Unread.ENCRYPTED)
            if member.compress_type not in _BOUNDED_METHODS:
                raise Unreadable(Unread.UNUSUAL_ZIP)
            with archive.open(member) as file:
                yield member.filename, file.read(member.file_size + 1)  # A member that lies fails its checksum.


def _tar_members(content: bytes) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
        members = [member for member in archive if member.isfile()]
        if sum(member.size for member in members) > MAX_BYTES:  # A sparse file is larger than its place in the tar.
            raise Unreadable(Unread.TOO_LARGE_UNPACKED)
        for member in members[:_MAX_MEMBERS]:
            if file := archive.extractfile(member):
                yield member.name, file.read()
