"""`tracehound threads` lists the stored threads."""

import json

import click

from tracehound.report.secrets import printable
from tracehound.search.storing import embedding_progress, renew_some_documents
from tracehound.settings import load_settings
from tracehound.store.database import open_database
from tracehound.threads.storage import stored_threads


@click.command()
@click.option("--jsonl", is_flag=True, help="Print a JSON object a line.")
def threads(jsonl: bool) -> None:
    """List the stored threads, resolved or not."""
    settings = load_settings()
    database = open_database(settings)
    while renew_some_documents(database):  # After an upgrade, no worker may have done so yet.
        pass
    for row in stored_threads(database):
        resolved = row.answer_url is not None
        if jsonl:
            answer = {"answer_index": row.answer_index, "answer_url": row.answer_url}
            click.echo(json.dumps({"url": row.url, "title": row.title, "resolved": resolved, **answer}))
        else:
            click.echo(printable(f"{'resolved' if resolved else '-':<10}{row.answer_url or row.url}  {row.title}"))
    if not jsonl:
        click.echo(embedding_progress(settings, database), err=True)
