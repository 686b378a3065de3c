"""Turns the pause and the dry run so that both keep their word, in whichever order they are turned.

What a pause has held is posted in the end, and an issue that came during a dry run never gets an unasked reply.
"""

from sqlalchemy import update

from tracehound.service.intake import take_in_deliveries
from tracehound.store import switches
from tracehound.store.database import QUEUE_LOCK, Database
from tracehound.store.tables import IssueRow
from tracehound.triage.silence import Silence

_QUEUED = update(IssueRow).where(IssueRow.due_at.is_not(None), ~IssueRow.is_held)
_NEW = _QUEUED.where(IssueRow.is_eligible, IssueRow.answered_outcome.is_(None), IssueRow.reply_id.is_(None))


def turn_switch(database: Database, switch: switches.Switch, now: float, *, on: bool) -> None:
    if switch == "dry-run" and on != switches.is_on(database, "dry-run"):
        while take_in_deliveries(database, now):  # They came before the change, though no worker has seen them yet.
            pass
        with database.writing(QUEUE_LOCK) as session:
            if not on:
                session.execute(_NEW.values(answered_outcome=Silence.DRY_RUN))
            elif switches.is_on_in(session, "paused"):
                session.execute(_QUEUED.values(is_held=True))
    switches.turn(database, switch, on=on)
