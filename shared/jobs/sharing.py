"""How a crowd shares the workers: whose job is next, and how long a search may take.

People come before background work. Within either line, a player whose job has just had some seconds
lets others go first for as many, so that shares are fair by time and not by the number of jobs.
"""

import math
from dataclasses import dataclass
from typing import Self

from shared.jobs import heartbeats
from shared.jobs.ledger import Job, Queue
from shared.site import Site
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import live

# All in seconds. Searches shrink so that everybody who waits is served within about this long,
ROUND = 1.0
# but none is cut below this, at which Sima Yi still beats Vera.
FLOOR = 0.06
# A job that has waited less than this is probably about to be taken by an idle worker.
JUST_ARRIVED = 0.03
# However many people wait, background work gets a turn this often.
BACKGROUND_EVERY = 3.0
# A long search on an idle site must not count against its player for long once a crowd comes.
LONGEST_DEBT = 2.0
TURNS_LIFE = 600
# Only so many of each line are looked at, so that choosing stays quick.
HEAD = 256


@dataclass(frozen=True, slots=True)
class Lines:
    """The jobs that wait on a queue, oldest first, with the time at which each joined."""

    now: float
    people: dict[Job, float]
    background: dict[Job, float]

    @classmethod
    def read(cls, redis: Redis, queue: Queue) -> Self:
        reading = redis.pipeline(transaction=False).time()
        for background in (False, True):
            reading.zrange(queue.line(background), 0, HEAD - 1, withscores=True)
        (seconds, microseconds), people, others = reading.execute()
        return cls(
            seconds + microseconds / 1e6,
            {Job.named(name): joined for name, joined in people},
            {Job.named(name, background=True): joined for name, joined in others},
        )

    def held_up(self, line: dict[Job, float]) -> list[Job]:
        return [job for job, joined in line.items() if joined <= self.now - JUST_ARRIVED]


def next_job(redis: Redis, queue: Queue) -> Job | None:
    lines = Lines.read(redis, queue)
    line = lines.people or lines.background
    if lines.people and lines.background:
        last_turn = redis.zrange(_turns(queue, background=True), -1, -1, withscores=True)
        since = max([min(lines.background.values()), *(at for _, at in last_turn)])
        if lines.now >= since + BACKGROUND_EVERY:
            line = lines.background
    if len(line) <= 1:
        return next(iter(line), None)
    debts = redis.zmscore(_turns(queue, line is lines.background), [job.owner for job in line])
    ready_at = {job: max(line[job], debt or 0) for job, debt in zip(line, debts, strict=True)}
    return min(line, key=ready_at.__getitem__)


def charge(change: Change, job: Job, seconds: float) -> None:
    """Notes that a job's owner has just had the worker for so long."""
    turns = _turns(job.queue, job.background)
    change.schedule(turns, job.owner, min(seconds, LONGEST_DEBT))
    change.drop_older(turns, TURNS_LIFE)
    change.write("EXPIRE", turns, TURNS_LIFE)


def allowance(site: Site, job: Job) -> float:
    """How many seconds a job's search may take, as things stand. With nobody waiting, any."""
    lines = Lines.read(site.redis, job.queue)
    people = {other.owner for other in lines.held_up(lines.people)}
    if job.background and people:
        return FLOOR
    # A player's own games do not hurry each other, and cannot hurry others more than one would.
    waiting = len(lines.held_up(lines.background) if job.background else people - {job.owner})
    if not waiting:
        return math.inf
    searching = max(1, len(heartbeats.alive(site.redis, job.queue))) * site.settings.ai_processes
    return max(FLOOR, ROUND * searching / (searching + waiting))


def _turns(queue: Queue, background: bool) -> str:
    """Each player, scored by the time before which they let others go first."""
    return live("turns-background" if background else "turns", queue)
