"""The large-board search: alpha-beta that spends its depth where the game is sharp.

Forced moves cost no depth, answers to an open three cost little, and unpromising moves cost more
or are skipped. Nothing is skipped while every move tried so far loses, so a win or a loss that it
reports is proven.
"""

import math

from services.ai_worker.search.compiling import Record, entry, inner
from services.ai_worker.search.fours import win_by_fours
from services.ai_worker.search.meter import tick
from services.ai_worker.search.moves import (
    CELL_BITS,
    CELL_MASK,
    list_defences,
    list_moves,
    take_best,
)
from services.ai_worker.search.patterns import MAKES_FIVE, MAKES_FOUR, MAKES_OPEN_FOUR
from services.ai_worker.search.position import estimate, plain_win, play, strongest, winning_cell
from services.ai_worker.search.state import FINDINGS, NO_CELL, PLIES, PROVEN, WIN

PLY = 16  # Depth is counted in sixteenths of a ply.


@inner
def rebase(score: int, plies: int) -> int:
    """A score as seen from `plies` further on, where a win or a loss is that much nearer."""
    if abs(score) < PROVEN:
        return score
    return score + plies if score > 0 else score - plies


@inner
def remember(search: Record, ply: int, depth: int, lower: int, upper: int, cell: int) -> None:
    key = search.positions[ply].key
    finding = search.findings[key & FINDINGS - 1]
    if cell != NO_CELL or finding.key != key:
        finding.cell = cell
    finding.key, finding.depth = key, depth
    finding.lower = rebase(lower, ply) if lower > -WIN else -WIN
    finding.upper = rebase(upper, ply) if upper < WIN else WIN


@entry
def negamax(search: Record, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The worth of the position at `ply` to its mover, exact if it is between alpha and beta."""
    game, position, child = search.game, search.positions[ply], search.positions[ply + 1]
    T = search.tune
    side = position.side
    own, other = strongest(position, side), strongest(position, 1 - side)
    if tick(search.meter):
        return 0
    if ply:
        plies = plain_win(own, other)
        if plies:
            return WIN - ply - plies
        if position.counts[1 - side, MAKES_FIVE] > 1:
            return ply + 2 - WIN
        if ply >= PLIES - 2:
            return estimate(game, position, own, other)
        if other == MAKES_FIVE:
            play(game, position, child, winning_cell(position, 1 - side))
            return -negamax(search, ply + 1, depth, -beta, -alpha)
        if alpha >= WIN - ply - 5:
            return WIN - ply - 5

    narrow = beta - alpha == 1 and ply > 0
    pressed = other == MAKES_OPEN_FOUR
    guess = estimate(game, position, own, other)
    if depth <= 0 and guess >= beta and not (pressed and beta < -PROVEN):
        return guess

    favourite = NO_CELL
    if depth > 0:
        finding = search.findings[position.key & FINDINGS - 1]
        if finding.key == position.key:
            favourite = finding.cell
            lower, upper = rebase(finding.lower, -ply), rebase(finding.upper, -ply)
            deep = narrow and finding.depth >= depth
            if ply and lower >= beta and (deep or lower > PROVEN):
                return lower
            if ply and upper <= alpha and (deep or upper < -PROVEN):
                return upper
        if narrow and abs(beta) < PROVEN and not pressed:
            if guess - T[0] - T[1] * depth / PLY >= beta:
                return guess
        if narrow and abs(beta) < PROVEN and guess + T[2] + T[3] * (depth / PLY) ** 2 <= alpha:
            depth = 0
    if ply and favourite == NO_CELL and own >= MAKES_FOUR:
        end = win_by_fours(search, ply, ply, ply + search.sight)
        if end:
            return WIN - end
    if depth <= 0:
        if pressed and list_defences(search, ply) == 0:
            return ply + 4 - WIN
        return guess
    if favourite == NO_CELL and depth > 3 * PLY:
        depth -= int(T[4])

    count = -1
    if ply == 0:
        favourite = search.best
        if other == MAKES_FIVE:
            count = 0
    best, best_cell, floor = -WIN, NO_CELL, alpha
    top = -WIN
    tried = 0
    taken = 0
    while True:
        gap = 0
        if tried == 0 and favourite != NO_CELL:
            cell = favourite
        else:
            if count < 0:
                count = list_defences(search, ply) if pressed else list_moves(search, ply)
                if count == 0 and tried == 0:
                    return ply + 4 - WIN if pressed else 0
            if taken == count:
                break
            move = take_best(search.moves[ply], count)
            taken += 1
            cell = move & CELL_MASK
            top = max(top, move >> CELL_BITS)
            gap = top - (move >> CELL_BITS)
            if cell == favourite:
                continue
        if best > -PROVEN and not pressed and ply:
            if tried >= T[5] + T[6] * depth / PLY or gap > T[7] + T[8] * depth / PLY:
                break
        if best > -PROVEN and ply == 0 and tried >= 24 + depth // 8:
            break
        tried += 1
        play(game, position, child, cell)
        whim = search.whims[cell] if ply == 0 and abs(alpha) < PROVEN else 0
        onward = depth - int(T[9] if pressed else PLY)
        score = alpha + 1
        if tried > 1:
            cut = int(T[10] * math.log(tried) * math.log(1 + depth / PLY) + T[11] * gap / 200)
            if not narrow:
                cut = int(cut * T[12])
            score = whim - negamax(search, ply + 1, onward - cut, whim - alpha - 1, whim - alpha)
            if score > alpha and cut > 0 and onward > 0 and narrow:
                score = -negamax(search, ply + 1, onward, -alpha - 1, -alpha)
            elif score > alpha and cut > 0 and onward > 0:
                score = whim - negamax(search, ply + 1, onward, whim - alpha - 1, whim - alpha)
        if tried == 1 or (score > alpha and not narrow):
            score = whim - negamax(search, ply + 1, onward, whim - beta, whim - alpha)
        if search.meter.spent:
            return 0
        if abs(score - whim) > PROVEN:
            score -= whim
        best = max(best, score)
        if score > alpha:
            alpha, best_cell = score, cell
            if ply == 0:
                search.best, search.score = cell, score
            if alpha >= beta:
                break
    if ply:
        lower = best if best > floor else -WIN
        remember(search, ply, depth, lower, best if best < beta else WIN, best_cell)
    return best
