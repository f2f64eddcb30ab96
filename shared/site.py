"""Everything that an action needs from outside itself. `shared.wiring` makes one for a process."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Self, TypeVar

from celery import Celery

from shared.core.settings import Settings
from shared.storage.connection import Redis, RoomMaker

T = TypeVar("T")


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, eq=False)
class Site:
    settings: Settings
    redis: Redis
    celery: Celery
    now: Callable[[], datetime]
    # Seconds, by the one clock that all of a site's machines share. Deadlines go by it.
    clock: Callable[[], float]
    rng: random.Random
    # What single subjects need, such as the roster. This module is below them, so cannot name it.
    parts: tuple[object, ...]

    def part(self, kind: type[T]) -> T:
        return next(part for part in self.parts if isinstance(part, kind))

    def making_room(self) -> Self:
        """This site, for an action that deletes: that must work when Redis is full."""
        return replace(self, redis=RoomMaker(connection_pool=self.redis.connection_pool))

    def timestamp(self) -> int:
        return int(self.now().timestamp())
