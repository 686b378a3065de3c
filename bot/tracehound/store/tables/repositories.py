"""The repositories that the App is installed on."""

import secrets
import time
from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from tracehound.store.tables.base import Table

CHECK_FILES_SECONDS = 3600


def new_stamp() -> str:
    """Names one version of a repository's files, so that a worker can tell a change without reading them."""
    return secrets.token_hex(8)


class RepositoryRow(Table):
    __tablename__ = "repositories"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)  # This is GitHub's id, since names change.
    full_name: Mapped[str]
    is_private: Mapped[bool]
    installation_id: Mapped[int]
    is_suspended: Mapped[bool] = mapped_column(default=False)
    check_due_at: Mapped[float] = mapped_column(default=0)  # It is then compared with GitHub's list.
    check_requests: Mapped[int] = mapped_column(default=0)  # This counts up, so that one made meanwhile is noticed.
    served_at: Mapped[float] = mapped_column(default=0)  # The one that has waited longest goes next.
    held_until: Mapped[float] = mapped_column(default=0)  # A rate limit holds its jobs until then.
    rate_limit_refusals: Mapped[int] = mapped_column(default=0)  # GitHub has refused so many times in a row.
    requests_left: Mapped[int | None]  # So much of the installation's hourly limit was left when last seen.
    reviewed_revision: Mapped[int] = mapped_column(default=0)  # Its replies follow its source up to this revision.


class RepositoryFilesRow(Table):
    """A repository's own config and rules, as last read from its default branch."""

    __tablename__ = "repository_files"

    repository_id: Mapped[int] = mapped_column(ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True)
    etag: Mapped[str | None]
    is_stale: Mapped[bool] = mapped_column(default=False)  # a push has changed them since
    files: Mapped[dict[str, Any]]  # by path: {"sha": …, "content": base64}
    good_config: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))  # the last that was valid
    stamp: Mapped[str] = mapped_column(default=new_stamp)
    due_at: Mapped[float] = mapped_column(default=lambda: time.time() + CHECK_FILES_SECONDS)


class RepositoryDocsRow(Table):
    """A repository's docs pages and the paths of its Python files, as last read from its default branch."""

    __tablename__ = "repository_docs"

    repository_id: Mapped[int] = mapped_column(ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True)
    etag: Mapped[str | None]
    is_current: Mapped[bool]  # They were read whole, and no push has been seen since.
    patterns: Mapped[list[str]]  # The config chose the pages with these.
    site_url: Mapped[str]
    files: Mapped[dict[str, Any]]
    source_paths: Mapped[list[str]]
    stamp: Mapped[str]
