"""Follows an opponent's chain of rules to a move."""

from collections.abc import Callable, Mapping
from random import Random

from services.ai_worker.opponents.rules import NEVER_PASS, RULES, Turn
from services.ai_worker.search.budget import never
from shared.tictactoe.roster import Opponent, mistake
from shared.tictactoe.rules import Board


def choose(
    opponent: Opponent,
    board: Board,
    rng: Random,
    think_ms: int,
    abandoned: Callable[[], bool] = never,
) -> int:
    return rng.choice(offer(opponent, Turn(board, think_ms, rng, abandoned)))


def offer(opponent: Opponent, turn: Turn) -> list[int]:
    """The cells of the first rule that offers any, sorted so that a seed repeats a game."""
    for name in opponent.rules:
        if cells := RULES[name](turn):
            return sorted(cells)
    raise ValueError(f"{opponent.name} has no move: the board is full.")


def check(roster: Mapping[str, Opponent]) -> None:
    """Refuses a chain that names an unknown rule, or that could fail to find a move."""
    for opponent in roster.values():
        for name in opponent.rules:
            if name not in RULES:
                fault = f'there is no rule "{name}"; the rules are {", ".join(RULES)}'
                raise mistake(opponent.source, opponent.id, fault)
        if not any(name in NEVER_PASS for name in opponent.rules):
            fault = 'all its rules can pass, leaving it without a move; end them with "random"'
            raise mistake(opponent.source, opponent.id, fault)
