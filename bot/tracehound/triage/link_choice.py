"""Chooses the few links that a reply has room for, and the answer that opens it."""

import re
from collections.abc import Sequence

from tracehound.report import Report
from tracehound.rulebook import Advice
from tracehound.search.similar import SimilarThread

MAX_LINKS = 3
_ISSUE_URL = re.compile(r"/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d{1,18})")


def worth_a_link(threads: Sequence[SimilarThread], advice: Advice | None) -> tuple[SimilarThread, ...]:
    """The project's docs come first, then its answer. An answer is never crowded out by a rule's own links."""
    docs = [thread for thread in threads if thread.is_from_docs][:1]
    answers = list(filter(gives_answer, threads))[:1]
    others = [thread for thread in threads if not thread.is_from_docs]
    if is_problem_known(answers):
        others = [thread for thread in others if thread.resolved and thread.is_same_problem]
    distinct: dict[str, SimilarThread] = {}
    for thread in (*docs, *answers, *others):
        distinct.setdefault(thread.url, thread)
    return tuple(distinct.values())[: max(len(docs) + len(answers), room_for_links(advice))]


def room_for_links(advice: Advice | None) -> int:
    return MAX_LINKS - (advice.link_count if advice else 0)


def gives_answer(thread: SimilarThread) -> bool:
    """A thread that merely reads alike, another project's, and a stranger's word on a fix are only linked."""
    is_vouched_for = thread.number is not None and (thread.is_by_maintainer or thread.fix_url is not None)
    has_answer = is_vouched_for or bool(thread.quotation)
    return has_answer and thread.resolved and thread.is_same_problem and not thread.is_from_docs


def is_problem_known(threads: Sequence[SimilarThread]) -> bool:
    answer = next(filter(gives_answer, threads), None)
    return answer is not None and not answer.may_be_regression


def threads_of_rule(
    advice: Advice | None, report: Report, repository: str | None, number: int | None
) -> list[SimilarThread]:
    """Other people's fixes to their own code do not help with a failure in the project's, or with another cause."""
    if not advice or advice.withheld_for or advice.is_rarer_cause or not advice.causes:
        return []
    if advice.is_in_project_code or advice.is_cause_found:
        return []
    for link in advice.links:
        url = link.url.partition("#")[0]
        own = _ISSUE_URL.search(url)
        is_too_late = number and own and own[1].lower() == (repository or "").lower() and int(own[2]) >= number
        is_cited = url in report.text or link.title == report.title
        if link.kind == "resolved-thread" and not is_too_late and not is_cited:
            return [SimilarThread(url, link.title, True, "same kind of error", link.url, is_from_rule=True)]
    return []
