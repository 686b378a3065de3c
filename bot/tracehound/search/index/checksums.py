"""Checks an index's files, since most damage gives wrong results and no error."""

import json
import os
import zlib
from pathlib import Path

_PIECE_BYTES = 1 << 20
_FOOTER_BYTES = 1000  # Tantivy's are about a hundred long.


def checksum_of(file: int, size: int) -> int:
    """Returns the CRC of an open file's first bytes. It reads them in pieces, as they may be hundreds of megabytes."""
    checksum = 0
    for start in range(0, size, _PIECE_BYTES):
        checksum = zlib.crc32(os.pread(file, min(_PIECE_BYTES, size - start), start), checksum)
    return checksum


def verify_segments(folder: Path) -> None:
    """Raises ValueError if a file of the word index is damaged. Tantivy's own check is not offered to Python.

    Each file of a segment ends with a JSON footer that holds its CRC, the footer's length, and four magic bytes.
    """
    for path in folder.glob("[0-9a-f]" * 32 + ".*"):
        with path.open("rb") as file:
            size = path.stat().st_size
            file.seek(max(0, size - _FOOTER_BYTES))
            end = file.read()
            footer_start = -8 - int.from_bytes(end[-8:-4], "little")
            footer = end[footer_start:-8]
            checksum = checksum_of(file.fileno(), size + footer_start)
        if not footer.startswith(b"{") or json.loads(footer)["crc"] != checksum:
            raise ValueError(f"{path.name} does not match its checksum")
