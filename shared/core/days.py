"""Dates and time zones."""

from datetime import UTC, date, datetime, time, timedelta, timezone
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from shared.core.errors import Invalid
from shared.core.messages import t

EARLIEST_ZONE = timezone(timedelta(hours=14))
LATEST_ZONE = timezone(timedelta(hours=-12))


@cache
def _zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def zone(name: str) -> ZoneInfo:
    if name not in _zone_names():
        raise Invalid(
            "unknown_timezone", t("The time zone must be an IANA name, like Europe/Rome.")
        )
    return ZoneInfo(name)


def today(now: datetime, zone_name: str) -> date:
    return now.astimezone(zone(zone_name)).date()


def next_midnight(now: datetime, zone_name: str) -> datetime:
    tomorrow = today(now, zone_name) + timedelta(days=1)
    return datetime.combine(tomorrow, time(), zone(zone_name)).astimezone(UTC)


def latest_begun(now: datetime) -> date:
    """The last date that has begun anywhere."""
    return now.astimezone(EARLIEST_ZONE).date()


def over_everywhere(now: datetime, day: date) -> bool:
    return day < now.astimezone(LATEST_ZONE).date()
