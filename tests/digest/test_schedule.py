from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.digest.history import DAY, HOUR, MONDAY
from tracehound.digest.schedule import DEFAULT_SCHEDULE, WEEK, Period, Schedule

ZONES = ["UTC", "Europe/Berlin", "America/New_York", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"]
schedules = st.builds(Schedule, st.integers(0, 6), st.integers(0, 23), st.sampled_from(ZONES))


def at(text, zone):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def periods_sent(steps, added):
    sent = []
    for schedule, now in steps:
        if period := schedule.owed(now, added, [period.end for period in sent]):
            sent.append(period)
    return sent


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("2026-03-20", ["03-22 02:00 CET", "03-29 03:00 CEST", "04-05 02:00 CEST"]),
        ("2026-10-16", ["10-18 02:00 CEST", "10-25 02:00 CEST", "11-01 02:00 CET"]),
    ],
)
def test_an_hour_that_is_skipped_or_repeated_gives_one_digest(start, expected):
    schedule, start = Schedule(6, 2, "Europe/Berlin"), at(start, "UTC")
    sent = periods_sent([(schedule, start + step * HOUR / 2) for step in range(21 * 48)], start)
    assert [f"{datetime.fromtimestamp(p.end, ZoneInfo('Europe/Berlin')):%m-%d %H:%M %Z}" for p in sent] == expected


@given(st.lists(st.tuples(schedules, st.integers(-10 * 24, 10 * 24)), max_size=40))
def test_no_change_of_schedule_or_clock_reports_a_day_twice(changes):
    steps, now, latest = [], MONDAY, MONDAY
    for schedule, hours in changes:
        now = max(now + hours * HOUR, latest - 13 * DAY)
        latest = max(latest, now)
        steps.append((schedule, now))
    for earlier, later in pairwise(periods_sent(steps, MONDAY)):
        assert earlier.end <= later.start <= later.end - 6 * DAY


@given(schedules)
def test_a_year_has_a_digest_every_week_with_no_gap(schedule):
    sent = periods_sent([(schedule, MONDAY + days * DAY) for days in range(0, 365, 4)], MONDAY + 1)
    assert len(sent) == 52
    assert all(earlier.end == later.start for earlier, later in pairwise(sent))


def test_a_new_weekday_neither_doubles_nor_drops_days():
    steps = [(DEFAULT_SCHEDULE, MONDAY), *((Schedule(2, 9, "UTC"), MONDAY + days * DAY) for days in range(1, 12))]
    assert periods_sent(steps, MONDAY) == [Period(MONDAY - WEEK, MONDAY), Period(MONDAY, MONDAY + 9 * DAY)]


def test_a_clock_that_was_years_ahead_does_not_end_the_digests():
    times = [MONDAY, MONDAY + 200 * WEEK, MONDAY + DAY, MONDAY + WEEK]
    sent = periods_sent([(DEFAULT_SCHEDULE, now) for now in times], MONDAY)
    assert [period.end for period in sent] == [MONDAY, MONDAY + 200 * WEEK, MONDAY + WEEK]


def test_the_next_time_skips_a_digest_that_would_come_too_soon_after_the_last():
    monday = Schedule(weekday=0, hour=9, time_zone="UTC").latest(2e9)
    tuesdays = Schedule(weekday=1, hour=9, time_zone="UTC")
    assert tuesdays.next_due(monday + 1, monday + 1, []) == monday + DAY
    assert tuesdays.next_due(monday + 1, monday + 1, [monday]) == monday + 8 * DAY
    assert tuesdays.next_due(monday + 2 * DAY, monday, []) == monday + DAY  # It is still owed.
