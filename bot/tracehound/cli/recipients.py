"""`tracehound recipients` sets who gets each repository's weekly digest, and when."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from tracehound.digest.addresses import clean_address
from tracehound.digest.recipients import (
    Subscription,
    add_recipient,
    list_subscriptions,
    remove_recipient,
    set_schedule,
)
from tracehound.digest.schedule import DEFAULT_SCHEDULE, WEEKDAYS, local_time
from tracehound.report.secrets import printable
from tracehound.settings import load_settings
from tracehound.store.database import Database, open_database

_REPOSITORY = click.argument("repository", metavar="OWNER/NAME")


@click.group(invoke_without_command=True)
@click.pass_context
def recipients(context: click.Context) -> None:
    """Set who gets each repository's weekly digest, and when."""
    if not context.invoked_subcommand:
        context.invoke(list_recipients)


@recipients.command("list")
def list_recipients() -> None:
    """List the recipients and schedules, with any failure to send."""
    subscriptions = list_subscriptions(open_database(load_settings()))
    for subscription in subscriptions:
        _show(subscription)
    if not subscriptions:
        click.echo("Nobody gets a digest yet: `tracehound recipients add OWNER/NAME ADDRESS`.", err=True)


@recipients.command()
@_REPOSITORY
@click.argument("addresses", metavar="ADDRESS...", nargs=-1, required=True)
def add(repository: str, addresses: tuple[str, ...]) -> None:
    """Send a repository's digest to these addresses, from its next sending time on."""
    with _changing(repository) as database:
        for address in list(map(clean_address, addresses)):
            add_recipient(database, repository, address)
    if not load_settings().smtp_url:
        click.echo("No mail can go out until TRACEHOUND_SMTP_URL and TRACEHOUND_MAIL_FROM are set.", err=True)


@recipients.command()
@_REPOSITORY
@click.argument("address")
def remove(repository: str, address: str) -> None:
    """Stop sending a repository's digest to an address."""
    with _changing(repository) as database:
        remove_recipient(database, repository, address)
        click.echo(f"Removed {address}.", err=True)


@recipients.command()
@_REPOSITORY
@click.option("--weekday", type=click.Choice([day.lower() for day in WEEKDAYS], case_sensitive=False))
@click.option("--hour", type=click.IntRange(0, 23))
@click.option("--time-zone", metavar="ZONE", help="A name such as Europe/Berlin.")
def schedule(repository: str, weekday: str | None, hour: int | None, time_zone: str | None) -> None:
    """Set when a repository's digest goes out. What is not given stays as it is: at first Monday, 9, UTC."""
    with _changing(repository) as database:
        was = _subscription(database, repository) or DEFAULT_SCHEDULE
        set_schedule(
            database,
            repository,
            WEEKDAYS.index(weekday.title()) if weekday else was.weekday,
            was.hour if hour is None else hour,
            was.time_zone if time_zone is None else time_zone,
        )


@contextmanager
def _changing(repository: str) -> Iterator[Database]:
    database = open_database(load_settings())
    try:
        yield database
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if subscription := _subscription(database, repository):
        _show(subscription)


def _subscription(database: Database, repository: str) -> Subscription | None:
    return next((s for s in list_subscriptions(database) if s.repository.lower() == repository.strip().lower()), None)


def _show(subscription: Subscription) -> None:
    when = f"{WEEKDAYS[subscription.weekday]}s at {subscription.hour:02}:00 {subscription.time_zone}"
    click.echo(f"{subscription.repository}: {when}{'' if subscription.is_installed else ' (the App is not on it)'}")
    for address in subscription.addresses or ["no recipients"]:
        click.echo(f"  {address}")
    if subscription.next_at:
        click.echo(f"  The next is due on {local_time(subscription.next_at, subscription.time_zone)}.", err=True)
    if subscription.last_error:
        click.echo(printable(f"  Not sent to {subscription.last_error}"))
