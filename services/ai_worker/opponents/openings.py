"""How the opponents play the Swap2 opening."""

from services.ai_worker.opponents import rules
from services.ai_worker.opponents.rules import Turn
from shared.tictactoe.roster import Opponent
from shared.tictactoe.swap2 import Choice, Swap2


def act(opponent: Opponent, opening: Swap2, turn: Turn) -> int | Choice:
    if opening.options:
        return turn.rng.choice(opening.options)
    return turn.rng.choice(sorted(rules.random(turn)))
