"""Gravity, on any board.

As a board fills, one side can answer each mark in the same column. It then gets the top row, the
third from the top and so on, and the other side the rest. A threat counts most on one's own rows.
"""

import numpy as np

from services.ai_worker.search.compiling import Record, inner
from services.ai_worker.search.state import NO_CELL, WIN
from services.ai_worker.search.variants import bitboards, lines
from services.ai_worker.search.variants.state import GRAVITY, UNDECIDED, offer
from shared.tictactoe.rules import Shape

WORTHS = (30, 20, 7, 3, 1)
THREAT, OWN_ROW = 30, 90


def lay_out(game: Record, shape: Shape) -> None:
    game["variant"] = GRAVITY
    game["landings"][: shape.columns] = range(shape.size - shape.columns, shape.size)
    lines.lay_out(game["lines"], shape, WORTHS)
    row_owners = (np.arange(shape.size) // shape.columns + shape.size - 1) % 2
    for side, sign in enumerate((1, -1)):
        prizes = THREAT + OWN_ROW * (row_owners == side)
        game["lines"]["prizes"][side, : shape.size] = sign * prizes
    bitboards.lay_out(game, shape)


@inner
def mark(game: Record, cell: int, side: int, sign: int) -> None:
    game.landings[cell % game.columns] -= sign * game.columns
    lines.mark(game.lines, cell, side, sign)


@inner
def ending(game: Record, side: int) -> int:
    blocks = 0
    for column in range(game.columns):
        cell = game.landings[column]
        if cell >= 0 and game.lines.threats[side, cell]:
            return WIN - 1
        if cell >= 0 and game.lines.threats[1 - side, cell]:
            game.block = cell
            blocks += 1
    if blocks > 1:
        return 2 - WIN
    return UNDECIDED if game.lines.live else 0


@inner
def list_moves(game: Record, side: int, menu: Record) -> None:
    for column in range(game.columns):
        cell = game.landings[column]
        if cell >= 0 and (game.block == NO_CELL or game.block == cell):
            promise = lines.gain(game.lines, cell, side)
            above = cell - game.columns
            if above >= 0:  # It hands the other side the game, or lets it block a threat.
                promise -= 1000 * game.lines.threats[1 - side, above]
                promise -= 100 * game.lines.threats[side, above]
            offer(menu, cell, promise)
