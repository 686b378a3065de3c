"""Keeps who gets each repository's digest, and when. The operator sets this, and no repository's file can.

A subscription is kept under the repository's name until the App is installed there, and under its id from then on.
"""

import re
import secrets
import time
from dataclasses import asdict, dataclass

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from tracehound.digest.addresses import clean_address
from tracehound.digest.schedule import DEFAULT_SCHEDULE, Schedule
from tracehound.digest.time_zones import zone_named
from tracehound.store.database import Database
from tracehound.store.tables import RepositoryRow
from tracehound.store.tables.digest import MailingRow, RecipientRow, SubscriptionRow
from tracehound.threads.addresses import installed_as

LOCK = "digest"
_NAME = re.compile(r"[\w.-]{1,100}/[\w.-]{1,100}", re.ASCII)


@dataclass(frozen=True)
class Subscription:
    repository: str
    addresses: list[str]
    weekday: int  # Monday is 0
    hour: int
    time_zone: str
    last_error: str | None
    is_installed: bool
    next_at: float | None  # The next digest is due then, which is in the past while one is owed.


def add_recipient(database: Database, repository: str, address: str) -> None:
    """Their first digest comes at the next sending time. Adding someone twice changes nothing."""
    address = clean_address(address)
    with database.writing(LOCK) as session:
        subscription = _subscription_for(session, repository)
        if not _recipient_in(session, subscription, address):
            token = secrets.token_urlsafe(24)
            session.add(
                RecipientRow(subscription_id=subscription.id, address=address, token=token, not_before=time.time())
            )


def remove_recipient(database: Database, repository: str, address: str) -> None:
    address = clean_address(address)
    with database.writing(LOCK) as session:
        subscription = _find_subscription(session, repository)
        recipient = subscription and _recipient_in(session, subscription, address)
        if not recipient:
            raise ValueError(f"{address} is not a recipient of the digest for {repository}")
        _remove(session, recipient)


def set_schedule(database: Database, repository: str, weekday: int, hour: int, time_zone: str) -> None:
    if weekday not in range(7):
        raise ValueError("the weekday must be from 0 (Monday) to 6 (Sunday)")
    if hour not in range(24):
        raise ValueError("the hour must be from 0 to 23")
    wanted = (weekday, hour, zone_named(time_zone))
    with database.writing(LOCK) as session:
        row = _subscription_for(session, repository)
        if (row.weekday, row.hour, row.time_zone) != wanted:
            row.weekday, row.hour, row.time_zone = wanted
            session.execute(update(RecipientRow).filter_by(subscription_id=row.id).values(not_before=time.time()))


def list_subscriptions(database: Database) -> list[Subscription]:
    with database.writing(LOCK) as session:
        attach_awaited(session)
        found = [_described(session, row) for row in session.scalars(select(SubscriptionRow)).all()]
    return sorted(found, key=lambda subscription: subscription.repository.lower())


def token_of(database: Database, repository: str, address: str) -> str | None:
    with database.writing(LOCK) as session:
        subscription = _find_subscription(session, repository)
        recipient = subscription and _recipient_in(session, subscription, address)
        return recipient.token if recipient else None


def recipient_of_link(database: Database, token: str) -> tuple[str, str] | None:
    """Returns the repository and the address that an unsubscribe link stands for."""
    with database.reading() as session:
        found = session.execute(select(SubscriptionRow, RecipientRow).join(RecipientRow).filter_by(token=token)).first()
        return (name_of(session, found[0]), found[1].address) if found else None


def unsubscribe(database: Database, token: str) -> None:
    with database.writing(LOCK) as session:
        if not (recipient := session.scalar(select(RecipientRow).filter_by(token=token))):
            raise LookupError("that unsubscribe link is not in use")
        _remove(session, recipient)


def _remove(session: Session, recipient: RecipientRow) -> None:
    """A subscription that still waits for its repository is deleted with its last recipient, as it may be a typo."""
    subscription = session.get_one(SubscriptionRow, recipient.subscription_id)
    is_last = subscription.awaited_name and _recipients_of(session, subscription) == [recipient]
    session.delete(subscription if is_last else recipient)


def _described(session: Session, row: SubscriptionRow) -> Subscription:
    recipients = _recipients_of(session, row)
    failed: dict[str, list[str]] = {}
    for recipient in recipients:
        if recipient.last_error:
            failed.setdefault(recipient.last_error, []).append(recipient.address)
    return Subscription(
        repository=name_of(session, row),
        addresses=[recipient.address for recipient in recipients],
        weekday=row.weekday,
        hour=row.hour,
        time_zone=row.time_zone,
        last_error="; ".join(f"{', '.join(addresses)}: {error}" for error, addresses in failed.items()) or None,
        is_installed=row.repository_id is not None,
        next_at=min((_next_for(session, row, recipient) for recipient in recipients), default=None),
    )


def _next_for(session: Session, row: SubscriptionRow, recipient: RecipientRow) -> float:
    ends = session.scalars(select(MailingRow.period_end).filter_by(recipient_id=recipient.id)).all()
    return Schedule(row.weekday, row.hour, row.time_zone).next_due(time.time(), recipient.not_before, ends)


def clean_name(repository: str) -> str:
    if not _NAME.fullmatch(name := repository.strip()):
        raise ValueError(f"expected a repository as OWNER/NAME, not {repository[:100]!r}")
    return name


def attach_awaited(session: Session) -> None:
    for row in session.scalars(select(SubscriptionRow).filter_by(repository_id=None)).all():
        if not (repository := installed_as(session, row.awaited_name or "")):
            continue
        if older := session.scalar(select(SubscriptionRow).filter_by(repository_id=repository.id)):
            for recipient in _recipients_of(session, row):  # They were added under its new name, ahead of the rename.
                if not _recipient_in(session, older, recipient.address):
                    recipient.subscription_id = older.id
            session.flush()
            session.delete(row)
        else:
            row.repository_id = repository.id
            row.awaited_name = None
        session.flush()


def _find_subscription(session: Session, repository: str) -> SubscriptionRow | None:
    attach_awaited(session)
    return session.scalar(select(SubscriptionRow).filter_by(**_key(session, repository)))


def _subscription_for(session: Session, repository: str) -> SubscriptionRow:
    if not (row := _find_subscription(session, repository)):
        row = SubscriptionRow(**_key(session, repository), **asdict(DEFAULT_SCHEDULE))
        session.add(row)
        session.flush()
    return row


def name_of(session: Session, row: SubscriptionRow) -> str:
    return row.awaited_name or session.get_one(RepositoryRow, row.repository_id).full_name


def _recipients_of(session: Session, row: SubscriptionRow) -> list[RecipientRow]:
    return list(session.scalars(select(RecipientRow).filter_by(subscription_id=row.id).order_by(RecipientRow.id)))


def _recipient_in(session: Session, row: SubscriptionRow, address: str) -> RecipientRow | None:
    return next((known for known in _recipients_of(session, row) if known.address.lower() == address.lower()), None)


def _key(session: Session, repository: str) -> dict[str, int | str]:
    name = clean_name(repository)
    installed = installed_as(session, name)
    return {"repository_id": installed.id} if installed else {"awaited_name": name.lower()}
