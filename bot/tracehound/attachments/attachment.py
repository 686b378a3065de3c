"""An attachment, what was read from it, and the reasons for leaving one unread."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

MAX_OF_A_KIND = 3
MAX_BYTES = 25 * 1024 * 1024  # This is GitHub's own limit for a file.
MAX_PIXELS = 25_000_000


class AttachmentKind(StrEnum):
    FILE = "file"
    IMAGE = "image"


class Unread(StrEnum):
    """The reason why an attachment was left unread."""

    NOT_NEEDED = "not-needed"
    FEATURE_REQUEST = "feature-request"
    SWITCHED_OFF = "switched-off"
    TOO_MANY = "too-many"
    NOT_GITHUB = "not-github"
    REFUSED = "refused"
    NOT_FETCHED = "not-fetched"
    TOO_LARGE = "too-large"
    TOO_LARGE_UNPACKED = "too-large-unpacked"
    TOO_MANY_PIXELS = "too-many-pixels"
    NOT_TEXT = "not-text"
    NOT_AN_IMAGE = "not-an-image"
    DAMAGED = "damaged"
    ENCRYPTED = "encrypted"
    UNUSUAL_ZIP = "unusual-zip"
    NO_OCR = "no-ocr"
    FAILED = "failed"

    @property
    def meaning(self) -> str:
        return _MEANINGS[self]

    @property
    def may_pass(self) -> bool:
        """Returns True if a later attempt could succeed."""
        return self in (Unread.REFUSED, Unread.NOT_FETCHED, Unread.NO_OCR)


_MEANINGS = {
    Unread.NOT_NEEDED: "the error was found without it",
    Unread.FEATURE_REQUEST: "the issue is a feature request",
    Unread.SWITCHED_OFF: "the repository's config switches this off",
    Unread.TOO_MANY: f"only an issue's first {MAX_OF_A_KIND} files and {MAX_OF_A_KIND} images are read",
    Unread.NOT_GITHUB: "its address leads outside GitHub's storage for attachments",
    Unread.REFUSED: "it is gone, or GitHub gives it only to someone who is logged in, as in a private repository",
    Unread.NOT_FETCHED: "it could not be downloaded",
    Unread.TOO_LARGE: "it is over the limit of 25 MB",
    Unread.TOO_LARGE_UNPACKED: "it is over the limit of 25 MB once unpacked",
    Unread.TOO_MANY_PIXELS: "it is over the limit of 25 megapixels",
    Unread.NOT_TEXT: "it is a binary file, or an archive with no log or script in it",
    Unread.NOT_AN_IMAGE: "it is no PNG, JPEG, GIF, WebP or BMP image",
    Unread.DAMAGED: "it is damaged or cut off",
    Unread.ENCRYPTED: "it is protected by a password",
    Unread.UNUSUAL_ZIP: "it is a zip file with another compression than the usual Deflate",
    Unread.NO_OCR: "screenshots need the extra `tracehound[screenshots]`, which is not installed",
    Unread.FAILED: "reading it failed",
}


class Unreadable(Exception):
    def __init__(self, reason: Unread) -> None:
        super().__init__(reason.meaning)
        self.reason = reason


@dataclass(frozen=True)
class Attachment:
    """A file or an image that an issue links to."""

    url: str
    name: str  # The reporter chose it.
    kind: AttachmentKind


@dataclass(frozen=True)
class Contents:
    """The text of an attachment, with credentials masked."""

    log: str = ""  # This is what a program printed, or a screenshot's text.
    code: str = ""
    was_shortened: bool = False


@dataclass(frozen=True)
class Reading:
    """What came of one attachment."""

    attachment: Attachment
    contents: Contents = Contents()
    unread: Unread | None = None

    @property
    def is_image(self) -> bool:
        return self.attachment.kind is AttachmentKind.IMAGE

    @property
    def summary(self) -> str:
        """Says what was read or why nothing was, in words that hold nothing of the reporter's."""
        contents = self.contents
        if self.unread:
            return f"left unread: {self.unread.meaning}"
        if self.is_image:
            return "read as a screenshot" if contents.log else "read, and it shows no program's output"
        parts = [part for part, text in (("code", contents.code), ("a log", contents.log)) if text]
        extent = "read in part" if contents.was_shortened else "read"
        return f"{extent} as {' and '.join(parts)}" if parts else "read, and it is empty"


# A reader gives one reading for each attachment, and raises nothing because of what an attachment holds.
AttachmentReader = Callable[[Sequence[Attachment]], Sequence[Reading]]


def read_nothing(attachments: Sequence[Attachment]) -> list[Reading]:
    """This is the reader for a caller that may not use the network."""
    return [Reading(attachment, unread=Unread.NOT_FETCHED) for attachment in attachments]
