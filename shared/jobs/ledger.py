"""The ledger of work that is owed. Celery's messages may be lost or doubled; this is the truth.

A job enters `due` in the same change as the move that calls for it, and leaves in the same change
as its result. In between it is in one of three states:

    later     in `due` alone, scored by the time at which it should start
    waiting   also in its queue's `waiting`, scored by the time at which its message was sent
    claimed   in `due` alone, scored by the end of its lease

So a lease that has run out looks just like a time that has come, and the sweep treats both alike.
"""

import time
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from shared.core.errors import Refusal
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import DAY, LIVE, kept, live

DUE = kept("due")
CLAIMS = live("claims")
TAKEN = live("taken")
SWEEPING = live("sweeping")
CELERY_PREFIX = f"{LIVE}celery:"

LEASE = 3.0
# How long a message may take to reach an idle worker before the sweep asks where it is.
GRACE = 1.0


class Queue(StrEnum):
    QUICK = "quick"
    DEEP = "deep"
    WORDS = "words"

    @property
    def waiting(self) -> str:
        return live("waiting", self)

    @property
    def messages(self) -> str:
        """The list in which Celery keeps this queue."""
        return CELERY_PREFIX + self


@dataclass(frozen=True, slots=True)
class Job:
    """Work on one version of one record. `owner` is the player whose share it uses, if any."""

    kind: str
    id: str
    version: int
    queue: Queue
    owner: str = ""

    def __str__(self) -> str:
        return f"{self.kind} id={self.id} version={self.version}"

    @property
    def name(self) -> str:
        return f"{self.queue} {self.kind} {self.version} {self.owner} {self.id}"

    @classmethod
    def named(cls, name: str) -> Self:
        queue, kind, version, owner, record_id = name.split(" ", maxsplit=4)
        return cls(kind, record_id, int(version), Queue(queue), owner)

    @property
    def share(self) -> str:
        return live("share", self.queue, self.owner)


@dataclass(frozen=True, slots=True)
class Claim:
    job: Job
    number: int
    waited: float


def add(change: Change, job: Job) -> None:
    now = time.time()
    change.write("ZADD", DUE, now + GRACE, job.name)
    change.write("ZADD", job.queue.waiting, now, job.name)
    if job.owner:
        change.write("SADD", job.share, job.name)
        change.write("EXPIRE", job.share, DAY)


def add_later(change: Change, job: Job, seconds: float) -> None:
    change.write("ZADD", DUE, time.time() + seconds, job.name)


def expect_room(change: Change, job: Job, limit: int, otherwise: Refusal) -> None:
    change.expect_below("SCARD", job.share, limit=limit, otherwise=otherwise)


def remove(change: Change, job: Job) -> None:
    """Ends a job, done or not. A worker that is still on it learns so when it next renews."""
    change.write("ZREM", DUE, job.name)
    change.write("ZREM", job.queue.waiting, job.name)
    change.write("HDEL", CLAIMS, job.name)
    if job.owner:
        change.write("SREM", job.share, job.name)


def position(redis: Redis, job: Job) -> int | None:
    """A waiting job's position in its queue, from 1."""
    rank = redis.zrank(job.queue.waiting, job.name)
    return None if rank is None else int(rank) + 1


def backlog(redis: Redis, queue: Queue) -> tuple[int, float]:
    """How many jobs wait, and for how many seconds the oldest has."""
    oldest = redis.zrange(queue.waiting, 0, 0, withscores=True)
    return redis.zcard(queue.waiting), max(0.0, time.time() - oldest[0][1]) if oldest else 0.0


# Leases go by Redis's clock, so that workers on other machines need not agree on the time.
_NOW = """#!lua
local clock = redis.call('TIME')
local now = clock[1] + clock[2] / 1e6
"""

_CLAIM = f"""{_NOW}
local due, waiting, claims, taken = unpack(KEYS)
local job, queue, lease = unpack(ARGV)
local sent = redis.call('ZSCORE', waiting, job)
if not sent then
    return nil
end
redis.call('ZREM', waiting, job)
redis.call('ZADD', taken, 'GT', sent, queue)
redis.call('ZADD', due, 'XX', now + lease, job)
return {{redis.call('HINCRBY', claims, job, 1), tostring(now - sent)}}
"""

_RENEW = f"""{_NOW}
local due, claims = unpack(KEYS)
local job, number, lease = unpack(ARGV)
if redis.call('HGET', claims, job) ~= number then
    return 0
end
redis.call('ZADD', due, 'XX', now + lease, job)
return 1
"""

# A waiting job's message is lost if its queue is empty, or if a later message has been taken.
# Otherwise it is only behind others, and sending it again would just lengthen the queue.
_SWEEP = f"""{_NOW}
local due, taken, sweeping = unpack(KEYS)
local grace, waiting_prefix, messages_prefix = unpack(ARGV)
local overdue = redis.call('ZRANGE', due, '-inf', now, 'BYSCORE', 'LIMIT', 0, 1000)
if #overdue == 0 or not redis.call('SET', sweeping, 1, 'NX', 'PX', 400) then
    return {{}}
end
local again = {{}}
for _, job in ipairs(overdue) do
    local queue = job:match('%S+')
    local sent = tonumber(redis.call('ZSCORE', waiting_prefix .. queue, job))
    local passed = tonumber(redis.call('ZSCORE', taken, queue)) or 0
    if not sent or sent < passed or redis.call('LLEN', messages_prefix .. queue) == 0 then
        redis.call('ZADD', waiting_prefix .. queue, now, job)
        table.insert(again, job)
    end
    redis.call('ZADD', due, now + grace, job)
end
return again
"""


def claim(redis: Redis, job: Job) -> Claim | None:
    """Takes a waiting job under a lease. A stale or doubled message finds nothing to take."""
    keys = (DUE, job.queue.waiting, CLAIMS, TAKEN)
    reply = redis.eval(_CLAIM, len(keys), *keys, job.name, job.queue.value, LEASE)
    return None if reply is None else Claim(job, reply[0], max(0.0, float(reply[1])))


def renew(redis: Redis, held: Claim) -> bool:
    """Extends a lease, unless the job has ended or another worker has claimed it since."""
    return bool(redis.eval(_RENEW, 2, DUE, CLAIMS, held.job.name, held.number, LEASE))


def sweep(redis: Redis) -> list[Job]:
    """The jobs whose messages must be sent now. They are marked as waiting."""
    names = redis.eval(_SWEEP, 3, DUE, TAKEN, SWEEPING, GRACE, live("waiting", ""), CELERY_PREFIX)
    return [Job.named(name) for name in names]
