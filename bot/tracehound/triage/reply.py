"""Writes the reply. Every sentence comes from a rule, a template, a linked thread's title, or a marked quotation."""

import re
from dataclasses import replace

from tracehound.packs import PACKS, any_of
from tracehound.report.error import Frame
from tracehound.rulebook.advice import Advice, AdvisedCause, Certainty
from tracehound.rulebook.evidence import Evidence
from tracehound.search.similar import SimilarThread
from tracehound.triage.diagnosis import Diagnosis
from tracehound.triage.known import fix_status, known_parts, known_reasons
from tracehound.triage.link_choice import MAX_LINKS
from tracehound.triage.markers import marked_reply, marked_request
from tracehound.triage.quoting import code_block, code_line, code_span, link, plain
from tracehound.triage.requests import request_text, wanted_from
from tracehound.triage.traced import finding_parts

_FOOTER = "<sub>Automated, from curated rules. React 👍 or 👎. Maintainers: `{command} help`.</sub>"
_FROM_SCREENSHOT = "<sub>The error was read from your screenshot, so a character here or there may be off.</sub>"
_SOLVED, _REGRESSION, _OPEN = "Solved before", "Possible regression", "Possibly already reported"
_FROM_RULE = "See also"
_GENERAL_ADVICE = "General advice on this error"
_FOLDED_ADVICE = re.compile(rf"(?s)<details><summary>{_GENERAL_ADVICE}</summary>\s*(.*?)\s*</details>")
_LOWER_CASE_NAME = any_of(*PACKS.lower_case_names)
_INTRODUCTION = re.compile(r"\AAbout the newer error, .*")
NOTHING_TO_ADD = "I have no known cause or earlier thread for this report, and nothing to ask."


def render_reply(diagnosis: Diagnosis) -> str:
    """Returns the reply as Markdown. The bot posts it only where `diagnosis.silence` is None."""
    earlier = diagnosis.earlier
    if earlier and earlier.has_cause and earlier.report.root and not diagnosis.has_something_to_say:
        diagnosis = replace(earlier, similar=())
        parts = [f"About the earlier error, {code_span(earlier.report.root.headline)}:", *_findings(diagnosis)]
        return _with_footer(parts, diagnosis)
    request = _request(diagnosis)
    parts = _findings(diagnosis) + ([marked_request(request)] if request else [])
    if earlier and earlier.report.root and diagnosis.report.root:
        parts.insert(0, f"About the newer error, {code_span(diagnosis.report.root.headline)}:")
        about = [code_span(earlier.report.root.headline), *_findings(replace(earlier, similar=()))]
        parts.append(_folded("The earlier error", "\n\n".join(about)))
    return _with_footer(parts or [NOTHING_TO_ADD], diagnosis)


def has_visible_text(reply: str) -> bool:
    """Returns False for a posted reply that holds nothing but folded reasons and its footer."""
    return not _INTRODUCTION.sub("", reply).lstrip().startswith(("<details>", "<sub>", NOTHING_TO_ADD))


def is_list_of_open_issues(paragraph: str) -> bool:
    return paragraph.startswith(f"**{_OPEN}**")


def with_advice_unfolded(reply: str) -> str:
    return _FOLDED_ADVICE.sub(r"\1", reply, count=1)


def visible_parts(diagnosis: Diagnosis) -> list[str]:
    request = _request(diagnosis)
    return _findings(diagnosis) + ([request] if request else [])


def _with_footer(parts: list[str], diagnosis: Diagnosis) -> str:
    reasons = "\n".join(f"- {reason}" for reason in folded_reasons(diagnosis))
    folded = [_folded("Why this reply", reasons)] if reasons else []
    if _is_advice_folded(diagnosis):
        folded.insert(0, _folded(_GENERAL_ADVICE, "\n\n".join(_cause_parts(diagnosis))))
    source = [_FROM_SCREENSHOT] if diagnosis.is_from_screenshot else []
    return marked_reply("\n\n".join([*parts, *source, *folded, _FOOTER.format(command=diagnosis.config.command)]))


def _request(diagnosis: Diagnosis) -> str | None:
    if not diagnosis.has_something_to_say or diagnosis.has_sure_answer:
        return None
    if diagnosis.reason_to_ask_nothing or not diagnosis.config.reply.requests:
        return None
    advice = diagnosis.shown_advice
    wanted = wanted_from(diagnosis)
    return request_text(wanted, diagnosis.report, diagnosis.config, has_suggestion=bool(advice and advice.causes))


def _findings(diagnosis: Diagnosis) -> list[str]:
    """The project's own answer comes first, then a cause, then the threads that are only linked."""
    known = known_parts(diagnosis)
    lists: dict[str, list[str]] = {_SOLVED: [], _REGRESSION: [], _OPEN: [], _FROM_RULE: []}
    for thread in diagnosis.similar:
        if thread.url not in known:
            lists[_heading(thread)].append(_list_item(thread, diagnosis.repository))
    listed = ["\n".join([f"**{heading}**", *items]) for heading, items in lists.items() if items]
    return [*known.values(), *([] if _is_advice_folded(diagnosis) else _cause_parts(diagnosis)), *listed]


def _list_item(thread: SimilarThread, repository: str | None) -> str:
    shown = link(thread.title, thread.answer_url or thread.url, repository)
    status = None if thread.fixed_in and thread.fixed_in in thread.reason else fix_status(thread)
    if status and thread.fixed_in and thread.running_version:
        status += f", you run {plain(thread.running_version)}"
    return f"- {shown}{'' if thread.resolved else ' (open)'}: {'; '.join(filter(None, [thread.reason, status]))}"


def _cause_parts(diagnosis: Diagnosis) -> list[str]:
    if diagnosis.finding:
        return finding_parts(diagnosis.finding)
    advice = _advice_in_reply(diagnosis)
    return [*filter(None, _advice_parts(advice)), *_docs(diagnosis)[:1]] if advice else []


def _is_advice_folded(diagnosis: Diagnosis) -> bool:
    """Beside what the project itself says of this error, only a cause with evidence deserves to be in view."""
    advice = _advice_in_reply(diagnosis)
    if not advice or not (diagnosis.is_known or diagnosis.docs_section or diagnosis.original):
        return False
    return advice.certainty is not Certainty.LIKELY


def _advice_in_reply(diagnosis: Diagnosis) -> Advice | None:
    """A silent diagnosis is rendered only at someone's command, and they want even general advice."""
    if diagnosis.finding:
        return None
    return diagnosis.advice if diagnosis.silence else diagnosis.shown_advice


def _heading(thread: SimilarThread) -> str:
    if thread.is_from_rule:
        return _FROM_RULE
    if not thread.resolved:
        return _OPEN
    return _REGRESSION if thread.may_be_regression else _SOLVED


def _docs(diagnosis: Diagnosis) -> list[str]:
    """Returns a line for each page of docs that the reply has room for."""
    advice = _advice_in_reply(diagnosis)
    if not advice or not advice.causes:
        return []
    room = max(0, MAX_LINKS - advice.link_count - len(diagnosis.similar) - bool(diagnosis.fix_url))
    pages = [page for page in advice.links if page.kind == "docs"][:room]
    return [f"Docs: {link(page.title, page.url, diagnosis.repository)}" for page in pages]


def _folded(summary: str, text: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{text}\n\n</details>"


def folded_reasons(diagnosis: Diagnosis) -> list[str]:
    report, advice = diagnosis.report, diagnosis.advice
    error = advice.match.error if advice else report.root
    reasons = [f"The error: {code_span(error.headline)}"] if error else []
    reasons += known_reasons(diagnosis)
    if diagnosis.finding:
        reasons.append("A trace of your code, which does not run it, meets this error, and passes with the change")
    if advice:
        reasons.append(f"Matched by the rule `{advice.rule.id}`")
        others = "; ".join(cause.summary for cause in advice.other_causes[:3])
        if others and not diagnosis.finding:
            reasons.append(f"Other causes: {others}")
        if advice.next and advice.causes and not diagnosis.finding:
            reasons.append(f"What may come next: {advice.next}")
        reasons += _docs(diagnosis)[1:]
    read = [reading for reading in diagnosis.attachments if reading.contents.log or reading.contents.code]
    reasons += [f"The attachment {code_span(reading.attachment.name)} was {reading.summary}" for reading in read]
    if report.was_shortened:
        reasons.append("The report is over 1 MB, so only its head and tail were read")
    return reasons


def _advice_parts(advice: Advice) -> list[str | None]:
    title, meaning = advice.title, advice.meaning
    if advice.certainty is Certainty.LIKELY:
        return _likely_cause(advice.causes[0], meaning)
    origin = _raised_in(advice.withheld_for) if advice.withheld_for and not advice.causes else None
    opening = _sentences(f"**What this error means: {title}.**", meaning, origin)
    if advice.certainty is Certainty.MEANING_ONLY:
        return [opening]
    heading = "**Usual causes**" if len(advice.causes) > 1 else "**A usual cause**"
    causes = [f"- {_capitalised(cause.summary)}. {cause.fix}" for cause in advice.causes]
    return [opening, "\n".join([heading, *causes])]


def _likely_cause(cause: AdvisedCause, meaning: str | None) -> list[str | None]:
    mended = next((piece.mended for piece in cause.evidence if piece.mended), None)
    code = code_block(code_line(mended), "python") if mended else cause.code and code_block(cause.code, cause.language)
    why = _sentences(meaning, *[_shown(piece) for piece in cause.evidence if not piece.is_fragment][:2])
    return [f"**Likely cause: {cause.summary}.**\n{why}".strip(), cause.fix, code]


def _shown(evidence: Evidence) -> str:
    if evidence.kind == "environment":
        return f"By your report, {plain(evidence.text)}."
    lead = {"code": "In your snippet, see", "frame": "The traceback passes through", "message": "Your report shows"}
    return f"{lead[evidence.kind]} {code_span(evidence.text)}."


def _raised_in(frame: Frame) -> str:
    place = code_span("/".join((frame.library_path or frame.path).split("/")[-3:]))
    if frame.function:
        place = f"{code_span(frame.function)} in {place}"
    return f"It comes from {place} rather than from code of your own, so it may need a fix there."


def _sentences(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def _capitalised(clause: str) -> str:
    """Names such as torch and cuDNN keep their case."""
    first = clause.split(" ", 1)[0]
    is_name = not (first.isalpha() and first.islower()) or _LOWER_CASE_NAME.fullmatch(first)
    return clause if is_name else clause[0].upper() + clause[1:]
