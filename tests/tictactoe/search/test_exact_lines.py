"""The exact variant, in which a line can be too long, and so a mark can harm its own side."""

import math
import random

import pytest

from services.ai_worker.search import engine, ladder
from services.ai_worker.search.meter import Allowance
from shared.tictactoe.rules import Board, Shape
from shared.tictactoe.variants import EXACT
from tests.tictactoe.search.plain import calm, move_values
from tests.tictactoe.search.test_perfect_play import AMPLE_MS, value_of

PLAIN_FIVE, EXACT_FIVE = Shape(15, 15, 5), Shape(15, 15, 5, EXACT)
PLAYERS = [engine.best_move, ladder.adept, ladder.novice]
GAP = 111  # in xxx.xx, along the middle row


@pytest.mark.parametrize("player", PLAYERS)
def test_six_is_not_taken_for_a_win(player):
    # O has four on the left edge, which only a real win could ignore.
    moves = [108, 0, 109, 15, 110, 30, 112, 224, 113, 45]
    assert player(Board.after(PLAIN_FIVE, moves), 50, random.Random(0)) == GAP
    assert player(Board.after(EXACT_FIVE, moves), 50, random.Random(0)) == 60


@pytest.mark.parametrize("player", PLAYERS)
def test_six_is_not_blocked(player):
    # The row is closed at both ends, so its gap is of no use to X at all.
    board = Board.after(EXACT_FIVE, [108, 107, 109, 114, 110, 0, 112, 14, 113])
    assert GAP not in {player(board, 50, random.Random(seed)) for seed in range(5)}


def test_a_four_that_would_grow_to_six_at_one_end_is_not_open():
    # In the plain game, x.xxxx. cannot be blocked.
    moves = [107, 0, 109, 14, 110, 210, 111, 224, 112]
    assert engine.search_nodes(Board.after(PLAIN_FIVE, moves), 2000).plies == 2
    found = engine.search_nodes(Board.after(EXACT_FIVE, moves), 2000)
    assert found.cell == 113
    assert found.plies != 2


def test_the_two_rules_do_not_share_what_is_remembered_of_a_position(searcher):
    keys = set()
    for shape in (PLAIN_FIVE, EXACT_FIVE):
        searcher.set_up(Board.after(shape, [112, 113]))
        keys.add(int(searcher.root["key"]))
    assert len(keys) == 2


@pytest.mark.parametrize("sides", [(3, 4, 3), (4, 4, 3), (4, 5, 4), (4, 6, 4), (3, 9, 5)], ids=str)
def test_both_searches_agree_with_plain_minimax_late_in_a_game(searcher, sides):
    shape, proofs = Shape(*sides, EXACT), 0
    for seed in range(120):
        board = calm(shape, shape.size - 3 - seed % 5, seed)
        if len(board.free) > 8:
            continue
        values = move_values(board)
        best = max(values.values())
        solved = engine.appraise(board, AMPLE_MS)
        assert value_of(solved) == values[solved.cell] == best
        searcher.set_up(board)
        if searcher.live_cells():
            claim = searcher.think(Allowance(searcher.meter, math.inf, 2000), random.Random(seed))
            if claim.outcome:
                proofs += 1
                assert claim.outcome is solved.outcome
                assert abs(value_of(claim)) <= abs(values[claim.cell])
    assert proofs
