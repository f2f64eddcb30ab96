"""A game of gravity, misère or ultimate, as records. A move changes it, and is then taken back."""

import numpy as np

from services.ai_worker.search.compiling import Record, inner, layout
from services.ai_worker.search.state import CELLS, WIN
from shared.tictactoe.rules import DIRECTIONS, RUNS, SIDES

GRAVITY, MISERE, ULTIMATE = range(3)
UNDECIDED = WIN + 1
WINDOWS = len(DIRECTIONS) * CELLS
COUNTS = RUNS[-1] + 1  # A window's code is its Xs, plus this many times its Os.

# A straight run of `in_a_row` cells. When one cell of it is free, `free_sum` is that cell.
WINDOW = layout(code=np.int16, free_sum=np.int16)
# What a window's code means: its worth to X, and the side that lacks one mark in it, or -1.
MEANING = layout(worth=np.int16, threatens=np.int8, live=np.int8)

LINES = layout(
    windows=(WINDOW, WINDOWS),
    meanings=(MEANING, COUNTS**2),
    crossings=(np.int16, CELLS),  # by cell: how many windows it is in
    through=(np.int16, (CELLS, len(DIRECTIONS) * RUNS[-1])),  # and which
    threats=(np.int8, (2, CELLS)),  # by side and cell: the windows that a mark there would fill
    threatened=(np.int64, 2),  # by side: how many cells have any
    prizes=(np.int16, (2, CELLS)),  # and what each such cell is worth to X
    worth=np.int64,  # to X
    live=np.int64,  # the windows that somebody could still fill
)

# Gravity's board as bits: column after column from the bottom up, with a spare bit on top of each.
GRID = layout(
    height=np.int64,  # of a column, with its spare bit; 0 if the board does not fit
    bottom=np.int64,
    cells=np.int64,
    uppers=np.int64,  # the top row, the third from the top, and so on
    bits=(np.int64, 64),  # by cell
    crossings=(np.int64, 64),  # by bit
    moves=(np.int64, (64, SIDES[-1])),  # by ply
)

# A 3×3 board's code has a digit in base 3 for each place: 1 for X, 2 for O.
SMALL_CODES = 3**9
SMALL = layout(
    chances=(np.float32, 2),  # by side: of winning it
    takes=(np.int16, 2),  # by side: the places that win it, as bits
    free=np.int16,  # the places that may be played: none, once it is won
    owner=np.int16,  # 1 for X, 2 for O
)
BOARDS = layout(smalls=(SMALL, SMALL_CODES), codes=(np.int64, 9), big_code=np.int64)

MENU = layout(count=np.int64, killer=np.int64, moves=(np.int64, CELLS))

GAME = layout(
    variant=np.int64,
    size=np.int64,
    columns=np.int64,
    count=np.int64,  # of moves, so X is to move if it is even
    moves=(np.int64, CELLS),
    wanted=(np.int64, CELLS),  # the moves that Python asks for
    taken=(np.int8, CELLS),
    key=np.int64,
    salt=np.int64,  # keeps the keys of different boards apart
    block=np.int64,  # the one cell that stops a win in one, as `ending` last found it
    landings=(np.int64, SIDES[-1]),  # by column: where a mark falls; negative if it is full
    lines=LINES,
    grid=GRID,
    boards=BOARDS,
    menus=(MENU, CELLS + 1),
)
CELL_BITS = 9
CELL_MASK = (1 << CELL_BITS) - 1


@inner
def offer(menu: Record, cell: int, promise: int) -> None:
    """Add a move as one number, so that the most promising is the greatest."""
    menu.moves[menu.count] = promise << CELL_BITS | cell
    menu.count += 1


@inner
def take_greatest(moves: Record, count: int) -> int:
    """Remove the greatest of the first `count`. Most lists are left after a move or two."""
    best = 0
    for index in range(1, count):
        if moves[index] > moves[best]:
            best = index
    greatest: int = moves[best]
    moves[best] = moves[count - 1]
    return greatest
