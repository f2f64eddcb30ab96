"""The exact solver, for a small board or the end of a game on a large one.

It answers one question: can the attacker force a win within so many moves? A position is just two
lists of needs. A need is the set of cells, as bits, that a side lacks in a window that it could
still fill. So dead cells vanish, and positions that differ only in dead marks are the same.

In the exact variant a need also has flanks: the free cells just beyond its window. A side loses the
need by marking one of them, so a mark can hurt, and a dead cell is a way to pass. But a mark never
helps the other side, and that is all that forks, pairing and the bound rely on.
"""

import numpy as np

from services.ai_worker.search.compiling import (
    Record,
    bit_count,
    entry,
    inner,
    layout,
    lowest_bit,
    scramble,
)
from services.ai_worker.search.meter import tick

BITS = 56  # the most live cells that the solver takes on
NEEDS = 8 * BITS  # Along each of four lines, a cell joins a sliding window once and leaves it once.
ANSWERS = 1 << 20
ATTACKER, DEFENDER = 0, 1
CERTAIN = 1 << 6  # A need of n cells weighs CERTAIN >> n: the chance that coin tosses fill it.

STAGE = layout(
    counts=(np.int64, 2),
    needs=(np.int64, (2, NEEDS)),
    free=np.int64,  # in the exact variant, all free cells; otherwise 0, and there are no flanks
    flanks=(np.int64, (2, NEEDS)),
    scratch=(np.int64, NEEDS),
    weights=(np.int64, BITS),  # by cell: the weight of the needs that it is in
    companions=(np.int64, BITS),  # by cell: the cells that are in all those needs too
)
SOLVER = layout(stages=(STAGE, BITS + 2), answers=(np.int64, ANSWERS))


@inner
def take(before: Record, after: Record, mover: int, bit: int, moves: int) -> None:
    """Play `bit`, and drop the needs that `moves` more moves cannot meet."""
    exact = before.free != 0
    after.free = before.free & ~bit
    for side in range(2):
        count = 0
        for index in range(before.counts[side]):
            need = before.needs[side, index]
            after.needs[side, count] = need & ~bit
            fatal = 0 if side == mover else need
            if exact:
                after.flanks[side, count] = before.flanks[side, index] & ~bit
                fatal = before.flanks[side, index] if side == mover else need
            count += fatal & bit == 0 and bit_count(need & ~bit) <= moves
        after.counts[side] = count


@inner
def survey(stage: Record, side: int) -> tuple[int, int, int]:
    """A side's winning cells, its live cells, and a key for its needs."""
    winning = live = key = 0
    for index in range(stage.counts[side]):
        need = stage.needs[side, index]
        winning |= need if need & need - 1 == 0 else 0
        live |= need
        key += scramble(2 * need + side) >> 8  # With xor, two equal needs would cancel out.
    return winning, live, key


@inner
def survey_flanks(stage: Record) -> tuple[int, int]:
    """Both sides' flanks, and a key for them and for the number of free cells."""
    flanks, key = 0, bit_count(stage.free)
    for side in range(2):
        for index in range(stage.counts[side] if stage.free else 0):
            need, beside = stage.needs[side, index], stage.flanks[side, index]
            flanks |= beside
            key += scramble(scramble(2 * need + side) ^ beside) >> 9
    return flanks, scramble(key)


@inner
def forks(stage: Record, side: int) -> tuple[int, int]:
    """The cells where `side` can threaten to win, and the cells that would stop all its forks.

    A fork threatens to win on two cells. If there is none, any cell will do: -1.
    """
    threatening, stoppers = 0, -1
    for index in range(stage.counts[side]):
        need = stage.needs[side, index]
        if bit_count(need) == 2:
            if need & threatening:
                for earlier in stage.needs[side, :index]:
                    if bit_count(earlier) == 2 and bit_count(earlier & need) == 1:
                        stoppers &= earlier | need
            threatening |= need
    return threatening, stoppers


@inner
def unpaired_weight(stage: Record) -> int:
    """The weight of the attacker's needs, less those that the defender can guard with a pair.

    If two cells of a need are in no other, the defender answers either with its partner.
    """
    needs, count = stage.scratch, stage.counts[ATTACKER]
    for index in range(count):
        needs[index] = stage.needs[ATTACKER, index]
    while True:
        once = twice = weight = kept = 0
        for index in range(count):
            twice |= once & needs[index]
            once |= needs[index]
        for index in range(count):
            need = needs[kept] = needs[index]
            if bit_count(need & ~twice) < 2:
                kept += 1
                weight += CERTAIN >> bit_count(need)
        if kept == count:
            return weight
        count = kept


@inner
def weigh_cells(stage: Record) -> None:
    for cell in range(BITS):
        stage.weights[cell] = 0
        stage.companions[cell] = -1
    for side in range(2):
        for index in range(stage.counts[side]):
            need = rest = stage.needs[side, index]
            weight = CERTAIN >> bit_count(need)
            while rest:
                stage.weights[lowest_bit(rest)] += weight
                stage.companions[lowest_bit(rest)] &= need
                rest &= rest - 1


@inner
def heaviest(stage: Record, cells: int) -> int:
    best = lowest_bit(cells)
    while cells:
        if stage.weights[lowest_bit(cells)] > stage.weights[best]:
            best = lowest_bit(cells)
        cells &= cells - 1
    return best


@entry
def attacker_wins(solver: Record, meter: Record, ply: int, mover: int, moves: int) -> bool:
    """Whether the attacker can force a win with at most `moves` more moves of its own.

    The stage at `ply` must hold no need of more than `moves` cells.
    """
    stage = solver.stages[ply]
    attacking = mover == ATTACKER
    wins, live, key = survey(stage, mover)
    threats, other_live, other_key = survey(stage, 1 - mover)
    if tick(meter) or moves == 0:
        return False
    if wins:
        return attacking
    if threats & threats - 1:
        return not attacking
    # Erdős and Selfridge: a defender who always takes the heaviest cell never lets the attacker's
    # weight grow, and a filled need would weigh CERTAIN.
    if unpaired_weight(stage) * (2 if attacking else 1) < CERTAIN:
        return False

    cells = live | other_live | stage.free
    flanks, flanks_key = survey_flanks(stage)
    moves = min(moves, (bit_count(cells) + attacking) // 2)
    key = (key ^ other_key ^ flanks_key ^ scramble(-2 * moves - mover - 1)) & ~1
    slot = key >> 1 & ANSWERS - 1
    if solver.answers[slot] & ~1 == key:
        return bool(solver.answers[slot] & 1)

    if threats:
        cells = threats
    else:
        threatening, stoppers = forks(stage, mover)
        if stoppers != -1:
            return attacking
        cells &= threatening | forks(stage, 1 - mover)[1]
        weigh_cells(stage)
    answer = not attacking
    tried = 0
    while cells and answer != attacking:
        cell = heaviest(stage, cells)
        cells ^= 1 << cell
        if stage.companions[cell] & tried:  # A cell that does all that this one does has failed.
            continue
        tried |= 1 << cell & ~flanks  # A flank may have failed for the harm that it does.
        take(stage, solver.stages[ply + 1], mover, 1 << cell, moves - attacking)
        answer = attacker_wins(solver, meter, ply + 1, 1 - mover, moves - attacking)
    if not meter.spent:
        solver.answers[slot] = key | answer
    return answer
