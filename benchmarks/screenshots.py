"""Measures how often a screenshot gives its root error: python -m benchmarks.screenshots DATA [FONT_FILE ...]"""

import gzip
import json
import random
import re
import statistics
import time
from collections import Counter
from pathlib import Path

import click

from tests.attachments.drawing import SYSTEM_FONTS, chromium, draw, lines_on_screen, random_style, report_of_screenshot
from tracehound.rulebook import built_in_rulebook

_FENCED = re.compile(r"```[^\n]*\n(.*?)```", re.DOTALL)
_LINES_BELOW_ERROR = 3


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("fonts", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--labels", default="labels/reports.jsonl", help="The labelled set in DATA. Tune on pastes.jsonl.gz.")
@click.option("--count", default=50, help="How many screenshots to draw.")
@click.option("--misses", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Save those here.")
def main(data, fonts, labels, count, misses):
    """Draw labelled failures in random styles, and read them. Those that fail as pasted text are passed over."""
    rulebook = built_in_rulebook()
    right = Counter()
    seconds = []
    with chromium() as page:
        for number, (body, accepted) in enumerate(_failures(data, labels)):
            style = random_style(f"{labels} {number}", (*SYSTEM_FONTS, *fonts))
            shown = "\n".join(lines_on_screen(_output_up_to_error(body, accepted), style))
            pasted = rulebook.read("", f"```\n{shown}\n```")
            if not _has_root(pasted, accepted):
                continue
            picture = draw(page, shown, style)
            start = time.process_time()
            report = report_of_screenshot(picture)
            seconds.append(time.process_time() - start)
            right["the root error"] += _has_root(report, accepted)
            right["the same rule as the pasted text, or none like it"] += _rule(report) == _rule(pasted)
            if misses and not _has_root(report, accepted):
                (misses / f"{number}.{'jpg' if style.is_jpeg else 'png'}").write_bytes(picture)
            if len(seconds) == count:
                break
    for what, found in right.items():
        click.echo(f"{found} of {len(seconds)} screenshots give {what}")
    click.echo(f"CPU seconds each: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")


def _failures(data, name):
    """Returns each report with the errors that count as its root. A label holds its report, or names an issue."""
    labels = [label for label in _records(data / name) if label["accept"]]
    exports = {label["set"] for label in labels if "body" not in label}
    issues = {
        (each, issue["number"]): issue for each in exports for issue in _records(data / f"issues/{each}.jsonl.gz")
    }
    random.Random(0).shuffle(labels)
    return [(label.get("body") or issues[label["set"], label["number"]]["body"], label["accept"]) for label in labels]


def _records(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def _output_up_to_error(body, accepted):
    """People scroll to the error before they take a picture."""
    text = body.replace("\r\n", "\n")
    for block in _FENCED.findall(text) or [text]:
        lines = block.split("\n")
        found = [number for number, line in enumerate(lines) if any(each["message_has"] in line for each in accepted)]
        if found:
            return "\n".join(lines[: found[-1] + 1 + _LINES_BELOW_ERROR])
    return ""


def _has_root(report, accepted):
    """The type must be right, and the message must hold the label's words letter for letter."""
    root = report.root
    return bool(root) and any(
        label["type"] in (None, root.short_type)
        and " ".join(label["message_has"].split()) in " ".join(f"{root.type}: {root.message}".split())
        for label in accepted
    )


def _rule(report):
    match = built_in_rulebook().match(report)
    return match and match.rule.id


if __name__ == "__main__":
    main()
