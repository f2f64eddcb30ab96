"""Everything that an action needs from outside itself, wired once for each process."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from celery import Celery

from shared.core.settings import Settings
from shared.jobs import broker
from shared.storage.connection import Redis, connect
from shared.tictactoe import roster
from shared.tictactoe.roster import Opponent


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, eq=False)
class Site:
    settings: Settings
    redis: Redis
    celery: Celery
    opponents: Mapping[str, Opponent]
    now: Callable[[], datetime]
    rng: random.Random

    @classmethod
    def open(
        cls,
        settings: Settings,
        now: Callable[[], datetime] = system_clock,
        rng: random.Random | None = None,
    ) -> Self:
        """Connects to nothing yet, so a service may start before Redis does."""
        return cls(
            settings,
            connect(settings.redis_address),
            broker.celery_app(settings.redis_address),
            roster.load(settings.opponents_file),
            now,
            rng or random.SystemRandom(),
        )

    def timestamp(self) -> int:
        return int(self.now().timestamp())
