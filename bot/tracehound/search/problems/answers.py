"""Puts a problem's answers in order, and reads what a reply may say of one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from tracehound.report import Environment
from tracehound.search.documents import SearchDocument, Solution
from tracehound.search.problems.problem import Answer, ProblemRecords
from tracehound.search.similar import SimilarThread
from tracehound.search.taught import TaughtAnswer
from tracehound.threads.fixes import Fix, fix_named_in, package_of, running_version, version_with
from tracehound.threads.quotation import quote_fix, quote_whole
from tracehound.threads.thread import Post, Thread

_TAUGHT = "marked as the answer by a maintainer"


def answers_of(
    members: Sequence[SearchDocument], taught: Sequence[TaughtAnswer], records: ProblemRecords
) -> tuple[Answer, ...]:
    """The latest taught answer comes first, then the maintainers' own, and among equals the latest."""
    latest_first = sorted(taught, key=lambda answer: answer.answered_at, reverse=True)
    answers = [
        Answer(one.answer_number, one.url, one.title, one.answer_url, _TAUGHT, one.answered_at, taught_on=one.number)
        for one in latest_first
        if not _is_deleted(one, records.thread(one.answer_number))
    ]
    # What was said to a duplicate does not settle an original that is still open.
    still_open = {member.number for member in members if member.state == "open"}
    settling = [member for member in members if still_open.isdisjoint((member.duplicate_of, member.same_as))]
    solved = [(member, member.solution) for member in settling if member.solution]
    solved.sort(key=lambda pair: (not pair[0].duplicate_of, pair[1].is_by_maintainer, pair[1].at or 0), reverse=True)
    return (*answers, *(found_answer(member, solution) for member, solution in solved))


def found_answer(document: SearchDocument, solution: Solution) -> Answer:
    return Answer(
        number=document.number,
        url=document.url,
        title=document.title,
        answer_url=solution.url,
        reason=solution.reason,
        at=solution.at,
        reply=solution.reply,
        is_of_the_opening=document.solution is not None and solution.reply == document.solution.reply,
    )


def describe_answer(
    answer: Answer, records: ProblemRecords, environment: Environment, why: str, *, may_quote: bool
) -> SimilarThread:
    """Reads the stored thread, so that the quotation follows its comment. Only a repository's own is quoted in it."""
    thread = records.thread(answer.number)
    post = answer_post(thread, answer) if thread else None
    is_by_maintainer = answer.taught_on is not None or bool(post and post.is_maintainers_word)
    described = SimilarThread(
        url=thread.url if thread else answer.url,
        title=thread.title if thread else answer.title,
        resolved=True,
        reason=answer.reason,
        answer_url=answer.answer_url,
        is_by_maintainer=is_by_maintainer,
        is_marked=is_by_maintainer and not (post and post.is_by_maintainer),
        quotation=_quotation(post, answer) if post and is_by_maintainer and may_quote else None,
    )
    if thread:
        described = _with_fix(described, thread, environment, answer)
    date = answer.at and f"{datetime.fromtimestamp(answer.at, UTC):%B %Y}"
    return replace(described, reason=", ".join(part for part in (why, described.reason, date) if part))


def _quotation(post: Post, answer: Answer) -> str | None:
    return quote_fix(post.body) or (quote_whole(post.body) if answer.taught_on is not None else None)


def _with_fix(described: SimilarThread, thread: Thread, environment: Environment, answer: Answer) -> SimilarThread:
    """The release that GitHub shows to hold the closing change comes before one that the answer names."""
    project = package_of(thread.source_address.rpartition("/")[2])
    post = answer_post(thread, answer)
    closing = thread.fix if answer.is_of_the_opening else None
    version = closing and closing.release and closing.release.version
    fix = Fix(project, version) if version else post and fix_named_in(post.body, project)
    if closing:
        described = replace(described, fix_url=closing.url, is_fix_unreleased=closing.is_unreleased and not fix)
    if not fix:
        return described
    return replace(
        described,
        may_be_regression=bool(version_with(fix, environment)),
        fixed_in=fix.version,
        fixed_package=None if fix.package == project else fix.package,
        running_version=running_version(fix, environment),
    )


def answer_post(thread: Thread, answer: Answer) -> Post | None:
    if answer.taught_on is not None:
        return _post_at(thread, answer.answer_url)
    is_there = answer.reply is not None and answer.reply < len(thread.replies)
    return thread.replies[answer.reply or 0] if is_there else None


def _post_at(thread: Thread, url: str) -> Post | None:
    """Compares the comment's anchor alone, since the rest of its address changes with the repository's name."""
    anchor = f"#{url.partition('#')[2]}"
    return next((post for post in thread.replies if post.url and post.url.endswith(anchor)), None)


def _is_deleted(answer: TaughtAnswer, thread: Thread | None) -> bool:
    """The event of a deletion can be missed. A comment that is newer than the stored thread is only not there yet."""
    if not thread or _post_at(thread, answer.answer_url):
        return False
    return bool(thread.active_at and thread.active_at.timestamp() >= answer.answered_at)
