"""Shows a repository's problems, each with its reports and the answer that new reports of it get."""

from collections.abc import Collection
from dataclasses import dataclass

from flask import Blueprint, abort, render_template, request
from sqlalchemy import select
from sqlalchemy.orm import Session

from tracehound.report import Environment, read_report
from tracehound.search.problems.answers import describe_answer
from tracehound.search.problems.problem import Problem
from tracehound.search.problems.stored import stored_problems
from tracehound.search.records import StoredRecords
from tracehound.service.findings import headline_of
from tracehound.service.setups import stored_setup
from tracehound.store.tables import FindingRow, IssueRow, RepositoryRow, ThreadRow
from tracehound.threads.addresses import own_source
from tracehound.triage.known import fix_status
from tracehound.triage.quoting import block_quote, link
from tracehound.web.pages.site import Site

THREADS_A_PAGE = 300  # Problems are not stored, and each thread costs a few look-ups.
_MAX_NUMBER = 2**63 - 1


@dataclass(frozen=True)
class ShownProblem:
    problem: Problem
    error: str | None  # One of its reports has this root error.
    answer: str | None  # This is Markdown, with the quotation and the fix as a reply would have them.


def add_problems(routes: Blueprint, site: Site) -> None:
    @routes.get("/problems")
    def problems() -> str:
        repositories = site.repositories()
        chosen = request.args.get("repository")
        repository = site.repository(chosen) if chosen else next(iter(repositories), None)
        below = min(max(0, request.args.get("below", _MAX_NUMBER, int)), _MAX_NUMBER)
        shown = []
        numbers: list[int] = []
        with site.database.reading() as session:
            if repository and (source := own_source(session, repository.id)):
                older = select(ThreadRow.number).where(ThreadRow.source_id == source.id, ThreadRow.number < below)
                numbers = list(session.scalars(older.order_by(ThreadRow.number.desc()).limit(THREADS_A_PAGE + 1)))
                found = problems_of(session, repository.id, numbers[:THREADS_A_PAGE])
                # Each is listed once, on the page that has its newest report.
                repeated = [each for number, each in found.items() if number == max(each.numbers) and each.members[1:]]
                shown = [_shown(session, repository, source.id, problem) for problem in repeated]
        return render_template(
            "problems.html",
            repositories=repositories,
            repository=repository,
            problems=shown,
            numbers=numbers[:THREADS_A_PAGE],
            has_older=len(numbers) > THREADS_A_PAGE,
        )

    @routes.get(f"/problems/<repository_id>/<int(max={_MAX_NUMBER}):number>")
    def problem(repository_id: str, number: int) -> str:
        repository = site.repository(repository_id)
        with site.database.reading() as session:
            source = own_source(session, repository.id)
            found = problems_of(session, repository.id, [number])
            if not (source and found):
                abort(404, "That issue is not among the repository's stored threads.")
            shown = _shown(session, repository, source.id, found[number])
        command = stored_setup(site.database, repository.id).config.command
        return render_template("problem.html", repository=repository, shown=shown, command=command)


def problems_of(session: Session, repository_id: int, numbers: Collection[int]) -> dict[int, Problem]:
    """Returns the problem of each of these issues that is stored."""
    source = own_source(session, repository_id)
    if not source:
        return {}
    problems = stored_problems(session.connection(), source.id)
    found = {number: problems.of_issue(number) for number in numbers}
    return {number: problem for number, problem in found.items() if problem.members}


def _shown(session: Session, repository: RepositoryRow, source_id: int, problem: Problem) -> ShownProblem:
    errors = select(FindingRow.error).join(IssueRow).filter_by(repository_id=repository.id)
    errors = errors.where(IssueRow.number.in_(problem.numbers), FindingRow.error.is_not(None))
    error = session.scalar(errors.order_by(IssueRow.number).limit(1))
    records = StoredRecords(session.connection(), source_id)
    error = error or _error_in_history(problem, records)
    if not problem.answer:
        return ShownProblem(problem, error, None)
    answer = describe_answer(problem.answer, records, Environment(), "", may_quote=True)
    status = fix_status(answer)
    place = link(f"The answer in #{problem.answer.number}", answer.answer_url or answer.url, repository.full_name)
    parts = [
        f"**It is {status}.**" if status else "",
        f"{place} ({answer.reason}).",
        f"\n{block_quote(answer.quotation)}" if answer.quotation else "",
    ]
    return ShownProblem(problem, error, " ".join(parts).strip())


def _error_in_history(problem: Problem, records: StoredRecords) -> str | None:
    """Issues from before the installation have no finding."""
    with_error = next((member for member in problem.members if member.problem_key), None)
    thread = records.thread(with_error.number) if with_error else None
    return headline_of(read_report(thread.title, thread.body)) if thread else None
