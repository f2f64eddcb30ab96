"""The two AI workers. They know the same tasks, and differ in the queue that they serve."""

from services.ai_worker import tasks
from shared.core.discovery import modules_in
from shared.jobs import workers
from shared.jobs.ledger import Queue

app = workers.worker_app(
    __name__, [handler for module in modules_in(tasks) for handler in module.handlers]
)


def run_quick() -> None:
    # A second process keeps moves flowing while the first works out a hint.
    workers.run(app, "ai-quick", Queue.QUICK, processes=2)


def run_deep() -> None:
    from services.ai_worker.search import engine

    # Compiled once, here, rather than in each child while a player waits.
    engine.warm_up()
    workers.run(app, "ai-worker", Queue.DEEP, workers.site().settings.ai_processes)
