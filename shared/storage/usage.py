"""What takes the room in Redis. This walks the whole store, so it is for the operator alone."""

from collections import Counter
from collections.abc import Iterator

from shared.storage.connection import Redis
from shared.storage.keys import KEPT, kept


def by_kind(redis: Redis) -> Counter[str]:
    """Bytes, by the first part of the keys' names."""
    totals: Counter[str] = Counter()
    for (kind, *_), size in _sizes(redis, kept("*")):
        totals[kind] += size
    return totals


def by_id(redis: Redis, kind: str) -> Counter[str]:
    """Bytes, for each thing of one kind."""
    totals: Counter[str] = Counter()
    for (_, its_id, *_), size in _sizes(redis, kept(kind, "*")):
        totals[its_id] += size
    return totals


def _sizes(redis: Redis, pattern: str) -> Iterator[tuple[list[str], int]]:
    cursor = None
    while cursor != 0:
        cursor, keys = redis.scan(cursor or 0, match=pattern, count=1000)
        asking = redis.pipeline(transaction=False)
        for key in keys:
            asking.memory_usage(key)
        for key, size in zip(keys, asking.execute(), strict=True):
            yield key.removeprefix(KEPT).split(":"), size or 0
