"""What `/triage solved` teaches. It imports no library, so that the planner can use it."""

from typing import NamedTuple

from tracehound.report import Error, signature
from tracehound.search.problem_key import problem_key


class TaughtAnswer(NamedTuple):
    """A maintainer named a comment as the answer to issue `number`. The comment can be on another issue."""

    number: int
    answer_number: int
    comment_id: int
    url: str  # This and the title are those of the issue or pull request that holds the comment.
    title: str
    answer_url: str
    answered_at: float
    signature: str | None = None  # The answer also serves any report with this signature.


def signature_to_teach(error: Error | None) -> str | None:
    """The reporter's last error may not be the one that the issue is grouped by. A generic one teaches nothing."""
    return signature(error) if error and problem_key(error) else None
