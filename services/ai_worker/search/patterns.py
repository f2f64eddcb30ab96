"""What a mark on a free cell would make: a pattern along each line, and a threat in all.

The names are those of five in a row, and count back from a win: whatever the winning length, a
"five" wins, a "four" is one mark short and a "three" is two short. A pattern is "open" when it
leads to an open four, which has two winning cells and so cannot be blocked.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

PATTERNS = 13
(
    DEAD,  # no room for a winning line
    ONE,
    OPEN_ONE,
    TWO,
    OPEN_TWO,
    WIDE_TWO,  # three ways to an open three
    WIDEST_TWO,  # four or more
    THREE,
    OPEN_THREE,
    WIDE_THREE,  # two ways to an open four
    FOUR,
    OPEN_FOUR,
    FIVE,
) = range(PATTERNS)

THREATS = 8
(
    QUIET,
    MAKES_THREE,  # an open one
    MAKES_TWO_THREES,
    MAKES_FOUR,
    MAKES_FOUR_AND_MORE,  # and something on another line to go on with
    MAKES_FOUR_AND_THREE,
    MAKES_OPEN_FOUR,  # or two fours, which is as good
    MAKES_FIVE,
) = range(THREATS)

# A line holds two bits for each cell: 0 if it is free, 1 for X, 2 for O, and 3 beyond the edge.
WALL = 3
# A cell's code holds, for one side, four bits of pattern for each of the four directions.
CODES = 1 << 16

# A pattern is known by what one more mark can turn it into: (pattern, at least this, in so many
# ways). The first row that fits decides.
_LADDER = (
    (OPEN_FOUR, FIVE, 2),
    (FOUR, FIVE, 1),
    (WIDE_THREE, OPEN_FOUR, 2),
    (OPEN_THREE, OPEN_FOUR, 1),
    (THREE, FOUR, 1),
    (WIDEST_TWO, OPEN_THREE, 4),
    (WIDE_TWO, OPEN_THREE, 3),
    (OPEN_TWO, OPEN_THREE, 1),
    (TWO, THREE, 1),
    (OPEN_ONE, OPEN_TWO, 1),
    (ONE, ONE, 1),
)


@cache
def line_patterns(in_a_row: int) -> NDArray[np.uint8]:
    """For every filling of the cells within reach on a line: X's pattern, and O's above it."""
    reach = in_a_row - 1
    patterns = _one_sides_patterns(reach)
    packed = np.zeros(4 ** (2 * reach), np.uint8)
    for side, digits in enumerate(([0, 1, 2, 2], [0, 2, 1, 2])):
        seen = np.zeros(1, np.int32)
        for _ in range(2 * reach):
            seen = np.add.outer(3 * seen, np.array(digits, np.int32)).ravel()
        packed |= patterns[seen] << 4 * side
    return packed


def _one_sides_patterns(reach: int) -> NDArray[np.uint8]:
    """The same for one side, in base three: a neighbour is free (0), its own (1) or barred (2)."""
    powers = 3 ** np.arange(2 * reach)
    neighbours = np.arange(3 ** (2 * reach))[:, None] // powers % 3
    free = neighbours == 0
    won = np.zeros(len(neighbours), bool)
    for start in range(reach + 1):
        won |= (neighbours[:, start : start + reach] == 1).all(axis=1)
    patterns = np.where(won, FIVE, DEAD).astype(np.uint8)
    gaps = free.sum(axis=1)
    for count in range(1, 2 * reach + 1):  # Fuller lines first: the emptier ones lead to them.
        lines = np.flatnonzero((gaps == count) & ~won)
        after = patterns[lines[:, None] + powers * free[lines]]
        fits = [(after >= goal).sum(axis=1) >= ways for _, goal, ways in _LADDER]
        patterns[lines] = np.select(fits, [pattern for pattern, _, _ in _LADDER], DEAD)
    return patterns


def code_patterns() -> NDArray[np.int64]:
    """The four patterns of every code, weakest first. (Codes that never occur repeat FIVE.)"""
    nibbles = np.arange(CODES)[:, None] >> np.arange(0, 16, 4) & 15
    return np.sort(np.minimum(nibbles, FIVE), axis=1)


def code_threats() -> NDArray[np.int64]:
    """The threat of every code, which its two strongest patterns decide."""
    *_, second, first = code_patterns().T
    tests = {
        MAKES_FIVE: first == FIVE,
        MAKES_OPEN_FOUR: (first == OPEN_FOUR) | (second == FOUR),
        MAKES_FOUR_AND_THREE: (first == FOUR) & (second >= OPEN_THREE),
        MAKES_FOUR_AND_MORE: (first == FOUR) & (second >= OPEN_TWO),
        MAKES_FOUR: first == FOUR,
        MAKES_TWO_THREES: second >= OPEN_THREE,
        MAKES_THREE: first >= OPEN_THREE,
    }
    return np.select(list(tests.values()), list(tests), QUIET)
