"""Prints the accuracy figures of the docs: python -m benchmarks.accuracy DATA [SECTION ...]"""

import shutil
import sys
import tempfile
from pathlib import Path

import click

from benchmarks.accuracy import link_verdicts, links, reports
from benchmarks.accuracy.measuring import Bench


def _answers(bench: Bench) -> list[str]:
    from tracehound.evaluation.answers import answer_figures

    return [f"{figure}: {value}" for figure, value in answer_figures(bench.data).items()]


SECTIONS = {
    "reading": reports.reading,
    "advice": reports.advice,
    "programs": reports.programs,
    "requests": reports.requests,
    "cases": reports.cases,
    "answers": _answers,
    "links": links.shipped,
    "links-without-embeddings": links.without_embeddings,
    "links-fitted-elsewhere": links.fitted_elsewhere,
    "links-worth-the-click": link_verdicts.worth_the_click,
}


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option("--python", default=sys.executable, help="An interpreter with PyTorch, which runs patched programs.")
def main(data: Path, sections: tuple[str, ...], python: str) -> None:
    """Score Tracehound on the labelled sets in DATA. docs/measurements.md describes the folder and the sections."""
    torch_python = Path(shutil.which(python) or python).absolute()
    is_complete = True
    for name in sections or SECTIONS:
        click.echo(f"## {name}")
        with tempfile.TemporaryDirectory() as scratch:
            try:
                for line in SECTIONS[name](Bench(data, Path(scratch), torch_python)):
                    click.echo(line)
            except FileNotFoundError as error:
                click.echo(f"{name} is not measured, as there is no {error.filename}", err=True)
                is_complete = False
    sys.exit(not is_complete)


if __name__ == "__main__":
    main()
