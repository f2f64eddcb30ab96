"""A group's days. A date has a record once its word has been set, looked at or played."""

import datetime

from shared.groups.store import group
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.records import Record


class Day(Record):
    date: datetime.date
    word: str
    clue: str | None = None
    list: str
    language: str
    # Set by a host, rather than drawn.
    chosen: bool = False
    # The members who knew the word without playing it. Their games on it are not ranked.
    known_to: tuple[str, ...] = ()
    # Somebody has begun it, so that its word and clue are fixed for good.
    started: bool = False

    def shown_to(self, member_id: str) -> "Day":
        return self.next(known_to=tuple(sorted({*self.known_to, member_id})))


def _key(group_id: str, date: datetime.date) -> str:
    return group.key(group_id, "day", date)


def _dates_key(group_id: str) -> str:
    return group.key(group_id, "days")


def load(redis: Redis, group_id: str, date: datetime.date) -> Day | None:
    return Day.load(redis, _key(group_id, date))


def days(redis: Redis, group_id: str, since: datetime.date = datetime.date.min) -> list[Day]:
    """The days that have a record, earliest first."""
    texts = redis.zrangebyscore(_dates_key(group_id), since.toordinal(), "+inf")
    dates = map(datetime.date.fromisoformat, texts)
    return Day.load_many(redis, [_key(group_id, date) for date in dates])


def save(change: Change, group_id: str, day: Day) -> None:
    change.save(_key(group_id, day.date), day)
    change.write("ZADD", _dates_key(group_id), day.date.toordinal(), day.date.isoformat())


def delete(change: Change, group_id: str, day: Day) -> None:
    change.expect_version(_key(group_id, day.date), day.version)
    change.write("DEL", _key(group_id, day.date))
    change.write("ZREM", _dates_key(group_id), day.date.isoformat())


def expect_count(change: Change, group_id: str, count: int) -> None:
    change.expect("ZCARD", _dates_key(group_id), reply=count)
