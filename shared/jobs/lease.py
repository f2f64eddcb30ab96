"""A worker's side of a job: claim it, keep the lease while working, and close it."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from redis import RedisError

from shared.core.errors import NotFound
from shared.jobs import counters, ledger
from shared.jobs.ledger import Claim, Job
from shared.site import Site
from shared.storage.change import Change
from shared.storage.records import Stale

log = logging.getLogger(__name__)

TRIES = 3
RENEW_EVERY = 0.25


@dataclass(frozen=True, slots=True)
class Handler:
    """How one kind of job is done.

    `work` may call its last argument to learn whether the job has been abandoned. If it raises,
    or its worker dies, the job is tried again; but raising `Stale` or `NotFound` means that the
    result is no longer wanted. After three claims with no result, `give_up` tells the player.
    A job with no `give_up` is tried until it is done.
    """

    kind: str
    work: Callable[[Site, Job, Callable[[], bool]], None]
    give_up: Callable[[Site, Job], None] | None = None


def perform(site: Site, handler: Handler, job: Job) -> None:
    claim = ledger.claim(site.redis, job)
    if claim is None:
        log.info("dropped %s: it is stale, or another worker has it", job)
        return
    started = time.monotonic()
    with _leased(site, claim) as abandoned, suppress(Stale, NotFound):
        if handler.give_up and claim.number > TRIES:
            log.error("gave up %s after %d tries", job, TRIES)
            handler.give_up(site, job)
        else:
            handler.work(site, job, abandoned.is_set)
    if abandoned.is_set():
        log.info("left %s: it has ended, or passed to another worker", job)
        return
    seconds = claim.waited + time.monotonic() - started
    change = Change()
    ledger.remove(change, job)
    change.commit(site.redis)
    counters.job_done(site.redis, job, seconds)
    log.info("finished %s in %.0f ms", job, seconds * 1000)


@contextmanager
def _leased(site: Site, claim: Claim) -> Iterator[threading.Event]:
    """Renews a short lease from a thread, so that a dead worker is missed within seconds."""
    finished, abandoned = threading.Event(), threading.Event()

    def renew() -> None:
        while not finished.wait(RENEW_EVERY):
            with suppress(RedisError):
                if not ledger.renew(site.redis, claim) and not finished.is_set():
                    abandoned.set()
                    return

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield abandoned
    finally:
        finished.set()
