"""Measures what people wait for, beside another checkout: python -m benchmarks.speed ISSUES [ROW ...]"""

import argparse
import os
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed.checkouts import Checkout
from benchmarks.speed.commands import measure_explain, measure_import
from benchmarks.speed.corpora import measure_action, measure_search, measure_search_on_postgres
from benchmarks.speed.own_rules import measure_own_rules
from benchmarks.speed.services import measure_memory, measure_plus_one

# Each returns the figures of each checkout that it can measure.
ROWS = {
    "import": measure_import,
    "explain": measure_explain,
    "action": measure_action,
    "plus-one": measure_plus_one,
    "memory": measure_memory,
    "own-rules": measure_own_rules,
    "search": measure_search,
}
ON_REQUEST = {"search-on-postgres": measure_search_on_postgres}


@dataclass(frozen=True)
class Run:
    issues: Path
    checkouts: list[Checkout]
    scratch: Path
    keep: Path
    threads: int

    @property
    def ours(self):
        return self.checkouts[-1]

    def new_folder(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("issues", type=Path, help="one repository's export, as `tracehound import` reads it")
    rows = f"any of {', '.join(ROWS)}, which are the default, and {', '.join(ON_REQUEST)}"
    parser.add_argument("rows", nargs="*", metavar="ROW", help=rows)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another checkout, installed in its .venv")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keeps the built sources for the next run")
    parser.add_argument("--threads", type=int, default=1_000_000, help="the size of the source that is searched")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.rows) - {*ROWS, *ON_REQUEST}:
        parser.error(f"no such row: {', '.join(unknown)}")
    if not arguments.issues.exists():
        parser.error(f"there is no file {arguments.issues}")
    if arguments.beside and not (arguments.beside / ".venv/bin/python").exists():
        parser.error(f"{arguments.beside} has no .venv")
    return arguments


def show(row, figures, run):
    for name, ours in figures[run.ours].items():
        values = [figures.get(checkout, {}).get(name) for checkout in run.checkouts]
        cells = ["" if value is None else f"{round(value, 2):g}" for value in values]
        if len(values) > 1:
            cells.append(f"{ours / values[0]:.2f}" if values[0] else "")
        print(f"| {row} | {name} | {' | '.join(cells)} |", flush=True)


def main():
    arguments = parse_arguments()
    checkouts = [Checkout("This checkout", sys.executable)]
    if arguments.beside:
        other = arguments.beside.resolve()
        checkouts.insert(0, Checkout(other.name, str(other / ".venv/bin/python")))
    headings = ["Row", "Figure", *(checkout.name for checkout in checkouts), *(["Ratio"] if arguments.beside else [])]
    print(f"| {' | '.join(headings)} |\n|{' --- |' * len(headings)}", flush=True)
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as scratch:
        keep = (arguments.keep or Path(scratch, "built")).resolve()
        keep.mkdir(parents=True, exist_ok=True)
        run = Run(arguments.issues.resolve(), checkouts, Path(scratch), keep, arguments.threads)
        for row in arguments.rows or ROWS:
            show(row, (ROWS | ON_REQUEST)[row](run), run)
    print(f"\nThis took {time.perf_counter() - start:.0f} s. The load average is {os.getloadavg()[1]:.1f}.")


if __name__ == "__main__":
    main()
