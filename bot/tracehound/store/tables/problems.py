"""What maintainers have said of a source's problems. All else about a problem derives from its threads."""

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from tracehound.store.tables.base import Table


class TaughtAnswerRow(Table):
    """An answer that a maintainer named with `/triage solved`."""

    __tablename__ = "problem_answers"
    __table_args__ = (Index(None, "source_id", "signature"), Index(None, "source_id", "answer_number"))

    source_id: Mapped[int] = mapped_column(ForeignKey("sources.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    answer_number: Mapped[int]  # The answer can be on another issue than the command.
    comment_id: Mapped[int] = mapped_column(index=True)
    url: Mapped[str]
    title: Mapped[str]
    answer_url: Mapped[str]
    answered_at: Mapped[float]
    signature: Mapped[str | None]


class JoinRow(Table):
    """An issue that a maintainer joined to another with `/triage duplicate`."""

    __tablename__ = "problem_joins"
    __table_args__ = (Index(None, "source_id", "original"),)

    source_id: Mapped[int] = mapped_column(ForeignKey("sources.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    original: Mapped[int]
