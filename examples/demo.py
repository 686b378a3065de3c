"""`make demo`: the real service and the tests' stand-in GitHub, both on loopback."""

import tempfile
from pathlib import Path

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from tests.fakes.github import FakeGitHub
from tests.fakes.github.state import Issue, Repository
from tests.harness.service import Service
from tests.harness.waiting import wait_for

console = Console(highlight=False)

CODE_REPORT = Path(__file__).with_name("report.md").read_text(encoding="utf-8")
SHAPE_REPORT = """My classifier stops on the first batch:

```
RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x512 and 784x10)
```"""
PROJECT_REPORT = """With widget 1.4.2:

```
$ python export.py --format tiles
Traceback (most recent call last):
  File "/venv/lib/python3.11/site-packages/widget/tiles.py", line 88, in export
    raise TileError(f"tile grid {{grid}} does not cover the scene")
widget.errors.TileError: tile grid {grid} does not cover the scene
```"""


def show(step: str, issue: Issue, service: Service) -> None:
    outcome = service.outcome(issue)
    console.print(Text(f"\n{step}", style="bold cyan"), Text(f"#{issue.number} {issue.title}"), sep="\n")
    for reply in issue.replies:
        title = f"{reply.author}, comment {reply.id}{', edited' if reply.edits else ''}"
        console.print(Panel(Text(reply.body), title=Text(title), title_align="left", width=min(console.width, 120)))
    console.print(Text(f"Labels: {', '.join(issue.labels) or 'none'}" if issue.replies else f"No reply: {outcome}"))


def play(repository: Repository, service: Service) -> None:
    issue = repository.open_issue("Shape error after changing a kernel", CODE_REPORT)
    show("1. The pasted code is traced to the faulty line, and the reply has a patch.", issue, service)

    issue = repository.open_issue("Classifier crashes", SHAPE_REPORT)
    show("2. A known error, with no way to reproduce it.", issue, service)

    issue = repository.open_issue("Support exporting to SVG", "It would help with print layouts.")
    show("3. A feature request gets no reply.", issue, service)

    first = repository.open_issue("Export stops with TileError", PROJECT_REPORT.format(grid="4x4"))
    show("4. The project's own error, which no rule knows.", first, service)

    twin = repository.open_issue("Cannot export a wide scene", PROJECT_REPORT.format(grid="8x2"), "second-reporter")
    show("5. Someone else hits it.", twin, service)

    first.comment('Pass `padding="auto"` to `export`, so that the grid grows to fit.', "owner")
    first.comment("That worked, thanks!", "reporter")
    first.close()
    wait_for(lambda: "padding" in twin.replies[0].body, "the twin's reply to quote the answer")
    show(f"6. A maintainer answers #{first.number}, and its twin's reply gets that answer unasked.", twin, service)

    twin.close(reason="duplicate")
    service.settle()
    issue = repository.open_issue("Tile export fails", PROJECT_REPORT.format(grid="2x2"), "third-reporter")
    show("7. The next report gets the answer at once.", issue, service)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeGitHub() as github,
        Service(Path(folder), github.settings | {"GITHUB_WRITE_INTERVAL": 0, "SWEEP_SECONDS": 1}) as service,
    ):
        github.webhook_url = f"{service.url}/webhook"
        console.print(f"`tracehound serve` is on {service.url}, and a stand-in GitHub on {github.url}.")
        console.print("Each box is the Markdown of a comment that the stand-in received.")
        play(github.create_repository("acme/widget"), service)


if __name__ == "__main__":
    main()
