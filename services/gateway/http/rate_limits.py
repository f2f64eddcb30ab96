"""Rate limits, counted in Redis so that they hold across gateways.

They are tight per player and generous per address, since a whole school may share one.
"""

import ipaddress
import math
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from flask import request
from limits import RateLimitItem, parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis.exceptions import OutOfMemoryError

from services.gateway.http.context import site
from shared.core.errors import TooMany
from shared.core.messages import Message, t
from shared.site import Site
from shared.storage.keys import live


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    rate: RateLimitItem
    sentence: Message


WRITES = Limit("writes", parse("600/minute"), t("That was a lot at once. Wait a moment."))
NEW_GAMES = Limit("games", parse("120/minute"), t("That was a lot of new games. Wait a moment."))
NEW_PLAYERS = Limit(
    "players",
    parse("600/minute"),
    t("Too many new players came from your network. Wait a moment."),
)


def hit(limit: Limit, who: str, cost: int = 1) -> None:
    """Counts a use, and refuses it if it is too many."""
    current = site()
    # A full Redis cannot count, and refuses all but reading and deleting by itself.
    with suppress(OutOfMemoryError):
        if current.settings.limited and not _limiter(current).hit(
            limit.rate, limit.name, who, cost=cost
        ):
            raise _too_many(current, limit, who)


def check(limit: Limit, who: str) -> None:
    """Refuses if the limit is used up, but counts nothing: for limits that count only failures."""
    current = site()
    if current.settings.limited and not _limiter(current).test(limit.rate, limit.name, who):
        raise _too_many(current, limit, who)


def address() -> str:
    """The asker's address; for IPv6 their network, since one machine may use all of it."""
    try:
        found = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(found, ipaddress.IPv6Address):
        return str(found.ipv4_mapped or ipaddress.IPv6Network((int(found), 64), strict=False))
    return str(found)


def _too_many(current: Site, limit: Limit, who: str) -> TooMany:
    window = _limiter(current).get_window_stats(limit.rate, limit.name, who)
    seconds = max(1, math.ceil(window.reset_time - time.time()))
    return TooMany("rate_limited", limit.sentence, seconds)


@lru_cache(maxsize=1)
def _limiter(current: Site) -> FixedWindowRateLimiter:
    pool = current.redis.connection_pool
    storage = RedisStorage("redis://", connection_pool=pool, key_prefix=live("limits"))
    return FixedWindowRateLimiter(storage)
