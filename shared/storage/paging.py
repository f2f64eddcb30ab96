"""Reading a Redis list that only grows, from its end, a page at a time."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from shared.storage.connection import Redis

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
