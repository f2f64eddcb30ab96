"""Running totals for /metrics. They live in Redis, so that every gateway reports the whole site."""

from collections.abc import Mapping

from shared.jobs.ledger import Job
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import live

Labels = tuple[str, ...]

REQUESTS = live("counters", "requests")
JOBS = live("counters", "jobs")
JOB_SECONDS = live("counters", "job-seconds")
SEARCH_ASKED = live("counters", "search-asked")
SEARCH_GIVEN = live("counters", "search-given")
JOB_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, float("inf"))


def add(redis: Redis, amounts: Mapping[tuple[str, Labels], float]) -> None:
    pipeline = redis.pipeline()
    for (counter, labels), amount in amounts.items():
        pipeline.hincrbyfloat(counter, " ".join(labels), amount)
    pipeline.execute()


def read(redis: Redis, counter: str) -> dict[Labels, float]:
    totals = redis.hgetall(counter)
    return {tuple(labels.split(" ")): float(totals[labels]) for labels in sorted(totals)}


def job_done(change: Change, job: Job, seconds: float, asked: float, given: float) -> None:
    """`asked` and `given` are the seconds of its search, or 0."""
    labels = (job.queue.value, job.kind)
    bucket = next(bound for bound in JOB_BUCKETS if seconds <= bound)
    amounts = {(JOBS, (*labels, str(bucket))): 1, (JOB_SECONDS, labels): seconds}
    if asked:
        work = ("background" if job.background else "people",)
        amounts |= {(SEARCH_ASKED, work): asked, (SEARCH_GIVEN, work): given}
    for (counter, its_labels), amount in amounts.items():
        change.write("HINCRBYFLOAT", counter, " ".join(its_labels), f"{amount:f}")
