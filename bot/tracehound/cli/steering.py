"""The commands that steer a running service: `pause`, `resume`, `dry-run`, `retry` and `retract`."""

import time

import click
from sqlalchemy import select

from tracehound.rulebook.loading import built_in_ids
from tracehound.service.jobs import retry_failed
from tracehound.service.retraction import allow_rule, retract_rule
from tracehound.service.steering import turn_switch
from tracehound.settings import load_settings
from tracehound.store.database import open_database
from tracehound.store.switches import is_on
from tracehound.store.tables import FindingRow
from tracehound.threads.addresses import installed_as
from tracehound.yaml_files import did_you_mean


@click.command()
def pause() -> None:
    """Stop all writing to GitHub at once. Deliveries are still stored."""
    turn_switch(open_database(load_settings()), "paused", time.time(), on=True)
    click.echo("Paused. Issues wait until `tracehound resume`.")


@click.command()
def resume() -> None:
    """Lift a pause, and work through what has waited."""
    turn_switch(open_database(load_settings()), "paused", time.time(), on=False)
    click.echo("Resumed.")


@click.command("dry-run")
@click.argument("state", required=False, type=click.Choice(["on", "off"]))
def dry_run(state: str | None) -> None:
    """Show or switch the dry run. What is handled during one is not posted later."""
    database = open_database(load_settings())
    if state:
        turn_switch(database, "dry-run", time.time(), on=state == "on")
    click.echo(f"The dry run is {'on' if is_on(database, 'dry-run') else 'off'}.")


@click.command()
def retry() -> None:
    """Try the jobs again that failed or that GitHub refused. `tracehound status` shows their errors."""
    click.echo(f"Jobs queued again: {retry_failed(open_database(load_settings()), time.time())}.")


@click.command()
@click.option("--rule", "rule_id", metavar="ID", required=True, help="As a reply shows it under “Why this reply”.")
@click.option("--repository", metavar="OWNER/NAME", help="Only there, as for a rule of its own.")
@click.option("--dry-run", is_flag=True, help="Only list the issues.")
@click.option("--allow-again", is_flag=True, help="Switch a mended rule back on. What was withdrawn stays so.")
def retract(rule_id: str, repository: str | None, dry_run: bool, allow_again: bool) -> None:
    """Delete a rule's replies and their labels in every repository, and switch the rule off."""
    database = open_database(load_settings())
    with database.reading() as session:
        installed = installed_as(session, repository) if repository else None
    if repository and not installed:
        raise click.ClickException(f"the App is not installed on {repository}")
    repository_id = installed.id if installed else None
    if allow_again:
        if dry_run:
            raise click.UsageError("give --dry-run or --allow-again, not both")
        if not allow_rule(database, rule_id, repository_id):
            raise click.ClickException(
                f"the rule {rule_id} is not retracted {'there alone' if installed else 'everywhere'}"
            )
        click.echo(f"The rule {rule_id} is on again.")
        return
    with database.reading() as session:
        known = {*built_in_ids(), *filter(None, session.scalars(select(FindingRow.rule_id).distinct()))}
    if rule_id not in known:
        raise click.ClickException(f"there is no rule {rule_id}{did_you_mean(rule_id, known)}")
    issues = retract_rule(database, rule_id, time.time(), is_dry_run=dry_run, repository_id=repository_id)
    for issue in issues:
        click.echo(issue)
    if dry_run:
        click.echo(f"Replies that would be withdrawn: {len(issues)}.", err=True)
        return
    when = " after `tracehound resume`" if is_on(database, "paused") else ""
    click.echo(f"The rule is off. Replies that the running service will withdraw{when}: {len(issues)}.", err=True)
