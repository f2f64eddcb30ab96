"""Reading several records in one round trip, for code that then loads them one by one."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from shared.storage.connection import Redis

_fetched: ContextVar[dict[str, str | None]] = ContextVar("fetched")


@contextmanager
def reading_ahead(redis: Redis, *keys: str) -> Iterator[None]:
    """Inside, the first `get` of each key needs no round trip. A second asks Redis again."""
    before = _fetched.set(dict(zip(keys, redis.mget(keys), strict=True)))
    try:
        yield
    finally:
        _fetched.reset(before)


def get(redis: Redis, key: str) -> str | None:
    fetched = _fetched.get({})
    text: str | None = fetched.pop(key) if key in fetched else redis.get(key)
    return text
