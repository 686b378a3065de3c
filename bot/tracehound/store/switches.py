"""What the operator sets while the service runs. It is in SQL, so every process follows at once."""

from typing import Literal

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from tracehound.store.database import Database
from tracehound.store.tables import SwitchRow

# `paused` holds all writing back until it is lifted. `dry-run` works every reply out and posts none, now or later.
Switch = Literal["paused", "dry-run"]
_RETRACTED = "retracted rule "
_VALUE = select(SwitchRow.value).where(SwitchRow.name == bindparam("name"))
_RETRACTED_NAMES = select(SwitchRow.name).where(SwitchRow.name.startswith(_RETRACTED))


def is_on(database: Database, switch: Switch) -> bool:
    with database.reading() as session:
        return is_on_in(session, switch)


def is_on_in(session: Session, switch: Switch) -> bool:
    return value_of(session, switch) == "on"


def value_of(session: Session, name: str) -> str | None:
    value: str | None = session.connection().scalar(_VALUE, {"name": name})
    return value


def turn(database: Database, switch: Switch, *, on: bool) -> None:
    with database.writing(lock="switches") as session:
        session.merge(SwitchRow(name=switch, value="on" if on else "off"))


def retraction_name(rule_id: str, repository_id: int | None) -> str:
    return f"{_RETRACTED}{rule_id}" if repository_id is None else f"{_RETRACTED}{rule_id} in {repository_id}"


def retracted_rules(database: Database, repository_id: int | None = None) -> list[str]:
    """Returns the ids of the rules that are retracted in every repository, or in the given one."""
    with database.reading() as session:
        names = session.connection().scalars(_RETRACTED_NAMES).all()
    retractions = [name.removeprefix(_RETRACTED).partition(" in ") for name in names]
    return [rule_id for rule_id, _, place in retractions if place in ("", str(repository_id))]
