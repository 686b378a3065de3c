"""These tables record how far each source has been read."""

from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from tracehound.store.tables.base import ROW_ID, Table


class SyncRow(Table):
    """A sync reads an installed repository (`repository_id`), or a followed repository or forum (`source_id`)."""

    __tablename__ = "syncs"

    id: Mapped[int] = mapped_column(ROW_ID, primary_key=True)
    kind: Mapped[str]  # It is "installed", "repository" or "forum".
    repository_id: Mapped[int | None] = mapped_column(ForeignKey("repositories.id", ondelete="CASCADE"), unique=True)
    source_id: Mapped[int | None] = mapped_column(ForeignKey("sources.id", ondelete="CASCADE"))
    target: Mapped[str] = mapped_column(default="")  # It is OWNER/NAME, or a forum's URL.
    category: Mapped[str] = mapped_column(default="")  # It is a path such as /c/vision/5.
    delay: Mapped[float] = mapped_column(default=1)  # One request a second is under Discourse's default limits.
    is_public: Mapped[bool | None]  # For a followed repository, it is None until GitHub has said.
    wants_share: Mapped[bool] = mapped_column(default=False)  # The wish is granted while the repository is public.

    position: Mapped[dict[str, Any]] = mapped_column(default=dict)
    due_at: Mapped[float] = mapped_column(default=0)
    paused_until: Mapped[float] = mapped_column(default=0)  # A rate limit sets it.
    synced_at: Mapped[float | None]  # This is when a pass last ended.
    failures: Mapped[int] = mapped_column(default=0)  # It counts failures in a row.
    error: Mapped[str | None]
    facts_due_at: Mapped[float | None]  # It is None while no round of facts is wanted.
    fact_requests: Mapped[int] = mapped_column(default=0)  # This counts up, so that one made meanwhile is noticed.


class FactMarkRow(Table):
    """A thread whose facts have been read."""

    __tablename__ = "fact_marks"

    thread_id: Mapped[int] = mapped_column(ForeignKey("threads.id", ondelete="CASCADE"), primary_key=True)
    content_hash: Mapped[str]  # They are read again once the thread has another.
    release: Mapped[str | None]  # This is the tag of the first release that holds its fix.
    awaits_release: Mapped[bool]


class SeenThreadRow(Table):
    """A thread that a sync has come across."""

    __tablename__ = "sync_marks"

    sync_id: Mapped[int] = mapped_column(ForeignKey("syncs.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    entry_hash: Mapped[str] = mapped_column("stamp")  # It hashes the list's entry, or is empty for an unread thread.
    pass_number: Mapped[int] = mapped_column("lap")  # This is the last pass that listed the thread.


class StagedCommentRow(Table):
    """A comment from a repository's whole list, kept until its issue comes up."""

    __tablename__ = "staged_comments"

    sync_id: Mapped[int] = mapped_column(ForeignKey("syncs.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    comment_id: Mapped[int] = mapped_column(primary_key=True)
    content: Mapped[dict[str, Any]]
