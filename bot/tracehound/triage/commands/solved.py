"""`/triage solved`: finds the comment that a maintainer names as the answer."""

import re
from collections.abc import Callable

from tracehound.github.payloads import Comment, Issue
from tracehound.triage.commands.state import GivenCommand
from tracehound.triage.conversation import Conversation

_COMMENT_LINK = re.compile(r"https?://[^/\s]+/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d{1,18})#issuecomment-(\d{1,18})")
_ISSUE_NUMBER = re.compile(r"#\d+")


def named_answer(
    command: GivenCommand,
    conversation: Conversation,
    repository: str,
    look_up: Callable[[int, int], tuple[Issue, Comment] | None],
) -> tuple[Issue, Comment] | str:
    """Returns the answer and its issue, or a sentence that tells the maintainer why there is none."""
    if _ISSUE_NUMBER.fullmatch(command.after_verb):
        return f"Give a link to the comment with the answer, or join the issues with `{command.word} duplicate #N`."
    if "://" not in command.arguments:
        return _last_comment(command, conversation)
    link = _COMMENT_LINK.search(command.arguments)
    if not link or link[1].lower() != repository.lower():
        return "The link must be to a comment in this repository, as its “Copy link” gives it."
    return look_up(int(link[2]), int(link[3])) or "I cannot find the linked comment."


def _last_comment(command: GivenCommand, conversation: Conversation) -> tuple[Issue, Comment] | str:
    said = [comment for comment, _ in conversation.said if comment.id <= command.comment_id]
    if not said:
        return "There is no comment here yet that could be the answer. Give a link to one."
    return conversation.issue, said[-1]
