"""Races of 4, 40 and 200 behind one address, with rate limits on and every write on disk.

Each racer holds the two streams that their page would, and guesses about once a second, which is
ten times as fast as people do. A projector follows the whole race.
"""

import json
import random
import socket
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Any, Self

from benchmarks.rig import servers
from benchmarks.rig.wire import Caller
from tests.support.processes import Stack, eventually

# Racers, and rounds: a small race needs several to give enough guesses for a percentile.
RACES = ((4, 5), (40, 1), (200, 1))
PAUSE = (0.5, 1.5)
# Plurals may be guessed but are never answers, so every racer makes all six.
GUESSES = ("carts", "thaws", "mints", "plugs", "forks", "desks")
PHONE_QUERY = "?top=12"


class Viewer:
    """An event stream, read by a thread that notes when each event came."""

    def __init__(self, caller: Caller, path: str, query: str = "") -> None:
        self.events: list[tuple[float, bytes]] = []
        self._socket = socket.create_connection(("127.0.0.1", caller.port))
        # HTTP/1.0, so that the events are not cut into chunks.
        head = f"GET /api/v1{path}/events{query} HTTP/1.0\r\nHost: localhost\r\n"
        self._socket.sendall(f"{head}Authorization: Bearer {caller.token}\r\n\r\n".encode())
        self._lines = self._socket.makefile("rb")
        if b" 200 " not in self._lines.readline():
            raise RuntimeError(f"{path}/events was refused: {self._lines.read()!r}")
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()

    def wait_for(self, text: bytes) -> Any:
        eventually(lambda: self.events and text in self.events[-1][1], text.decode())
        return json.loads(self.events[-1][1])

    def bytes_a_second(self, start: float, end: float) -> float:
        return sum(len(text) for at, text in self.events if start <= at <= end) / (end - start)

    def _read(self) -> None:
        with suppress(OSError), self._lines:
            for line in self._lines:
                if line.startswith(b"data:"):
                    self.events.append((time.perf_counter(), line.removeprefix(b"data:")))


@dataclass
class Figures:
    delays: list[float]
    projector_rate: float
    phone_rate: float
    ungathered_rate: float

    @property
    def p99(self) -> float:
        return statistics.quantiles(self.delays, n=100, method="inclusive")[-1]


def main() -> None:
    with servers.durable_redis() as server, Stack(server, "gateway", rate_limits="on") as stack:
        found = {size: _race(stack.port, size, rounds) for size, rounds in RACES}
    print("racers  guesses  to projector: median    p99   kB/s: projector  phone  ungathered")
    for size, each in found.items():
        print(
            f"{size:6} {len(each.delays):8} {statistics.median(each.delays) * 1000:18.0f} ms "
            f"{each.p99 * 1000:4.0f} ms {each.projector_rate / 1000:15.1f} "
            f"{each.phone_rate / 1000:6.1f} {each.ungathered_rate / 1000:11.0f}"
        )
    small, middling, large = found.values()
    print("Every guess was accepted, and reached the projector (target: all)")
    print(f"p99 at 40: {middling.p99 / small.p99:.2f}× that at 4 (target: at most 3)")
    print(
        f"Traffic at 200: {large.projector_rate / middling.projector_rate:.2f}× that at 40 for the "
        f"projector, {large.phone_rate / middling.phone_rate:.2f}× for a phone (target: under 2)"
    )


def _race(port: int, size: int, rounds: int) -> Figures:
    """Any refusal raises, and so does a guess that the projector never shows."""
    host = _player(port)
    room = host.post("/races", rounds=rounds, countdown=0)
    path = f"/races/{room['id']}"

    def join(number: int) -> Caller:
        racer = _player(port)
        racer.post("/races/join", code=room["code"], name=f"Racer {number}")
        return racer

    delays = []
    with ThreadPoolExecutor(size) as pool, ExitStack() as streams:
        racers = list(pool.map(join, range(size)))
        projector = streams.enter_context(Viewer(host, path))
        opening = pool.map(lambda racer: Viewer(racer, path, PHONE_QUERY), racers)
        phones = list(map(streams.enter_context, opening))
        for number in range(1, rounds + 1):
            host.post(f"{path}/start")
            this_round = f'"number":{number},'.encode()
            states = [phone.wait_for(this_round) for phone in phones]
            start = time.perf_counter()
            sent = list(pool.map(_play, racers, states))
            projector.wait_for(b'"playing_count":0')
            end = time.perf_counter()
            shown = _first_shown([event for event in projector.events if this_round in event[1]])
            for state, times in zip(states, sent, strict=True):
                delays += [shown[state["you"], row] - at for row, at in enumerate(times)]
    sizes = [len(text) for at, text in projector.events if at >= start]
    return Figures(
        delays,
        projector.bytes_a_second(start, end),
        max(phone.bytes_a_second(start, end) for phone in phones),
        statistics.mean(sizes) * size * len(GUESSES) / (end - start),
    )


def _player(port: int) -> Caller:
    caller = Caller(port)
    caller.token = caller.post("/players")["token"]
    return caller


def _play(racer: Caller, race: Any) -> list[float]:
    """Gives the time at which each guess was sent."""
    path, times = f"/wordle/games/{race['game']}", []
    with Viewer(racer, path):
        for word in GUESSES:
            time.sleep(random.uniform(*PAUSE))
            times.append(time.perf_counter())
            racer.post(f"{path}/guesses", word=word)
    return times


def _first_shown(events: list[tuple[float, bytes]]) -> dict[tuple[str, int], float]:
    """When each row of each racer's board first appeared."""
    shown: dict[tuple[str, int], float] = {}
    for at, text in events:
        for racer in json.loads(text)["racers"]:
            for row in range(len(racer["marks"])):
                shown.setdefault((racer["id"], row), at)
    return shown


if __name__ == "__main__":
    main()
