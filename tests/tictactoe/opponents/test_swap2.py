"""How the opponents place the marks of Swap2, and which side they take."""

from random import Random

import pytest

from services.ai_worker.opponents.choose import act
from services.ai_worker.opponents.openings import by_counting
from shared.tictactoe import roster
from shared.tictactoe.rules import Board, Shape
from shared.tictactoe.swap2 import Choice, Swap2
from shared.tictactoe.variants import EXACT

pytestmark = pytest.mark.slow

GOMOKU = Shape(15, 15, 5)
JUDGES = ["sentry", "boris", "pip", "vera", "sima-yi"]


def acts(name, board, opening, seed=0):
    return act(roster.load()[name], board, opening, Random(seed), 200)


@pytest.mark.parametrize("name", JUDGES)
@pytest.mark.parametrize(
    ("moves", "side"),
    [([112, 0, 113], Choice.X), ([0, 112, 224], Choice.O)],
    ids=["O in a corner", "X in two corners"],
)
def test_a_side_that_is_plainly_better_is_taken(name, moves, side):
    assert acts(name, Board.after(GOMOKU, moves), Swap2(3)) is side


@pytest.mark.parametrize("name", roster.load())
@pytest.mark.parametrize("shape", [Shape(4, 4, 4), Shape(15, 15, 5, EXACT)], ids=str)
def test_every_opponent_plays_both_parts_to_the_end(name, shape):
    board, opening = Board.empty(shape), Swap2()
    while not opening.is_settled:
        if Choice.PLACE in opening.options:
            opening = opening.choose(Choice.PLACE)
        elif isinstance(done := acts(name, board, opening), Choice):
            opening = opening.choose(done)
        else:
            board = board.play(done)
            opening = Swap2(len(board.moves), opening.choices)
    assert len(board.moves) == 5


def test_an_opener_varies_and_leaves_a_position_that_it_thinks_even():
    boards = set()
    for seed in range(5):
        board = Board.empty(GOMOKU)
        for placed in range(3):
            board = board.play(
                act(roster.load()["boris"], board, Swap2(placed), Random(seed), 10**4)
            )
        boards.add(board)
    assert len(boards) == 5
    assert max(abs(by_counting(board)) for board in boards) < 0.15
