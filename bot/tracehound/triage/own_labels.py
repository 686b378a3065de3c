"""The project's own labels, which its config sets by what a report shows."""

import re

from tracehound.packs import PACKS
from tracehound.report import Error, Report
from tracehound.rulebook.patterns import any_found
from tracehound.rulebook.situation import Situation
from tracehound.triage.config import LabelCondition, LabelNames
from tracehound.triage.labels import Label

# People name their distribution or their kernel, and a maintainer wants to write `os: linux`.
_SYSTEMS = {
    "Linux": re.compile(r"(?i)ubuntu|debian|centos|fedora|rhel|red hat|rocky|suse|mint|nixos|wsl"),
    "macOS": re.compile(r"(?i)darwin|mac ?os|os ?x"),
}


def own_labels(names: LabelNames, report: Report) -> list[Label]:
    fitting = [name for name, conditions in names.own.items() if any(_holds(each, report) for each in conditions)]
    return [Label(name, "ededed", "") for name in fitting]


def _holds(condition: LabelCondition, report: Report) -> bool:
    paths = [frame.path for error in report.errors for frame in error.frames]
    tests = [
        (condition.title, [report.title]),
        (condition.text, [report.title, report.text]),
        (condition.path, paths),
        (condition.gpu, _names_of_gpu(report) if condition.gpu else []),
        (condition.os, _names_of_system(report.environment.os)),
    ]
    return all(any(any_found(patterns, text) for text in texts) for patterns, texts in tests if patterns)


def _names_of_gpu(report: Report) -> list[str]:
    """A model's name seldom says who makes it, so the packs' signs of a maker count too."""
    situation = Situation(report, report.root or Error(None, ""), captured={}, project=None)
    makers = [sign.of for sign in PACKS.signs if "gpu" in sign.facts and situation.holds(sign.of)]
    return list(filter(None, [report.environment.gpu, *makers]))


def _names_of_system(stated: str | None) -> list[str]:
    if not stated:
        return []
    return [stated, *(name for name, pattern in _SYSTEMS.items() if pattern.search(stated))]
