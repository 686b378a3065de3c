"""Adds what keeps a reply up to date, what a maintainer has withdrawn from it, and what its finding shows."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("repositories", sa.Column("reviewed_revision", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("issues", sa.Column("asides_since", sa.Double(), nullable=True))
    op.add_column("issues", sa.Column("withdrawn_links", sa.JSON(), nullable=True))
    for name in ("is_outdated", "has_unchecked_files"):
        op.add_column("issues", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index("ix_issues_has_unchecked_files", "issues", ["has_unchecked_files"])
    for name in ("problem_number", "answer_number"):
        op.add_column("issues", sa.Column(name, sa.BigInteger(), nullable=True))
        op.create_index(f"ix_issues_{name}", "issues", [name])
    for name in ("answers_hash", "files_hash"):
        op.add_column("issues", sa.Column(name, sa.Text(), nullable=True))
    for name in ("answer", "links", "patch"):
        op.add_column("findings", sa.Column(name, sa.JSON(), nullable=True))
    # Any words after `wrong` were a reason, so `wrong link` withdrew the whole reply. The colon keeps that meaning.
    op.execute(
        "UPDATE commands SET arguments = substr(arguments, 1, 5) || ':' || substr(arguments, 6)"
        " WHERE outcome = 'applied' AND lower(arguments) LIKE 'wrong %' AND NOT EXISTS ("
        " SELECT 1 FROM commands AS other WHERE other.comment_id = commands.comment_id"
        " AND lower(other.arguments) LIKE 'wrong:%')"
    )
