"""Everything that Tracehound makes of one report."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from tracehound.attachments.attachment import Reading
from tracehound.attachments.merging import shows_root_error
from tracehound.program import TRACER_ID, TRACER_PACK, Finding, find_defect
from tracehound.report import Kind, Report
from tracehound.report.repro import Repro
from tracehound.rulebook import Advice, Rulebook, advise, built_in_rulebook
from tracehound.rulebook.advice import Certainty
from tracehound.rulebook.matching import specificity
from tracehound.search.similar import SimilarThread
from tracehound.triage.config import DEFAULT_CONFIG, Config
from tracehound.triage.labels import Label, duplicate_label, family_label, needs_repro_label
from tracehound.triage.link_choice import gives_answer, is_problem_known, room_for_links, threads_of_rule, worth_a_link
from tracehound.triage.own_labels import own_labels
from tracehound.triage.repro_need import NoRepro, reason_to_ask_no_repro
from tracehound.triage.silence import Silence

ThreadSearch = Callable[[Report], Sequence[SimilarThread]]


@dataclass(frozen=True)
class Diagnosis:
    """The report, the advice of the rule that matched it, and the earlier threads that are worth a link."""

    report: Report
    advice: Advice | None
    similar: tuple[SimilarThread, ...]
    repository: str | None = None  # OWNER/NAME
    config: Config = DEFAULT_CONFIG
    earlier: "Diagnosis | None" = None  # of the error that the reporter had before this one
    finding: Finding | None = None  # the faulty line of the pasted code, with a patch
    attachments: tuple[Reading, ...] = ()  # what was read from each, or why it was left unread
    original: SimilarThread | None = None  # the issue that a maintainer has joined this one to
    reason_to_ask_nothing: NoRepro | None = None  # what has happened on the issue that rules out every request
    found: tuple[SimilarThread, ...] = ()  # the threads from which `similar` was chosen

    @property
    def answer(self) -> SimilarThread | None:
        """This is the thread of the same problem whose answer or fix opens the reply."""
        return next(filter(gives_answer, self.similar), None)

    @property
    def docs_section(self) -> SimilarThread | None:
        """This section of the repository's docs shows the reporter's error, and is linked first."""
        return next((thread for thread in self.similar if thread.is_from_docs), None)

    @property
    def is_known(self) -> bool:
        """The project has answered this very problem, so usual causes and other people's reports add nothing."""
        return is_problem_known(self.similar)

    @property
    def fix_url(self) -> str | None:
        """The change that fixed the problem is linked where there are no words to quote, and there is room."""
        answer = self.answer
        if not answer or (answer.quotation and not answer.may_be_regression):
            return None
        return answer.fix_url if len(self.similar) < room_for_links(self.advice) else None

    @property
    def has_cause(self) -> bool:
        return bool(self.shown_advice or self.finding)

    @property
    def names_cause(self) -> bool:
        """A rule or the tracer has named a cause or a family, for this error or for the earlier one."""
        return self.family is not None or (self.earlier is not None and self.earlier.has_cause)

    @property
    def family(self) -> str | None:
        """The kind of error, as the matching rule or else the tracer names it."""
        return self.advice.rule.family if self.advice else self.finding.family if self.finding else None

    @property
    def rule_id(self) -> str | None:
        """Switching this id off, or retracting it, ends replies like this one."""
        if self.advice:
            return self.advice.rule.id
        return TRACER_ID if self.finding else None

    @property
    def has_sure_answer(self) -> bool:
        if self.finding:
            return True
        is_sure_of_cause = self.advice is not None and self.advice.certainty is Certainty.LIKELY
        linked = [thread for thread in self.similar if not thread.is_from_rule]
        return is_sure_of_cause or any(thread.resolved and not thread.may_be_regression for thread in linked)

    @property
    def reason_for_no_repro(self) -> NoRepro | None:
        if self.report.repro.is_given:
            return NoRepro.GIVEN
        return self._reason_to_want_none or self.reason_to_ask_nothing

    @property
    def would_repro_help(self) -> bool:
        """A maintainer would want a repro of this failure, whether or not the report has one."""
        return not self._reason_to_want_none

    @cached_property
    def _reason_to_want_none(self) -> NoRepro | None:
        return reason_to_ask_no_repro(self.report, self.advice, is_answered=self.has_sure_answer)

    @property
    def needs_repro(self) -> bool:
        return self.config.reply.requests and self.config.requests.repro.ask and not self.reason_for_no_repro

    @property
    def is_from_screenshot(self) -> bool:
        """Screenshots are read only where nothing else shows the error."""
        return shows_root_error(self.report) and any(r.is_image and r.contents.log for r in self.attachments)

    @property
    def needs_screenshot_text(self) -> bool:
        """The error is probably in a picture that nobody has read, and nothing else tells what it is."""
        is_read = any(reading.is_image and not reading.unread for reading in self.attachments)
        may_ask = self.config.reply.requests and self.config.requests.traceback.ask
        return may_ask and self.report.is_error_in_picture and not is_read

    @property
    def has_unread_file(self) -> bool:
        """An attached file may show the error, and could not be read."""
        return not self.report.root and any(reading.unread and not reading.is_image for reading in self.attachments)

    @property
    def shown_advice(self) -> Advice | None:
        """This is the advice, unless it is too general to be worth a notification."""
        advice = self.advice
        if not advice or advice.is_in_project_code or advice.is_cause_found:
            return None
        if advice.certainty is Certainty.LIKELY or advice.match.is_own_rule:
            return advice
        has_content = advice.causes or advice.meaning or advice.question or advice.withheld_for
        return advice if has_content and self.report.kind is not Kind.FEATURE else None

    @property
    def has_something_to_say(self) -> bool:
        """Missing versions alone are no reason to post."""
        return bool(self.has_cause or self.similar or self.needs_repro or self.needs_screenshot_text)

    @property
    def silence(self) -> Silence | None:
        """Advice on the reporter's earlier error is kept, even if there is nothing to say of the newer one."""
        if self.has_something_to_say or (self.earlier and self.earlier.has_cause):
            return None
        if self.advice and self.advice.is_in_project_code:
            return Silence.IN_PROJECT_CODE
        if self.advice and self.advice.is_cause_found:
            return Silence.CAUSE_ALREADY_FOUND
        return Silence.NOTHING_TO_ADD if self.report.kind is Kind.BUG else Silence.NOT_A_BUG_REPORT

    @property
    def labels(self) -> list[Label]:
        names = self.config.labels
        labels = (
            family_label(names, self.family) if self.family else None,
            needs_repro_label(names) if self.needs_repro else None,
            duplicate_label(names) if any(thread.is_likely_duplicate for thread in self.similar) else None,
        )
        return [*filter(None, labels), *own_labels(names, self.report)]


def diagnose(
    report: Report,
    rulebook: Rulebook,
    search: ThreadSearch | None = None,
    repository: str | None = None,
    config: Config = DEFAULT_CONFIG,
    *,
    number: int | None = None,
    source_paths: Collection[str] = (),
) -> Diagnosis:
    """`number` is the issue's, which keeps a rule from linking to the issue itself or to a later one.

    `source_paths` are the repository's Python files, by which a traceback from a checkout is known as the project's.
    """
    report = report.reread(rulebook.find_known)
    if config.has_repro(report) and not report.repro.is_given:
        report = replace(report, repro=Repro(is_given=True))
    if report.kind is Kind.FEATURE and not report.root:
        return Diagnosis(report, None, (), repository, config)
    match = rulebook.match(report) if config.reply.causes else None
    advice = advise(match, report, repository and repository.rpartition("/")[2], source_paths) if match else None
    finding = find_defect(report) if config.reply.causes and _may_trace(report, rulebook, advice) else None
    of_rule = [] if finding else threads_of_rule(advice, report, repository, number)
    threads = [*(search(report) if search else ()), *of_rule]
    threads = [t for t in threads if (config.reply.solved_threads if t.resolved else config.reply.duplicates)]
    similar = worth_a_link(threads, advice)
    return Diagnosis(report, advice, similar, repository, config, finding=finding, found=tuple(threads))


def _may_trace(report: Report, rulebook: Rulebook, advice: Advice | None) -> bool:
    """A repository that has its own rule for an error, or has switched ours off, wants no trace of it either."""
    if (advice and advice.match.is_own_rule) or TRACER_ID in rulebook.switched_off:
        return False
    if TRACER_PACK in rulebook.disabled_packs:
        return False
    unwanted = _only_these_rules(rulebook.switched_off).match(report) if rulebook.switched_off else None
    return not unwanted or (advice is not None and specificity(advice.match) > specificity(unwanted))


@lru_cache(maxsize=256)
def _only_these_rules(ids: frozenset[str]) -> Rulebook:
    rules = list(filter(None, map(built_in_rulebook().rule, sorted(ids))))
    return Rulebook(rules)
