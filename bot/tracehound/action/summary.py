"""Tells the maintainer what a run did, in the job's log and in its summary.

The runner takes some lines of the log for commands, so nothing that a reporter wrote is printed there as it stands.
"""

import logging
import re
from dataclasses import dataclass
from pathlib import Path

import click

from tracehound.logs import LogFormatter
from tracehound.service.reconcile import Reconciled
from tracehound.settings import Settings
from tracehound.triage.quoting import code_span
from tracehound.triage.silence import Ending, Outcome, Silence
from tracehound.triage.snapshot import Setup

_COMMAND_START = re.compile(r":(?=:)|##(?=\[)")  # The older form, `##[name]`, works anywhere in a line.
_MAX_PROBLEMS = 20
_OUTCOMES = {Outcome.REPLIED: "The issue has its reply.", Outcome.LABELLED: "The issue has its labels."}


def without_workflow_commands(text: str) -> str:
    return _COMMAND_START.sub(r"\g<0> ", text)


class _Formatter(LogFormatter):
    def format(self, record: logging.LogRecord) -> str:
        return without_workflow_commands(super().format(record))


def configure_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(settings))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)


@dataclass(frozen=True)
class Summary:
    path: Path | None

    def say(self, sentence: str) -> None:
        click.echo(without_workflow_commands(sentence))
        self._add(sentence)

    def say_outcome(self, outcome: Ending) -> None:
        self.say(f"No reply: `{outcome}`: {outcome.meaning}." if isinstance(outcome, Silence) else _OUTCOMES[outcome])

    def say_problems(self, setup: Setup) -> None:
        for problem in setup.problems[:_MAX_PROBLEMS]:
            self.say(f"Problem in {code_span(f'{problem.file}:{problem.line}')}: {code_span(problem.reason)}")

    def say_result(self, done: Reconciled) -> None:
        plan = done.plan
        self.say_outcome(plan.outcome)
        if plan.outcome is not Silence.DRY_RUN:
            return
        if plan.labels:
            self.say(f"It would set these labels: {', '.join(code_span(label.name) for label in plan.labels)}.")
        if plan.reply and not self.path:
            self.say("Set GITHUB_STEP_SUMMARY to a file to see the reply that it would post.")
        elif plan.reply:
            self._add(f"It would post this reply:\n\n---\n\n{plan.reply}\n\n---")

    def _add(self, markdown: str) -> None:
        if self.path:
            with self.path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{markdown}\n\n")
