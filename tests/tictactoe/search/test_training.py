import random

import pytest

from services.ai_worker.search import engine, weights
from services.ai_worker.search.patterns import OPEN_ONE, WIDE_THREE
from services.ai_worker.search.training.fitting import Lessons, fit_moves, fit_positions
from services.ai_worker.search.training.selfplay import HINDSIGHT, Game, play_game
from shared.tictactoe.rules import Shape


def test_a_few_games_teach_that_an_open_three_is_worth_making_and_having():
    shape, rng = Shape(11, 11, 5), random.Random(0)
    with engine.borrowed() as borrowed:
        borrowed.forget()
        games = [play_game(borrowed, shape, 500, rng) for _ in range(15)]
        lessons = Lessons(shape, games, borrowed.searcher)
    fitted = fit_positions(lessons) | fit_moves(lessons)
    shipped = weights.learned(5)
    assert {name: fitted[name].shape for name in fitted} == {
        name: shipped[name].shape for name in shipped
    }
    for role in ("mover", "attack"):
        assert fitted[role][WIDE_THREE, OPEN_ONE] > fitted[role][OPEN_ONE, OPEN_ONE]


def test_hindsight_reaches_back_only_through_best_moves():
    game = Game(moves=[7, 8, 9], verdicts={0: (6, 0.25), 1: (8, 0.0), 2: (9, 1.0)})
    worths = {made: worth for made, _, worth in game.lessons()}
    assert worths == pytest.approx({2: 1.0, 1: -HINDSIGHT, 0: 0.25})
