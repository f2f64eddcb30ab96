"""Finding a list's best first guess, in pieces small enough to fit between players' jobs."""

from collections.abc import Collection

from services.ai_worker.solver import adversary
from services.ai_worker.solver.advice import BREADTH, LARGEST, STEP_WORK
from services.ai_worker.solver.costs import guesses_in, losses_in
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.sampling import promising
from services.ai_worker.solver.search import Check, Search, carry_on
from shared.wordle.rules import ADVERSARY_ATTEMPTS, USUAL_ATTEMPTS, Difficulty

# Only about one good opener in five allows the shortest win, so more of them are tried.
ADVERSARY_BREADTH = 32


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


def adversary_shortlist(words: Collection[str], difficulty: Difficulty) -> tuple[str, ...]:
    """A hint's own choice is first, so that another takes its place only by being better."""
    position = Position.start(words, difficulty, ADVERSARY_ATTEMPTS)
    line = adversary.shortest(position)
    found = line[:1]
    if len(line) > adversary.UNBEATABLE and position.size <= LARGEST:
        found += adversary.promising(position, ADVERSARY_BREADTH)
    return tuple(position.vocabulary.words[word] for word in dict.fromkeys(found))


def adversary_cost(
    words: Collection[str], difficulty: Difficulty, opener: str, check: Check = carry_on
) -> tuple[int, int]:
    """No game lost, and the guesses that following the hints from this opener takes."""
    position = Position.start(words, difficulty, ADVERSARY_ATTEMPTS)
    left = adversary.after(position, position.vocabulary.index(opener))
    return 0, 1 + len(adversary.shortest(left, check))
