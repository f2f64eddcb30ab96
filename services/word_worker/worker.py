"""The word worker, with Celery's beat inside it."""

import logging
from typing import Any

from celery import signals
from redis import RedisError

from services.word_worker import tasks
from services.word_worker.tasks import Chore
from shared.core.discovery import modules_in
from shared.jobs import workers
from shared.jobs.ledger import Queue

log = logging.getLogger(__name__)

MODULES = modules_in(tasks)
CHORES: list[Chore] = [chore for module in MODULES for chore in getattr(module, "chores", [])]

app = workers.worker_app(
    __name__, [handler for module in MODULES for handler in getattr(module, "handlers", [])]
)
app.conf.beat_schedule = {
    chore.name: {
        "task": "chore",
        "args": [chore.name],
        "schedule": chore.every,
        "options": {"queue": Queue.WORDS.value, "expires": chore.every},
    }
    for chore in CHORES
}


@app.task(name="chore")
def do_chore(name: str) -> None:
    chore = next(chore for chore in CHORES if chore.name == name)
    try:
        chore.work(workers.site())
    except RedisError as error:
        log.warning("lost Redis during %s: %s", name, type(error).__name__)


def _do_all_chores(**_: Any) -> None:
    for chore in CHORES:
        do_chore.apply_async((chore.name,), queue=Queue.WORDS.value)


def run() -> None:
    signals.worker_ready.connect(_do_all_chores)
    # This scheduler keeps no file. A second process ends races on time while the first fetches.
    workers.run(app, "word-worker", Queue.WORDS, 2, "--beat", "--scheduler=celery.beat:Scheduler")
