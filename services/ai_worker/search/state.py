"""Everything that the large-board search knows and remembers, as records."""

import numpy as np

from services.ai_worker.search.compiling import layout
from services.ai_worker.search.meter import METER
from services.ai_worker.search.patterns import CODES, THREATS
from services.ai_worker.search.weights import MEANING
from shared.rules.tictactoe import RUNS, SIDES

CELLS = SIDES[-1] ** 2
LINES = 6 * SIDES[-1] - 2
WORDS = CELLS // 64 + 1  # in a set of cells
PLIES = 96
NO_CELL = CELLS
NEAR = 6  # Cells are told apart by their distance from a move up to this.

# A win `n` plies from the root scores WIN - n. Estimates stay well inside PROVEN.
WIN = 30_000
PROVEN = WIN - 1000

# A move makes a new position in the next slot, so nothing has to be taken back. Side 0 is X.
POSITION = layout(
    side=np.int64,
    key=np.int64,
    last=(np.int16, 2),  # the last move, and the one before
    worth=(np.int32, (2, 2)),  # by side: as the mover, and as the waiter
    counts=(np.int16, (2, THREATS)),  # by side and threat: how many cells make it
    threats=(np.int64, (2, THREATS, WORDS)),  # and which
    lines=(np.int64, LINES),
    codes=(np.uint16, (CELLS, 2)),  # 0 for a cell that is taken, or of no use to the side
)

# Where a cell lies on one of its four lines.
PLACE = layout(line=np.int16, shift=np.int16)

GAME = layout(
    size=np.int64,
    reach=np.int64,  # how far along a line a mark matters
    steps=(np.int64, 4),
    places=(PLACE, (CELLS, 4)),
    patterns=(np.uint8, 4 ** (2 * RUNS[-1] - 2)),
    meanings=(MEANING, CODES),
    initiative=(np.int16, (THREATS, THREATS)),
    nearness=(np.int16, (2, CELLS + 1, CELLS)),
)

# What an earlier visit found out: the score lies between `lower` and `upper`.
FINDING = layout(key=np.int64, lower=np.int16, upper=np.int16, cell=np.int16, depth=np.int16)
FINDINGS = 1 << 20
DEAD_ENDS = 1 << 15

SEARCH = layout(
    meter=METER,
    best=np.int64,  # the root's best cell so far
    score=np.int64,  # and its score
    sight=np.int64,  # the longest run of fours that is looked for, in plies
    tune=(np.float64, 24),
    whims=(np.int16, CELLS),  # added to the root's estimates, to vary the play
    positions=(POSITION, PLIES),
    moves=(np.int32, (PLIES, CELLS)),
    killers=(np.int16, PLIES),
    history=(np.int16, (2, CELLS)),
    game=GAME,
    dead_ends=(np.int64, DEAD_ENDS),
    findings=(FINDING, FINDINGS),
)
