"""A one-process deep worker whose jobs search a fixed number of positions, with no clock."""

from services.ai_worker.search import engine
from shared.core import settings
from shared.jobs import workers
from shared.jobs.lease import Handler, Lease
from shared.jobs.ledger import Job, Queue
from shared.site import Site
from shared.tictactoe.rules import Board, Shape
from shared.wiring import open_site

NODES = 200_000
OPENING = Board.after(Shape(15, 15, 5), [112, 113, 97, 127])


def search(site: Site, job: Job, lease: Lease) -> None:
    engine.search_nodes(OPENING, NODES)


site = open_site(settings.load())
app = workers.worker_app("benchmarks.rig.counting_worker", site, [Handler("count", search)])

if __name__ == "__main__":
    engine.warm_up()
    workers.run(app, site, "counting", Queue.DEEP, processes=1)
