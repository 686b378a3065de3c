"""Works out what the search would have ranked, and what the service would have done, when an issue was opened."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tracehound.attachments.attachment import Reading
from tracehound.evaluation.history import Moment
from tracehound.github.payloads import Issue, User
from tracehound.report import Error, Report
from tracehound.report.secrets import one_line
from tracehound.rulebook import Rulebook
from tracehound.rulebook.advice import Certainty
from tracehound.search.ranking.query import make_query
from tracehound.search.ranking.ranker import rank
from tracehound.search.ranking.selection import Selected, most_convincing, worth_showing
from tracehound.search.ranking.weights import Weights
from tracehound.search.similar import SimilarThread
from tracehound.threads.thread import Thread
from tracehound.triage import Diagnosis
from tracehound.triage.conversation import Conversation
from tracehound.triage.manners import decide
from tracehound.triage.memory import Memory
from tracehound.triage.silence import Ending
from tracehound.triage.snapshot import Setup, Snapshot

DEPTH = 10
_MAX_ERROR_CHARS = 400


class Part(StrEnum):
    """What a reply can hold, from the most specific to the least."""

    DOCS = "A section of the docs"
    ANSWER = "The project's own answer"
    FAULTY_LINE = "The faulty line"
    LIKELY_CAUSE = "A likely cause"
    USUAL_CAUSES = "Usual causes"
    SOLVED_THREAD = "A link to a solved thread"
    OPEN_ISSUE = "A link to an open issue"
    REQUEST = "A request for a repro or the error's text"


@dataclass(frozen=True)
class Replayed:
    thread: Thread
    ranked: list[int]
    ranked_closed: list[int]
    shown: list[int]
    error: str | None
    outcome: Ending
    rule: str | None
    reply: str | None
    parts: list[Part]
    labels: list[str]
    # These are what its commenters went on to link, for scoring.
    linked: set[int]
    linked_as_same: set[int]
    linked_closed: set[int]

    @property
    def gives_cause(self) -> bool:
        return not {Part.FAULTY_LINE, Part.LIKELY_CAUSE, Part.USUAL_CAUSES}.isdisjoint(self.parts)


def replay(moment: Moment, weights: Weights, setup: Setup) -> Replayed:
    source = moment.history.source
    ranked = rank(moment.query, source, weights)
    found: list[Selected] = []

    def search(report: Report) -> list[SimilarThread]:
        query = moment.query
        ranking = ranked
        if report.root != query.report.root:  # One of the repository's own rules has found the error.
            query = make_query(report, query.vectors, query.asked_at, query.number, query.author)
            ranking = rank(query, source, weights)
        found.extend(most_convincing(worth_showing(query, ranking, source, setup.config.links)))
        return [one.thread for one in found]

    snapshot = _as_opened(moment.thread, moment.query.report, setup).diagnosed(search)
    decision = decide(snapshot)
    diagnosis = snapshot.diagnosis
    root = diagnosis.report.root
    numbers = [entry.document.number for entry in ranked]
    closed = {number for number in (*numbers, *moment.later_links) if moment.history.threads[number].is_closed}
    number_at = {one.thread.url: one.number for one in found}
    return Replayed(
        thread=moment.thread,
        ranked=numbers[:DEPTH],
        ranked_closed=[number for number in numbers if number in closed][:DEPTH],
        shown=[number_at[one.url] for one in diagnosis.similar if decision.text and one.url in number_at],
        error=_described(root) if root else None,
        outcome=decision.outcome,
        rule=diagnosis.rule_id,
        reply=decision.text,
        parts=_parts_of(diagnosis) if decision.text else [],
        labels=[label.name for label in decision.labels or ()],
        linked=set(moment.later_links),
        linked_as_same={number for number, says_same in moment.later_links.items() if says_same},
        linked_closed=closed.intersection(moment.later_links),
    )


@dataclass(frozen=True, kw_only=True)
class _NewIssue(Conversation):
    """The walk has read its report already, and reading it again would take a quarter of a backtest's time."""

    report: Report

    def reports(self, rulebook: Rulebook, readings: Sequence[Reading] = ()) -> tuple[Report, Report | None]:
        return self.report, None


def _as_opened(thread: Thread, report: Report, setup: Setup) -> Snapshot:
    """Returns what the service would have known. An author whose role is not known is taken for no maintainer."""
    login = thread.author
    user = User(login=login, type="Bot" if login.startswith("app/") else "User") if login else None
    issue = Issue(id=thread.number, number=thread.number, title=thread.title, body=thread.body, state="open", user=user)
    return Snapshot(
        repository=thread.source_address.partition("/")[2],
        conversation=_NewIssue(issue, [], our_login="", command_word=setup.config.command, report=report),
        memory=Memory(is_eligible=True),
        setup=setup,
        maintainers={login: bool(thread.is_by_maintainer)} if login else {},
    )


def _described(error: Error) -> str:
    return one_line(": ".join(filter(None, (error.short_type, error.message))), _MAX_ERROR_CHARS)


def _parts_of(diagnosis: Diagnosis) -> list[Part]:
    advice = None if diagnosis.finding else diagnosis.shown_advice
    is_likely = advice is not None and advice.certainty is Certainty.LIKELY
    links = [one for one in diagnosis.similar if one not in (diagnosis.answer, diagnosis.docs_section)]
    has_part = {
        Part.DOCS: diagnosis.docs_section,
        Part.ANSWER: diagnosis.answer,
        Part.FAULTY_LINE: diagnosis.finding,
        Part.LIKELY_CAUSE: is_likely,
        Part.USUAL_CAUSES: advice and not is_likely and not diagnosis.is_known,
        Part.SOLVED_THREAD: any(one.resolved for one in links),
        Part.OPEN_ISSUE: any(not one.resolved for one in links),
        Part.REQUEST: diagnosis.needs_repro or diagnosis.needs_screenshot_text,
    }
    return [part for part, is_there in has_part.items() if is_there]
