"""`tracehound rules`: list, check, verify and draft rules."""

import json
import shutil
import sys
from collections import Counter
from pathlib import Path

import click

from tracehound.cli.reading import read_text
from tracehound.packs import BUILT_IN_FOLDER, merged_packs
from tracehound.packs.api_schema import read_api_tables
from tracehound.rulebook.checking import NoTorch, check_examples, prove
from tracehound.rulebook.drafting import UNFINISHED, draft_rule
from tracehound.rulebook.loading import (
    RuleFiles,
    built_in_ids,
    built_in_rulebook,
    is_built_in,
    load_folder,
    rulebook_with,
)
from tracehound.rulebook.matching import Rulebook
from tracehound.rulebook.schema import Rule, SwitchedOff
from tracehound.yaml_files import InvalidFile, json_schema

_OWN_FOLDER = Path(".github/tracehound/rules")
_FOLDER = click.argument("folder", metavar="[DIR]", required=False, type=click.Path(exists=True, path_type=Path))


@click.group()
def rules() -> None:
    """List, check, verify and draft rules."""


@rules.command("list")
@click.option("--json", "wants_json", is_flag=True, help="Print an array of objects.")
def list_rules(wants_json: bool) -> None:
    """List the built-in rules."""
    rows = [
        {"id": rule.id, "family": rule.family, "example": rule.examples.match[0], "has_scripts": bool(rule.reproduce)}
        for rule in built_in_rulebook().rules.values()
    ]
    if wants_json:
        click.echo(json.dumps(rows, indent=2))
        return
    for row in rows:
        click.echo(f"{row['family']:<14}{row['id']}")


@rules.command()
@click.argument("words", metavar="ID|WORDS...", nargs=-1, required=True)
@click.option("--repository", metavar="OWNER/NAME", help="Of rules with one id, take that which it uses.")
def show(words: tuple[str, ...], repository: str | None) -> None:
    """Show what a rule matches, its causes, and the issues that it hit. Words of an error find it too."""
    from tracehound.cli.rules_show import show_rule  # The other commands need no database.

    show_rule(" ".join(words), repository)


@rules.command()
@_FOLDER
def check(folder: Path | None) -> None:
    """Validate the rules in DIR and run their examples.

    Without DIR: .github/tracehound/rules if there is one, else the built-in packs and their rules.
    """
    files, rulebook = _load(folder or (_OWN_FOLDER if _OWN_FOLDER.is_dir() else None))
    problems = [*files.problems, *check_examples(files, rulebook)]
    problems += [
        files.sources[rule_id].problem(("id",), f"there is no built-in rule {rule_id} to switch off")
        for rule_id in files.switched_off
        if rule_id not in built_in_ids()
    ]
    for problem in problems:
        click.echo(problem)
    click.echo(f"Rules loaded: {len(files.rules)}. Problems: {len(problems)}.")
    sys.exit(bool(problems))


@rules.command()
@_FOLDER
@click.option("--python", default=sys.executable, help="An interpreter that has torch. Default: this one.")
@click.option("--at-least", default=0, help="Fail if fewer rules than this are proven.")
def verify(folder: Path | None, python: str, at_least: int) -> None:
    """Run each rule's `reproduce` and `fixed` scripts under real PyTorch.

    This runs the code in the rule files, so use it only on rules that you trust.
    """
    files, rulebook = _load(folder)
    counts: Counter[str] = Counter(failed=len(files.problems))
    for problem in files.problems:
        click.echo(f"failed   {problem}")
    try:
        for proof in prove(files.rules, rulebook, str(Path(shutil.which(python) or python).absolute())):
            counts[proof.outcome] += 1
            click.echo(f"{proof.outcome:<9}{proof.rule_id}{': ' if proof.detail else ''}{proof.detail}")
    except NoTorch as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"{counts['proven']} proven, {counts['skipped']} skipped, {counts['failed']} failed")
    if counts["proven"] < at_least:
        raise click.ClickException(f"fewer than {at_least} rules are proven")
    sys.exit(bool(counts["failed"]))


@rules.command()
@click.argument("file")
@click.option("--title", default="", help="The issue's title, where the error is only there.")
def new(file: str, title: str) -> None:
    """Print a draft rule for the error pasted in FILE, or with - on standard input."""
    rulebook = built_in_rulebook()
    report = rulebook.read(title, read_text(file))
    if not report.root:
        raise click.ClickException(f"found no error in {file}; paste the message with its type, or the traceback")
    try:
        click.echo(draft_rule(report.root, set(rulebook.ids)), nl=False)
    except ValueError as error:
        raise click.ClickException(f"cannot draft a rule from {file}: {error}") from None
    if match := rulebook.match(report):
        click.echo(f"The built-in rule {match.rule.id} matches too; give yours that id to replace it.", err=True)
    click.echo(f"Save it in {_OWN_FOLDER}/, write each {UNFINISHED}, and run `tracehound rules check`.", err=True)


@rules.command()
@click.argument("name", metavar="FILE|OWNER/NAME")
@click.option(
    "--rules",
    "folder",
    type=click.Path(exists=True, path_type=Path),
    help=f"The rules that you have already. Default: {_OWN_FOLDER}, if there is one.",
)
@click.option("--limit", type=click.IntRange(1), default=10, show_default=True, help="How many problems to list.")
@click.option(
    "--output",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each draft as a file there, and print only the list.",
)
def suggest(name: str, folder: Path | None, limit: int, output: Path | None) -> None:
    """List the commonest problems that no rule knows, and draft a rule for each.

    FILE is an export, as `tracehound import` reads it. OWNER/NAME is a repository whose issues are stored. The exit
    status is 1 if any record was skipped.
    """
    from tracehound.cli.rules_suggest import suggest_rules  # The other commands need no database.

    suggest_rules(name, folder or (_OWN_FOLDER if _OWN_FOLDER.is_dir() else None), limit, output)


@rules.command()
def schema() -> None:
    """Print a rule file's JSON Schema, for editors."""
    click.echo(json.dumps(json_schema(Rule | SwitchedOff), indent=2))


def _load(folder: Path | None) -> tuple[RuleFiles, Rulebook]:
    folder = folder or BUILT_IN_FOLDER
    files = load_folder(folder)
    if not (files.sources or files.problems):
        raise click.ClickException(f"{folder} holds no .yaml or .yml file")
    if not is_built_in(folder):
        return files, rulebook_with(files)
    try:
        merged_packs(BUILT_IN_FOLDER)
        read_api_tables(BUILT_IN_FOLDER)
    except InvalidFile as invalid:
        files.problems += invalid.problems
    return files, built_in_rulebook()
