"""Issues, and what was done about them."""

from typing import Any

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from tracehound.store.tables.base import ROW_ID, Table


class IssueRow(Table):
    """What we know of an issue that GitHub cannot tell us, and the work that is due on it."""

    __tablename__ = "issues"
    __table_args__ = (UniqueConstraint("repository_id", "number"),)

    id: Mapped[int] = mapped_column(ROW_ID, primary_key=True)
    repository_id: Mapped[int] = mapped_column(ForeignKey("repositories.id", ondelete="CASCADE"))
    number: Mapped[int]
    github_id: Mapped[int | None]
    title: Mapped[str | None]  # as the latest delivery gave it, with secrets masked
    is_eligible: Mapped[bool] = mapped_column(default=False)
    last_delivery: Mapped[str | None]
    opened_delivery_at: Mapped[float | None]
    is_retracted: Mapped[bool] = mapped_column(default=False)  # by the operator, with the rule that it came from

    requests: Mapped[int] = mapped_column(default=0)  # counts up, so that one made during a run is noticed
    due_at: Mapped[float | None] = mapped_column(index=True)
    asides_since: Mapped[float | None]  # Only bystanders' comments are due, and the first has this time on GitHub.
    attempts: Mapped[int] = mapped_column(default=0)
    lease_token: Mapped[str | None]
    lease_until: Mapped[float] = mapped_column(default=0)
    last_error: Mapped[str | None]
    is_held: Mapped[bool] = mapped_column(default=False)  # A pause held the work, so a dry run leaves it alone.

    reply_id: Mapped[int | None]  # set only once GitHub has confirmed the comment
    reply_body: Mapped[str | None]  # what GitHub last had in that comment, with people's edits
    posting_since: Mapped[float | None]  # a post whose outcome is not known yet
    author: Mapped[str | None] = mapped_column(index=True)
    unasked_reply_at: Mapped[float | None]
    # `triage.memory.Memory` explains these, and calls the first two `diagnosed_text_hash` and `diagnosed_outcome`.
    answered_text_hash: Mapped[str | None]
    answered_outcome: Mapped[str | None]
    reporter_text_hash: Mapped[str | None]
    quoted_words: Mapped[list[str] | None]
    withdrawn_links: Mapped[dict[str, Any] | None]
    is_outdated: Mapped[bool] = mapped_column(default=False)
    outcome: Mapped[str | None]  # an Outcome or a Silence
    updated_at: Mapped[float] = mapped_column(index=True)

    # The last diagnosis rested on these, so the reply is outdated once they change.
    problem_number: Mapped[int | None] = mapped_column(index=True)  # a thread of the report's problem
    answer_number: Mapped[int | None] = mapped_column(index=True)  # the thread that holds that problem's best answer
    answers_hash: Mapped[str | None]  # of all that a reply could say of the problem's answers
    files_hash: Mapped[str | None]  # of the repository's own rule and the section of its docs that fit the report
    has_unchecked_files: Mapped[bool] = mapped_column(default=False, index=True)  # Rules or docs were pushed since.


class IssueLabelRow(Table):
    __tablename__ = "issue_labels"

    issue_id: Mapped[int] = mapped_column(ForeignKey("issues.id", ondelete="CASCADE"), primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)  # in lower case, as GitHub ignores case
    state: Mapped[str]  # a LabelState


class CommandRow(Table):
    __tablename__ = "commands"
    __table_args__ = (UniqueConstraint("issue_id", "comment_id", "word", "arguments"),)

    id: Mapped[int] = mapped_column(ROW_ID, primary_key=True)
    issue_id: Mapped[int] = mapped_column(ForeignKey("issues.id", ondelete="CASCADE"))
    comment_id: Mapped[int]
    word: Mapped[str]  # any `/word` is kept, since which one is ours is for the repository's config to say
    arguments: Mapped[str]
    posting_since: Mapped[float | None]  # of its own answer, if it has one
    sender: Mapped[str]
    given_at: Mapped[float] = mapped_column(default=0)  # by GitHub's clock
    body_hash: Mapped[str | None]  # of the issue's text when the command was applied
    outcome: Mapped[str | None]  # a CommandStatus


class FindingRow(Table):
    """The last diagnosis of an issue, for the digest and the operator's pages."""

    __tablename__ = "findings"

    issue_id: Mapped[int] = mapped_column(ForeignKey("issues.id", ondelete="CASCADE"), primary_key=True)
    title: Mapped[str]
    url: Mapped[str]
    first_seen_at: Mapped[float]
    error: Mapped[str | None]  # the root error's first line, with secrets masked
    rule_id: Mapped[str | None] = mapped_column(index=True)
    labels: Mapped[list[str]]
    duplicate_urls: Mapped[list[str]]  # the open issues that a posted reply has named as possibly the same
    reply: Mapped[str | None]  # what was posted, or in a dry run would have been
    answer: Mapped[dict[str, Any] | None]  # the problem's answer, as `answer` in the JSON of `explain`
    links: Mapped[list[dict[str, Any]] | None] = mapped_column(JSON)  # what the reply links, as `similar` there
    patch: Mapped[list[dict[str, str]] | None] = mapped_column(JSON)  # the traced edit, with secrets masked
    switched_off: Mapped[list[str] | None]  # sentences on what the repository's setup kept out of the reply
    replied_at: Mapped[float | None]  # when the reply was first posted
    asked_for_repro_at: Mapped[float | None]
    repro_arrived_at: Mapped[float | None]
    called_wrong_at: Mapped[float | None]  # by `/triage wrong`
