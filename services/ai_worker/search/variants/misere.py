"""Misère. A threat is a cell that its side dare not play, and a side with no other loses."""

from services.ai_worker.search.compiling import Record, inner
from services.ai_worker.search.state import WIN
from services.ai_worker.search.variants import lines
from services.ai_worker.search.variants.state import MISERE, UNDECIDED, offer
from shared.tictactoe.rules import Shape

WORTHS = (-16, -12, -5, -2, -1)
BARRED = 60  # the cost of a cell that a side cannot play


def lay_out(game: Record, shape: Shape) -> None:
    game["variant"] = MISERE
    lines.lay_out(game["lines"], shape, WORTHS)
    game["lines"]["prizes"] = [[-BARRED], [BARRED]]


@inner
def ending(game: Record, side: int) -> int:
    if not game.lines.live:
        return 0
    return 1 - WIN if game.lines.threatened[side] == game.size - game.count else UNDECIDED


@inner
def list_moves(game: Record, side: int, menu: Record) -> None:
    for cell in range(game.size):
        if not game.taken[cell] and not game.lines.threats[side, cell]:
            spare = game.lines.threats[1 - side, cell] > 0  # It will still be there later.
            offer(menu, cell, lines.gain(game.lines, cell, side) - BARRED * spare)
