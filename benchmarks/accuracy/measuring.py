"""Reads labelled sets, runs Tracehound as a user would, and adds up its scores."""

import gzip
import json
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

Record = dict[str, Any]
Marks = Iterator[tuple[str, object]]  # Each names a figure that one record counts for, and is true for a success.


@dataclass(frozen=True)
class Bench:
    data: Path
    scratch: Path
    torch_python: Path

    def read(self, name: str) -> list[Record]:
        opener = gzip.open if name.endswith(".gz") else open
        with opener(self.data / name, "rt", encoding="utf-8-sig") as file:
            return [json.loads(line) for line in file if line.strip()]

    def tracehound(self, *words: str | Path, **settings: str) -> list[Record]:
        """Returns the JSON Lines that a command prints. The developer's own settings and threads have no part in it."""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TRACEHOUND_")}
        environment |= {"TRACEHOUND_DATA_DIR": str(self.scratch), **settings}
        command = [sys.executable, "-m", "tracehound", *words]
        result = subprocess.run(command, cwd=self.scratch, env=environment, stdout=subprocess.PIPE)
        if result.returncode:
            raise click.ClickException(f"`tracehound {words[0]}` ended with status {result.returncode}")
        return [json.loads(line) for line in result.stdout.splitlines()]

    def backtest(self, name: str, *options: str | Path, **settings: str) -> list[Record]:
        return self.tracehound("backtest", self.data / f"issues/{name}.jsonl.gz", *options, "--jsonl", **settings)


def table(title: str, marks_by_record: Iterable[Marks], *, has_held_out: bool = True) -> Iterator[str]:
    """Yields a line for each figure. Every third record of a set is held out, which means that nobody tunes on it."""
    whole = defaultdict(list)
    held_out = defaultdict(list)
    for line_number, marks in enumerate(marks_by_record):
        for figure, is_right in marks:
            whole[figure].append(bool(is_right))
            if line_number % 3 == 2:
                held_out[figure].append(bool(is_right))
    yield f"{title:<62}{'whole set':>22}" + f"{'held-out third':>22}" * has_held_out
    for figure in sorted(whole):
        yield f"  {figure:<60}{_share(whole[figure]):>22}" + f"{_share(held_out[figure]):>22}" * has_held_out


def _share(results: list[bool]) -> str:
    return f"{sum(results)} of {len(results)}, {sum(results) / len(results):.1%}" if results else "-"
