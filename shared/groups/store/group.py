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
    # The first host's member id; None once they have deleted their data.
    host: str | None = None
    other_hosts: tuple[str, ...] = ()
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
    # Whether the host's own daily words take any letters as guesses. None until a host has said.
    any_letters: bool | None = None
    rankings_hidden: bool = False
    # Set once it has a roster, a set or a race of its own. Until then its page shows none of that.
    classroom: bool = False
    picture_sign_in: bool = False
    # The id of the latest race that was opened for its members.
    race: str | None = None

    @property
    def hosts(self) -> tuple[str, ...]:
        return (self.host, *self.other_hosts) if self.host else ()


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
