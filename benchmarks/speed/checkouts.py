"""Runs the commands of one checkout, which may be an older release with other modules."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from tests.harness.service import Service

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Checkout:
    name: str
    python: str

    def timed(self, data_dir, *words):
        """Returns the seconds that a command takes, and the processor seconds of all its processes."""
        environment = _environment() | {"TRACEHOUND_DATA_DIR": str(data_dir)}
        with tempfile.TemporaryFile() as output, tempfile.TemporaryDirectory() as empty:
            start = time.perf_counter()
            command = [self.python, "-m", "tracehound", *map(str, words)]
            process = subprocess.Popen(command, cwd=empty, env=environment, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            if status:
                output.seek(0)
                raise RuntimeError(f"{' '.join(command)} failed:\n{output.read().decode()[-2000:]}")
        return seconds, usage.ru_utime + usage.ru_stime

    def figures_of(self, module, *words):
        """Runs one of our benchmark modules on this checkout's code. Its last line is an object of figures."""
        command = [self.python, "-m", module, *map(str, words)]
        printed = subprocess.check_output(command, cwd=ROOT, env=_environment(), text=True)
        return json.loads(printed.splitlines()[-1])


class CheckoutService(Service):
    def __init__(self, checkout, folder, settings):
        super().__init__(folder, settings)
        self._python = checkout.python

    def _invocation(self, words):
        invocation = super()._invocation(words)
        return invocation | {"args": [self._python, *invocation["args"][1:]]}


def megabytes(process, field):
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) // 1024


def _environment():
    """An installed program has its bytecode, and the developer's own settings must not count."""
    left_out = ("TRACEHOUND_", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
