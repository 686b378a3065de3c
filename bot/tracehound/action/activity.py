"""Gives the digest its record of the week's replies. No issue's run can store one, so it is read from the threads."""

import re

from sqlalchemy import delete

from tracehound.action.corpus import RESERVE
from tracehound.action.issue_run import IssueRun
from tracehound.digest.project import Project, own_threads
from tracehound.digest.schedule import WEEK, Period
from tracehound.digest.waiting import WAITING_WEEKS
from tracehound.github.votes import read_thumbs
from tracehound.github.workflow import WORKFLOW_LOGIN
from tracehound.store.tables import FindingRow, IssueRow, ThreadRow
from tracehound.store.tables.digest import VoteRow
from tracehound.threads.thread import Post, Thread, seconds
from tracehound.triage.markers import MARKER, marker_of, request_in
from tracehound.triage.silence import Outcome

_RULE_ID = re.compile(r"Matched by the rule `([\w-]+)`")
_COMMENT_ID = re.compile(r"#issuecomment-(\d+)$")


def reply_in(thread: Thread) -> Post | None:
    by_workflows = (post for post in thread.replies if post.author == WORKFLOW_LOGIN)
    return next((post for post in by_workflows if marker_of(post.body) == MARKER), None)


def record_replies(run: IssueRun, project: Project, period: Period) -> None:
    database = run.services.database
    recent = own_threads(database, project, ThreadRow.active_at > period.start - WAITING_WEEKS * WEEK)
    replied = [(thread, reply) for thread in recent if (reply := reply_in(thread))]
    votes = {thread.number: _votes(run, reply) for thread, reply in replied if seconds(reply.created_at) in period}
    with database.writing() as session:
        session.execute(delete(IssueRow).filter_by(repository_id=project.repository_id))
        for thread, reply in replied:
            replied_at = seconds(reply.created_at) or 0
            issue = IssueRow(
                repository_id=project.repository_id,
                number=thread.number,
                outcome=Outcome.REPLIED,
                updated_at=replied_at,
            )
            session.add(issue)
            session.flush()
            session.add(_finding(issue.id, thread, reply, replied_at))
            up, down = votes.get(thread.number, (0, 0))
            session.add(VoteRow(issue_id=issue.id, seen_at=replied_at, up=up, down=down))


def _finding(issue_id: int, thread: Thread, reply: Post, replied_at: float) -> FindingRow:
    rule = _RULE_ID.search(reply.body)
    return FindingRow(
        issue_id=issue_id,
        title=thread.title,
        url=thread.url,
        first_seen_at=replied_at,
        rule_id=rule[1] if rule else None,
        labels=[],
        duplicate_urls=[],
        replied_at=replied_at,
        asked_for_repro_at=replied_at if request_in(reply.body) and "repro" in reply.body else None,
    )


def _votes(run: IssueRun, reply: Post) -> tuple[int, int]:
    """Each reply's thumbs cost a request, so they go uncounted once the reserve is reached."""
    comment_id = _COMMENT_ID.search(reply.url or "")
    if not comment_id or not run.token.has_requests_beyond(RESERVE):
        return 0, 0
    thumbs = read_thumbs(run.token.connection, run.cache.repository.full_name, int(comment_id[1]))
    return (thumbs.up, thumbs.down) if thumbs else (0, 0)
