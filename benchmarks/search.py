"""The search on its own: solving, forced wins, its clock, and easyAI beside it."""

import json
import random
import time
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Any

from services.ai_worker.search import engine
from services.ai_worker.search.appraisal import Outcome
from shared.tictactoe.rules import Board, Shape, windows
from shared.tictactoe.variants import EXACT

THINK_MS = 1000
GOMOKU = Shape(15, 15, 5)
PUZZLES = Path(__file__).parents[1] / "tests/tictactoe/search/forced-wins.jsonl"
PUBLISHED = {
    Shape(4, 4, 4): Outcome.DRAW,
    Shape(5, 5, 4): Outcome.DRAW,
    Shape(6, 5, 4): Outcome.WIN,
    Shape(6, 6, 4): Outcome.WIN,
    Shape(6, 6, 5): Outcome.DRAW,
}


def solve(board: Board) -> tuple[Outcome | None, float]:
    """The outcome and the seconds taken, with nothing remembered from earlier searches."""
    with engine.borrowed() as idle:
        idle.forget()
    started = time.perf_counter()
    outcome = engine.appraise(board, THINK_MS).outcome
    return outcome, time.perf_counter() - started


def published_values() -> None:
    for shape, published in PUBLISHED.items():
        outcome, seconds = solve(Board.empty(shape))
        print(f"{shape}: {outcome} in {seconds * 1000:.1f} ms (target: {published} in {THINK_MS})")


def small_board_openings() -> None:
    """Positions grow easier as they fill, so the openings are the solver's worst case."""
    rng, results = random.Random(0), []
    for rows, columns, in_a_row in product((4, 5), (4, 5), (3, 4, 5)):
        if in_a_row <= max(rows, columns):
            shape = Shape(rows, columns, in_a_row)
            for marks in (0, *[1, 2, 3, 4] * 6):
                results.append(solve(Board.after(shape, rng.sample(range(shape.size), marks))))
    solved = sum(outcome is not None for outcome, _ in results)
    slowest = max(seconds for _, seconds in results) * 1000
    print(f"Openings up to 5×5: {solved} of {len(results)} solved, the slowest in {slowest:.0f} ms")


def easyai_seconds(shape: Shape) -> float:
    """Negamax with its table, to the end of the game, on a board made as light as it can be."""
    from easyAI import Negamax, TranspositionTable, TwoPlayerGame

    lines = [sum(1 << cell for cell in window) for window in windows(shape)]

    class Game(TwoPlayerGame):  # type: ignore[misc]
        def __init__(self) -> None:
            self.current_player = 1
            self.marks = [0, 0, 0]

        def possible_moves(self) -> list[int]:
            taken = self.marks[1] | self.marks[2]
            return [cell for cell in range(shape.size) if not taken >> cell & 1]

        def make_move(self, cell: int) -> None:
            self.marks[self.current_player] ^= 1 << cell

        unmake_move = make_move

        def scoring(self) -> int:
            theirs = self.marks[self.opponent_index]
            return -100 if any(theirs & line == line for line in lines) else 0

        def is_over(self) -> bool:
            return (self.marks[1] | self.marks[2]).bit_count() == shape.size or self.scoring() < 0

        def ttentry(self) -> Any:
            return tuple(self.marks)

    started = time.perf_counter()
    Negamax(shape.size, tt=TranspositionTable())(Game())
    return time.perf_counter() - started


def against_easyai() -> None:
    shape = Shape(4, 4, 4)
    ours = sorted(solve(Board.empty(shape))[1] for _ in range(5))[2]
    if find_spec("easyAI"):
        ratio = easyai_seconds(shape) / ours
        print(f"{shape} against easyAI's Negamax: {ratio:,.0f}× faster (target: at least 500×)")
    else:
        print("Against easyAI: not measured, as it is not installed (pip install easyAI)")


def forced_wins() -> None:
    """Both sides are the search, so the defence drags the game out as far as it can."""
    puzzles = [json.loads(line) for line in PUZZLES.read_text().splitlines()]
    rng, extra_plies = random.Random(0), []
    for puzzle in puzzles:
        start = board = Board.after(GOMOKU, puzzle["moves"])
        while not board.over:
            board = board.play(engine.best_move(board, THINK_MS, rng))
        if board.winner is start.turn:
            extra_plies.append(len(board.moves) - len(start.moves) - len(puzzle["win"]))
    print(
        f"Forced wins: {len(extra_plies)} of {len(puzzles)}, at most {max(extra_plies, default=0)} "
        "plies over the shortest run of fours (target: all, within 6)"
    )


def overruns() -> None:
    rng = random.Random(0)
    shapes = [Shape(7, 7, 5), GOMOKU, Shape(20, 20, 6), Shape(20, 20, 6, EXACT), Shape(20, 5, 5)]
    for think_ms, rounds in ((50, 10), (THINK_MS, 1)):
        longest = 0.0
        for shape in shapes * rounds:
            board = Board.after(shape, rng.sample(range(shape.size), 2))
            started = time.perf_counter()
            engine.best_move(board, think_ms, rng)
            longest = max(longest, (time.perf_counter() - started) * 1000)
        allowed = think_ms + max(20, think_ms // 10)
        print(f"Longest move on {think_ms} ms: {longest:.0f} ms (target: at most {allowed})")


def main() -> None:
    engine.warm_up()
    published_values()
    small_board_openings()
    forced_wins()
    overruns()
    against_easyai()


if __name__ == "__main__":
    main()
