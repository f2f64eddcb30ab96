"""Reading a long list or sorted set a part at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from shared.storage.connection import Redis
from shared.storage.records import BATCH

T = TypeVar("T")

PAGE_SIZE = 20


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    earlier: int | None
    """What to pass as `before` for the next page; None if this is the last."""


def latest_first(redis: Redis, key: str, before: int | None) -> Page[str]:
    length: int = redis.llen(key)
    end = length if before is None else min(before, length)
    start = max(0, end - PAGE_SIZE)
    items = redis.lrange(key, start, end - 1) if end else []
    return Page(items[::-1], start or None)


def batches(redis: Redis, key: str) -> Iterator[list[str]]:
    """The members of a sorted set, in order, without holding them all."""
    for start in count(0, BATCH):
        if not (members := redis.zrange(key, start, start + BATCH - 1)):
            return
        yield members
