"""Five in a row on 15×15, at equal time, against OpenSpiel's MCTS bot or any Gomocup engine.

    python -m benchmarks.matches --engine PATH --openings FILE --games 48 [--variant exact]

Each opening is played twice, with the sides swapped. A draw counts as half a win.
"""

import argparse
import json
import random
import sys
from contextlib import nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from services.ai_worker.search import engine
from shared.tictactoe.rules import Board, Shape
from shared.tictactoe.variants import EXACT, VARIANTS
from tests.support.matches import Player, gomocup_player, play_match


def mcts_player(think_ms: int, seed: int) -> Player:
    """OpenSpiel's compiled MCTS with its solver on, stopped by the clock."""
    import pyspiel

    game = pyspiel.load_game("gomoku")
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=2,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=think_ms / 1000,
    )

    def move(board: Board) -> int:
        state = game.new_initial_state()
        for cell in board.moves:
            state.apply_action(cell)
        return int(bot.step(state))

    return move


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play the search against another program.")
    parser.add_argument("--engine", type=Path, help="a Gomocup engine (default: OpenSpiel's MCTS)")
    parser.add_argument("--openings", type=Path, help="a JSON list of cells on each line")
    parser.add_argument("--variant", choices=["free", "exact"], default="free")
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--think-ms", type=int, default=200)
    options = parser.parse_args(arguments or [])
    shape = Shape(15, 15, 5, VARIANTS[options.variant])
    if shape.variant == EXACT and not options.engine:
        sys.exit("OpenSpiel does not play exact five: give --engine PATH.")
    if options.engine and not options.engine.is_file():
        sys.exit(f"There is no engine at {options.engine}.")
    if not options.engine and not find_spec("pyspiel"):
        print("Not measured: give --engine PATH, or install OpenSpiel (pip install open_spiel).")
        return
    lines = options.openings.read_text().splitlines() if options.openings else ["[]"]

    def rival(number: int) -> Any:
        if options.engine:
            return gomocup_player(options.engine.resolve(), options.think_ms, shape)
        return nullcontext(mcts_player(options.think_ms, number))

    engine.warm_up()
    rng = random.Random(0)
    share = play_match(
        lambda board: engine.best_move(board, options.think_ms, rng),
        rival,
        [json.loads(line) for line in lines if line.strip()],
        options.games,
        shape,
    )
    if options.engine:
        print(f"Against {options.engine.name}: {share:.1%}")
    else:
        print(f"Against OpenSpiel's MCTS: {share:.1%} (target: at least 98%)")


if __name__ == "__main__":
    main(sys.argv[1:])
