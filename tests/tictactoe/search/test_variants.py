"""The search for gravity, misère and ultimate, against plain minimax over the plain rules."""

import math
import random
from functools import cache

import pytest

from services.ai_worker.search import engine, ladder
from services.ai_worker.search.appraisal import Outcome
from services.ai_worker.search.meter import Allowance
from shared.tictactoe.rules import Board, Shape
from shared.tictactoe.variants import GRAVITY, MISERE, ULTIMATE

USUAL = Shape(6, 7, 4, GRAVITY)
NINE_BOARDS = Shape(9, 9, 3, ULTIMATE)
SEARCHERS = [engine.best_move, ladder.adept, ladder.novice]
WON = 1000


def name(value):
    return f"{value.variant.name}-{value}" if isinstance(value, Shape) else None


def minimax(start):
    """By cell: WON less the plies for a win, 0 for a draw, and the opposite for a loss."""
    known = {}

    def after(board, cell):
        child = board.play(cell)
        if child.over:
            return {board.turn: WON - 1, None: 0, child.turn: 1 - WON}[child.winner]
        key = (child.cells, tuple(child.legal))
        if key not in known:
            known[key] = max(after(child, reply) for reply in key[1])
        return -known[key] + (known[key] > 0) - (known[key] < 0)

    return {cell: after(start, cell) for cell in start.legal}


def playable(board):
    if board.shape.variant is not ULTIMATE:
        return len(board.free)
    return len(Board(board.shape, (), board.cells, None).legal)


@cache
def endgames(shape, cells_left, count=25):
    """Random games in which nobody completed a line while there was anything else to play."""
    rng, found = random.Random(0), []
    while len(found) < count:
        board = Board.empty(shape)
        while not board.over and playable(board) > cells_left:
            cells = rng.sample(board.legal, len(board.legal))
            quiet = (cell for cell in cells if not board.line_through(cell, board.turn))
            board = board.play(next(quiet, cells[0]))
        if not board.over:
            found.append((board, minimax(board)))
    return found


ENDGAMES = [
    (USUAL, 11),
    (Shape(5, 5, 4, GRAVITY), 11),
    (Shape(3, 8, 4, GRAVITY), 9),
    (Shape(7, 4, 4, GRAVITY), 12),
    (Shape(4, 4, 3, GRAVITY), 11),
    (Shape(8, 9, 5, GRAVITY), 9),
    (Shape(4, 4, 3, MISERE), 7),
    (Shape(4, 5, 4, MISERE), 6),
    (NINE_BOARDS, 8),
]


@pytest.mark.parametrize(("shape", "cells_left"), ENDGAMES, ids=name)
def test_an_endgame_gets_its_true_outcome_and_length_and_a_best_move(shape, cells_left):
    for board, scores in endgames(shape, cells_left):
        best, found = max(scores.values()), engine.search_nodes(board, 10**6)
        outcome = Outcome.WIN if best > 0 else Outcome.LOSS if best < 0 else Outcome.DRAW
        assert (found.outcome, found.plies) == (outcome, WON - abs(best) if best else None)
        assert scores[found.cell] == best


@pytest.mark.parametrize(("shape", "cells_left"), ENDGAMES, ids=name)
def test_the_move_that_is_played_wins_soonest_or_holds_the_draw_or_loses_slowly(shape, cells_left):
    for board, scores in endgames(shape, cells_left):
        best = max(scores.values())
        played = scores[engine.best_move(board, 5000, random.Random(0))]
        assert played == best if best >= 0 else played >= best - 2


@pytest.mark.parametrize(("shape", "cells_left"), ENDGAMES, ids=name)
def test_a_search_that_is_cut_short_claims_nothing_false(shape, cells_left):
    for board, scores in endgames(shape, cells_left):
        best = max(scores.values())
        for nodes in (1, 100, 300):
            found = engine.search_nodes(board, nodes)
            if found.outcome is Outcome.DRAW:
                assert scores[found.cell] == best == 0
            elif found.outcome:
                score = scores[found.cell] if found.outcome is Outcome.WIN else -best
                assert found.plies - (WON - score) in range(0, shape.size, 2)


@pytest.mark.parametrize("player", SEARCHERS)
@pytest.mark.parametrize(("shape", "cells_left"), ENDGAMES, ids=name)
def test_every_searcher_takes_a_win_in_one_and_avoids_a_loss_at_once(player, shape, cells_left):
    at_once = 1 - WON if shape.variant is MISERE else 2 - WON
    for board, scores in endgames(shape, cells_left):
        best, played = max(scores.values()), scores[player(board, 50, random.Random(0))]
        assert played == best or (best != WON - 1 and played > at_once)


@pytest.mark.parametrize("player", SEARCHERS)
@pytest.mark.parametrize(
    "shape", [Shape(20, 20, 6, GRAVITY), Shape(20, 20, 6, MISERE), NINE_BOARDS], ids=name
)
def test_the_largest_boards_are_played_and_not_always_alike(player, shape):
    def opening(seed):
        board, rng = Board.empty(shape), random.Random(seed)
        for _ in range(4):
            board = board.play(player(board, 20, rng))
        return board.moves

    assert len({opening(seed) for seed in range(4)}) > 1


@pytest.mark.parametrize("shape", [USUAL, Shape(7, 7, 3, MISERE), NINE_BOARDS], ids=name)
def test_the_same_nodes_give_the_same_answer_whatever_was_searched_before(shape):
    board = Board.empty(shape)
    first = engine.search_nodes(board, 20_000)
    for other in (Shape(9, 9, 5), Shape(5, 5, 3, MISERE), Shape(7, 7, 4, GRAVITY), NINE_BOARDS):
        engine.search_nodes(Board.after(other, Board.empty(other).legal[:1]), 2000)
    assert engine.search_nodes(board, 20_000) == first
    assert first.outcome is None


def test_gravity_opens_in_the_middle_column():
    assert {engine.search_nodes(Board.empty(USUAL), 10**6, seed).cell for seed in range(5)} == {38}


def test_a_move_that_is_known_to_lose_is_passed_over_however_good_it_looks():
    rng = random.Random(0)
    with engine.borrowed() as searches:
        searches.forced_move(Board.empty(USUAL), rng)
        allowance = Allowance(searches.searcher.meter, math.inf, 10_000)
        assert searches.variants.think(allowance, rng, avoided=range(36, 42)).cell == 35
