"""All that the search asks of a variant. Side 0 is X, and scores are the mover's."""

from services.ai_worker.search.compiling import Record, entry, inner, scramble
from services.ai_worker.search.state import HOPELESS, NO_CELL
from services.ai_worker.search.variants import gravity, lines, misere, ultimate
from services.ai_worker.search.variants.state import GRAVITY, MISERE, ULTIMATE, UNDECIDED
from shared.tictactoe import variants

LAY_OUT = {
    variants.GRAVITY: gravity.lay_out,
    variants.MISERE: misere.lay_out,
    variants.ULTIMATE: ultimate.lay_out,
}


@entry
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


@entry
def glance(game: Record) -> int:
    end = ending(game)
    return estimate(game) if end == UNDECIDED else end


@entry
def list_moves(game: Record, menu: Record) -> None:
    """Offer the moves of a position with no win in one, once `ending` has looked at it."""
    side, menu.count = game.count & 1, 0
    if game.variant == GRAVITY:
        gravity.list_moves(game, side, menu)
    elif game.variant == MISERE:
        misere.list_moves(game, side, menu)
    else:
        ultimate.list_moves(game, side, menu)
