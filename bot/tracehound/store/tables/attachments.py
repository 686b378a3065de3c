"""What was read from the files and images that are attached to issues."""

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from tracehound.store.tables.base import ROW_ID, Table


class AttachmentRow(Table):
    """One attachment. The row goes when the reporter takes the link out of the issue."""

    __tablename__ = "attachments"
    __table_args__ = (UniqueConstraint("issue_id", "url"),)

    id: Mapped[int] = mapped_column(ROW_ID, primary_key=True)
    issue_id: Mapped[int] = mapped_column(ForeignKey("issues.id", ondelete="CASCADE"))
    url: Mapped[str]
    name: Mapped[str]
    kind: Mapped[str]  # an AttachmentKind
    queued_at: Mapped[float | None] = mapped_column(index=True)  # set while it waits to be read
    attempts: Mapped[int] = mapped_column(default=0)
    log: Mapped[str] = mapped_column(default="")
    code: Mapped[str] = mapped_column(default="")
    was_shortened: Mapped[bool] = mapped_column(default=False)
    unread: Mapped[str | None]  # an Unread
    is_final: Mapped[bool] = mapped_column(default=False)  # or else a diagnosis that needs it has it fetched
