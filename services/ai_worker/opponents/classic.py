"""Perfect play on 3×3, which in any variant is small enough to solve and remember."""

from collections import Counter
from functools import cache
from itertools import chain, permutations

from shared.tictactoe.rules import CLASSIC, Board, Marks, Variant, windows
from shared.tictactoe.variants import VANISHING

# A win `n` plies away is worth WIN - n to the winner.
WIN = 100
CELLS = range(CLASSIC.size)

# A variant has at most 5,478 positions, which bounds this.
_solved: dict[tuple[Variant, Marks], tuple[int, list[int]]] = {}


def best_cells(board: Board) -> list[int]:
    """The quickest wins, else the draws, else the slowest losses."""
    _, cells = _solve(board) if board.shape.variant == VANISHING else _remembered(board)
    return cells


def _remembered(board: Board) -> tuple[int, list[int]]:
    key = board.shape.variant, board.cells
    if key not in _solved:
        _solved[key] = _solve(board)
    return _solved[key]


def _solve(board: Board) -> tuple[int, list[int]]:
    """The position's worth to the side to move, and the cells that keep it."""
    scores = {cell: -_worth(board.play(cell)) for cell in board.legal}
    best = max(scores.values())
    a_ply_later = best - (best > 0) + (best < 0)
    return a_ply_later, [cell for cell, score in scores.items() if score == best]


def _worth(board: Board) -> int:
    if board.over:
        return {board.turn: WIN, board.turn.other: -WIN, None: 0}[board.winner]
    if board.shape.variant != VANISHING:
        return _remembered(board)[0]
    plies = _vanishing_wins().get(board.moves[-6:])
    if plies is None or len(board.moves) + plies > VANISHING.LONGEST:
        return 0
    return WIN - plies if plies % 2 else plies - WIN


@cache
def _vanishing_wins() -> dict[tuple[int, ...], int]:
    """From the last six moves to the plies until somebody wins: the side to move, if that is odd.

    Play can go round in circles, so this works backwards from the finished games. A position is
    won if some move leads to a lost one, and lost once every move is known to lead to a won one.
    """
    lines = set(map(frozenset, windows(CLASSIC)))
    positions = chain(permutations(CELLS, 5), permutations(CELLS, 6))
    plies = {moves: 0 for moves in positions if frozenset(moves[::-2]) in lines}
    losing_moves: Counter[tuple[int, ...]] = Counter()
    queue = list(plies)
    for moves in queue:
        vanished = [(cell,) for cell in CELLS if cell not in moves] if len(moves) == 6 else []
        for before in (gone + moves[:-1] for gone in [(), *vanished]):
            losing_moves[before] += plies[moves] % 2
            is_settled = plies[moves] % 2 == 0 or losing_moves[before] == len(CELLS) - len(before)
            if is_settled and before not in plies:
                plies[before] = plies[moves] + 1
                queue.append(before)
    return plies
