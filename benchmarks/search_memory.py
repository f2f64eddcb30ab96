"""One real deep worker's memory, parent and child, over 1,000 searches in all variants."""

import random
from typing import Any

from benchmarks.rig import servers
from shared.tictactoe.rules import FREE, Board, Shape
from shared.tictactoe.variants import EXACT, GRAVITY, MISERE, ULTIMATE
from tests.support.processes import RedisServer, Stack

SETTLING = 100  # searches that it takes to touch every page of the tables
SEARCHES = 1000


def search(player: Any, rng: random.Random) -> None:
    variant = rng.choice([FREE, EXACT, GRAVITY, MISERE, ULTIMATE])
    sides = (rng.randint(6, 20), rng.randint(4, 20), rng.randint(3, 6))
    is_usual = variant == ULTIMATE or (variant == GRAVITY and rng.random() < 0.5)
    board = Board.empty(Shape(*(variant.usual if is_usual else sides), variant))
    for _ in range(2):
        board = board.play(rng.choice(board.legal))
    game = player.post(
        "/tictactoe/games",
        opponent="sima-yi",
        first="opponent",
        variant=variant.name,
        rows=board.shape.rows,
        columns=board.shape.columns,
        in_a_row=board.shape.in_a_row,
        moves=board.moves,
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
    print(f"Deep worker, parent and child: {after:.0f} MB resident (target: at most 450)")
    print(f"Growth over {SEARCHES:,} searches: {after / before:.3f}× (target: flat)")


if __name__ == "__main__":
    main()
