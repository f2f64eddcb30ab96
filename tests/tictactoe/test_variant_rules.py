import random

import pytest

from shared.core.errors import Conflict, Invalid
from shared.tictactoe.rules import Board, Shape, Side
from shared.tictactoe.swap2 import Choice, Swap2
from shared.tictactoe.variants import (
    EXACT,
    GRAVITY,
    MISERE,
    SMALL_BOARDS,
    ULTIMATE,
    VANISHING,
    VARIANTS,
    Closed,
)
from tests.support.boards import usual


def paths(board, depth):
    if depth == 1:
        return len(board.legal)
    return sum(paths(board.play(cell), depth - 1) for cell in board.legal)


@pytest.mark.parametrize(
    ("variant", "counts"),
    [(GRAVITY, [7, 49, 343, 2401, 16_807]), (ULTIMATE, [81, 720, 6336, 55_080])],
)
def test_the_numbers_of_opening_moves_are_the_known_ones(variant, counts):
    empty = Board.empty(usual(variant))
    assert [paths(empty, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_just_the_legal_cells_can_be_played_and_a_stored_game_resumes_alike(variant):
    rng, shape = random.Random(1), Shape(6, 6, 4, EXACT) if variant is EXACT else usual(variant)
    for _ in range(3):
        board = Board.empty(shape)
        while not board.over:
            for cell in set(range(shape.size)).difference(board.legal):
                with pytest.raises(Conflict):
                    board.play(cell)
            board = board.play(rng.choice(board.legal))
            assert Board.resumed(shape, board.moves) == board
        assert board.legal == []


def test_exactly_five_wins_and_six_plays_on():
    shape = Shape(15, 15, 5, EXACT)
    six = Board.after(shape, [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3])
    assert not six.over
    assert Board.after(shape, [0, 30, 1, 32, 2, 34, 4, 36, 3]).line == (0, 1, 2, 3, 4)


def test_a_mark_that_makes_six_one_way_and_five_another_wins():
    xs, os = [0, 1, 2, 4, 5, 18, 33, 48, 63], range(150, 225, 2)
    moves = [cell for pair in zip(xs, os, strict=False) for cell in pair]
    assert Board.after(Shape(15, 15, 5, EXACT), [*moves, 3]).line == (3, 18, 33, 48, 63)


def test_in_misere_the_maker_of_a_line_loses():
    board = Board.after(usual(MISERE), [0, 3, 1, 4, 2])
    assert (board.winner, board.line) == (Side.O, (0, 1, 2))


def test_the_oldest_mark_vanishes_before_lines_are_judged():
    before = Board.after(usual(VANISHING), [0, 3, 1, 4, 8, 7])
    with pytest.raises(Conflict):
        before.play(0)
    after = before.play(2)
    assert not after.over
    assert [cell for cell, side in enumerate(after.cells) if side is Side.X] == [1, 2, 8]
    assert 0 in after.legal
    assert after.play(6).play(5).winner is Side.X


def test_vanishing_is_drawn_after_sixty_moves():
    round_and_round = [0, 1, 2, 5, 7, 6, 3]
    board = Board.after(usual(VANISHING), (round_and_round * 9)[:59])
    assert not board.over
    board = board.play(round_and_round[59 % 7])
    assert (board.over, board.winner) == (True, None)


def test_a_mark_cannot_hang_in_the_air():
    board = Board.after(usual(GRAVITY), [38])
    assert board.legal == [31, 35, 36, 37, 39, 40, 41]
    with pytest.raises(Conflict, match="falls"):
        board.play(24)


def ultimate(*moves):
    """Each move is a small board and a place in it."""
    return Board.after(usual(ULTIMATE), [SMALL_BOARDS[small][place] for small, place in moves])


def test_a_won_small_board_is_closed_and_frees_whoever_is_sent_to_it():
    board = ultimate((0, 1), (1, 0), (0, 2), (2, 0), (0, 0))
    assert ULTIMATE.small_boards(board.cells)[:2] == [Closed(Side.X), None]
    assert set(board.legal) == set(board.free).difference(SMALL_BOARDS[0])
    with pytest.raises(Conflict, match="has been won"):
        board.play(SMALL_BOARDS[0][8])


def test_ultimate_ends_by_three_won_boards_in_a_line_or_when_no_move_is_left():
    rng, winners, full = random.Random(3), set(), 0
    for _ in range(60):
        board = Board.empty(usual(ULTIMATE))
        while not board.over:
            board = board.play(rng.choice(board.legal))
        closed = ULTIMATE.small_boards(board.cells)
        full += closed.count(Closed(None))
        owners = [each and each.winner for each in closed]
        lines = [owners[0:3], owners[3:6], owners[6:9], owners[0::4], owners[2:7:2]]
        lines += [owners[column::3] for column in range(3)]
        assert {line[0] for line in lines if line[0] and len(set(line)) == 1} == (
            {board.winner} if board.winner else set()
        )
        assert board.winner or all(closed)
        winners.add(board.winner)
    assert winners == {Side.X, Side.O, None}
    assert full


@pytest.mark.parametrize(("variant", "board"), [(VANISHING, (4, 4, 3)), (ULTIMATE, (3, 3, 3))])
def test_a_variant_with_one_board_refuses_others(variant, board):
    with pytest.raises(Invalid, match="only on"):
        Shape(*board, variant)


@pytest.mark.parametrize(
    ("moves", "choices", "actor", "options", "swapped"),
    [
        (2, "", "x", "", False),
        (3, "", "o", "x o place", False),
        (3, "o", None, "", False),
        (3, "x", None, "", True),
        (4, "place", "o", "", False),
        (5, "place", "x", "x o", False),
        (5, "place x", None, "", False),
        (5, "place o", None, "", True),
    ],
)
def test_swap2_says_who_places_and_who_chooses(moves, choices, actor, options, swapped):
    opening = Swap2(moves, tuple(map(Choice, choices.split())))
    assert (opening.actor, " ".join(opening.options), opening.swapped) == (actor, options, swapped)
