"""action.yml and the README's workflow."""

import re
import shutil
import subprocess

import pytest
import yaml

from tests.harness.steps import ACTION, ROOT, Runner
from tests.harness.workflow import SCHEDULE
from tests.reports import FIX, PROJECT_ERROR

ACTIONLINT = shutil.which("actionlint") or shutil.which("actionlint", path=ROOT / ".tools/bin")


def workflow_in(page):
    return next(block for block in re.findall(r"(?s)```yaml\n(.*?)```", page.read_text()) if "tracehound@" in block)


def test_the_steps_build_a_cache_and_answer_from_it(github, repository, tmp_path):
    runner = Runner(github, repository, tmp_path, is_installed=True)
    solved = repository.open_issue("Export fails", PROJECT_ERROR, "first", announce=False)
    answer = solved.comment(FIX, "owner")
    solved.close()
    scheduled = runner.run(SCHEDULE)
    assert (scheduled.status, len(runner.entries)) == (0, 1), scheduled.log

    hostile = f"$(touch {tmp_path}/ran) `touch {tmp_path}/ran` ${{{{ github.token }}}}"
    issue = repository.open_issue(hostile, f"{hostile}\n::error::mine\n{PROJECT_ERROR}")
    opened = runner.run(github.deliveries[-1], **{"smtp-url": "not an address"})
    assert answer.url in issue.replies[0].body, opened.log
    word = re.match(r"::stop-commands::(\w{32})\n", opened.log)[1]
    assert opened.log.splitlines()[1:] == ["The issue has its reply.", f"::{word}::"]
    assert not (tmp_path / "ran").exists()


def test_no_expression_reaches_a_shell_line():
    assert [step["run"] for step in ACTION["runs"]["steps"] if "${{" in step.get("run", "")] == []


@pytest.mark.skipif(not ACTIONLINT, reason="needs actionlint on the PATH; .ci/run installs it")
def test_actionlint_accepts_the_workflows_and_the_steps(tmp_path):
    """actionlint reads only the inputs of an action, so its steps are checked as those of a reusable workflow."""
    readme = workflow_in(ROOT / "README.md").replace("OWNER/tracehound@main", "./")
    step_with_inputs = workflow_in(ROOT / "docs/action.md").replace("OWNER/tracehound@main", "./")
    with_inputs = yaml.safe_load(readme.replace("\non:", "\n'on':"))
    with_inputs["jobs"]["tracehound"]["steps"] = yaml.safe_load(step_with_inputs)
    steps = {
        "on": {"workflow_call": {"inputs": {name: {"type": "string"} for name in ACTION["inputs"]}}},
        "jobs": {"steps": {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}},
    }
    (tmp_path / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path)
    folder = shutil.copytree(ROOT / ".github/workflows", tmp_path / ".github/workflows")
    (folder / "readme.yml").write_text(readme)
    (folder / "with-inputs.yml").write_text(yaml.safe_dump(with_inputs))
    (folder / "steps.yml").write_text(yaml.safe_dump(steps))
    assert subprocess.run([ACTIONLINT], capture_output=True, text=True).stdout == ""

    (folder / "with-inputs.yml").write_text(yaml.safe_dump(with_inputs).replace("digest-to", "digest"))
    assert 'input "digest" is not defined' in subprocess.run([ACTIONLINT], capture_output=True, text=True).stdout
