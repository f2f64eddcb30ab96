"""A one-process deep worker whose jobs search a fixed number of positions, with no clock."""

from collections.abc import Callable

from services.ai_worker.search import engine
from shared import workers
from shared.play.lease import Handler
from shared.play.site import Site
from shared.rules.tictactoe import Board, Shape
from shared.store.due import Job, Queue

NODES = 200_000
OPENING = Board.after(Shape(15, 15, 5), [112, 113, 97, 127])


def search(site: Site, job: Job, abandoned: Callable[[], bool]) -> None:
    engine.search_nodes(OPENING, NODES)


app = workers.worker_app("benchmarks.rig.counting_worker", [Handler("count", search)])

if __name__ == "__main__":
    engine.warm_up()
    workers.run(app, "counting", Queue.DEEP, processes=1)
