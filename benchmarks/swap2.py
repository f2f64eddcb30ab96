"""Whether the opponents play Swap2 sensibly, at five in a row on 15×15.

    python -m benchmarks.swap2 [--games N] [--variant exact]

Sima Yi plays out each opening against himself, at a fixed number of nodes for a move.
"""

import argparse
import sys
from collections.abc import Iterable
from random import Random
from statistics import fmean

from services.ai_worker.opponents.choose import act
from services.ai_worker.search import engine
from shared.tictactoe import roster
from shared.tictactoe.roster import Opponent
from shared.tictactoe.rules import Board, Shape, Side
from shared.tictactoe.swap2 import Choice, Swap2
from shared.tictactoe.variants import EXACT, VARIANTS

NODES = 10_000
THINK_MS = 200
PLAYERS = ("tipsy", "boris", "pip", "vera", "sima-yi")


def opened_by(opponent: Opponent, board: Board, rng: Random) -> Board:
    for placed in range(3):
        board = board.play(int(act(opponent, board, Swap2(placed), rng, THINK_MS)))
    return board


def points_for_x(board: Board, rng: Random) -> float:
    while not board.over:
        board = board.play(engine.search_nodes(board, NODES, rng.getrandbits(32)).cell)
    return {Side.X: 1, None: 0.5, Side.O: 0}[board.winner]


def choosers_share(chooser: Opponent, games: Iterable[tuple[Board, float]], rng: Random) -> float:
    """It must take a side, as when two more marks have been placed."""
    final = Swap2(5, (Choice.PLACE,))
    return fmean(
        points if act(chooser, board, final, rng, THINK_MS) is Choice.X else 1 - points
        for board, points in games
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play out the opponents' Swap2 openings.")
    parser.add_argument("--games", type=int, default=30, help="for each opener")
    parser.add_argument("--variant", choices=["free", "exact"], default="free")
    options = parser.parse_args(arguments or [])
    empty = Board.empty(Shape(*EXACT.usual, VARIANTS[options.variant]))
    opponents, rng = roster.load(), Random(0)

    plain = fmean(points_for_x(empty, rng) for _ in range(options.games))
    print(f"With no opening, X scores {plain:.0%}")
    played = {}
    for name in PLAYERS:
        boards = [opened_by(opponents[name], empty, rng) for _ in range(options.games)]
        played[name] = games = [(board, points_for_x(board, rng)) for board in boards]
        print(
            f"{opponents[name].name} opens in {len(set(boards))} ways: "
            f"X scores {fmean(points for _, points in games):.0%}, and the side that Sima Yi takes "
            f"{choosers_share(opponents['sima-yi'], games, rng):.0%} (even: 50%)",
            flush=True,
        )
    for name in PLAYERS[1:-1]:
        share = choosers_share(opponents[name], played["tipsy"], rng)
        print(f"After Tipsy's openings, the side that {opponents[name].name} takes: {share:.0%}")


if __name__ == "__main__":
    main(sys.argv[1:])
