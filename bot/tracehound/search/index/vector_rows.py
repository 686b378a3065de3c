"""Holds a source's embeddings as rows of bytes, in memory or in a file. Rows are only ever added at the end."""

import os
import weakref
import zlib
from pathlib import Path

from tracehound.search.index.checksums import checksum_of


class MemoryRows:
    def __init__(self) -> None:
        self._content = bytearray()

    @property
    def size(self) -> int:
        return len(self._content)

    def append(self, row: bytes) -> None:
        self._content += row

    def read(self, start: int, size: int) -> bytes:
        return bytes(self._content[start : start + size])


class FileRows:
    """The file is read and not mapped, so it takes none of the process's memory. It stays readable once deleted."""

    def __init__(self, path: Path, size: int = 0, checksum: int = 0) -> None:
        """Takes up the file's first `size` bytes, and raises ValueError unless they have that checksum."""
        self.size = size
        self.checksum = checksum
        self._path = path
        self._file = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        weakref.finalize(self, os.close, self._file)
        self.verify()

    def append(self, row: bytes) -> None:
        if os.pwrite(self._file, row, self.size) < len(row):
            raise OSError(f"there is no room for {self._path}")
        self.size += len(row)
        self.checksum = zlib.crc32(row, self.checksum)

    def read(self, start: int, size: int) -> bytes:
        return os.pread(self._file, size, start)

    def verify(self) -> None:
        if checksum_of(self._file, self.size) != self.checksum:
            raise ValueError(f"{self._path.name} does not match its checksum")
