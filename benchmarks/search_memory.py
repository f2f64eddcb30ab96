"""One real deep worker's memory, parent and child, over 1,000 searches on boards of all shapes."""

import random
from typing import Any

from benchmarks.rig import servers
from tests.support.processes import RedisServer, Stack

SETTLING = 100  # searches that it takes to touch every page of the tables
SEARCHES = 1000


def search(player: Any, rng: random.Random) -> None:
    rows, columns = rng.randint(6, 20), rng.randint(3, 20)
    game = player.post(
        "/tictactoe/games",
        opponent="sima-yi",
        first="opponent",
        rows=rows,
        columns=columns,
        in_a_row=rng.randint(3, 6),
        moves=rng.sample(range(rows * columns), 2),
        think_ms=50,
    )
    player.until(f"/tictactoe/games/{game['id']}", lambda state: len(state["moves"]) == 3)


def main() -> None:
    rng, megabytes = random.Random(0), []
    with RedisServer() as redis, Stack(redis, "ai-worker", "gateway") as stack:
        parent, player = stack.processes[0].popen.pid, stack.player()
        for searches in (SETTLING, SEARCHES):
            for _ in range(searches):
                search(player, rng)
            # Pages that the two share are counted twice.
            family = [parent, *servers.children(parent)]
            megabytes.append(sum(map(servers.resident_bytes, family)) / 1e6)
    before, after = megabytes
    print(f"Deep worker, parent and child: {after:.0f} MB resident (target: at most 400)")
    print(f"Growth over {SEARCHES:,} searches: {after / before:.3f}× (target: flat)")


if __name__ == "__main__":
    main()
