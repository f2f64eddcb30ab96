"""A search that failed to stop would run for its whole budget, an hour, and time the test out."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from services.ai_worker.search import engine
from shared.tictactoe.rules import Board, Shape

HOUR_MS = 3_600_000
OPEN_GAME = Board.after(Shape(20, 20, 6), [189, 190])
HARD_TO_SOLVE = Board.empty(Shape(7, 8, 5))


@pytest.mark.parametrize("board", [OPEN_GAME, HARD_TO_SOLVE], ids=["large", "small"])
class TestASearchStopsWithALegalMove:
    @pytest.mark.parametrize("think_ms", [0, 50])
    def test_when_its_time_is_up(self, board, think_ms):
        assert engine.best_move(board, think_ms, random.Random(0)) in board.free

    def test_when_it_is_abandoned(self, board):
        answers = iter([False, True])
        assert engine.best_move(board, HOUR_MS, random.Random(0), answers.__next__) in board.free
        assert not list(answers)


def test_an_abandoned_search_does_not_cut_the_next_one_short():
    engine.best_move(OPEN_GAME, HOUR_MS, random.Random(0), lambda: True)
    assert engine.search_nodes(OPEN_GAME, 20_000).nodes >= 20_000


def test_a_stuck_question_about_abandonment_does_not_delay_the_move():
    answered = threading.Event()
    try:
        assert engine.best_move(OPEN_GAME, 120, random.Random(0), answered.wait) in OPEN_GAME.free
    finally:
        answered.set()


def test_a_failed_question_about_abandonment_ends_the_search_with_its_error():
    def unreachable():
        raise ConnectionError("the store is away")

    with pytest.raises(ConnectionError, match="away"):
        engine.appraise(OPEN_GAME, HOUR_MS, unreachable)


def test_a_forced_block_is_played_without_thinking():
    board = Board.after(Shape(15, 15, 5), [0, 112, 1, 113, 2, 200, 3])
    assert engine.best_move(board, HOUR_MS, random.Random(0)) == 4


def test_searches_in_several_threads_do_not_disturb_each_other():
    def search(seed):
        return engine.search_nodes(OPEN_GAME, 30_000, seed)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(search, range(6))) == [search(seed) for seed in range(6)]
