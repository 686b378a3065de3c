"""Adds an issue's title, its reply as GitHub has it, whether a pause holds it, and what the config kept back."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("issues", sa.Column("title", sa.Text(), nullable=True))
    op.add_column("issues", sa.Column("reply_body", sa.Text(), nullable=True))
    op.add_column("issues", sa.Column("is_held", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("findings", sa.Column("switched_off", sa.JSON(), nullable=True))
    op.execute(
        "UPDATE issues SET reply_body = (SELECT reply FROM findings WHERE issue_id = issues.id)"
        " WHERE reply_id IS NOT NULL AND (outcome IS NULL OR outcome <> 'reply-deleted')"
    )
