"""An issue, a discussion or a forum topic, in one shape. It is stored as JSON, so a new field needs a default."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, Field, ValidationError

MAX_THREAD_SIZE = 20_000_000
MAX_POSTS = 20_000
TOO_LARGE = "larger than the limit of 20 MB or 20,000 posts"

Time = Annotated[datetime, AfterValidator(lambda time: time if time.tzinfo else time.replace(tzinfo=UTC))]
WebAddress = Annotated[str, Field(pattern=r"^https?://[^\s/\[\]]+(/\S*)?$")]
Number = Annotated[int, Field(ge=0, lt=2**63)]
_DISCUSSION = re.compile(r"https?://[^/]+/[^/]+/[^/]+/discussions/\d+")
_VERSION_TAG = re.compile(r"(?i)(?:[a-z][a-z_-]*[-_/])?v?(\d+(?:\.\d+)+(?:\.post\d+)?)")


class Post(BaseModel):
    body: str
    author: str | None = None
    created_at: Time | None = None
    url: WebAddress | None = None
    is_accepted: bool = False
    is_by_bot: bool = False
    is_by_maintainer: bool | None = None  # It is None where the source does not tell.
    is_pinned: bool = False  # Only a maintainer can pin a comment.
    is_accepted_by_maintainer: bool = False  # In a discussion, the asker can accept an answer too.

    @property
    def is_maintainers_word(self) -> bool:
        """Returns True if a maintainer wrote it or marked it."""
        return bool(self.is_by_maintainer or self.is_pinned or self.is_accepted_by_maintainer)


class Release(BaseModel):
    tag: str
    published_at: Time

    @property
    def version(self) -> str | None:
        """Returns 1.4.0 for the tags `v1.4.0` and `widget-1.4.0`, and None for a tag such as `nightly`."""
        found = _VERSION_TAG.fullmatch(self.tag)
        return found[1] if found else None


class ClosingFix(BaseModel):
    """The change that closed an issue. With no release and `is_unreleased` false, its release is not known."""

    url: WebAddress  # It is the pull request's, or else the commit's.
    pull_request: Number | None = None
    commit: str | None = None
    merged_at: Time | None = None
    release: Release | None = None  # This is the first one that holds the commit.
    is_unreleased: bool = False  # The repository makes releases, and none of them holds the commit yet.


class Thread(BaseModel):
    url: WebAddress
    number: Number
    title: str
    body: str
    state: Literal["open", "closed", "topic"]  # Topics and discussions are not closed when they are solved.
    state_reason: str | None = None
    author: str | None = None
    created_at: Time | None = None
    closed_at: Time | None = None
    labels: list[str] = []
    replies: list[Post] = []
    is_by_maintainer: bool | None = None
    duplicate_of: Number | None = None  # GitHub marks it as a duplicate of this issue of the same repository.
    fix: ClosingFix | None = None

    @property
    def is_discussion(self) -> bool:
        """Discussions share a repository's source, and its numbers, with the issues."""
        return bool(_DISCUSSION.fullmatch(self.url))

    @property
    def source_address(self) -> str:
        """Returns `github.com/owner/name`, or a forum's host and folder."""
        parts = urlsplit(self.url.lower())
        if self.state == "topic" and not self.is_discussion:
            return parts.netloc + parts.path.partition("/t/")[0]
        return parts.netloc + parts.path.rpartition("/discussions/" if self.is_discussion else "/issues/")[0]

    @property
    def size(self) -> int:
        return len(self.body) + sum(len(reply.body) for reply in self.replies)

    @property
    def active_at(self) -> datetime | None:
        times = (self.created_at, self.closed_at, *(reply.created_at for reply in self.replies))
        return max(filter(None, times), default=None)


def with_roles(thread: Thread, roles: Mapping[str, bool]) -> Thread:
    """Returns the thread with these authors' roles, where True means a maintainer."""
    replies = [
        post.model_copy(update={"is_by_maintainer": roles.get(post.author or "", post.is_by_maintainer)})
        for post in thread.replies
    ]
    is_by_maintainer = roles.get(thread.author or "", thread.is_by_maintainer)
    return thread.model_copy(update={"replies": replies, "is_by_maintainer": is_by_maintainer})


def with_facts_of(stored: Thread, thread: Thread) -> Thread:
    """Returns a newly read thread with what was learned of it before, since most ways of reading do not tell that."""
    posts: list[Thread | Post] = [stored, *stored.replies]
    roles = {post.author: post.is_by_maintainer for post in posts if post.author and post.is_by_maintainer is not None}
    thread = with_roles(thread, roles)
    if thread.state != "closed" or (thread.closed_at, thread.state_reason) != (stored.closed_at, stored.state_reason):
        return thread  # How it was closed before says nothing now.
    facts = {"fix": stored.fix or thread.fix, "duplicate_of": stored.duplicate_of or thread.duplicate_of}
    return thread.model_copy(update=facts)


def seconds(time: datetime | None) -> float | None:
    return time.timestamp() if time else None


def check_post_count(posts: object) -> None:
    """Refuses a list of too many posts. It is called before they are validated or fetched, which is the slow part."""
    if isinstance(posts, list) and len(posts) > MAX_POSTS:
        raise ValueError(TOO_LARGE)


def describe_refusal(error: Exception) -> str:
    """Says in one line why a record could not be made into a thread."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"]))
    return f"{field}: {first['msg']}" if field else first["msg"]
