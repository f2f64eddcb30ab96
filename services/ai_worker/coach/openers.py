"""Finding a list's best first guess, in pieces small enough to fit between players' jobs."""

from collections.abc import Collection

from services.ai_worker.solver.advice import BREADTH, LARGEST, STEP_WORK
from services.ai_worker.solver.costs import guesses_in, losses_in
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.sampling import promising
from services.ai_worker.solver.search import Check, Search, carry_on
from shared.wordle.rules import USUAL_ATTEMPTS, Difficulty


def shortlist(words: Collection[str], difficulty: Difficulty) -> tuple[str, ...]:
    """The folded words worth playing out. On a list too large for that, the likeliest alone."""
    position = Position.start(words, difficulty, USUAL_ATTEMPTS)
    found = promising(position, BREADTH if position.size <= LARGEST else 1)
    return tuple(position.vocabulary.words[word] for word in found)


def cost(
    words: Collection[str], difficulty: Difficulty, opener: str, check: Check = carry_on
) -> tuple[int, int] | None:
    """The games lost and the guesses made over the whole list, unless that is too much work."""
    position = Position.start(words, difficulty, USUAL_ATTEMPTS)
    if position.size > LARGEST:
        return None
    plan = Search(position, BREADTH, STEP_WORK, check).widen(
        BREADTH, position.vocabulary.index(opener)
    )
    return (losses_in(plan.cost), guesses_in(plan.cost)) if plan else None
