"""Adds a repository's docs pages, and the record of whose facts have been read."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("repository_files", sa.Column("stamp", sa.Text(), nullable=False, server_default=""))
    op.add_column("repository_files", sa.Column("due_at", sa.Double(), nullable=False, server_default="0"))
    op.add_column("syncs", sa.Column("facts_due_at", sa.Double(), nullable=True))
    op.add_column("syncs", sa.Column("fact_requests", sa.BigInteger(), nullable=False, server_default="0"))
    op.create_table(
        "repository_docs",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("etag", sa.Text(), nullable=True),
        sa.Column("is_current", sa.Boolean(), nullable=False),
        sa.Column("patterns", sa.JSON(), nullable=False),
        sa.Column("site_url", sa.Text(), nullable=False),
        sa.Column("files", sa.JSON(), nullable=False),
        sa.Column("source_paths", sa.JSON(), nullable=False),
        sa.Column("stamp", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id"], ["repositories.id"], name=op.f("fk_repository_docs_repository_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("repository_id", name=op.f("pk_repository_docs")),
    )
    op.create_table(
        "fact_marks",
        sa.Column("thread_id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        sa.Column("content_hash", sa.Text(), nullable=False),
        sa.Column("release", sa.Text(), nullable=True),
        sa.Column("awaits_release", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name=op.f("fk_fact_marks_thread_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("thread_id", name=op.f("pk_fact_marks")),
    )
