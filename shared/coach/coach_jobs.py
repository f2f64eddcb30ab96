"""The life of an errand. Like a bot's move, each step is saved together with the job after it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from shared.coach.store import Errand, Stage
from shared.jobs import ledger, work
from shared.jobs.lease import Handler
from shared.jobs.ledger import Job
from shared.site import Site
from shared.storage.change import Change
from shared.storage.records import Stale

E = TypeVar("E", bound=Errand)
Abandoned = Callable[[], bool]


class CoachState(StrEnum):
    NONE = "none"
    QUEUED = "queued"
    THINKING = "thinking"
    DELAYED = "delayed"
    STALLED = "stalled"
    READY = "ready"


@dataclass(frozen=True, slots=True)
class Progress:
    state: CoachState
    place: int | None = None


def begin(site: Site, errand: E, replacing: E | None = None) -> E:
    """Saves an errand with its first job, within its owner's share of the queue."""
    change = Change()
    if replacing:
        errand = errand.model_copy(update={"version": replacing.version + 1})
        if replacing.job:
            ledger.remove(change, replacing.job)
    errand.save(change)
    assert errand.job
    work.ask(site, change, errand.job)
    change.commit(site.redis)
    return errand


def resumed(site: Site, errand: E, owner: str) -> E:
    """An errand that had stopped short goes on from where it was. Any other is left alone."""
    if errand.stage in (Stage.WORKING, Stage.READY):
        return errand
    return begin(site, errand.next(stage=Stage.WORKING, owner=owner), errand)


def progress(site: Site, errand: Errand | None) -> Progress:
    if errand is None or errand.stage is Stage.DROPPED:
        return Progress(CoachState.NONE)
    if errand.job is None:
        return Progress(CoachState(errand.stage))
    wait = work.wait(site, errand.job)
    return Progress(CoachState(wait.state), wait.place)


def handler(kind: type[E], step: Callable[[Site, E, Abandoned], E]) -> Handler:
    """`step` gives the errand's next version. While that is still working, another job follows."""

    def advance(site: Site, job: Job, abandoned: Abandoned) -> None:
        errand = step(site, _awaiting(site, kind, job), abandoned)
        if not abandoned():
            _save(site, job, errand)

    def give_up(site: Site, job: Job) -> None:
        _save(site, job, _awaiting(site, kind, job).next(stage=Stage.STALLED))

    return Handler(kind.kind, advance, give_up)


def _awaiting(site: Site, kind: type[E], job: Job) -> E:
    errand = kind.find(site.redis, job.id, job.owner)
    if errand is None or errand.job != job:
        raise Stale
    return errand


def _save(site: Site, done: Job, errand: Errand) -> None:
    change = Change()
    errand.save(change)
    ledger.remove(change, done)
    if errand.job:
        work.follow_with(site, change, errand.job)
    change.commit(site.redis)
