"""Works out which period a digest is owed for."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from tracehound.digest.time_zones import utc_offset

DAY = 24 * 3600
WEEK = 7 * DAY
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

# Under a week, so that summer time or an earlier hour skips no digest; far over a day, so that a new weekday adds none.
_SHORTEST_PERIOD = 6 * DAY
_LONGEST_PERIOD = 2 * WEEK + 3600  # one missed digest, across a change of summer time


@dataclass(frozen=True)
class Period:
    start: float
    end: float

    @classmethod
    def week_until(cls, end: float) -> "Period":
        return cls(end - WEEK, end)

    def __contains__(self, moment: float | None) -> bool:
        return moment is not None and self.start < moment <= self.end


@dataclass(frozen=True)
class Schedule:
    weekday: int
    hour: int
    time_zone: str

    def latest(self, now: float) -> float:
        """Returns the last sending time up to now. An hour that the clocks skip or repeat still gives exactly one."""
        zone = ZoneInfo(self.time_zone)
        today = datetime.fromtimestamp(now, zone).date()
        day = today - timedelta(days=(today.weekday() - self.weekday) % 7)
        this_week = datetime.combine(day, time(self.hour), zone)
        return (this_week if this_week.timestamp() <= now else this_week - timedelta(days=7)).timestamp()

    def owed(self, now: float, not_before: float, ends_dealt_with: Iterable[float]) -> Period | None:
        """Returns the period that is owed. After an outage that is one longer period, of at most two weeks."""
        end = self.latest(now)
        # One dealt with far in the future is from a clock that was wrong, and must not silence the time until then.
        last = max((done for done in ends_dealt_with if done < now + _LONGEST_PERIOD), default=None)
        if end < not_before or (last is not None and end - last < _SHORTEST_PERIOD):
            return None
        return Period.week_until(end) if last is None else Period(max(last, end - _LONGEST_PERIOD), end)

    def next_due(self, now: float, not_before: float, ends_dealt_with: Collection[float]) -> float:
        """Returns the sending time of the digest that is owed now, or else of the first that will be."""
        moment = now
        while not (period := self.owed(moment, not_before, ends_dealt_with)):
            moment += DAY
        return period.end


def local_time(moment: float, time_zone: str) -> str:
    local = datetime.fromtimestamp(moment, ZoneInfo(time_zone))
    return f"{local:%A}, {local.day} {local:%B} at {local:%H:%M} ({utc_offset(time_zone, moment)})"


DEFAULT_SCHEDULE = Schedule(weekday=0, hour=9, time_zone="UTC")
