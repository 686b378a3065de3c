"""Adds maintainers' joins, and keys taught answers by a source's thread, since they now serve its whole problem."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _create("problem_joins", sa.Column("original", sa.BigInteger(), nullable=False))
    op.create_index("ix_problem_joins_source_id_original", "problem_joins", ["source_id", "original"])
    _create(
        "problem_answers",
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in ("answer_number", "comment_id")),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("url", "title", "answer_url")),
        sa.Column("answered_at", sa.Double(), nullable=False),
        sa.Column("signature", sa.Text(), nullable=True),
    )
    for columns in (["source_id", "signature"], ["source_id", "answer_number"], ["comment_id"]):
        op.create_index(f"ix_problem_answers_{'_'.join(columns)}", "problem_answers", columns)
    _add_missing_sources()
    op.execute(
        "INSERT INTO problem_answers"
        " (source_id, number, answer_number, comment_id, url, title, answer_url, answered_at, signature)"
        " SELECT sources.id, issues.number, old.answer_issue_number, old.comment_id, old.url, old.title,"
        " old.answer_url, old.answered_at, old.signature FROM taught_answers AS old"
        " JOIN issues ON issues.id = old.issue_id JOIN sources ON sources.repository_id = issues.repository_id"
    )
    op.drop_table("taught_answers")


def _create(table: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("source_id", _ROW_ID, nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(["source_id"], ["sources.id"], f"fk_{table}_source_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("source_id", "number", name=f"pk_{table}"),
    )


def _add_missing_sources() -> None:
    """A source gets its address when its next thread is stored."""
    connection = op.get_bind()
    lacking = sa.text(
        "SELECT DISTINCT issues.repository_id FROM taught_answers JOIN issues ON issues.id = taught_answers.issue_id"
        " WHERE NOT EXISTS (SELECT 1 FROM sources WHERE sources.repository_id = issues.repository_id)"
    )
    add = sa.text(
        "INSERT INTO sources (is_shared, repository_id, token, revision, tally) VALUES (false, :id, :token, 0, 0)"
    )
    for repository_id in connection.scalars(lacking).all():
        connection.execute(add, {"id": repository_id, "token": secrets.token_hex(8)})
