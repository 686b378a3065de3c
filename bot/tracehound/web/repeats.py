"""Keeps a double click from doing a thing twice, whichever receivers the two requests reach."""

import hashlib
import time
from collections.abc import Callable

from tracehound.store.database import Database
from tracehound.store.leases import lease
from tracehound.store.tables import LeaseRow

_REPEAT_SECONDS = 10


def once(database: Database, subject: str, act: Callable[[], None]) -> None:
    """Does nothing if the same has just succeeded. While the same is under way, it waits to see how that ends."""
    name = hashlib.sha256(subject.encode(errors="replace")).hexdigest()
    while True:
        with lease(database, f"doing {name}", _REPEAT_SECONDS) as is_ours:
            if is_ours:
                _unless_just_done(database, f"done {name}", act)
                return
        time.sleep(0.1)


def _unless_just_done(database: Database, name: str, act: Callable[[], None]) -> None:
    with database.reading() as session:
        done = session.get(LeaseRow, name)
    if done and done.until > time.time():
        return
    act()
    with database.writing() as session:
        session.merge(LeaseRow(name=name, token="", until=time.time() + _REPEAT_SECONDS))
