"""What has been asked of the feed of daily words. Every word worker goes by this one record."""

import datetime

from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import kept
from shared.storage.records import Record

KEY = kept("remote-word")


class FeedLog(Record):
    calls: tuple[int, ...] = ()
    """The times of the last day's calls."""
    feed: str = ""
    """A digest of the settings that the rest applies to."""
    list: str = ""
    date: datetime.date | None = None
    """The date last asked for."""
    tries: int = 0
    answered: bool = False
    not_before: int = 0


def load(redis: Redis) -> FeedLog:
    return FeedLog.load(redis, KEY) or FeedLog(version=0)


def save(change: Change, log: FeedLog) -> None:
    change.save(KEY, log)
