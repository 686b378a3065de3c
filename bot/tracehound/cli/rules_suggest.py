"""`tracehound rules suggest` turns a repository's recurring problems into draft rules."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

import click
from sqlalchemy import select

from tracehound.cli.histories import note, read_history, write_text
from tracehound.evaluation.history import whole_history
from tracehound.evaluation.rule_drafts import Draft, draft_for, listed
from tracehound.evaluation.unknown_problems import UnknownProblem, commonest_problems, unknown_errors
from tracehound.report import Error, Report
from tracehound.report.secrets import one_line
from tracehound.rulebook.loading import RuleFiles, built_in_ids, load_folder, rulebook_with
from tracehound.search.documents import read_thread
from tracehound.search.problems.problem import ProblemRecords
from tracehound.search.records import StoredRecords
from tracehound.search.storing import renew_some_documents
from tracehound.settings import Settings, load_settings
from tracehound.store.database import open_database
from tracehound.store.tables import SourceRow
from tracehound.threads.addresses import is_named
from tracehound.threads.thread import Thread

_MAX_WORDING_CHARS = 110


def suggest_rules(name: str, folder: Path | None, limit: int, output: Path | None) -> None:
    """Without `output`, the list is printed as comments before the drafts, so that the whole is valid YAML."""
    settings = load_settings()
    own = load_folder(folder) if folder else RuleFiles()
    for problem in own.problems:
        note(str(problem))
    if output:
        _make_folder(output)
    skipped: list[str] = []
    threads = read_history(settings, name, skipped)
    note(f"Reading {len(threads):,} threads.")
    reports = {thread.number: read_thread(thread) for thread in threads}
    errors = unknown_errors(reports, rulebook_with(own))
    with _records(settings, name, threads, reports) as records:
        problems = commonest_problems(errors, records)
    taken_ids = {*built_in_ids(), *own.sources}
    drafts = list(islice(_drafts(problems, errors, taken_ids, threads[0].source_address), limit))
    for place, (unknown, draft) in enumerate(drafts, start=1):
        lines = [*_described(place, unknown, draft), *([f"    {_save(draft, output)}"] if output else [])]
        click.echo("\n".join(line if output else f"# {line}" for line in lines))
    if not drafts:
        note("No error that recurs is without a rule.")
    elif output:
        note(f"Read each draft, then run `tracehound rules check {output}` and `tracehound backtest --rules`.")
    else:
        click.echo("".join(f"---\n{draft.text}" for _, draft in drafts), nl=False)
    sys.exit(bool(skipped))


@contextmanager
def _records(
    settings: Settings, name: str, threads: Sequence[Thread], reports: Mapping[int, Report]
) -> Iterator[ProblemRecords]:
    """The stored problems also hold what maintainers have taught and joined, which a file lacks."""
    if Path(name).exists():
        yield whole_history(threads, reports)
        return
    with closing(open_database(settings)) as database:
        while renew_some_documents(database):
            pass
        with database.connecting() as connection:
            yield StoredRecords(connection, connection.scalars(select(SourceRow.id).where(is_named(name))).all()[0])


def _drafts(
    problems: Sequence[UnknownProblem], errors: Mapping[int, Error], taken_ids: set[str], address: str
) -> Iterator[tuple[UnknownProblem, Draft]]:
    for problem in problems:
        if draft := draft_for(problem, errors, taken_ids, address):
            taken_ids.add(draft.id)
            yield problem, draft


def _described(place: int, problem: UnknownProblem, draft: Draft) -> list[str]:
    answer = f"The best answer is in #{problem.solution.number}." if problem.solution else "It has no answer yet."
    needs = f"needs its cause's {' and '.join(draft.unwritten)}" if draft.unwritten else "is complete"
    return [
        f"{place:>2}. {one_line(draft.wording, _MAX_WORDING_CHARS)}",
        f"    {len(problem.numbers)} issues, {len(problem.errors)} with this error: {listed(list(problem.errors))}.",
        f"    {answer} The draft {draft.id} {needs}.",
    ]


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.ClickException(f"cannot make the folder {folder}: {error.strerror}") from None


def _save(draft: Draft, folder: Path) -> str:
    """A file that is there may hold someone's work on an earlier draft."""
    path = folder / f"{draft.id}.yaml"
    if path.exists():
        return f"{path} is there already, and was left as it is."
    write_text(path, draft.text)
    return f"Saved as {path}."
