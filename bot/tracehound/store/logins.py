"""What all receivers must agree on about log-ins: the cookies' key, the last log-out, and recent wrong guesses."""

import json
import secrets
from typing import NamedTuple

from tracehound.store.database import Database
from tracehound.store.switches import value_of
from tracehound.store.tables import SwitchRow

_COOKIE_KEY = "cookie key"
_LAST_LOG_OUT = "last log-out"
_FAILURES = "wrong log-ins"
# These are the wrong guesses a minute. A guesser can drop a cookie or have many addresses, so the wider limits remain.
_MAX_OF_BROWSER = 10
_MAX_OF_ADDRESS = 30
_MAX_OF_ALL = 100


class Visitor(NamedTuple):
    browser: str
    address: str


def cookie_key(database: Database) -> str:
    """The key is random. One that followed from the admin token would let a stranger test guesses offline."""
    with database.writing(lock="logins") as session:
        if not (key := value_of(session, _COOKIE_KEY)):
            key = secrets.token_hex(32)
            session.add(SwitchRow(name=_COOKIE_KEY, value=key))
    return key


def last_log_out(database: Database) -> str:
    with database.reading() as session:
        return value_of(session, _LAST_LOG_OUT) or ""


def note_log_out(database: Database) -> None:
    with database.writing(lock="logins") as session:
        session.merge(SwitchRow(name=_LAST_LOG_OUT, value=secrets.token_hex(16)))


def count_attempt(database: Database, visitor: Visitor, now: float, *, is_right: bool) -> bool:
    """Returns False if the visitor has no guess left in this minute."""
    with database.writing(lock="logins") as session:
        failures = [each for each in json.loads(value_of(session, _FAILURES) or "[]") if abs(now - each["at"]) < 60]
        of_browser = sum(each["browser"] == visitor.browser for each in failures)
        of_address = sum(each["address"] == visitor.address for each in failures)
        if of_browser >= _MAX_OF_BROWSER or of_address >= _MAX_OF_ADDRESS or len(failures) >= _MAX_OF_ALL:
            return False
        if not is_right:
            failures.append({"at": now, **visitor._asdict()})
            session.merge(SwitchRow(name=_FAILURES, value=json.dumps(failures)))
    return True
