"""Perfect play on 3×3, which is small enough to search to the end and remember.

Each side's marks are nine bits. There are 5,478 positions, which bounds the cache.
"""

from functools import cache

from shared.tictactoe.rules import CLASSIC, Board, windows

LINES = [sum(1 << cell for cell in window) for window in windows(CLASSIC)]


def best_cells(board: Board) -> list[int]:
    """The quickest wins, else the draws, else the slowest losses."""
    mine = sum(1 << cell for cell in board.moves[-2::-2])
    theirs = sum(1 << cell for cell in board.moves[::-2])
    scores = {cell: -_worth(theirs, mine | 1 << cell) for cell in board.legal}
    best = max(scores.values())
    return [cell for cell, score in scores.items() if score == best]


@cache
def _worth(mine: int, theirs: int) -> int:
    """The position's worth to the side to move. An earlier end leaves more cells free."""
    free = [cell for cell in range(CLASSIC.size) if not (mine | theirs) >> cell & 1]
    if any(theirs & line == line for line in LINES):
        return -1 - len(free)
    return max((-_worth(theirs, mine | 1 << cell) for cell in free), default=0)
