"""Gravity, on any board.

As a board fills, the side that will move last can answer each mark in the same column. It then gets
the top row, the third from the top and so on, and the other side, the leader, gets the rest. So a
threat on the leader's own rows often decides the game. Low threats count more, being due first.
"""

import numpy as np

from services.ai_worker.search.compiling import Record, inner
from services.ai_worker.search.state import NO_CELL, WIN
from services.ai_worker.search.variants import bitboards, lines
from services.ai_worker.search.variants.state import GRAVITY, UNDECIDED, offer
from shared.tictactoe.rules import Shape

WORTHS = (30, 20, 7, 3, 1)
# A threat's worth at the bottom: the leader's on its own rows and on others, and the follower's.
LEADER_OWN, LEADER_OTHER, FOLLOWER = 300, 30, 100
AT_THE_TOP = 0.6  # of that


def lay_out(game: Record, shape: Shape) -> None:
    game["variant"] = GRAVITY
    game["landings"][: shape.columns] = range(shape.size - shape.columns, shape.size)
    lines.lay_out(game["lines"], shape, WORTHS)
    rows = np.arange(shape.size) // shape.columns
    shares = np.linspace(AT_THE_TOP, 1, shape.rows)[rows]
    for side, sign in enumerate((1, -1)):
        leads = side == shape.size % 2
        prizes = np.where(rows % 2, LEADER_OWN, LEADER_OTHER) if leads else FOLLOWER
        game["lines"]["prizes"][side, : shape.size] = sign * prizes * shares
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
