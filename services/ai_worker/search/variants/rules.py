"""All that the search asks of a variant. Side 0 is X, and scores are the mover's."""

from services.ai_worker.search.compiling import Record, entry, inner, scramble
from services.ai_worker.search.state import HOPELESS, NO_CELL, WIN
from services.ai_worker.search.variants import gravity, lines, misere, ultimate
from services.ai_worker.search.variants.state import (
    CELL_MASK,
    GRAVITY,
    MISERE,
    ULTIMATE,
    UNDECIDED,
    offer,
)
from shared.tictactoe import variants

LAY_OUT = {
    variants.GRAVITY: gravity.lay_out,
    variants.MISERE: misere.lay_out,
    variants.ULTIMATE: ultimate.lay_out,
}


@inner
def toggle(game: Record, cell: int) -> None:
    """Make a move that completes no line, or take the last one back."""
    sign = -1 if game.taken[cell] else 1
    number = game.count - game.taken[cell]
    side = number & 1
    game.moves[number] = cell
    game.count += sign
    game.taken[cell] = sign > 0
    game.key ^= scramble(2 * cell + side + 1)
    if game.variant == GRAVITY:
        gravity.mark(game, cell, side, sign)
    elif game.variant == MISERE:
        lines.mark(game.lines, cell, side, sign)
    else:
        ultimate.mark(game, cell, side, sign)


@inner
def key_of(game: Record) -> int:
    sent = scramble(-ultimate.allowed(game)) if game.variant == ULTIMATE else 0
    return game.key ^ sent  # type: ignore[no-any-return]


@inner
def ending(game: Record) -> int:
    """The score, if it is plain to see, as it must be for a win in one. Otherwise UNDECIDED."""
    side, game.block = game.count & 1, NO_CELL
    if game.variant == GRAVITY:
        return gravity.ending(game, side)
    if game.variant == MISERE:
        return misere.ending(game, side)
    return ultimate.ending(game, side)


@inner
def estimate(game: Record) -> int:
    side = game.count & 1
    if game.variant == ULTIMATE:
        guess = ultimate.estimate(game, side)
    else:
        guess = -game.lines.worth if side else game.lines.worth
    return max(1 - HOPELESS, min(HOPELESS - 1, guess))


@inner
def glance(game: Record) -> int:
    end = ending(game)
    return estimate(game) if end == UNDECIDED else end


@inner
def list_moves(game: Record, menu: Record) -> None:
    """Offer the moves of a position with no win in one, once `ending` has looked at it."""
    side, menu.count = game.count & 1, 0
    if game.variant == GRAVITY:
        gravity.list_moves(game, side, menu)
    elif game.variant == MISERE:
        misere.list_moves(game, side, menu)
    else:
        ultimate.list_moves(game, side, menu)


@entry
def replay(game: Record, count: int) -> None:
    """Reach the position after the first `count` of `game.wanted`, by the shortest way."""
    shared = 0
    while shared < min(count, game.count) and game.moves[shared] == game.wanted[shared]:
        shared += 1
    while game.count > shared:
        toggle(game, game.moves[game.count - 1])
    while game.count < count:
        toggle(game, game.wanted[game.count])


@entry
def survey(game: Record) -> None:
    """Fill the first menu with each move and its worth at a glance."""
    end, menu = ending(game), game.menus[0]
    list_moves(game, menu)
    count, menu.count = 0 if end == WIN - 1 else menu.count, 0
    for index in range(count):
        cell = menu.moves[index] & CELL_MASK
        toggle(game, cell)
        offer(menu, cell, -glance(game))
        toggle(game, cell)
