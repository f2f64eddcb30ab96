"""Which workers are alive. Each says so every few seconds, for as long as it can take work."""

from shared.jobs.ledger import Queue
from shared.storage.connection import Redis, clock
from shared.storage.keys import live

EVERY = 2.0
SILENCE = 7.0


def beat(redis: Redis, queue: Queue, worker: str) -> None:
    now = clock(redis)
    pipeline = redis.pipeline(transaction=False)
    pipeline.zadd(live("workers", queue), {worker: now})
    pipeline.zremrangebyscore(live("workers", queue), "-inf", now - SILENCE)
    pipeline.execute()


def leave(redis: Redis, queue: Queue, worker: str) -> None:
    redis.zrem(live("workers", queue), worker)


def alive(redis: Redis, queue: Queue) -> list[str]:
    return list(redis.zrange(live("workers", queue), clock(redis) - SILENCE, "+inf", byscore=True))
