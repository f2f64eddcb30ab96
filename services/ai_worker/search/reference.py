"""Alpha-beta in plain Python: slow, short, and the yardstick for the compiled search.

A window is a run of `in_a_row` cells. Counting each side's marks in every window tells who has
won, who threatens to, and which cells still matter.
"""

import random
from collections.abc import Callable
from contextlib import suppress

from services.ai_worker.search.budget import Budget, OutOfTime, never
from shared.rules.tictactoe import Board, Side, windows

WIN = 10**9
# On an open board only the most promising cells are tried, or no search would get past two plies.
BREADTH = 25


class Position:
    """A board that can take moves back. Side 0 is X."""

    def __init__(self, board: Board) -> None:
        self.run = board.shape.in_a_row
        self.windows = windows(board.shape)
        self.through: list[list[int]] = [[] for _ in board.cells]
        for index, window in enumerate(self.windows):
            for cell in window:
                self.through[cell].append(index)
        self.marks = [[0] * len(self.windows), [0] * len(self.windows)]
        self.free = set(range(board.shape.size))
        for cell, side in enumerate(board.cells):
            if side is not None:
                self.place(cell, int(side is Side.O))

    def place(self, cell: int, side: int) -> None:
        self.free.remove(cell)
        for index in self.through[cell]:
            self.marks[side][index] += 1

    def lift(self, cell: int, side: int) -> None:
        self.free.add(cell)
        for index in self.through[cell]:
            self.marks[side][index] -= 1

    def open_windows(self, side: int) -> list[tuple[int, int]]:
        """Each window that `side` could still fill, with the marks that it has there."""
        pairs = enumerate(zip(self.marks[side], self.marks[1 - side], strict=True))
        return [(index, own) for index, (own, other) in pairs if not other]

    def winning_cells(self, side: int) -> list[int]:
        nearly_full = (index for index, own in self.open_windows(side) if own == self.run - 1)
        return sorted({cell for index in nearly_full for cell in self.windows[index]} & self.free)

    def promise(self, side: int) -> int:
        return sum(6**own for _, own in self.open_windows(side))

    def candidates(self, side: int) -> list[int]:
        """The cells worth trying: a win, else a block, else those in the fullest open windows."""
        if forced := self.winning_cells(side) or self.winning_cells(1 - side):
            return forced
        worth = dict.fromkeys(self.free, 0)
        for index, own in self.open_windows(0) + self.open_windows(1):
            for cell in self.free.intersection(self.windows[index]):
                worth[cell] += 6**own
        return sorted(worth, key=lambda cell: -worth[cell])[:BREADTH]


def negamax(
    position: Position, side: int, depth: int, alpha: int, beta: int, budget: Budget
) -> int:
    """The position's worth to `side`, who is to move. An earlier win leaves more cells free."""
    if budget.spent():
        raise OutOfTime
    if not position.free:
        return 0
    if position.winning_cells(side):
        return WIN + len(position.free)
    if depth == 0:
        return position.promise(side) - position.promise(1 - side)
    for cell in position.candidates(side):
        position.place(cell, side)
        alpha = max(alpha, -negamax(position, 1 - side, depth - 1, -beta, -alpha, budget))
        position.lift(cell, side)
        if alpha >= beta:
            break
    return alpha


def best_move(
    board: Board, think_ms: int, rng: random.Random, abandoned: Callable[[], bool] = never
) -> int:
    """Search one ply deeper at a time, and play one of the last finished depth's best cells."""
    budget = Budget(think_ms, abandoned)
    position = Position(board)
    side = int(board.turn is Side.O)
    cells = position.candidates(side)
    if position.winning_cells(side) or position.winning_cells(1 - side):
        return rng.choice(cells)
    best = cells[:1]
    with suppress(OutOfTime):
        for depth in range(len(position.free)):
            top = -2 * WIN
            scores = {}
            for cell in cells:
                position.place(cell, side)
                # The window opens just below the best so far, so that equal moves score exactly.
                scores[cell] = -negamax(position, 1 - side, depth, -2 * WIN, 1 - top, budget)
                position.lift(cell, side)
                top = max(top, scores[cell])
            cells.sort(key=scores.__getitem__, reverse=True)
            best = [cell for cell in cells if scores[cell] == top]
            if abs(top) >= WIN:
                break
    return rng.choice(best)
