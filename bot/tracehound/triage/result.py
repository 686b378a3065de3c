"""A diagnosis as JSON. The fields are public: add to them, and never change or remove one."""

import re
from dataclasses import asdict
from typing import Any

from tracehound.report import Error, signature
from tracehound.rulebook import Advice
from tracehound.search.similar import SimilarThread
from tracehound.triage.diagnosis import Diagnosis
from tracehound.triage.reply import render_reply
from tracehound.triage.traced import finding_as_json

_INTERNAL = ("names_a_release", "facts")
_KIND_OF_ADDRESS = re.compile(r"/(issue|discussion)s/\d+/?$")


def as_json(diagnosis: Diagnosis) -> dict[str, Any]:
    """Returns the object that `tracehound explain --json` prints."""
    report = diagnosis.report
    return {
        "errors": [_error(error) for error in report.errors],
        "causes": [*_traced_cause(diagnosis), *(_causes(diagnosis.advice) if diagnosis.advice else ())],
        "similar": [thread_as_json(thread) for thread in diagnosis.similar],
        "answer": thread_as_json(diagnosis.answer) if diagnosis.answer else None,
        "missing": report.missing,
        "labels": [label.name for label in diagnosis.labels],
        "reply": None if diagnosis.silence else render_reply(diagnosis),
        "silent_because": diagnosis.silence,
        "kind": report.kind,
        "environment": {key: value for key, value in asdict(report.environment).items() if key not in _INTERNAL},
        "truncated": report.was_shortened,
        "attachments": [
            {"name": reading.attachment.name, "kind": reading.attachment.kind, "unread": reading.unread}
            for reading in diagnosis.attachments
        ],
    }


def thread_as_json(thread: SimilarThread) -> dict[str, Any]:
    return {
        "url": thread.url,
        "answer_url": thread.answer_url,
        "title": thread.title,
        "resolved": thread.resolved,
        "reason": thread.reason,
        "may_be_regression": thread.may_be_regression,
        "kind": _kind(thread),
        "number": thread.number,
        "same_problem": thread.is_same_problem,
        "likely_duplicate": thread.is_likely_duplicate,
        "by_maintainer": thread.is_by_maintainer,
        "quotation": thread.quotation,
        "fixed_in": thread.fixed_in,
        "fixed_package": thread.fixed_package,
        "running_version": thread.running_version,
        "fix_unreleased": thread.is_fix_unreleased,
        "fix_url": thread.fix_url,
    }


def _kind(thread: SimilarThread) -> str:
    if thread.is_from_docs:
        return "docs"
    found = _KIND_OF_ADDRESS.search(thread.url)
    return found[1] if found else "topic"


def _error(error: Error) -> dict[str, Any]:
    frames = [asdict(frame) for frame in error.frames]
    return {"type": error.short_type, "message": error.message, "frames": frames, "signature": signature(error)}


def _traced_cause(diagnosis: Diagnosis) -> list[dict[str, Any]]:
    if not diagnosis.finding:
        return []
    return [{"rule": diagnosis.rule_id, "family": diagnosis.family, **finding_as_json(diagnosis.finding)}]


def _causes(advice: Advice) -> list[dict[str, Any]]:
    """Where no cause is the reporter's to fix, the one entry says what the error means."""
    matched = {"kind": "message", "text": advice.match.matched_text}
    common = {"rule": advice.rule.id, "family": advice.rule.family, "patch": None}
    causes = [
        common
        | {
            "summary": cause.summary,
            "fix": cause.fix,
            "evidence": [*({"kind": piece.kind, "text": piece.text} for piece in cause.evidence), matched],
        }
        for cause in advice.causes
    ]
    return causes or [common | {"summary": advice.title, "fix": None, "evidence": [matched]}]
