"""Asking the workers for something, and learning how it is getting on."""

from dataclasses import dataclass
from enum import StrEnum

from shared.core.errors import TooMany
from shared.core.messages import t
from shared.jobs import broker, heartbeats, ledger
from shared.jobs.ledger import Job, Queue
from shared.site import Site
from shared.storage.change import Change

# How many unfinished jobs one player may have on each queue.
SHARES = {Queue.QUICK: 32, Queue.DEEP: 8, Queue.WORDS: 32}


class JobState(StrEnum):
    NONE = "none"
    QUEUED = "queued"
    THINKING = "thinking"
    DELAYED = "delayed"
    STALLED = "stalled"
    READY = "ready"


@dataclass(frozen=True, slots=True)
class Wait:
    state: JobState
    position: int | None = None


def ask(site: Site, change: Change, job: Job) -> None:
    """Adds a job for a player to a change, within that player's share of the queue."""
    if job.owner and site.settings.limited:
        sentence = t("The computer is already busy with many of your games. Let it finish some.")
        ledger.expect_room(change, job, SHARES[job.queue], TooMany("too_much_work", sentence))
    follow_with(site, change, job)


def follow_with(site: Site, change: Change, job: Job) -> None:
    """Adds a job that carries on from another, and so is never refused."""

    def send() -> None:
        broker.send(site.celery, job)

    ledger.add(change, job)
    change.afterwards.append(send)


def wait(site: Site, job: Job) -> Wait:
    """Where an unfinished job stands."""
    position = ledger.position(site.redis, job)
    if position is None:
        return Wait(JobState.THINKING)
    staffed = heartbeats.alive(site.redis, job.queue)
    return Wait(JobState.QUEUED if staffed else JobState.DELAYED, position)


def sweep(site: Site) -> None:
    """Sends every job whose time has come, whose message was lost, or whose worker fell silent."""
    for job in ledger.sweep(site.redis):
        if not broker.send(site.celery, job):
            return
