"""`tracehound explain`: the reply that a text would get."""

import json
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from tracehound import api
from tracehound.attachments.merging import read_with_attachments
from tracehound.cli.reading import read_text, read_text_or_attachment
from tracehound.cli.terminal import show
from tracehound.docs.pages import Docs, docs_in_folder
from tracehound.rulebook import load_folder, rulebook_with
from tracehound.rulebook.loading import RuleFiles
from tracehound.settings import load_settings
from tracehound.triage import Diagnosis, as_json, diagnose
from tracehound.triage.config import DEFAULT_CONFIG, Config
from tracehound.triage.diagnosis import ThreadSearch
from tracehound.yaml_files import InvalidFile, YamlFile, read_head

_Diagnoser = Callable[[str, str, list[str]], Diagnosis]


@click.command()
@click.argument("file", required=False)
@click.option("--title", default="", help="The issue's title.")
@click.option(
    "--repo", metavar="OWNER/NAME", help="Where it was filed, to tell that project's code from the reporter's."
)
@click.option("--rules", "folder", type=click.Path(exists=True, path_type=Path), help="A folder of your own rules.")
@click.option("--config", "config_file", type=click.Path(exists=True, path_type=Path), help="A tracehound.yml.")
@click.option(
    "--docs",
    "checkout",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A checkout whose README, FAQ and troubleshooting pages may be linked.",
)
@click.option("--json", "wants_json", is_flag=True, help="Print the diagnosis as JSON.")
@click.option("--batch", metavar="FILE", help="JSON Lines of {title, body} in; one JSON result a line out.")
def explain(
    file: str | None,
    title: str,
    repo: str | None,
    folder: Path | None,
    config_file: Path | None,
    checkout: Path | None,
    wants_json: bool,
    batch: str | None,
) -> None:
    """Show the reply that the text in FILE, or on standard input, would get. Needs no GitHub and no network.

    FILE may also be a notebook, a zip or tar file of logs, or, with the extra tracehound[screenshots], a screenshot.
    """
    if batch and file:
        raise click.UsageError("give FILE or --batch, not both")
    if not (file or batch or title) and sys.stdin.isatty():
        click.echo("Paste the report, then press Ctrl-D.", err=True)
    config = read_config(config_file)
    own = load_folder(folder) if folder else RuleFiles()
    rulebook = rulebook_with(own, config.disabled_rules, config.disabled_packs)
    docs = docs_in_folder(checkout, config.docs, repo and f"https://github.com/{repo}") if checkout else Docs()
    search = docs.ahead_of(_thread_search(repo, config))
    for problem in (*own.problems, *docs.problems):
        click.echo(problem, err=True)
    diagnoser = partial(
        api.explain, repository=repo, rules=rulebook, config=config, search=search, source_paths=docs.source_paths
    )
    if batch:
        sys.exit(not _explain_batch(batch, diagnoser))
    has_no_body = title and not file and sys.stdin.isatty()
    given = "" if has_no_body else read_text_or_attachment(file or "-")
    if isinstance(given, str):
        diagnosis = diagnoser(title, given)
    else:
        if not (given.contents.log or given.contents.code):
            click.echo(f"{file or 'standard input'} was {given.summary}", err=True)
        report = read_with_attachments(rulebook, [given], title, given.attachment.url)
        diagnosis = diagnose(report, rulebook, search, repo, config, source_paths=docs.source_paths)
        diagnosis = replace(diagnosis, attachments=(given,))
    if wants_json:
        click.echo(json.dumps(as_json(diagnosis), indent=2))
    else:
        show(diagnosis)


def read_config(file: Path | None) -> Config:
    try:
        return YamlFile(str(file), read_head(file)).validate(Config) if file else DEFAULT_CONFIG
    except InvalidFile as invalid:
        raise click.ClickException(str(invalid)) from None


def _thread_search(repo: str | None, config: Config) -> ThreadSearch | None:
    settings = load_settings()
    if not settings.has_database:
        return None
    from tracehound.search.finder import ThreadFinder, Viewer  # NumPy is slow to import.
    from tracehound.store.reading import open_for_reading

    return partial(
        ThreadFinder(settings, open_for_reading(settings)).find, Viewer(full_name=repo), strictness=config.links
    )


def _explain_batch(name: str, diagnoser: _Diagnoser) -> bool:
    """Returns True if every line was good. A bad one gets a result too, so that results and lines stay in step."""
    all_good = True
    for number, line in enumerate(_lines(read_text(name)), start=1):
        if not line.strip():
            continue
        try:
            fields = _fields(line)
        except (ValueError, RecursionError) as error:
            all_good = False
            problem = f"line {number}: {error}"
            click.echo(f"{name}: {problem}", err=True)
            result = as_json(diagnoser("", "", [])) | {"silent_because": "bad-input", "error": problem}
        else:
            result = as_json(diagnoser(*fields))
        click.echo(json.dumps(result))
    return all_good


def _lines(text: str) -> list[str]:
    """An array, as `gh issue list --json` prints, is taken an item a line."""
    with suppress(ValueError, RecursionError):
        if text.lstrip().startswith("["):
            return [json.dumps(item) for item in json.loads(text, strict=False)]
    return re.split(r"\r\n|[\r\n]", text)


def _fields(line: str) -> tuple[str, str, list[str]]:
    try:
        row: Any = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON: {error.msg} at column {error.colno}") from None
    if not isinstance(row, dict) or not row.keys() & {"title", "body"}:
        raise ValueError("expected an object with title and body")
    title, body = row.get("title") or "", row.get("body") or ""
    if not isinstance(title, str) or not isinstance(body, str):
        raise ValueError("title and body must be text")
    labels = row["labels"] if isinstance(row.get("labels"), list) else []
    return title, body, [str(label.get("name") if isinstance(label, dict) else label) for label in labels]
