"""The solver as the coach uses it: each answer takes a bounded amount of work and memory."""

from dataclasses import dataclass

import numpy as np

from services.ai_worker.solver.costs import guesses_in, losses_in
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.sampling import promising, trimmed
from services.ai_worker.solver.search import Check, OutOfWork, Search, carry_on, widths
from services.ai_worker.solver.splits import Judge

BREADTH = 16
LARGEST = 8_000_000
# In the search's units: about a sixth of a second for a hint, and half of one for a review's step.
HINT_WORK = 170_000_000
STEP_WORK = 500_000_000


@dataclass(frozen=True, slots=True, order=True)
class Outlook:
    """What follows from a guess, with good play after it, over the whole field. Less is better."""

    losses: int
    guesses: float


def choose(position: Position, check: Check = carry_on) -> int:
    """The best guess that can be found while a player waits."""
    searchable = trimmed(position, LARGEST // 4)
    plan = searchable and Search(searchable, BREADTH, HINT_WORK, check).widen(BREADTH)
    return plan.guess if plan else promising(position, 1)[0]


def compare(position: Position, *guesses: int, check: Check = carry_on) -> list[Outlook]:
    """Each guess searched as widely as the others, or if that is too much, each estimated."""
    costs = None
    if searchable := trimmed(position, LARGEST):
        search = Search(searchable.allowing(*guesses), BREADTH, STEP_WORK, check)
        try:
            for breadth in widths(BREADTH):
                costs = [search.plan(breadth, guess).cost for guess in guesses]
        except OutOfWork:
            pass
    if costs:
        return [Outlook(losses_in(cost), guesses_in(cost)) for cost in costs]
    table = position.vocabulary.replies(position.field, np.array(guesses))
    if position.tries <= 2:
        return [_near_the_end(position, replies.tolist()) for replies in table.T]
    totals = Judge(position.vocabulary.length, position.restricted).estimate(table)
    return [Outlook(0, total) for total in totals.tolist()]


def _near_the_end(position: Position, replies: list[int]) -> Outlook:
    """With two tries or one, a field of any size can be counted exactly."""
    words = len(replies)
    hit = position.vocabulary.solved in replies
    if position.tries == 1:
        return Outlook(words - hit, words)
    return Outlook(words - len(set(replies)), 2 * words - hit)
