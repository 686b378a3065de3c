"""Shows the issues on which the work failed, was refused or is held up, and retries them."""

import time

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from tracehound.broker import wake_worker
from tracehound.digest.templating import counted
from tracehound.service.jobs import can_be_retried, retry_failed
from tracehound.service.setups import stored_setup
from tracehound.store.tables import FindingRow, IssueRow, RepositoryRow
from tracehound.web.pages.explanations import explain_ending, explain_wait
from tracehound.web.pages.forms import accepted, form_value
from tracehound.web.pages.site import Site
from tracehound.web.pages.standing import read_standing

_MAX_JOBS = 200


def add_jobs(routes: Blueprint, site: Site) -> None:
    @routes.get("/jobs")
    def jobs() -> str:
        can_retry = can_be_retried(time.time())
        query = select(IssueRow, RepositoryRow, FindingRow, can_retry).join_from(IssueRow, RepositoryRow)
        query = query.outerjoin(FindingRow).where(can_retry | IssueRow.last_error.is_not(None))
        query = query.order_by(IssueRow.due_at.is_not(None), IssueRow.updated_at.desc()).limit(_MAX_JOBS + 1)
        with site.database.reading() as session:
            rows = session.execute(query).all()
        standing = read_standing(site)
        configs = {key: stored_setup(site.database, key).config for key in {row[1].id for row in rows}}
        lines = []
        for issue, repository, finding, is_retryable in rows[:_MAX_JOBS]:
            why = explain_wait(issue, repository, standing) or explain_ending(issue, finding, configs[repository.id])
            lines.append((issue, repository, finding, is_retryable, why))
        return render_template("jobs.html", lines=lines, has_more=len(rows) > _MAX_JOBS, standing=standing)

    @routes.post("/jobs")
    def retry() -> ResponseReturnValue:
        if (issue := form_value("issue")) and not (issue.isdecimal() and len(issue) < 19):
            abort(400, "There is no such job.")
        count = retry_failed(site.database, time.time(), int(issue) if issue else None)
        wake_worker(site.celery)
        queued = f"{counted(count, 'job is', 'jobs are')} queued again."
        return accepted(queued if count else "That is queued or done already.", ".jobs")
