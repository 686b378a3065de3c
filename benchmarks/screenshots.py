"""Measures how often a screenshot gives its root error: python -m benchmarks.screenshots PASTES [FONT_FILE ...]"""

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

_FENCED = re.compile(r"```\w*\r?\n(.*?)```", re.DOTALL)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("pastes", type=_FILE)
@click.argument("fonts", nargs=-1, type=_FILE)
@click.option("--count", default=100, help="How many screenshots to draw.")
def main(pastes, fonts, count):
    """Draw labelled failures in random styles, and read them. Those that fail as pasted text are passed over."""
    rulebook = built_in_rulebook()
    with gzip.open(pastes, "rt") as file:
        records = [record for record in map(json.loads, file) if record["accept"]]
    random.Random(0).shuffle(records)
    right = Counter()
    seconds = []
    with chromium() as page:
        for record in records:
            style = random_style(record["id"], (*SYSTEM_FONTS, *fonts))
            output = max(_FENCED.findall(record["body"]) or [record["body"]], key=len).replace("\r\n", "\n")
            shown = "\n".join(lines_on_screen(output, style))
            pasted = rulebook.read("", f"```\n{shown}\n```")
            if not _has_root(pasted, record["accept"]):
                continue
            picture = draw(page, shown, style)
            start = time.process_time()
            report = report_of_screenshot(picture)
            seconds.append(time.process_time() - start)
            right["the root error"] += _has_root(report, record["accept"])
            right["the same rule as the pasted text, or none like it"] += _rule(report) == _rule(pasted)
            if len(seconds) == count:
                break
    for what, found in right.items():
        click.echo(f"{found} of {len(seconds)} screenshots give {what}")
    click.echo(f"CPU seconds each: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")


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
