"""Gravity on Pascal Pons' test positions, and beside his solver.

    python -m benchmarks.gravity FILE … --solver PATH

Each line of a file has the columns played, from 1, and the score of the side to move: positive if
it wins, and greater the sooner. Every time is processor time.
"""

import argparse
import random
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from services.ai_worker.search import engine
from services.ai_worker.search.appraisal import Outcome
from services.ai_worker.search.meter import Allowance
from shared.tictactoe.rules import Board, Shape
from shared.tictactoe.variants import GRAVITY

SHAPE = Shape(*GRAVITY.usual, GRAVITY)
OUTCOMES = {1: Outcome.WIN, 0: Outcome.DRAW, -1: Outcome.LOSS}


def outcome_of(score: int) -> Outcome:
    return OUTCOMES[(score > 0) - (score < 0)]


def board_of(columns: str) -> Board:
    board = Board.empty(SHAPE)
    for column in columns:
        board = board.play(next(c for c in board.legal if c % SHAPE.columns == int(column) - 1))
    return board


def columns_of(board: Board) -> str:
    return "".join(str(cell % SHAPE.columns + 1) for cell in board.moves)


def theirs(solver: Path, boards: Sequence[Board]) -> tuple[list[int], float]:
    """His scores, of which only the sign counts, and the seconds that they took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    lines = "".join(f"{columns_of(board)}\n" for board in boards)
    command = [str(solver.resolve()), "-w", "-b", ""]  # win, draw or loss, with no book
    done = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return [int(line.split()[-1]) for line in done.stdout.splitlines()], seconds


def ours(boards: Sequence[Board], think_ms: int) -> tuple[list[engine.Appraisal], float]:
    """As Sima Yi chooses a move: the outcome, then a quicker win or a trap."""
    rng = random.Random(0)
    with engine.borrowed() as searches:
        searches.forget()
        meter, started = searches.searcher.meter, time.process_time()
        found = [searches.appraise(b, Allowance(meter, think_ms), rng, True) for b in boards]
        return found, time.process_time() - started


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Solve test positions of gravity.")
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--solver", type=Path, help="his c4solver, to time and to judge our moves")
    parser.add_argument("--positions", type=int, default=1000, help="from each file")
    parser.add_argument("--think-ms", type=int, default=1000)
    options = parser.parse_args(arguments or [])
    if not options.files:
        print("Not measured: give the files of test positions.")
        return
    our_total = their_total = 0.0
    for path in options.files:
        cases = [line.split() for line in path.read_text().splitlines()[: options.positions]]
        boards = [board_of(columns) for columns, _ in cases]
        wanted = [outcome_of(int(score)) for _, score in cases]
        found, seconds = ours(boards, options.think_ms)
        right = sum(each.outcome is outcome for each, outcome in zip(found, wanted, strict=True))
        print(f"{path.name}: {right / len(cases):.1%} proven and right (target: at least 99%)")
        print(f"  {1000 * seconds / len(cases):.2f} ms a position, with the choice of a move")
        if options.solver:
            their_seconds = theirs(options.solver, boards)[1]
            our_total, their_total = our_total + seconds, their_total + their_seconds
            print(f"  his: {1000 * their_seconds / len(cases):.2f} ms")
            afters = [board.play(each.cell) for board, each in zip(boards, found, strict=True)]
            going = [pair for pair in zip(afters, wanted, strict=True) if not pair[0].over]
            scores = theirs(options.solver, [after for after, _ in going])[0]
            slips = sum(outcome_of(-s) is not w for s, (_, w) in zip(scores, going, strict=True))
            print(f"  moves that he finds to change the outcome: {slips}")
    if options.solver:
        print(f"Our time against his: {our_total / their_total:.2f}× (target: at most 2×)")


if __name__ == "__main__":
    main(sys.argv[1:])
