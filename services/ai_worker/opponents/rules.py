"""The rules that an opponent's chain may name. A rule offers free cells, or none to pass."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from services.ai_worker.opponents import classic, places
from shared.tictactoe.roster import SEARCHING_RULES
from shared.tictactoe.rules import CLASSIC, Board

# With more cells than this, a move far from every mark is no move at all.
LARGE = 25


class Turn(NamedTuple):
    """What a rule is given. Only rules that search need more than the board."""

    board: Board
    think_ms: int
    rng: Random
    abandoned: Callable[[], bool]


Cells = Collection[int]
Rule = Callable[[Turn], Cells]

RULES: dict[str, Rule] = {}
# A chain must hold one of these, or its opponent could be left without a move.
NEVER_PASS = {"random", *SEARCHING_RULES}


def rule(function: Rule) -> Rule:
    """Lets chains name this function, with hyphens for its underscores."""
    RULES[function.__name__.replace("_", "-")] = function
    return function


@rule
def win(turn: Turn) -> Cells:
    return places.winning_cells(turn.board, turn.board.turn)


@rule
def block(turn: Turn) -> Cells:
    return places.winning_cells(turn.board, turn.board.turn.other)


@rule
def fork(turn: Turn) -> Cells:
    return places.forking_cells(turn.board, turn.board.turn)


@rule
def center(turn: Turn) -> Cells:
    return places.free_among(turn.board, places.centre(turn.board.shape))


@rule
def first_move(turn: Turn) -> Cells:
    board = turn.board
    if len(board.moves) >= 2:
        return ()
    return center(turn) or places.free_among(board, places.inner_corners(board.shape))


@rule
def counter_corners(turn: Turn) -> Cells:
    """Heads off a fork. On 3×3 forks come from the corners; elsewhere, from any cell."""
    board, other = turn.board, turn.board.turn.other
    if board.shape != CLASSIC:
        return places.forking_cells(board, other)
    if any(board.cells[corner] is board.cells[8 - corner] is other for corner in (0, 2)):
        return places.free_among(board, (1, 3, 5, 7))
    return places.forking_cells(board, other) & {0, 2, 6, 8}


@rule
def random(turn: Turn) -> Cells:
    board = turn.board
    if board.shape.size <= LARGE:
        return board.legal
    near = places.neighbours(board.shape, board.moves or places.centre(board.shape))
    return places.free_among(board, near)


# The rules below search. They import the compiled code only when they need it, so that 3×3 and the
# quick queue never wait for it.


@rule
def novice(turn: Turn) -> Cells:
    if turn.board.shape == CLASSIC:
        return _nearly_perfect(turn, lapses=0.2)
    from services.ai_worker.search import ladder

    return [ladder.novice(*turn)]


@rule
def adept(turn: Turn) -> Cells:
    if turn.board.shape == CLASSIC:
        return _nearly_perfect(turn, lapses=0.07)
    from services.ai_worker.search import ladder

    return [ladder.adept(*turn)]


@rule
def minimax(turn: Turn) -> Cells:
    if turn.board.shape == CLASSIC:
        return classic.best_cells(turn.board)
    from services.ai_worker.search import engine

    return [engine.best_move(*turn)]


def _nearly_perfect(turn: Turn, lapses: float) -> Cells:
    """On 3×3: a best move, except that now and then it sees only wins and blocks."""
    if turn.rng.random() < lapses:
        return win(turn) or block(turn) or turn.board.legal
    return classic.best_cells(turn.board)
