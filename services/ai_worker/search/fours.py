"""Winning by fours alone. Each has one answer, so the tree is thin and can be followed far."""

from services.ai_worker.search.compiling import Record, entry, inner
from services.ai_worker.search.meter import tick
from services.ai_worker.search.patterns import (
    MAKES_FIVE,
    MAKES_FOUR,
    MAKES_FOUR_AND_MORE,
    MAKES_OPEN_FOUR,
)
from services.ai_worker.search.position import (
    next_cell,
    plain_win,
    play,
    strongest,
    winning_cell,
)
from services.ai_worker.search.state import DEAD_ENDS, NO_CELL, PLIES


@inner
def follows(game: Record, position: Record, cell: int) -> bool:
    """Whether `cell` builds on the mover's last mark."""
    for direction in range(4):
        here, there = game.places[cell, direction], game.places[position.last[1], direction]
        if here.line == there.line:
            return bool(abs(here.shift - there.shift) <= 2 * game.reach)
    return False


@entry
def win_by_fours(search: Record, ply: int, first: int, last: int) -> int:
    """The ply at which the mover wins by fours begun at ply `first`, if by `last`; otherwise 0.

    Away from the root it tries only fours that lead somewhere and build on the one before.
    The cell to start with is left in `search.first_four`.
    """
    game, position = search.game, search.positions[ply]
    side, thorough = position.side, first == 0
    own, other = strongest(position, side), strongest(position, 1 - side)
    plies = plain_win(own, other)
    if plies and ply + plies <= last:
        search.first_four = next_cell(position.threats[side, own], 0)
        return ply + plies
    if own < MAKES_FOUR or ply + 5 > min(last, PLIES) or position.counts[1 - side, MAKES_FIVE] > 1:
        return 0
    key = position.key ^ (2 * (last - ply) + thorough) << 32
    if search.dead_ends[key & DEAD_ENDS - 1] == key or tick(search.meter):
        return 0

    block = winning_cell(position, 1 - side) if other == MAKES_FIVE else NO_CELL
    free_choice = block == NO_CELL and not thorough
    weakest = MAKES_FOUR_AND_MORE if free_choice else MAKES_FOUR
    for threat in range(own, weakest - 1, -1):
        cell = -1
        for _ in range(position.counts[side, threat]):
            cell = next_cell(position.threats[side, threat], cell + 1)
            if block != NO_CELL and cell != block:
                continue
            doubtful = free_choice and ply > first and threat == weakest
            if doubtful and not follows(game, position, cell):
                continue
            if threat == MAKES_OPEN_FOUR:
                search.first_four = cell
                return ply + 3
            threatened, answered = search.positions[ply + 1], search.positions[ply + 2]
            play(game, position, threatened, cell)
            play(game, threatened, answered, winning_cell(threatened, side))
            end = win_by_fours(search, ply + 2, first, last)
            if end:
                search.first_four = cell
                return end
    if not search.meter.spent:
        search.dead_ends[key & DEAD_ENDS - 1] = key
    return 0
