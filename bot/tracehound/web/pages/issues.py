"""Shows what GitHub has on each recent issue, what would have been posted, and why; and turns the two switches."""

import re
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import get_args

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import ColumnElement, case, func, select
from sqlalchemy.orm import Session

from tracehound.attachments.attachment import Reading
from tracehound.broker import wake_worker
from tracehound.search.problems.problem import Problem
from tracehound.service.attachments import attachments_of
from tracehound.service.setups import stored_setup
from tracehound.service.steering import turn_switch
from tracehound.store import switches
from tracehound.store.tables import FindingRow, IssueLabelRow, IssueRow, RepositoryRow
from tracehound.triage.memory import LabelState
from tracehound.triage.silence import Silence
from tracehound.web.pages.explanations import explain_ending, explain_wait
from tracehound.web.pages.forms import form_value
from tracehound.web.pages.problems import problems_of
from tracehound.web.pages.site import Site
from tracehound.web.pages.standing import Explanation, read_standing

PAGE_SIZE = 50
_LAST_PAGE = 1_000_000  # This keeps the offset inside what SQL takes.
_MAX_SEARCH_WORDS = 20
_WAITING = "waiting"
_IS_RETRYING = IssueRow.last_error.is_not(None) & IssueRow.due_at.is_not(None)
_OUTCOME = case((_IS_RETRYING, _WAITING), else_=func.coalesce(IssueRow.outcome, _WAITING)).label("shown_outcome")
_ISSUES = select(IssueRow, RepositoryRow, FindingRow, _OUTCOME).join_from(IssueRow, RepositoryRow).outerjoin(FindingRow)
_NUMBER = re.compile(r"(?:(?:\S*/)?([\w.-]+/[\w.-]+)(?:#|/issues/)|#)?([0-9]{1,18})(?:#\S*)?")


@dataclass(frozen=True)
class _Line:
    issue: IssueRow
    repository: RepositoryRow
    finding: FindingRow | None
    outcome: str
    labels: list[str]  # GitHub has these of ours.
    ending: Explanation | None
    wait: Explanation | None
    attachments: list[Reading]
    problem: Problem | None

    @property
    def rehearsal(self) -> FindingRow | None:
        """The finding, if its reply and labels were worked out in a dry run and never written."""
        is_rehearsed = Silence.DRY_RUN in (self.issue.outcome, self.issue.answered_outcome)
        return self.finding if is_rehearsed and not self.issue.reply_id else None


def add_issues(routes: Blueprint, site: Site) -> None:
    @routes.get("/")
    def issues() -> ResponseReturnValue:
        repositories = site.repositories()
        standing = read_standing(site)
        if not (standing.has_app or repositories):
            return redirect(url_for(".setup"))
        query = _ISSUES.where(*_fitting(request.args.get("q", "")))
        if chosen := request.args.get("repository"):
            query = query.where(IssueRow.repository_id == site.repository(chosen).id)
        outcomes = query.with_only_columns(_OUTCOME).subquery().c.shown_outcome
        counting = select(outcomes, func.count()).group_by(outcomes).order_by(outcomes)
        if wanted := request.args.get("outcome"):
            query = query.where(_OUTCOME.in_([wanted]))
        page = min(max(1, request.args.get("page", 1, int)), _LAST_PAGE)
        query = query.order_by(IssueRow.updated_at.desc(), IssueRow.id.desc()).offset((page - 1) * PAGE_SIZE)
        with site.database.reading() as session:
            rows = session.execute(query.limit(PAGE_SIZE + 1)).all()
            counts = {wanted: 0} if wanted else {}
            counts |= dict(session.execute(counting).all())
            listed = [row[0] for row in rows]
            labels = _applied_labels(session, [issue.id for issue in listed])
            attachments = {issue.id: attachments_of(session, issue.id) for issue in listed}
            problems = _problems(session, listed)
        setups = {row.id: stored_setup(site.database, row.id) for row in repositories}
        lines = []
        for issue, repository, finding, outcome in rows[:PAGE_SIZE]:
            setup = setups.get(repository.id) or stored_setup(site.database, repository.id)
            ending = None if outcome == _WAITING else explain_ending(issue, finding, setup.config)
            wait = explain_wait(issue, repository, standing)
            found = (attachments[issue.id], problems.get(issue.id))
            lines.append(_Line(issue, repository, finding, outcome, labels[issue.id], ending, wait, *found))
        return render_template(
            "issues.html",
            lines=lines,
            page=page,
            has_older=len(rows) > PAGE_SIZE,
            counts=counts,
            standing=standing,
            repositories=repositories,
            config_problems={row.full_name: setups[row.id].config_problems for row in repositories},
        )

    @routes.post("/switches")
    def switch() -> ResponseReturnValue:
        if not (name := next((name for name in get_args(switches.Switch) if name == form_value("switch")), None)):
            abort(400, "There is no such switch.")
        turn_switch(site.database, name, time.time(), on=form_value("to") == "on")
        wake_worker(site.celery)
        back = url_for(".setup", _anchor="trial") if form_value("page") == "setup" else url_for(".issues")
        return redirect(back, 303)


def _fitting(search: str) -> list[ColumnElement[bool]]:
    """Takes words of a title, or a number: bare, after `#` or OWNER/NAME#, or in an issue's address."""
    title = func.coalesce(FindingRow.title, IssueRow.title)
    numbered = _NUMBER.fullmatch(search.strip())
    if not numbered:
        return [title.icontains(word, autoescape=True) for word in search.split()[:_MAX_SEARCH_WORDS]]
    name, number = numbered.groups()
    has_number = IssueRow.number == int(number)
    if name:
        return [has_number, func.lower(RepositoryRow.full_name) == name.lower()]
    return [has_number if "#" in search else has_number | title.contains(number)]


def _problems(session: Session, issues: list[IssueRow]) -> dict[int, Problem]:
    problems: dict[int, Problem] = {}
    for repository_id in {issue.repository_id for issue in issues}:
        ids = {issue.number: issue.id for issue in issues if issue.repository_id == repository_id}
        problems |= {ids[number]: problem for number, problem in problems_of(session, repository_id, ids).items()}
    return problems


def _applied_labels(session: Session, issue_ids: list[int]) -> dict[int, list[str]]:
    applied = select(IssueLabelRow).filter_by(state=LabelState.APPLIED).where(IssueLabelRow.issue_id.in_(issue_ids))
    labels = defaultdict(list)
    for label in session.scalars(applied.order_by(IssueLabelRow.name)):
        labels[label.issue_id].append(label.name)
    return labels
