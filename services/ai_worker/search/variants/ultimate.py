"""Ultimate. All that matters about a small board is looked up by its code, as is the big board.

A side's chance of a small board is how often it would win it if marks fell there at random. Its
chance of a line of boards is the product of three, and a position is judged by the sum of those.
"""

from functools import cache

import numpy as np

from services.ai_worker.search.compiling import Record, inner, lowest_bit
from services.ai_worker.search.state import WIN
from services.ai_worker.search.variants.state import SMALL, SMALL_CODES, ULTIMATE, UNDECIDED, offer
from shared.tictactoe.rules import CLASSIC, Shape, windows
from shared.tictactoe.variants import SMALL_BOARDS, WHERE

CELL_AT = np.array(SMALL_BOARDS)
BOARD_OF, PLACE_OF = np.array([WHERE[cell] for cell in sorted(WHERE)]).T.copy()
DIGITS = 3 ** np.arange(9)
TRIPLES = np.array(windows(CLASSIC))
ANYWHERE = 2**9 - 1
LINE = 900  # the worth of a certain line of boards
FREE_CHOICE, CAN_TAKE = 60, 40  # to the mover


def lay_out(game: Record, _shape: Shape) -> None:
    game["variant"] = ULTIMATE
    boards = game["boards"]
    boards["smalls"][:] = small_boards()
    boards["codes"] = boards["big_code"] = 0


@cache
def small_boards() -> np.ndarray:
    smalls, codes, bits = np.zeros(SMALL_CODES, SMALL), np.arange(SMALL_CODES), 1 << np.arange(9)
    marks = codes[:, None] // DIGITS % 3
    for side in range(2):
        smalls["owner"][(marks[:, TRIPLES] == side + 1).all(axis=2).any(axis=1)] = side + 1
    free = (marks == 0) & (smalls["owner"] == 0)[:, None]
    smalls["free"] = free @ bits
    after = np.array([codes[:, None] + free * DIGITS * digit for digit in (1, 2)])
    for side in range(2):
        won = smalls["owner"] == side + 1
        smalls["takes"][:, side] = (free & won[after[side]]) @ bits
        chances = won.astype(float)
        for count in range(1, 10):  # The fullest first, since the others lead to them.
            now = free.sum(axis=1) == count
            chances[now] = (chances[after[:, now]] * free[now]).sum(axis=(0, 2)) / (2 * count)
        smalls["chances"][:, side] = chances
    return smalls


@inner
def mark(game: Record, cell: int, side: int, sign: int) -> None:
    boards, board = game.boards, BOARD_OF[cell]
    before = boards.smalls[boards.codes[board]].owner
    boards.codes[board] += sign * (side + 1) * DIGITS[PLACE_OF[cell]]
    boards.big_code += (boards.smalls[boards.codes[board]].owner - before) * DIGITS[board]


@inner
def small(game: Record, board: int) -> Record:
    return game.boards.smalls[game.boards.codes[board]]


@inner
def allowed(game: Record) -> int:
    """The boards that the last move allows, as bits. ANYWHERE includes those that are closed."""
    if game.count == 0:
        return ANYWHERE
    named = PLACE_OF[game.moves[game.count - 1]]
    return 1 << named if small(game, named).free else ANYWHERE


@inner
def can_take(game: Record, side: int, boards: int) -> bool:
    while boards:
        if small(game, lowest_bit(boards)).takes[side]:
            return True
        boards &= boards - 1
    return False


@inner
def ending(game: Record, side: int) -> int:
    if can_take(game, side, allowed(game) & game.boards.smalls[game.boards.big_code].takes[side]):
        return WIN - 1
    return UNDECIDED if prospects(game, side) or prospects(game, 1 - side) else 0


@inner
def prospects(game: Record, side: int) -> float:
    total = 0.0
    for line in range(len(TRIPLES)):
        chance = 1.0
        for index in range(3):
            chance *= small(game, TRIPLES[line, index]).chances[side]
        total += chance
    return total


@inner
def estimate(game: Record, side: int) -> int:
    boards = allowed(game)
    tempo = FREE_CHOICE * (boards == ANYWHERE) + CAN_TAKE * can_take(game, side, boards)
    return int(LINE * (prospects(game, side) - prospects(game, 1 - side))) + tempo


@inner
def list_moves(game: Record, side: int, menu: Record) -> None:
    boards = allowed(game)
    for board in range(9):
        before = small(game, board)
        places = np.int64(before.free if boards >> board & 1 else 0)
        while places:
            place = lowest_bit(places)  # type: ignore[arg-type]
            places &= places - 1
            after = game.boards.smalls[game.boards.codes[board] + (side + 1) * DIGITS[place]]
            gain = after.chances[side] - before.chances[side]
            gain += before.chances[1 - side] - after.chances[1 - side]
            named = after if place == board else small(game, place)
            gift = 2 * FREE_CHOICE * (named.free == 0) + 2 * CAN_TAKE * (named.takes[1 - side] != 0)
            offer(menu, CELL_AT[board, place], int(LINE / 3 * gain) - gift)
