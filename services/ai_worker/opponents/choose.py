"""Follows an opponent's chain of rules to a move."""

from collections.abc import Callable, Mapping
from random import Random

from services.ai_worker.opponents import openings
from services.ai_worker.opponents.rules import NEVER_PASS, RULES, Turn, follow
from services.ai_worker.search.budget import never
from shared.tictactoe.roster import Opponent, mistake
from shared.tictactoe.rules import Board
from shared.tictactoe.swap2 import Choice, Swap2


def act(
    opponent: Opponent,
    board: Board,
    opening: Swap2 | None,
    rng: Random,
    think_ms: int,
    abandoned: Callable[[], bool] = never,
) -> int | Choice:
    """A cell to play, or a choice of the opening."""
    if opening is None or opening.is_settled:
        return choose(opponent, board, rng, think_ms, abandoned)
    return openings.act(opponent, opening, Turn(board, think_ms, rng, abandoned))


def choose(
    opponent: Opponent,
    board: Board,
    rng: Random,
    think_ms: int,
    abandoned: Callable[[], bool] = never,
) -> int:
    return rng.choice(offer(opponent, Turn(board, think_ms, rng, abandoned)))


def offer(opponent: Opponent, turn: Turn) -> list[int]:
    if cells := follow(opponent.rules, turn):
        return cells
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
