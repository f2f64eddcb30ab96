"""What 5,000 open event streams, each on a game of its own, cost one gateway process."""

import resource
import statistics
import time
from contextlib import ExitStack

from benchmarks.rig import games, servers, wire
from benchmarks.rig.wire import Caller
from tests.support.processes import RedisServer, Stack

STREAMS = 5000
WARM_UP = 100
SAMPLES = 200


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 2 * STREAMS), most_files))
    with RedisServer() as server, Stack(server, "gateway") as stack, ExitStack() as opened:
        site = servers.site_on(server)
        player, token = games.new_player(site)
        caller = Caller(stack.port, token)
        paths = [
            f"/wordle/games/{games.new_word_game(site, player).id}"
            for _ in range(WARM_UP + STREAMS)
        ]
        (process,) = servers.children(stack.processes[0].popen.pid)
        streams = [opened.enter_context(caller.follow(path)) for path in paths[:WARM_UP]]

        def guess_and_hear(number: int, word: str) -> float:
            started = time.perf_counter()
            caller.post(f"{paths[number]}/guesses", word=word)
            wire.read_until(streams[number], word.encode())
            return (time.perf_counter() - started) * 1000

        quiet = statistics.median(guess_and_hear(n, games.MISSES[0]) for n in range(WARM_UP))
        before = servers.resident_bytes(process)
        streams += [opened.enter_context(caller.follow(path)) for path in paths[WARM_UP:]]
        spread = range(0, len(paths), len(paths) // SAMPLES)
        crowded = statistics.median(guess_and_hear(n, games.MISSES[1]) for n in spread)
        each = (servers.resident_bytes(process) - before) / STREAMS / 1000
        print(f"{STREAMS:,} streams: {each:.1f} kB each (target: at most 30)")
        print(f"A guess and its event among them: {crowded:.1f} ms, {crowded / quiet:.2f}× without")


if __name__ == "__main__":
    main()
