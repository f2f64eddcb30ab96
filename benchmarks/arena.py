"""The arena's speed on 3×3, its memory, and its gain from a second core; rule moves on 20×20."""

import os
import subprocess
import sys
import time
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from services.ai_worker.opponents.choose import choose
from services.cli.arena.contest import Contest
from shared.tictactoe import roster
from shared.tictactoe.rules import CLASSIC, Board, Shape

GAMES = 20_000
LARGEST = Shape(20, 20, 5)


class Run(NamedTuple):
    seconds: float
    peak_memory: int


def arena(players: list[str], games: int, cores: int) -> Run:
    """Times the whole command, start-up included. Memory is that of its largest process."""
    options = ["--players", *players, "--games", str(games), "--cores", str(cores), "--json"]
    started = time.perf_counter()
    command = [sys.executable, "-m", "services.cli", "arena", *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The arena failed.")
    return Run(time.perf_counter() - started, usage.ru_maxrss)


def slowest_pairing() -> list[str]:
    def cost(pair: tuple[roster.Opponent, ...]) -> float:
        contest = Contest(pair, False, True, CLASSIC, think_ms=50, seed=0)
        contest.play(0)
        started = time.process_time()
        for number in range(200):
            contest.play(number)
        return time.process_time() - started

    pairs = combinations_with_replacement(roster.load().values(), 2)
    return [opponent.id for opponent in max(pairs, key=cost)]


def slowest_rule_move() -> float:
    """In milliseconds of processor time, over games that each rule opponent plays with itself."""
    slowest, rng = 0.0, Random(0)
    for opponent in roster.load().values():
        board = Board.empty(LARGEST)
        while not (board.over or opponent.thinks_long(LARGEST)):
            started = time.process_time()
            board = board.play(choose(opponent, board, rng, 50))
            slowest = max(slowest, time.process_time() - started)
    return slowest * 1000


def main() -> None:
    players = slowest_pairing()
    short = arena(players, GAMES, cores=2)
    one = arena(players, 4 * GAMES, cores=1)
    two = arena(players, 4 * GAMES, cores=2)
    print(f"Slowest 3×3 pairing: {' and '.join(players)}")
    print(f"{GAMES:,} games on two cores: {short.seconds:.1f} s (target: seconds)")
    print(f"Two cores against one: {one.seconds / two.seconds:.2f}× (target: at least 1.7×)")
    print(f"Memory for four times the games: {two.peak_memory / short.peak_memory:.2f}× (flat)")
    print(f"Slowest rule move on 20×20: {slowest_rule_move():.1f} ms (target: milliseconds)")


if __name__ == "__main__":
    main()
