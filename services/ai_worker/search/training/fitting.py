"""Fitting the weights to lessons: logistic regression for positions, softmax for moves."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from services.ai_worker.search.patterns import (
    MAKES_FOUR,
    MAKES_OPEN_FOUR,
    PATTERNS,
    THREATS,
    code_patterns,
    code_threats,
)
from services.ai_worker.search.searcher import Searcher
from services.ai_worker.search.state import NEAR
from services.ai_worker.search.training.selfplay import Game
from services.ai_worker.search.weights import POINTS, Weights
from shared.tictactoe.rules import Board, Shape

Array: TypeAlias = NDArray[Any]
PAIRS = PATTERNS * PATTERNS
RIVALS = 40  # The best move is weighed against this many that looked best.


class Lessons:
    """What the games teach, as arrays with a row for each position."""

    def __init__(self, shape: Shape, games: Iterable[Game], searcher: Searcher) -> None:
        rows = [row for game in games for row in _rows(shape, game, searcher)]
        self.codes, self.last, self.rivals, self.worth, self.quiet = map(
            np.array, zip(*rows, strict=True)
        )
        self.columns = shape.columns
        searcher.set_up(Board.empty(shape))
        self.empty = searcher.root["codes"][: shape.size, 0].copy()


def _rows(
    shape: Shape, game: Game, searcher: Searcher
) -> Iterable[tuple[Array, Array, Array, float, bool]]:
    lessons = {made: (cell, worth) for made, cell, worth in game.lessons()}
    searcher.set_up(Board.empty(shape))
    for made, played in enumerate(game.moves):
        if made in lessons and searcher.meanings(made % 2)["threat"].max() < MAKES_OPEN_FOUR:
            cell, worth = lessons[made]
            codes = searcher.root["codes"][: shape.size, [made % 2, 1 - made % 2]].T
            promises = searcher.promises()
            promises[cell] = np.inf
            rivals = np.argsort(-promises)[:RIVALS].astype(np.int16)
            yield codes, searcher.root["last"].copy(), rivals, worth, not searcher.wins_by_fours()
        searcher.advance(played)


def _pairs() -> Array:
    """For each code, where its six pairs of patterns lie in a flattened table."""
    columns = combinations(code_patterns().T, 2)
    return np.stack([strong * PATTERNS + weak for weak, strong in columns], axis=1)


def fit_positions(lessons: Lessons) -> Weights:
    codes, won = lessons.codes[lessons.quiet], (lessons.worth[lessons.quiet] + 1) / 2
    pairs, threats = _pairs(), code_threats()
    features = np.zeros((len(codes), 2 * PAIRS + THREATS**2), np.float32)
    baseline = np.bincount(pairs[lessons.empty].ravel(), minlength=PAIRS)
    for row, (own, other) in zip(features, codes, strict=True):
        row[:PAIRS] = np.bincount(pairs[own].ravel(), minlength=PAIRS) - baseline
        row[PAIRS : 2 * PAIRS] = baseline - np.bincount(pairs[other].ravel(), minlength=PAIRS)
        row[2 * PAIRS + THREATS * threats[own].max() + threats[other].max()] = 1
    features[:, [0, PAIRS]] = 0  # A dead cell is worth nothing.
    used = np.count_nonzero(features, axis=0) > 0
    features = features[:, used]
    caution = np.where(np.arange(len(used)) < 2 * PAIRS, 300.0, 10.0)[used]
    fitted = np.zeros(used.sum())
    for _ in range(7):  # Newton's method
        chance = 1 / (1 + np.exp(-features @ fitted.astype(np.float32)))
        curvature = features.T @ (features * (chance * (1 - chance))[:, None]) + np.diag(caution)
        slope = features.T @ (chance - won).astype(np.float32) + caution * fitted
        fitted -= np.linalg.solve(curvature, slope)
    flat = np.zeros(len(used))
    flat[used] = fitted * POINTS
    mover, waiter, initiative = np.split(flat, [PAIRS, 2 * PAIRS])
    return {
        "mover": mover.reshape(PATTERNS, PATTERNS),
        "waiter": waiter.reshape(PATTERNS, PATTERNS),
        "initiative": initiative.reshape(THREATS, THREATS),
    }


def fit_moves(lessons: Lessons) -> Weights:
    useful = lessons.worth > -1  # In a lost position the best move only drags things out.
    rivals = lessons.rivals[useful].astype(np.intp)
    codes = np.take_along_axis(lessons.codes[useful], rivals[:, None, :], axis=2)
    own, other = codes[:, 0].astype(np.intp), codes[:, 1].astype(np.intp)
    rows, columns = np.divmod(rivals, lessons.columns)
    distances = []
    for last in lessons.last[useful].T:
        row, column = np.divmod(last[:, None], lessons.columns)
        down, across = np.minimum(abs(rows - row), NEAR), np.minimum(abs(columns - column), NEAR)
        distances.append(np.maximum(down, across) * (NEAR + 1) + np.minimum(down, across))
    pairs, squares = _pairs(), (NEAR + 1) ** 2
    # Under an open three the search lists only fours and blocks, so only those compete.
    threats = code_threats()
    pressed = (threats[other] == MAKES_OPEN_FOUR).any(axis=1, keepdims=True)
    barred = pressed & (threats[own] < MAKES_FOUR) & (threats[other] < MAKES_FOUR)
    barred[:, 0] = False
    handicap = np.where(barred, -30.0, 0.0)
    cuts = [PAIRS, 2 * PAIRS, 2 * PAIRS + squares]

    def slope(flat: Array) -> Array:
        attack, defence, *nearness = np.split(flat, cuts)
        points = attack[pairs].sum(axis=1)[own] + defence[pairs].sum(axis=1)[other] + handicap
        odds = np.exp(points + nearness[0][distances[0]] + nearness[1][distances[1]])
        error = odds / odds.sum(axis=1, keepdims=True)
        error[:, 0] -= 1
        by_code = [np.bincount(side.ravel(), error.ravel(), len(pairs)) for side in (own, other)]
        parts = [np.bincount(pairs.ravel(), np.repeat(sums, 6), PAIRS) for sums in by_code]
        parts += [np.bincount(apart.ravel(), error.ravel(), squares) for apart in distances]
        return np.asarray(np.concatenate(parts) + 2 * flat)

    flat = _descend(slope, np.zeros(2 * PAIRS + 2 * squares)) * POINTS
    attack, defence, *nearness = np.split(flat, cuts)
    halves = np.reshape(nearness, (2, NEAR + 1, NEAR + 1))
    return {
        "attack": attack.reshape(PATTERNS, PATTERNS),
        "defence": defence.reshape(PATTERNS, PATTERNS),
        "nearness": halves + np.tril(halves, -1).transpose(0, 2, 1),
    }


def _descend(slope: Callable[[Array], Array], point: Array, steps: int = 150) -> Array:
    """Gradient descent with momentum, each weight at its own pace (Adam)."""
    drift, spread = np.zeros_like(point), np.zeros_like(point)
    for step in range(1, steps + 1):
        gradient = slope(point)
        drift += 0.1 * (gradient - drift)
        spread += (gradient**2 - spread) / min(step, 30)
        point = point - 0.06 * (1 - step / steps) * drift / (np.sqrt(spread) + 1e-9)
    return point
