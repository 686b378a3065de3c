"""Notes what a diagnosis rests on, so that a change to it can be noticed without asking GitHub."""

import hashlib
import logging
from dataclasses import dataclass

from sqlalchemy import Connection, update

from tracehound.report import Environment, Error, Report
from tracehound.rulebook.matching import RuleMatch
from tracehound.search.problems.answers import describe_answer
from tracehound.search.problems.grouping import Problems
from tracehound.search.problems.problem import Answer, Problem
from tracehound.search.records import StoredRecords
from tracehound.search.similar import SimilarThread
from tracehound.service.jobs import Job, request_work
from tracehound.service.reconcile import Reconciled
from tracehound.store.database import QUEUE_LOCK, Database
from tracehound.store.tables import IssueRow
from tracehound.threads.addresses import own_source
from tracehound.triage.link_choice import MAX_LINKS

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Watched:
    """The answers that an issue's reply could give. The numbers are those of the threads to watch for changes."""

    answers: list[SimilarThread]
    answered_at: float
    problem_number: int | None
    answer_number: int | None

    @property
    def columns(self) -> dict[str, str | int | None]:
        said = [(one.answer_url, one.quotation, one.fixed_in, one.is_fix_unreleased) for one in self.answers]
        return {"answers_hash": _hash(said), "problem_number": self.problem_number, "answer_number": self.answer_number}


class Watcher:
    """It remembers what it has read, so make a new one after any change."""

    def __init__(self, connection: Connection, source_id: int) -> None:
        self._records = StoredRecords(connection, source_id)
        self._problems = Problems(self._records)
        self._described: dict[Answer, SimilarThread] = {}  # Hundreds of twins may share one answer.

    def of_report(self, error: Error | None, number: int) -> Watched:
        """An error from a comment or an attachment can lead to another problem than the stored issue does."""
        problem = self._problems.of_report(error, number)
        answers = _news_to(number, problem)
        others = [member for member in problem.numbers if member != number]
        leads = [answer.taught_on or answer.number for answer in answers] or others
        return self.of_issue(number, leads[0] if leads else None)

    def of_issue(self, number: int, problem_number: int | None) -> Watched:
        stored = self._stored(problem_number)
        problems = [self._problems.of_issue(member) for member in (stored, number) if member is not None]
        answers = list(dict.fromkeys(answer for problem in problems for answer in _news_to(number, problem)))
        del answers[MAX_LINKS:]
        return Watched(
            answers=[self._describe(answer) for answer in answers],
            answered_at=max((answer.at or 0 for answer in answers), default=0),
            problem_number=stored,
            answer_number=self._stored(answers[0].number) if answers else None,
        )

    def _describe(self, answer: Answer) -> SimilarThread:
        if answer not in self._described:
            self._described[answer] = describe_answer(answer, self._records, Environment(), "", may_quote=True)
        return self._described[answer]

    def _stored(self, number: int | None) -> int | None:
        return number if number is not None and self._problems.is_stored(number) else None


def watch_answers(job: Job, report: Report) -> None:
    """This comes before the search, so that an answer which changes in between outdates the reply."""
    with job.database.reading() as session:
        source = own_source(session, job.repository.id)
        if not source:
            return
        try:
            columns = Watcher(session.connection(), source.id).of_report(report.root, job.issue.number).columns
        except Exception:  # As in the search, a thread that cannot be read must not cost the reply.
            logger.exception("could not read the answers of the issue's problem")
            return
    if any(getattr(job.issue, name) != value for name, value in columns.items()):
        with job.database.writing() as session:
            job.renew_in(session, **columns)


def finish_watching(job: Job, row: IssueRow, done: Reconciled) -> None:
    """`row` is the issue's row as it is at the end of the job."""
    before = job.issue
    if row.requests == before.requests:  # Otherwise it may have been outdated again meanwhile.
        row.is_outdated = done.memory.is_outdated
    diagnosis = done.snapshot.known_diagnosis
    if not diagnosis:
        return
    is_rewritten = done.plan.is_finding_new or before.is_outdated
    if is_rewritten:
        row.files_hash = files_hash(diagnosis.advice.match if diagnosis.advice else None, diagnosis.docs_section)
    elif done.memory.reply_id and before.answers_hash not in (None, row.answers_hash):
        # This run saw the change before the review did, and had no reason to touch the reply.
        row.is_outdated = True
        request_work(row, job.clock())


def note_new_files(database: Database, repository_id: int) -> None:
    """Has the repository's replies checked against its rules and docs, which have just changed."""
    may_have_reply = IssueRow.reply_body.is_not(None) | IssueRow.lease_token.is_not(None)
    marking = update(IssueRow).where(IssueRow.repository_id == repository_id, may_have_reply)
    with database.writing(QUEUE_LOCK) as session:
        session.execute(marking.values(has_unchecked_files=True))


def files_hash(match: RuleMatch | None, docs_section: SimilarThread | None) -> str | None:
    """Returns None where neither a rule of the repository's own nor its docs know the error."""
    rule = match.rule.model_dump_json(exclude={"examples"}) if match and match.is_own_rule else None
    section = (docs_section.url, docs_section.title, docs_section.quotation) if docs_section else None
    return _hash((rule, section)) if rule or section else None


def _news_to(number: int, problem: Problem) -> list[Answer]:
    return [answer for answer in problem.answers if number not in (answer.number, answer.taught_on)]


def _hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:20]
