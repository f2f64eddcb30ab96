"""How long Sima Yi takes to reply on 15×15: alone, in a crowd, and beside arena games and reviews.

Settings are the defaults, with rate limits on. Each move is made in a fresh opening, so that every
reply needs a whole search: in real games many are forced, and take no time.
"""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from benchmarks.rig import games, servers, wire
from benchmarks.rig.wire import Caller
from shared.jobs import counters, heartbeats, ledger, work
from shared.jobs.ledger import Queue
from tests.support.processes import Stack, eventually

SECONDS = 40
GAMES = "/tictactoe/games"
OPENING = {"rows": 15, "columns": 15, "in_a_row": 5, "moves": [112, 113]}
THIRD_MOVES = (96, 97, 98, 126, 127, 128)
SCATTERED = [0, 14, 210, 224, 7, 105, 119, 217, 48, 56, 168, 176]
HOGS = 3


@dataclass(frozen=True)
class Run:
    replies: list[float]
    # The mean time that a person's search was allowed.
    search: float
    fewest_replies: int

    @property
    def p95(self) -> float:
        return statistics.quantiles(self.replies, n=20, method="inclusive")[-1]


def main() -> None:
    settings = {"rate_limits": "on", "gateway_processes": 2}
    with (
        servers.durable_redis() as server,
        Stack(server, "gateway", "ai-worker", **settings) as stack,
    ):
        alone = _play(stack, people=1)
        idle = statistics.median(alone.replies)
        print(f"A lone player: {idle:.2f} s, with {alone.search:.2f} s to search (target: 1.00)")
        crowds = {people: _play(stack, people) for people in (30, 100)}
        for (people, run), target in zip(crowds.items(), (3, 8), strict=True):
            print(
                f"{people} people: p95 {run.p95:.2f} s, {run.p95 / idle:.2f}× (target: at most "
                f"{target}×); searches of {run.search * 1000:.0f} ms; the slowest reply "
                f"{max(run.replies):.2f} s; everybody had {run.fewest_replies} replies or more"
            )

        started = time.monotonic()
        for _ in range(HOGS):
            _fill_share(stack)
        slowest = max(_play(stack, people=1).replies)
        print(
            f"One person among {HOGS} full shares of arena games and reviews: at worst "
            f"{slowest:.2f} s, {slowest / idle:.2f}× (target: at most 2×)"
        )
        eventually(lambda: not stack.redis.zcard(ledger.DUE), "that other work", seconds=600)
        print(f"That other work finished in {time.monotonic() - started:.0f} s")

        stack.serve("ai-worker")
        eventually(lambda: len(heartbeats.alive(stack.redis, Queue.DEEP)) == 2, "a second worker")
        time.sleep(5)
        doubled = _play(stack, people=30)
        print(
            f"30 people and two workers: p95 {doubled.p95:.2f} s; searches of "
            f"{doubled.search * 1000:.0f} ms, {doubled.search / crowds[30].search:.2f}× (target: "
            "about 2×)"
        )


def _play(stack: Any, people: int) -> Run:
    """A refusal ends the benchmark."""
    players = [Caller(stack.port, stack.player().token) for _ in range(people)]
    before, until = _seconds_given(stack), time.monotonic() + SECONDS
    with ThreadPoolExecutor(people) as threads:
        each = list(threads.map(_replies, players, range(people), [until] * people))
    time.sleep(0.2)
    replies = [reply for own in each for reply in own]
    return Run(replies, (_seconds_given(stack) - before) / len(replies), min(map(len, each)))


def _replies(player: Caller, seed: int, until: float) -> list[float]:
    rng, replies = random.Random(seed), []
    while time.monotonic() < until:
        path = f"{GAMES}/{player.post(GAMES, opponent='sima-yi', first='me', **OPENING)['id']}"
        with player.follow(path) as stream:
            time.sleep(rng.uniform(1, 5))
            started = time.perf_counter()
            player.post(f"{path}/moves", cell=rng.choice(THIRD_MOVES))
            wire.read_until(stream, b'"version":3')
            replies.append(time.perf_counter() - started)
    return replies


def _fill_share(stack: Any) -> None:
    """Half in arena games at ten seconds a move, and half in reviews of both games."""
    hog, quarter = Caller(stack.port, stack.player().token), work.SHARES[Queue.DEEP] // 4
    for _ in range(quarter):
        board = hog.post(GAMES, opponent="friend", **OPENING | {"moves": SCATTERED})["id"]
        hog.post(f"{GAMES}/{board}/resign")
        hog.post(f"{GAMES}/{board}/review")
        words = hog.post("/wordle/games", mode="practice")["id"]
        for word in games.MISSES:
            hog.post(f"/wordle/games/{words}/guesses", word=word)
        hog.post(f"/wordle/games/{words}/review")
        for _ in range(2):
            hog.post(GAMES, opponent="sima-yi", stand_in="vera", think_ms=10_000, **OPENING)


def _seconds_given(stack: Any) -> float:
    return counters.read(stack.redis, counters.SEARCH_GIVEN).get(("people",), 0)


if __name__ == "__main__":
    main()
