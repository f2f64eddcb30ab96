import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from shared.core.errors import Conflict, Invalid
from shared.tictactoe.rules import CLASSIC, Board, Shape, Side, windows


def test_the_classic_board_has_the_known_positions_and_games():
    boards = {}

    def visit(board):
        boards.setdefault(board.cells, board)
        return endings(board.cells)

    @cache
    def endings(cells):
        board = boards[cells]
        if board.over:
            return Counter([board.winner])
        return sum((visit(board.play(cell)) for cell in board.free), Counter())

    assert visit(Board.empty(CLASSIC)) == {Side.X: 131_184, Side.O: 77_904, None: 46_080}
    assert len(boards) == 5_478
    assert sum(board.over for board in boards.values()) == 958


def test_a_win_on_the_last_cell_is_a_win():
    board = Board.after(CLASSIC, [0, 1, 2, 4, 3, 5, 7, 8, 6])
    assert (board.winner, board.line) == (Side.X, (0, 3, 6))


def test_a_full_board_without_a_line_is_a_draw():
    board = Board.after(CLASSIC, [0, 4, 8, 1, 7, 6, 2, 5, 3])
    assert board.over
    assert board.winner is None


@pytest.mark.parametrize("shape", [Shape(3, 5, 3), Shape(5, 3, 3), Shape(4, 7, 4), Shape(3, 6, 6)])
def test_every_line_wins_and_none_wraps_round_an_edge(shape):
    straight = set()
    for start in range(shape.size):
        for step in (1, shape.columns - 1, shape.columns, shape.columns + 1):
            run = tuple(range(start, shape.size, step))[: shape.in_a_row]
            if len(run) < shape.in_a_row:
                continue
            columns = [cell % shape.columns for cell in run]
            drifts = {after - before for before, after in pairwise(columns)}
            wraps = len(drifts) > 1
            cells = tuple(Side.X if cell in run else None for cell in range(shape.size))
            board = Board(shape, (), cells, None)
            assert {board.line_through(cell, Side.X) for cell in run} == {None if wraps else run}
            if not wraps:
                straight.add(run)
    assert straight == set(windows(shape))


def test_a_longer_line_wins_too():
    board = Board.after(Shape(5, 5, 3), [0, 10, 1, 12, 3, 14, 4, 21, 2])
    assert board.line == (0, 1, 2, 3, 4)


@pytest.mark.parametrize(
    ("numbers", "reason"),
    [
        ((2, 3, 3), "3 to 20 rows"),
        ((3, 21, 3), "3 to 20 rows"),
        ((5, 5, 2), "3 to 6 long"),
        ((9, 9, 7), "3 to 6 long"),
        ((3, 4, 5), "Nobody could win"),
    ],
)
def test_an_impossible_board_is_refused_with_the_reason(numbers, reason):
    with pytest.raises(Invalid, match=reason):
        Shape(*numbers)


@pytest.mark.parametrize(
    ("moves", "cell", "kind", "code"),
    [
        ([], -1, Invalid, "bad_cell"),
        ([], 9, Invalid, "bad_cell"),
        ([4], 4, Conflict, "cell_taken"),
        ([0, 3, 1, 4, 2], 5, Conflict, "game_over"),
    ],
)
def test_an_illegal_move_is_refused(moves, cell, kind, code):
    with pytest.raises(kind) as refusal:
        Board.after(CLASSIC, moves).play(cell)
    assert refusal.value.code == code


def test_an_illegal_position_names_the_move():
    with pytest.raises(Invalid, match="Move 3 is not legal"):
        Board.after(CLASSIC, [4, 0, 4])


def test_a_stored_game_is_resumed_as_it_was_played():
    rng = random.Random(1)
    for shape in (Shape(), Shape(6, 7, 4)):
        board = Board.empty(shape)
        while board.legal:
            assert Board.resumed(shape, board.moves) == board
            board = board.play(rng.choice(board.legal))
        assert Board.resumed(shape, board.moves) == board
