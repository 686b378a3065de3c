"""Names and lists the time zones that a schedule can have."""

import difflib
import re
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

# The database's other names are old aliases, or fixed offsets whose sign is the reverse of the usual one.
_REGIONS = ("Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_OFFSET = re.compile(r"[+−-]\s*\d")


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime"})}


@cache
def _places() -> dict[str, str]:
    return {key: name for key, name in _zones().items() if name.partition("/")[0] in _REGIONS}


def zone_named(written: str) -> str:
    """Returns the zone's proper name. Raises ValueError, with a suggestion where there is a safe one."""
    key = written.strip().lower().replace(" ", "_")
    if key in _zones():
        return _zones()[key]
    unknown = f"unknown time zone {written[:100]!r}"
    if _OFFSET.search(written):
        raise ValueError(f"{unknown}; an offset knows no summer time, so name a place, such as Europe/Berlin")
    close = [name for name in _places() if name.endswith(f"/{key}")] or difflib.get_close_matches(key, _places(), n=1)
    hint = f"did you mean {_places()[close[0]]}?" if close else "expected a name such as Europe/Berlin or UTC"
    raise ValueError(f"{unknown}; {hint}")


def zones_by_region(now: float) -> dict[str, dict[str, str]]:
    """Returns each region's zones, each with a label that has its city first and then its present offset."""
    regions: dict[str, dict[str, str]] = {}
    for name in _places().values():
        region, _, place = name.partition("/")
        city = ", ".join(reversed(place.replace("_", " ").split("/")))
        regions.setdefault(region, {})[name] = f"{city} ({utc_offset(name, now)})"
    return regions


def utc_offset(zone: str, now: float) -> str:
    offset = f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%z}"
    return f"UTC{offset[:3]}:{offset[3:]}"
