"""Ends a race's round when its time is up, though nobody is looking."""

from collections.abc import Callable

from shared.jobs.lease import Handler
from shared.jobs.ledger import Job
from shared.races import rounds
from shared.site import Site


def call_time(site: Site, job: Job, abandoned: Callable[[], bool]) -> None:
    rounds.call_time(site, job.id, job.version)


handlers = [Handler(rounds.DEADLINE, call_time)]
