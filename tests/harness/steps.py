"""Runs the steps of action.yml as a runner would. Each `run` is a bash process, and each `uses` is imitated."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import yaml

from tests.harness.workflow import Run, variables_for

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
_TOKEN = re.compile(r"'[^']*'|cancelled\(\)|[a-z][\w.-]*|!=|&&|\|\||!")
_OPERATORS = {"!": " not ", "&&": " and ", "||": " or ", "cancelled()": "False"}


def evaluated(expression, context):
    """Knows as much of the expression language as action.yml uses."""

    def as_python(token):
        if not token[0][0].isalpha() or token[0] in _OPERATORS:
            return _OPERATORS.get(token[0], token[0])
        value = context
        for name in token[0].split("."):
            value = (value or {}).get(name)
        return repr(value or "")

    return eval(_TOKEN.sub(as_python, expression.removeprefix("${{").removesuffix("}}")).strip())


def filled(text, context):
    return re.sub(r"\$\{\{.*?\}\}", lambda found: str(evaluated(found[0], context)), text)


class Runner:
    def __init__(self, github, repository, folder, *, is_installed):
        """With `is_installed`, the cache has the tests' own environment as the action's installation."""
        self.github = github
        self.repository = repository
        self.temp = folder / "runner temp"
        self.entries = {}
        self._folder = folder
        self._is_installed = is_installed
        self._run_ids = count(1)

    def run(self, delivery, **inputs):
        shutil.rmtree(self.temp, ignore_errors=True)
        self.temp.mkdir()
        summary = self.temp / "summary.md"
        summary.touch()
        variables = variables_for(self.github, self.repository.full_name, delivery, self.temp / "event.json")
        github = {"token": variables.pop("GITHUB_TOKEN"), "run_id": next(self._run_ids), "run_attempt": 1}
        context = {
            "github": github | {"event": json.loads(delivery.body)},
            "runner": {"temp": str(self.temp)},
            "inputs": {name: described["default"] for name, described in ACTION["inputs"].items()} | inputs,
            "steps": {},
        }
        variables |= {"GITHUB_STEP_SUMMARY": summary, "GITHUB_ACTION_PATH": ROOT, "RUNNER_TEMP": self.temp}
        run = Run(0, "", "")
        for step in ACTION["runs"]["steps"]:
            condition = step.get("if", "'always'")
            state = context["steps"][step.get("id")] = {"outcome": "skipped"}
            if evaluated(condition, context) and (not run.status or "cancelled()" in condition):
                state["outputs"] = (
                    self._use(step, context) if "uses" in step else self._run(step, context, variables, run)
                )
                state["outcome"] = "failure" if run.status else "success"
        run.summary = summary.read_text()
        return run

    def _run(self, step, context, variables, run):
        outputs = self.temp / "outputs"
        outputs.write_text("")
        own = {name: filled(value, context) for name, value in step.get("env", {}).items()}
        process = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", filled(step["run"], context)],
            cwd=filled(step.get("working-directory", str(self._folder)), context),
            env={**os.environ, **variables, "GITHUB_OUTPUT": outputs, **own},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        run.status = process.returncode
        run.log += process.stdout
        return dict(line.split("=", 1) for line in outputs.read_text().splitlines())

    def _use(self, step, context):
        given = {name: filled(value, context) for name, value in step["with"].items()}
        name = step["uses"].partition("@")[0]
        if name == "actions/setup-python":
            return {"python-path": sys.executable}
        return {"actions/cache/restore": self._restore, "actions/cache/save": self._save}[name](given, context)

    def _restore(self, given, context):
        path = Path(given["path"])
        if self._is_installed and path.name == "venv":
            path.parent.mkdir(exist_ok=True)
            path.symlink_to(sys.prefix)
            return {"cache-hit": "true"}
        prefixes = (given["key"], given.get("restore-keys", given["key"]))
        key = next((key for key in reversed(self.entries) if key.startswith(prefixes)), None)
        if key:
            shutil.copytree(self.entries[key], path, symlinks=True)
        return {"cache-hit": "true" if key == given["key"] else ""}

    def _save(self, given, context):
        assert "issue" not in context["github"]["event"], "an issue's run cannot write the cache"
        assert given["key"] not in self.entries, "an entry cannot be changed"
        if Path(given["path"]).exists():
            self.entries[given["key"]] = shutil.copytree(given["path"], self._folder / given["key"], symlinks=True)
        return {}
