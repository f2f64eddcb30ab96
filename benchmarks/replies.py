"""From a move to Boris's reply on the event stream: idle, and behind 50 waiting searches."""

import statistics
import time
from collections.abc import Callable
from typing import Any

from benchmarks.rig import servers, wire
from benchmarks.rig.wire import Caller
from shared.core.ids import new_id
from shared.jobs import ledger
from shared.jobs.ledger import Queue
from shared.site import Site
from tests.support.processes import Stack

SAMPLES = 500
WAITING = 50
# A pause between samples lets the last one's work finish, as it would between a person's moves.
PAUSE = 0.01
LONG_SEARCH = {"rows": 15, "columns": 15, "in_a_row": 5, "moves": [112, 113], "think_ms": 10_000}


def main() -> None:
    roles = ("gateway", "ai-quick", "ai-worker")
    with servers.durable_redis() as server, Stack(server, *roles) as stack:
        site = servers.site_on(server)
        player = Caller(stack.port, stack.player().token)
        bare = _bare_trip(stack, site)
        pairs = [(_reply(player), bare()) for _ in range(SAMPLES + 20)][20:]
        idle = [ours for ours, _ in pairs]
        median, floor = statistics.median(idle), statistics.median(other for _, other in pairs)
        print(f"Reply, median: {median:.1f} ms; bare route and no-op task: {floor:.1f} ms")
        print(f"Ratio: {median / floor:.2f}× (target: at most 2.5×)")

        for _ in range(WAITING + 10):
            player.post("/tictactoe/games", opponent="sima-yi", first="opponent", **LONG_SEARCH)
        busy = [_reply(player) for _ in range(SAMPLES)]
        waiting, _ = ledger.backlog(site.redis, Queue.DEEP)
        if waiting < WAITING:
            raise RuntimeError(f"Only {waiting} searches were still waiting at the end.")
        slow, usual = wire.p99(busy), wire.p99(idle)
        print(f"Reply, p99: {slow:.1f} ms while {waiting} searches wait; {usual:.1f} ms idle")
        print(f"Ratio: {slow / usual:.2f}× (target: at most 5×)")


def _reply(player: Caller) -> float:
    game = player.post("/tictactoe/games", opponent="boris", first="me")
    path = f"/tictactoe/games/{game['id']}"
    with player.follow(path) as stream:
        time.sleep(PAUSE)
        started = time.perf_counter()
        player.post(f"{path}/moves", cell=0)
        wire.read_until(stream, b'"version":3')
        return (time.perf_counter() - started) * 1000


def _bare_trip(stack: Any, site: Site) -> Callable[[], float]:
    route = Caller(servers.start_bare_route(stack))
    servers.start_beside(stack, "benchmarks.rig.bare_worker")
    stack.ready("word-worker")
    done = site.redis.pubsub()
    done.subscribe("bare:done")
    done.get_message(timeout=10)

    def trip() -> float:
        time.sleep(PAUSE)
        started = time.perf_counter()
        route.post(f"/wordle/games/{new_id()}/guesses", word="crane")
        site.celery.send_task("nothing", queue=Queue.WORDS.value, ignore_result=True)
        if done.get_message(timeout=30) is None:
            raise RuntimeError("The no-op task did not run.")
        return (time.perf_counter() - started) * 1000

    return trip


if __name__ == "__main__":
    main()
