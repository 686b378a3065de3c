"""Words the requests for what a bug report lacks: by name, and for nothing that would not help."""

import re
from dataclasses import dataclass

from tracehound.packs import PACKS
from tracehound.packs.schema import Requests
from tracehound.report import Report
from tracehound.rulebook import Advice
from tracehound.triage.config import Config
from tracehound.triage.diagnosis import Diagnosis
from tracehound.triage.quoting import code_span

_SCRIPT = "a minimal repro: a short script or command that we can run as it is"
_STEPS = "a minimal repro: the steps, settings and input that lead to it"
_LOGIN = re.compile(r"[\w-]+")


@dataclass(frozen=True)
class Wanted:
    """What a reply asks for."""

    repro: bool = False
    traceback: bool = False
    is_file_unread: bool = False  # The reporter may well have attached the traceback.
    versions: bool = False
    question: str | None = None  # This is the rule's own.


def wanted_from(diagnosis: Diagnosis) -> Wanted:
    """Returns what is still worth asking for beside an answer that is not sure."""
    report = diagnosis.report
    advice = diagnosis.shown_advice
    config = diagnosis.config
    switches = config.requests
    # A snippet with a gap counts as a repro, so the gap is only mentioned in a reply that is posted anyway.
    has_gaps = bool(report.repro.undefined_names or report.repro.private_files)
    may_ask = switches.repro.ask and switches.users_write_scripts and not config.own_repro_wording
    is_code_wanted = has_gaps and may_ask and diagnosis.would_repro_help
    return Wanted(
        repro=diagnosis.needs_repro or is_code_wanted,
        traceback=(switches.traceback.ask and "traceback" in report.missing) or diagnosis.needs_screenshot_text,
        is_file_unread=diagnosis.has_unread_file,
        versions=switches.versions.ask and "versions" in report.missing and _depends_on_versions(advice),
        question=advice.question if advice and switches.questions else None,
    )


def request_text(wanted: Wanted, report: Report, config: Config, *, has_suggestion: bool) -> str | None:
    """A rule's question and a repository's own wording each stand as a paragraph, after the built-in requests."""
    asked = [
        (wanted.repro, config.own_repro_wording, _repro(report, config)),
        (wanted.traceback, config.requests.traceback.wording, _traceback(report, wanted)),
        (wanted.versions, config.requests.versions.wording, _versions(report)),
    ]
    own_paragraphs = [own.strip() for is_wanted, own, _ in asked if is_wanted and own]
    items = [built_in for is_wanted, own, built_in in asked if is_wanted and not own]
    if wanted.repro and config.repro_wording:  # This older key stands for every request.
        return "\n\n".join(own_paragraphs)
    lead = "**If that does not fix it,**" if has_suggestion else "**To help someone look into this,**"
    points = [f"- {item[0].upper()}{item[1:]}" for item in items]
    if len(points) > 1:
        built_in = "\n".join([f"{lead} could you add the following?", *points])
    else:
        built_in = f"{lead} could you add {items[0]}?" if items else ""
    return "\n\n".join(filter(None, [built_in, wanted.question, *own_paragraphs])) or None


def commanded_request(report: Report, config: Config, reporter: str | None, earlier_url: str | None) -> str:
    """Returns the request for `/triage repro`. Where an earlier one still stands, it only points to that."""
    mention = f"@{reporter} " if reporter and _LOGIN.fullmatch(reporter) else ""
    if earlier_url:
        return f"{mention}A repro is still needed; see [the request above]({earlier_url})."
    if config.own_repro_wording:
        return f"{mention}\n\n{config.own_repro_wording}".strip()
    return f"{mention}To help someone look into this, could you add {_repro(report, config)}?"


def _depends_on_versions(advice: Advice | None) -> bool:
    """Returns True if versions could pick one of the rule's causes, or rule one out."""
    causes = advice.rule.causes if advice else []
    conditions = [condition for cause in causes for condition in (*cause.when, *cause.applies, *cause.unless)]
    return any(cause.unless_installed for cause in causes) or any(c.installed or c.environment for c in conditions)


def _repro(report: Report, config: Config) -> str:
    repro = report.repro
    if not config.requests.users_write_scripts:
        return _STEPS
    if repro.undefined_names:
        names = _joined([code_span(name) for name in repro.undefined_names])
        verb = "is" if len(repro.undefined_names) == 1 else "are"
        return f"the rest of the code ({names} {verb} not defined in the snippet)"
    if repro.private_files:
        path = code_span(repro.private_files[0])
        hint = next((f" ({wording.stand_in})" for wording in _wordings(report) if wording.stand_in), "")
        return f"a stand-in for {path}, which the snippet reads{hint}"
    return _SCRIPT if _is_programmer(report) else _STEPS


def _is_programmer(report: Report) -> bool:
    """Someone who runs an application has no script to give."""
    frames = report.root.frames if report.root else ()
    has_own_script = bool(frames) and frames[0].function == "<module>" and not frames[0].package
    return bool(report.statements or has_own_script or _wordings(report))


def _traceback(report: Report, wanted: Wanted) -> str:
    if report.traceback_is_cut:
        return "the end of the traceback, which stops before its last line"
    if report.has_screenshot:
        return "the screenshot's text, so that it can be searched"
    if wanted.is_file_unread:
        return "the error from the attached file as text, so that it can be searched"
    return "the full traceback" if report.root else "the full error message, with its traceback if it has one"


def _versions(report: Report) -> str:
    wanted = [wording.versions for wording in _wordings(report) if wording.versions]
    return f"your versions (this project's, and {_joined(wanted)})" if wanted else "the version that you run"


def _wordings(report: Report) -> list[Requests]:
    """Returns the wording of each pack whose stack the report uses."""
    text = "\n".join([report.text, *report.environment.packages])
    return [wording for wording in PACKS.requests if re.search(wording.when, text, re.IGNORECASE)]


def _joined(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
