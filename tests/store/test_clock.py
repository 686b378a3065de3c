import pytest
from sqlalchemy import select

from tracehound.backoff import HeldBack
from tracehound.store.clock import follow_clock
from tracehound.store.pacing import count_write
from tracehound.store.tables import LeaseRow, RepositoryRow

NOON = 1_800_000_000
REPOSITORY = RepositoryRow(id=5, installation_id=7)


def write(database, now):
    follow_clock(database, lambda: now, 30)
    with database.writing() as session:
        count_write(session, REPOSITORY, None, now)


def test_a_full_minute_of_writes_holds_for_a_minute_after_the_clock_is_set_back(database):
    for _ in range(75):
        write(database, NOON)
    with pytest.raises(HeldBack) as held:
        write(database, NOON - 3600)
    assert held.value.until == NOON - 3600 + 60
    write(database, held.value.until)


@pytest.mark.parametrize(("setback", "moved"), [(3600, 3600), (20, 0), (-3600, 0)])
def test_an_older_lease_moves_once_and_one_taken_since_stays(database, setback, moved):
    now = NOON - setback
    follow_clock(database, lambda: NOON, 30)
    with database.writing() as session:
        session.add(LeaseRow(name="older", token="", until=NOON + 30))
        session.add(LeaseRow(name="since", token="", until=now + 30))
    for _worker in range(2):
        follow_clock(database, lambda: now, 30)
    with database.reading() as session:
        ends = session.scalars(select(LeaseRow.until).order_by(LeaseRow.name)).all()
    assert ends == [NOON + 30 - moved, now + 30]


def test_a_wait_that_is_stored_late_by_the_old_clock_is_moved_too(database):
    """A worker can read the clock before it changes, and commit after the stored waits were moved."""
    now = NOON - 3600
    follow_clock(database, lambda: NOON, 30)
    with database.writing() as session:
        session.add(LeaseRow(name="early", token="", until=NOON + 1200))
    follow_clock(database, lambda: now, 30)
    with database.writing() as session:
        session.add(LeaseRow(name="late", token="", until=NOON + 5))
        session.add(LeaseRow(name="since", token="", until=now + 1200))
    for seconds in range(0, 120, 5):
        follow_clock(database, lambda seconds=seconds: now + seconds, 30)
    with database.reading() as session:
        ends = session.scalars(select(LeaseRow.until).order_by(LeaseRow.name)).all()
    assert ends == [now + 1200, now + 5, now + 1200]


def test_a_long_wait_is_not_moved_again_and_again(database):
    now = NOON - 100
    follow_clock(database, lambda: NOON, 30)
    with database.writing() as session:
        session.add(LeaseRow(name="long", token="", until=NOON + 5000))
    for seconds in range(0, 300, 5):
        follow_clock(database, lambda seconds=seconds: now + seconds, 30)
    with database.reading() as session:
        assert session.scalar(select(LeaseRow.until)) >= now + 5000 - 100
