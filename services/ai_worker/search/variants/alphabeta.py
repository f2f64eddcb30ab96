"""Alpha-beta for any variant in `rules.py`. Unpromising moves get less depth, or are skipped.

Nothing is skipped while every move so far loses, so a win or a loss that it reports is proven. At
the depth TO_THE_END nothing is skipped or estimated at all, and a draw is proven too.
"""

import math

from services.ai_worker.search.alphabeta import PLY
from services.ai_worker.search.compiling import Record, entry, inner
from services.ai_worker.search.memory import recall, remember
from services.ai_worker.search.meter import tick
from services.ai_worker.search.state import NO_CELL, PROVEN, WIN
from services.ai_worker.search.variants.bitboards import solve_game
from services.ai_worker.search.variants.rules import ending, estimate, key_of, list_moves, toggle
from services.ai_worker.search.variants.state import CELL_BITS, CELL_MASK, UNDECIDED, take_greatest

TO_THE_END = 300 * PLY


@inner
def favour(menu: Record, favourite: int) -> None:
    """Put first the best move of an earlier visit, and raise the last to settle a neighbour."""
    for index in range(menu.count):
        cell = menu.moves[index] & CELL_MASK
        menu.moves[index] += 10_000 * (cell == favourite) + 50 * (cell == menu.killer) << CELL_BITS


@entry
def negamax(search: Record, game: Record, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The worth of the position to its mover, exact if it is between alpha and beta."""
    if tick(search.meter):
        return 0
    end = ending(game)
    if end != UNDECIDED:
        return end - ply if end > 0 else end + ply if end < 0 else 0
    if alpha >= WIN - ply - 2:  # Any quicker win would have been plain.
        return WIN - ply - 2
    if depth <= 0 and game.block == NO_CELL:
        return estimate(game)
    narrow, exact = beta - alpha == 1, depth == TO_THE_END
    if narrow and exact and game.grid.height:
        return solve_game(search, game, ply, beta)

    key = key_of(game)
    searched, lower, upper, favourite = recall(search, key, ply)
    trusted = narrow and searched >= depth
    if lower >= beta and (trusted or lower > PROVEN):
        return lower
    if upper <= alpha and (trusted or upper < -PROVEN):
        return upper

    menu = game.menus[ply]
    list_moves(game, menu)
    favour(menu, favourite)
    onward = depth if exact or menu.count == 1 else depth - PLY
    best, best_cell = -WIN, NO_CELL
    for tried in range(menu.count):
        hasty = not exact and best > -PROVEN
        if hasty and tried > 8 + 3 * depth // PLY:
            break
        cell = take_greatest(menu.moves, menu.count - tried) & CELL_MASK
        toggle(game, cell)
        score, cut = alpha + 1, 0
        if tried:
            cut = int(40 * math.log(1 + tried) * math.log(1 + depth // PLY)) if hasty else 0
            score = -negamax(search, game, ply + 1, onward - cut, -alpha - 1, -alpha)
        if score > alpha and (not tried or not narrow or (cut and onward > 0)):
            score = -negamax(search, game, ply + 1, onward, -beta, -alpha)
        toggle(game, cell)
        if search.meter.spent:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_cell = score, cell
        if score >= beta:
            menu.killer = cell
            break
    lower = -WIN if best_cell == NO_CELL else best
    remember(search, key, ply, depth, lower, WIN if best >= beta else best, best_cell)
    return best
