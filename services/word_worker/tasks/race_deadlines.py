"""Ends a race's round when its time is up, though nobody is looking."""

from collections.abc import Callable

from shared.play.lease import Handler
from shared.play.races import rounds
from shared.play.site import Site
from shared.store.due import Job


def call_time(site: Site, job: Job, abandoned: Callable[[], bool]) -> None:
    rounds.call_time(site, job.id, job.version)


handlers = [Handler(rounds.DEADLINE, call_time)]
