"""One guess for several boards. Each unsolved board is a position, and all share their guesses.

The ways in which the boards can fall together are too many to play out. So every guess is tried on
every word of every board, and judged by the guesses that the boards would still need between them.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from services.ai_worker.solver import advice
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.sampling import GLANCE, likely, sample
from services.ai_worker.solver.search import Check, carry_on
from services.ai_worker.solver.splits import Judge, count_groups
from services.ai_worker.solver.vocabulary import Indices, Replies

SHORTLIST = 200
# A board with up to this many words has them all on the shortlist, since any may solve it.
NEARLY_SOLVED = 50


def choose(boards: Sequence[Position], check: Check = carry_on) -> int:
    nearest = min(boards, key=lambda board: len(board.field))
    if len(boards) == 1:
        return advice.choose(nearest, check)
    if len(nearest.field) == 1:
        # It has to be played some time, and the sooner, the more its marks help elsewhere.
        return int(nearest.field[0])
    must_solve = spare_tries(boards) <= 0
    guesses = sample(nearest.field, SHORTLIST) if must_solve else _shortlist(boards)
    check()
    return int(guesses[np.argmin(costs(boards, guesses))])


def spare_tries(boards: Sequence[Position]) -> int:
    """How many guesses may still solve no board."""
    return boards[0].tries - len(boards)


def costs(boards: Sequence[Position], guesses: Indices) -> NDArray[np.float64]:
    """Roughly the guesses that the boards would take between them, starting with each of these."""
    vocabulary = boards[0].vocabulary
    tables = (vocabulary.replies(sample(board.field, 2 * GLANCE), guesses) for board in boards)
    total: NDArray[np.float64] = np.sum([_cost(boards[0], table) for table in tables], axis=0)
    return total.round(6)


def cost_of_waiting(boards: Sequence[Position]) -> float:
    """The cost of a guess that tells nothing on any board."""
    sizes = (len(sample(board.field, 2 * GLANCE)) for board in boards)
    return sum(float(_cost(boards[0], np.zeros((size, 1), np.uint8))[0]) for size in sizes)


def _cost(board: Position, table: Replies) -> NDArray[np.float64]:
    return Judge(board.vocabulary.length, restricted=False).estimate(table) / len(table)


def _shortlist(boards: Sequence[Position]) -> Indices:
    """The guesses that make the most groups, and the words of the boards that are nearly solved."""
    distinct = {board.field.tobytes(): board.field for board in boards}.values()
    fields = [sample(field, 2 * GLANCE // len(distinct)) for field in distinct]
    together = replace(boards[0], field=np.concatenate(fields))
    guesses = likely(together, together.field, 2 * GLANCE**2 // len(together.field))
    table = together.vocabulary.replies(together.field, guesses)
    tables = np.split(table, np.cumsum([len(field) for field in fields[:-1]], dtype=np.intp))
    merit = np.sum([np.log(count_groups(each)) for each in tables], axis=0).round(6)
    best = guesses[np.argsort(-merit, kind="stable")[:SHORTLIST]]
    likely_hits = [field for field in fields if len(field) <= NEARLY_SOLVED]
    return np.unique(np.concatenate([best, *likely_hits]))
