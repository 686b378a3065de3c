"""`tracehound backtest` shows what the bot would have said on a repository's history."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from tracehound.cli.explain import read_config
from tracehound.cli.histories import embedder_if_any, note, output_option, read_history, walk_with_progress, write_text
from tracehound.docs.pages import Docs, docs_in_folder
from tracehound.evaluation.page import render_page
from tracehound.evaluation.replay import Replayed, replay
from tracehound.evaluation.summary import Summary, summarise
from tracehound.report.secrets import printable
from tracehound.rulebook.loading import RuleFiles, load_folder, rulebook_with
from tracehound.search.ranking.weights import load_weights
from tracehound.settings import load_settings
from tracehound.triage.snapshot import Setup

_MAX_RULES_PRINTED = 10  # A repository's own rules are printed beyond these.


@click.command()
@click.argument("name", metavar="FILE|OWNER/NAME")
@click.option("--rules", "folder", type=click.Path(exists=True, path_type=Path), help="A folder of your own rules.")
@click.option("--config", "config_file", type=click.Path(exists=True, path_type=Path), help="A tracehound.yml.")
@click.option(
    "--docs",
    "checkout",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A checkout whose README, FAQ and troubleshooting pages may be linked.",
)
@click.option("--jsonl", is_flag=True, help="Print a JSON object for every issue.")
@output_option("--html", help="Write a page of the replies and the silences, with counts and filters.")
def backtest(
    name: str, folder: Path | None, config_file: Path | None, checkout: Path | None, jsonl: bool, html: Path | None
) -> None:
    """Replay a repository's issues in time order, and show what would have been said. Posts nothing.

    FILE is an export, as `tracehound import` reads it. OWNER/NAME is a repository whose issues are stored. The exit
    status is 1 if any record, rule or page was skipped.
    """
    settings = load_settings()
    weights = load_weights(settings)
    config = read_config(config_file)
    own = load_folder(folder) if folder else RuleFiles()
    problems: list[str] = []
    threads = read_history(settings, name, problems)
    docs = docs_in_folder(checkout, config.docs, f"https://{threads[0].source_address}") if checkout else Docs()
    for problem in (*own.problems, *docs.problems):
        problems.append(str(problem))
        note(str(problem))
    setup = Setup(config, rulebook_with(own, config.disabled_rules, config.disabled_packs), own_files=own, docs=docs)
    embedder = embedder_if_any(settings)
    replayed = []
    for moment in walk_with_progress(threads, embedder):
        replayed.append(replay(moment, weights, setup))
        if jsonl:
            click.echo(json.dumps(_as_json(replayed[-1])))
    summary = summarise(replayed, embedder.name if embedder else None, [rule.id for rule in own.rules])
    for line in _lines_of(summary, setup):
        click.echo(printable(line), err=jsonl)
    if html:
        write_text(html, render_page(summary, replayed, moment.history, _described(setup, config_file)))
    sys.exit(bool(problems))


def _as_json(issue: Replayed) -> dict[str, object]:
    return {
        "number": issue.thread.number,
        "ranked": issue.ranked,
        "ranked_closed": issue.ranked_closed,
        "shown": issue.shown,
        "outcome": issue.outcome,
        "rule": issue.rule,
        "labels": issue.labels,
        "reply": issue.reply,
    }


def _lines_of(summary: Summary, setup: Setup) -> Iterator[str]:
    yield summary.address
    yield from summary.sentences
    for heading, counts in (("Replies with", summary.parts), ("No reply", summary.silences)):
        if counts:
            yield from ("", f"{heading:<46}{'Issues':>7}")
            yield from (f"  {name:<44}{count:>7,}" for name, count in counts)
    rules = [
        count
        for place, count in enumerate(summary.rules)
        if place < _MAX_RULES_PRINTED or count.rule in setup.own_files.sources
    ]
    if rules:
        yield from ("", f"{'Rule':<45}{'Matched':>8}{'Advice given':>14}")
        yield from (f"  {count.rule:<44}{count.matched:>7,}{count.replied:>14,}" for count in rules)
    yield ""
    yield from (f"{first:<46}{issues:>7}{ours:>12}{plain:>12}" for first, issues, ours, plain in summary.table)


def _described(setup: Setup, config_file: Path | None) -> str:
    config = f"the settings in {config_file.name}" if config_file else "the default settings"
    return (
        f"The replay used {config} and the built-in rules. "
        f"Rules of your own: {len(setup.own_files.rules):,}. Pages of docs: {len(setup.docs.pages):,}."
    )
