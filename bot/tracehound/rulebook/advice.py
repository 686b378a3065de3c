"""Picks, from a rule's causes, those that fit this report and that its author can act on."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from tracehound.packs import PACKS, any_of
from tracehound.report import Frame, Report
from tracehound.report.environment import version_fits
from tracehound.rulebook.evidence import Evidence, first_evidence, is_in_scope
from tracehound.rulebook.matching import RuleMatch
from tracehound.rulebook.ownership import Project, checked_out_paths
from tracehound.rulebook.patterns import any_found, fill, fill_known, unfilled_names
from tracehound.rulebook.schema import Cause, Link, Rule
from tracehound.rulebook.situation import Situation

MAX_USUAL_CAUSES = 3
_SETTING = re.compile(r"`([A-Z_]+=\w+)")
_COMMAND_LINE = re.compile(r"[\s$`]*(?:--|[\w./=-]+ (?:\S+ ){0,2}--?\w)")
_RERUN_HINT = any_of(*PACKS.rerun_hints, ignore_case=True)


class Certainty(StrEnum):
    """Says how firmly the advice names a cause."""

    LIKELY = "likely"  # Evidence picked the cause, or the error has only one.
    USUAL = "usual"
    MEANING_ONLY = "meaning-only"  # Nothing is left that the reporter could do.


@dataclass(frozen=True)
class AdvisedCause:
    """A rule's cause, with the report's values filled in and the evidence for it."""

    summary: str
    fix: str
    code: str | None
    language: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Advice:
    """What a rule has to say about one report. `causes` are shown, and `other_causes` are folded away."""

    match: RuleMatch
    certainty: Certainty
    causes: tuple[AdvisedCause, ...]
    other_causes: tuple[AdvisedCause, ...]
    withheld_for: Frame | None  # Advice to edit code was left out because this frame is the project's.
    question: str | None = None
    is_rarer_cause: bool = False  # Evidence picked another cause than the rule's likeliest.
    title: str = ""  # This and the next two are the rule's texts as they read for this report.
    meaning: str | None = None
    next: str | None = None
    links: tuple[Link, ...] = ()  # These are the rule's links that apply.
    is_in_project_code: bool = False  # The advice is general, and the failure lies in the project's code.
    is_cause_found: bool = False  # The advice is general, and the reporter has already found the cause.

    @property
    def rule(self) -> Rule:
        return self.match.rule

    @property
    def link_count(self) -> int:
        """Addresses in the advice itself count towards a reply's limit."""
        return sum(cause.fix.count("https://") for cause in self.causes)

    def filled(self, text: str | None) -> str | None:
        return fill_known(text, self.match.captured)


def advise(match: RuleMatch, report: Report, project: str | None = None, source_paths: Collection[str] = ()) -> Advice:
    """Picks the causes that fit the report. `project` is the repository's name, without its owner."""
    rule = match.rule
    known = Project(project, checked_out_paths(match.error, source_paths)) if project else None
    situation = Situation(report, match.error, match.captured, known)
    advice = Advice(
        match,
        Certainty.MEANING_ONLY,
        causes=(),
        other_causes=(),
        withheld_for=None,
        title=_text("title", rule, situation) or fill(rule.title, match.captured),
        meaning=_text("meaning", rule, situation),
        next=_text("next", rule, situation),
        links=tuple(link for link in rule.links if is_in_scope(link, situation)),
    )
    picked, usual = _fitting_causes(rule, situation)
    advice = _with_causes(advice, picked, usual, situation)
    if match.is_own_rule:
        return advice  # Maintainers write their own rules for the errors of their own code, and want them posted.
    is_list = advice.certainty is not Certainty.LIKELY
    is_fault_of_code = rule.fault == "code" if rule.fault else _has_usual_code_cause(rule)
    is_in_project = is_list and is_fault_of_code and situation.holds("project-code")
    # A project's developers need no advice on their own failing tests, short of the faulty line.
    is_own_test = not (picked and _is_in_code(picked[0].evidence)) and situation.holds("failing-test")
    is_found = is_list and situation.holds("cause-found")
    return replace(advice, is_in_project_code=is_in_project or is_own_test, is_cause_found=is_found)


def _with_causes(advice: Advice, picked: list[AdvisedCause], usual: list[AdvisedCause], situation: Situation) -> Advice:
    rule = advice.rule
    if picked:
        is_rarer = picked[0].summary != fill(rule.causes[0].summary, situation.captured)
        others = (*picked[1:], *usual)
        return replace(
            advice, certainty=Certainty.LIKELY, causes=(picked[0],), other_causes=others, is_rarer_cause=is_rarer
        )
    if usual:
        advice = replace(advice, certainty=Certainty.LIKELY if len(rule.causes) == 1 else Certainty.USUAL)
    return replace(
        advice,
        causes=tuple(usual[:MAX_USUAL_CAUSES]),
        other_causes=tuple(usual[MAX_USUAL_CAUSES:]),
        withheld_for=situation.project_frame if _has_usual_code_cause(rule) else None,
        question=_question(rule, situation),
    )


def _has_usual_code_cause(rule: Rule) -> bool:
    return any(cause.fixed_in == "code" and not cause.only_on_evidence for cause in rule.causes)


def _is_in_code(evidence: Iterable[Evidence]) -> bool:
    return any(piece.kind == "code" for piece in evidence)


def _fitting_causes(rule: Rule, situation: Situation) -> tuple[list[AdvisedCause], list[AdvisedCause]]:
    """Returns the causes that evidence picks, a defect in the code first, and the usual ones that remain."""
    picked, usual = [], []
    for cause in rule.causes:
        evidence = first_evidence(cause.when, situation)
        if not is_in_scope(cause, situation) or (not _is_in_code(evidence) and _is_ruled_out(cause, situation)):
            continue
        values = {name: value for piece in evidence for name, value in piece.values.items()}
        advised = _advised(cause, situation.captured | values, evidence)
        if advised and evidence:
            picked.append(advised)
        elif advised and not cause.only_on_evidence:
            usual.append(advised)
    picked.sort(key=lambda cause: not _is_in_code(cause.evidence))
    return picked, usual


def _text(key: str, rule: Rule, situation: Situation) -> str | None:
    """Returns one of the rule's texts, from the first variant that holds and gives it, or else from the rule."""
    giving = (variant for variant in rule.variants if key in variant.model_fields_set)
    source = next((variant for variant in giving if first_evidence(variant.when, situation)), rule)
    return fill_known(getattr(source, key), situation.captured)


def _question(rule: Rule, situation: Situation) -> str | None:
    """Returns the rule's question, unless it asks for a rerun with a setting that the reporter already used."""
    question = _text("ask", rule, situation)
    setting = _SETTING.search(question or "")
    lines = [line for line in situation.report.text.split("\n") if setting and setting[1] in line]
    return question if all(map(_RERUN_HINT.search, lines)) else None


def _is_ruled_out(cause: Cause, situation: Situation) -> bool:
    report = situation.report
    if cause.fixed_in == "code" and (situation.project_frame or situation.holds("project-code")):
        return True
    version_of = report.environment.version_of
    if any(version_fits(version_of(package), wanted) for package, wanted in cause.unless_installed.items()):
        return True
    flagged = (line for line in report.text.split("\n") if cause.unless_flag and cause.unless_flag in line.split())
    return any_found(cause.tried, situation.attempts) or any(map(_COMMAND_LINE.match, flagged))


def _advised(cause: Cause, captured: dict[str, str], evidence: list[Evidence]) -> AdvisedCause | None:
    """Returns None for a cause that cannot be stated, because the message lacks the values that it needs."""
    fix = fill_known(cause.fix, captured)
    if not fix or unfilled_names(cause.summary, captured):
        return None
    code = fill(cause.code.strip(), captured) if cause.code and not unfilled_names(cause.code, captured) else None
    return AdvisedCause(fill(cause.summary, captured), fix, code, cause.language, tuple(evidence))
