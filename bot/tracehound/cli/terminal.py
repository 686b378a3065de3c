"""Shows a diagnosis in a terminal."""

import io
import sys

from tracehound.report.secrets import printable
from tracehound.triage import Diagnosis
from tracehound.triage.reply import folded_reasons, visible_parts

_MAX_WIDTH = 110


def show(diagnosis: Diagnosis) -> None:
    from rich.console import Console  # not needed for JSON, and slow to import
    from rich.markdown import Markdown
    from rich.panel import Panel
    from rich.text import Text

    def rendered(markdown: str) -> Markdown:
        return Markdown("\n".join(map(printable, markdown.split("\n"))), hyperlinks=False, code_theme="ansi_dark")

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The locale may lack a letter of the report.
    console = Console(highlight=False)
    console.width = min(console.width, _MAX_WIDTH)
    if diagnosis.silence:
        console.print(Text.assemble(("No reply: ", "bold"), f"{diagnosis.silence} ({diagnosis.silence.meaning})"))
    else:
        reply = "\n\n".join(visible_parts(diagnosis)).replace("**\n", "**  \n")  # GitHub keeps a line break as it is
        console.print(Panel(rendered(reply), title="Reply", title_align="left", padding=(1, 2)))
        console.print(
            Text.assemble(("Labels: ", "bold"), ", ".join(label.name for label in diagnosis.labels) or "none")
        )
    if reasons := folded_reasons(diagnosis):
        console.print(rendered("\n".join(f"- {reason}" for reason in reasons)))
