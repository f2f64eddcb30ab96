"""What gravity and misère share: a count of the marks in each window, kept up as moves are made."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from services.ai_worker.search.compiling import Record, inner
from services.ai_worker.search.variants.state import COUNTS
from shared.tictactoe.rules import Shape, windows


def lay_out(lines: Record, shape: Shape, worths: Sequence[int]) -> None:
    """`worths` are those of a window to a side that lacks 1, 2, 3… marks in it."""
    runs = np.array(windows(shape))
    lines["windows"]["code"] = 0
    lines["windows"]["free_sum"][: len(runs)] = runs.sum(axis=1)
    through: list[list[int]] = [[] for _ in range(shape.size)]
    for number, run in enumerate(windows(shape)):
        for cell in run:
            through[cell].append(number)
    for cell, numbers in enumerate(through):
        lines["crossings"][cell] = len(numbers)
        lines["through"][cell, : len(numbers)] = numbers
    lines["meanings"][:] = (0, -1, False)
    for side, marks in product(range(2), range(shape.in_a_row)):
        lacks = shape.in_a_row - marks
        worth = (1 - 2 * side) * worths[lacks - 1] if marks else 0
        lines["meanings"][marks * COUNTS**side] = (worth, side if lacks == 1 else -1, True)
    lines["threats"] = lines["threatened"] = lines["worth"] = 0
    lines["live"] = len(runs)


@inner
def mark(lines: Record, cell: int, side: int, sign: int) -> None:
    """Put a mark down if `sign` is 1, or lift it if that is -1."""
    step = sign * (COUNTS if side else 1)
    for index in range(lines.crossings[cell]):
        window = lines.windows[lines.through[cell, index]]
        before, after = lines.meanings[window.code], lines.meanings[window.code + step]
        if before.threatens >= 0:
            count_threat(lines, before.threatens, window.free_sum, -1)
        window.code += step
        window.free_sum -= sign * cell
        if after.threatens >= 0:
            count_threat(lines, after.threatens, window.free_sum, 1)
        lines.worth += after.worth - before.worth
        lines.live += after.live - before.live


@inner
def count_threat(lines: Record, side: int, cell: int, sign: int) -> None:
    lines.threats[side, cell] += sign
    if lines.threats[side, cell] == (sign > 0):  # the cell's first threat, or its last
        lines.threatened[side] += sign
        lines.worth += sign * lines.prizes[side, cell]


@inner
def gain(lines: Record, cell: int, side: int) -> int:
    """What a mark would add to the windows' worth to its side."""
    total = 0
    for index in range(lines.crossings[cell]):
        code = lines.windows[lines.through[cell, index]].code
        total += lines.meanings[code + (COUNTS if side else 1)].worth - lines.meanings[code].worth
    return -total if side else total
