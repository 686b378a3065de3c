"""Gives the digest its record of the week's replies. No issue's run can store one, so it is read from the threads."""

import re

from sqlalchemy import delete

from tracehound.action.corpus import RESERVE
from tracehound.action.issue_run import IssueRun
from tracehound.digest.project import Project, own_threads
from tracehound.digest.schedule import WEEK, Period
from tracehound.digest.trends import EARLIER_WEEKS
from tracehound.github.votes import read_thumbs
from tracehound.github.workflow import WORKFLOW_LOGIN
from tracehound.store.tables import FindingRow, IssueRow, ThreadRow
from tracehound.store.tables.digest import VoteRow
from tracehound.threads.thread import Post, Thread, seconds
from tracehound.triage.markers import MARKER, marker_of, request_in
from tracehound.triage.silence import Outcome, Silence

_RULE_ID = re.compile(r"Matched by the rule `([\w-]+)`")
_COMMENT_ID = re.compile(r"#issuecomment-(\d+)$")


def reply_in(thread: Thread) -> Post | None:
    by_workflows = (post for post in thread.replies if post.author == WORKFLOW_LOGIN)
    return next((post for post in by_workflows if marker_of(post.body) == MARKER), None)


def record_replies(run: IssueRun, project: Project, period: Period) -> None:
    """Also records which issues are maintainers' own, since those wait for nobody."""
    database = run.services.database
    recent = list(own_threads(database, project, ThreadRow.active_at > period.start - EARLIER_WEEKS * WEEK))
    replies = {thread.number: reply for thread in recent if (reply := reply_in(thread))}
    votes = {number: _votes(run, reply) for number, reply in replies.items() if seconds(reply.created_at) in period}
    with database.writing() as session:
        session.execute(delete(IssueRow).filter_by(repository_id=project.repository_id))
        for thread in recent:
            reply = replies.get(thread.number)
            if not (reply or thread.is_by_maintainer):
                continue
            issue = IssueRow(repository_id=project.repository_id, number=thread.number, updated_at=period.end)
            issue.outcome = Outcome.REPLIED if reply else Silence.MAINTAINER_AUTHOR
            session.add(issue)
            session.flush()
            if reply:
                session.add(_finding(issue.id, thread, reply, project.setup.config.labels.needs_repro))
            if thread.number in votes:
                up, down = votes[thread.number]
                session.add(VoteRow(issue_id=issue.id, seen_at=period.end, up=up, down=down))


def _finding(issue_id: int, thread: Thread, reply: Post, repro_label: str | None) -> FindingRow:
    """A request may be for versions alone, so the label tells whether it is for a repro."""
    rule = _RULE_ID.search(reply.body)
    replied_at = seconds(reply.created_at) or 0
    awaits_repro = request_in(reply.body) and (not repro_label or repro_label.lower() in map(str.lower, thread.labels))
    return FindingRow(
        issue_id=issue_id,
        title=thread.title,
        url=thread.url,
        first_seen_at=replied_at,
        rule_id=rule[1] if rule else None,
        labels=[],
        duplicate_urls=[],
        replied_at=replied_at,
        asked_for_repro_at=replied_at if awaits_repro else None,
    )


def _votes(run: IssueRun, reply: Post) -> tuple[int, int]:
    """Each reply's thumbs cost a request, so they go uncounted once the reserve is reached."""
    comment_id = _COMMENT_ID.search(reply.url or "")
    if not comment_id or not run.token.has_requests_beyond(RESERVE):
        return 0, 0
    thumbs = read_thumbs(run.token.connection, run.cache.repository.full_name, int(comment_id[1]))
    return (thumbs.up, thumbs.down) if thumbs else (0, 0)
