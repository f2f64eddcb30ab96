"""A Celery worker, set up as the quick one is, whose only task says that it has run."""

from shared.jobs import workers
from shared.jobs.ledger import Queue

CHANNEL = "bare:done"

app = workers.worker_app("benchmarks.rig.bare_worker", [])


@app.task(name="nothing")
def nothing() -> None:
    workers.site().redis.publish(CHANNEL, "")


if __name__ == "__main__":
    # The words queue is free in the benchmark that uses this.
    workers.run(app, "bare", Queue.WORDS, processes=2)
