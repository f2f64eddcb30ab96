from random import Random

import pytest

from services.ai_worker.opponents import places
from services.ai_worker.opponents.choose import choose, offer
from services.ai_worker.opponents.rules import Turn
from services.ai_worker.search.budget import never
from shared.tictactoe import roster
from shared.tictactoe.rules import CLASSIC, Board, Shape, Side

pytestmark = pytest.mark.slow

ROSTER = roster.load()
FIVE = Shape(15, 15, 5)
SHAPES = [Shape(3, 7, 3), Shape(6, 3, 6), Shape(4, 4, 4), Shape(6, 6, 4), Shape(19, 19, 6)]


def offered(opponent, shape, moves):
    return offer(ROSTER[opponent], Turn(Board.after(shape, moves), 50, Random(0), never))


def unfinished(shape, marks, rng):
    """A position with up to `marks` marks, played at random but never to the end."""
    board = Board.empty(shape)
    for _ in range(min(marks, shape.size - 1)):
        cells = rng.sample(board.free, len(board.free))
        quiet = (cell for cell in cells if not board.line_through(cell, board.turn))
        if (cell := next(quiet, None)) is None:
            break
        board = board.play(cell)
    return board


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("opponent", ROSTER)
def test_every_move_is_legal_on_an_empty_or_nearly_full_board(opponent, shape):
    rng = Random(1)
    for marks in (0, 1, shape.size - 3, shape.size - 1):
        board = unfinished(shape, marks, rng)
        assert choose(ROSTER[opponent], board, rng, 50) in board.free


@pytest.mark.parametrize("shape", [CLASSIC, *SHAPES[:4]], ids=str)
def test_threats_and_forks_agree_with_trying_every_cell(shape):
    def wins(board, side):
        return {cell for cell in board.free if board.line_through(cell, side)}

    def marked(board, cell, side):
        return Board(shape, (), (*board.cells[:cell], side, *board.cells[cell + 1 :]), None)

    rng = Random(2)
    for _ in range(25):
        board = unfinished(shape, rng.randrange(shape.size), rng)
        for side in Side:
            threats = wins(board, side)
            assert places.winning_cells(board, side) == threats
            quiet = set(board.free) - threats
            forks = {cell for cell in quiet if len(wins(marked(board, cell, side), side)) >= 2}
            assert places.forking_cells(board, side) - threats == forks


def test_tipsy_stays_near_the_marks_on_a_large_board():
    assert offered("tipsy", FIVE, [14]) == [13, 28, 29]


def test_sentry_blocks_a_four_but_not_a_three():
    assert offered("sentry", FIVE, [112, 111, 113, 0, 114, 1, 115]) == [116]
    assert len(offered("sentry", FIVE, [112, 0, 113, 1, 114])) > 2


def test_genghis_seizes_the_centre_then_makes_an_open_four():
    assert offered("genghis", Shape(6, 6, 4), []) == [14, 15, 20, 21]
    assert offered("genghis", FIVE, [112, 0, 113, 2, 114, 4]) == [111, 115]


def test_boris_opens_beside_a_taken_centre_and_heads_off_an_open_three():
    assert offered("boris", FIVE, [112]) == [96, 98, 126, 128]
    assert offered("boris", FIVE, [112, 0, 113, 2, 114]) == [111, 115]


def test_only_a_search_above_the_classic_board_thinks_long():
    assert ROSTER["sima-yi"].thinks_long(Shape(3, 4, 3))
    assert not ROSTER["sima-yi"].thinks_long(CLASSIC)
    assert not ROSTER["boris"].thinks_long(FIVE)
