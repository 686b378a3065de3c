"""`/triage solved`: finds the comment that a maintainer names as the answer."""

import re

from tracehound.github.payloads import Comment, Issue
from tracehound.search.taught import TaughtAnswer, signature_to_teach
from tracehound.triage.commands.state import CommandStatus, GivenCommand, Verb
from tracehound.triage.snapshot import CommentLookup, Snapshot

_COMMENT_LINK = re.compile(r"https?://[^/\s]+/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d{1,18})#issuecomment-(\d{1,18})")


def taught_answer(snapshot: Snapshot) -> TaughtAnswer | None:
    """Returns the answer that the last sound `solved` of this run names."""
    for command in reversed(snapshot.commands.new):
        if command.status is CommandStatus.APPLIED and command.verb is Verb.SOLVED:
            named = named_answer(command, snapshot)
            if isinstance(named, TaughtAnswer):
                return named
    return None


def named_answer(command: GivenCommand, snapshot: Snapshot) -> TaughtAnswer | str:
    """Returns the answer, or a sentence that tells the maintainer why there is none."""
    error = snapshot.diagnosis.report.root
    if not error:
        return "I found no error in this report, so I could not tell the next one like it."
    found = _linked_comment(command, snapshot) if "://" in command.arguments else _last_comment(command, snapshot)
    if isinstance(found, str):
        return found
    issue, comment = found
    return TaughtAnswer(
        number=snapshot.conversation.issue.number,
        answer_number=issue.number,
        comment_id=comment.id,
        url=issue.html_url,
        title=issue.title,
        answer_url=comment.html_url,
        answered_at=comment.created_at.timestamp() if comment.created_at else command.given_at,
        signature=signature_to_teach(error),
    )


def _last_comment(command: GivenCommand, snapshot: Snapshot) -> tuple[Issue, Comment] | str:
    said = [comment for comment, _ in snapshot.conversation.said if comment.id <= command.comment_id]
    if not said:
        return "There is no comment here yet that could be the answer. Give a link to one."
    return snapshot.conversation.issue, said[-1]


def _linked_comment(command: GivenCommand, snapshot: Snapshot) -> tuple[Issue, Comment] | str:
    link = _COMMENT_LINK.search(command.arguments)
    if not link or link[1].lower() != snapshot.repository.lower():
        return "The link must be to a comment in this repository, as its “Copy link” gives it."
    return snapshot.linked_comment(CommentLookup(int(link[2]), int(link[3]))) or "I cannot find the linked comment."
