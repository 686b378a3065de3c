"""A failure found in a report, and the stack that led to it."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

MAX_MESSAGE_CHARS = 2000

_INSTALLED = re.compile(r"(?:site|dist)-packages/(?:[^/]+\.egg/)?(.+)")
_STANDARD_LIBRARY = re.compile(r"(?:^|/)(?:lib(?:64)?/python\d[\d.]*t?|Lib)/(.+)|^<frozen (.+)>")
STDLIB = "stdlib"


@dataclass(frozen=True)
class Frame:
    """One call in a traceback. `code` is its source line, where the traceback shows one."""

    file: str
    line: int | None = None
    function: str | None = None
    code: str | None = None

    @cached_property
    def path(self) -> str:
        return self.file.replace("\\\\", "/").replace("\\", "/")

    @cached_property
    def library_path(self) -> str | None:
        """The path from the package's folder down is the same on any machine. The reporter's files have none."""
        if found := _INSTALLED.search(self.path):
            return found[1]
        if found := _STANDARD_LIBRARY.search(self.path):
            return f"{STDLIB}/{found[1] or found[2]}"
        return None

    @property
    def package(self) -> str | None:
        return self.library_path and self.library_path.split("/")[0].removesuffix(".py")


@dataclass(frozen=True)
class Error:
    """A failure. `type` is None where the text shows none, and frames run from the outermost call to the innermost."""

    type: str | None
    message: str
    frames: tuple[Frame, ...] = ()

    @property
    def short_type(self) -> str | None:
        return self.type and self.type.rpartition(".")[2]

    @property
    def headline(self) -> str:
        """This is the type and the message's first line, with the second where the first only leads up to it."""
        lines = self.message.split("\n", 2)
        said = " ".join(lines[:2]) if lines[0].endswith(":") else lines[0]
        return ": ".join(part for part in (self.short_type, said) if part)


class Strength(IntEnum):
    """Says how surely a piece of text is a failure that happened."""

    MENTION = 1  # It is quoted in a sentence or the title.
    LOGGED = 2  # It is a tool's own "error:" line.
    LINE = 3  # An exception line, a signal or an assertion stands alone.
    TRACEBACK = 4


@dataclass(eq=False)
class Candidate:
    """An error while it is being read, with what is needed to judge whether it is the root."""

    type: str | None
    lines: list[str]
    strength: Strength
    position: int
    frames: list[Frame] = field(default_factory=list)
    end: int = 0  # This is the position of the traceback's last line.
    last_source: str = ""  # The innermost frame's statement may run over several lines.
    raised_from: "Candidate | None" = None
    survived: bool = False  # The program logged it and went on.
    is_from_workaround: bool = False
    cut_short: bool = False  # The traceback stops before its last line.

    @property
    def message(self) -> str:
        return "\n".join(self.lines).strip()[:MAX_MESSAGE_CHARS]

    @property
    def short_type(self) -> str:
        return (self.type or "").rpartition(".")[2]

    def as_error(self) -> Error:
        return Error(self.type, self.message, tuple(self.frames))
