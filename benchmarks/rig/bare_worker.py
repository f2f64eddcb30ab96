"""A Celery worker, set up as the quick one is, whose only task says that it has run."""

from shared.core import settings
from shared.jobs import workers
from shared.jobs.ledger import Queue
from shared.wiring import open_site

CHANNEL = "bare:done"

site = open_site(settings.load())
app = workers.worker_app("benchmarks.rig.bare_worker", site, [])


@app.task(name="nothing")
def nothing() -> None:
    site.redis.publish(CHANNEL, "")


if __name__ == "__main__":
    # The words queue is free in the benchmark that uses this.
    workers.run(app, site, "bare", Queue.WORDS, processes=2)
