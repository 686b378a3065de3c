"""Tells what solved an issue in the end, for a maintainer to set beside the reply that it would have got."""

from dataclasses import dataclass

from tracehound.report.secrets import one_line
from tracehound.search.problems.answers import answer_post
from tracehound.search.problems.problem import Answer, ProblemRecords
from tracehound.threads.passages import passages_in
from tracehound.threads.quotation import quote_fix
from tracehound.threads.thread import ClosingFix, Post
from tracehound.threads.wording import MAX_CHARS_READ, without_mail_trailer

_MAX_EXCERPT_CHARS = 450


@dataclass(frozen=True)
class Solution:
    """All of its texts are masked."""

    number: int  # This thread holds the answer.
    url: str
    reason: str
    is_by_maintainer: bool
    excerpt: str  # It is the answer's start, on one line.
    quotation: str | None
    fix: ClosingFix | None


def solution_of(answer: Answer, records: ProblemRecords) -> Solution:
    thread = records.thread(answer.number)
    post = answer_post(thread, answer) if thread else None
    return Solution(
        number=answer.number,
        url=answer.answer_url,
        reason=answer.reason,
        is_by_maintainer=answer.taught_on is not None or bool(post and post.is_maintainers_word),
        excerpt=_excerpt(post) if post else "",
        quotation=quote_fix(post.body) if post else None,
        fix=thread.fix if thread else None,
    )


def _excerpt(post: Post) -> str:
    body = without_mail_trailer(post.body[:MAX_CHARS_READ])
    own_words = [part for passage in passages_in(body) for part in (passage.text, *passage.code)]
    return one_line(" ".join(own_words) or body, _MAX_EXCERPT_CHARS)
