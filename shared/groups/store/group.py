"""A group itself. Joining and playing leave this record alone, so a class never queues on it."""

import datetime

from shared.core.errors import NotFound
from shared.core.messages import t
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import kept, live
from shared.storage.records import Record

IDS = kept("groups")


class UnknownGroup(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "unknown_group", t("You are not in this group. To join it, ask its host for the code.")
        )


class Group(Record):
    id: str
    name: str
    timezone: str
    # A member's id; None once the host has deleted their data.
    host: str | None = None
    code: str
    open: bool = True
    made: datetime.date
    # The date of word number 1.
    first: datetime.date

    # One of the site's lists, or None for the group's own.
    list: str | None = None
    language: str
    # None: the list's usual length.
    length: int | None = None
    blocked: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    weekdays_off: tuple[int, ...] = ()
    dates_off: tuple[datetime.date, ...] = ()


def key(group_id: str, *parts: object) -> str:
    return kept("group", group_id, *parts)


def channel(group_id: str) -> str:
    return live("events", "group", group_id)


def load(redis: Redis, group_id: str) -> Group | None:
    return Group.load(redis, key(group_id))


def load_many(redis: Redis, group_ids: list[str]) -> list[Group]:
    return Group.load_many(redis, [key(group_id) for group_id in group_ids])


def load_all(redis: Redis) -> list[Group]:
    return load_many(redis, list(redis.smembers(IDS)))


def save(change: Change, group: Group) -> None:
    change.save(key(group.id), group)
    change.write("SADD", IDS, group.id)
    change.nudge(channel(group.id))


def unchanged(change: Change, group: Group) -> None:
    """For a change that rests on the group as it was read: its host, its list, that it exists."""
    change.expect_version(key(group.id), group.version)


def delete(change: Change, group: Group) -> None:
    unchanged(change, group)
    change.write("DEL", key(group.id))
    change.write("SREM", IDS, group.id)
    change.nudge(channel(group.id))
