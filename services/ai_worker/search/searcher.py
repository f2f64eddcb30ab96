"""Driving the large-board search: set up a board, then look deeper until the allowance ends."""

import math
import random

import numpy as np

from services.ai_worker.search import weights
from services.ai_worker.search.alphabeta import PLY, negamax
from services.ai_worker.search.appraisal import Appraisal
from services.ai_worker.search.compiling import blank
from services.ai_worker.search.fours import win_by_fours
from services.ai_worker.search.meter import Allowance
from services.ai_worker.search.patterns import MAKES_FIVE, WALL, line_patterns
from services.ai_worker.search.position import advance, start
from services.ai_worker.search.state import NEAR, NO_CELL, POSITION, PROVEN, SEARCH, WIN
from shared.rules.tictactoe import DIRECTIONS, Board, Shape

DEEPEST = 60
SIGHT = 31
LONGEST_RUN = 61  # of fours from the root, in plies
FOURS_SHARE = 0.15
WHIM = 8
ASPIRATION = 60
# Once the result is proven, this many more depths look for a quicker win or a slower loss.
SECOND_LOOKS = 5
TUNE = [60, 90, 250, 120, 8, 4, 2.5, 600, 100, 8, 7, 3, 0.7]


class Searcher:
    """The memory of one search at a time. What it finds out serves its later searches too."""

    def __init__(self, tables: weights.Weights | None = None) -> None:
        self._weights = tables or weights.learned()
        self._search = blank(SEARCH)
        self._shape: Shape | None = None
        self._empty = np.zeros(1, POSITION)
        self._game = self._search.game
        self._game["meanings"][:] = weights.meanings(self._weights)
        self._game["initiative"][:] = self._weights["initiative"]
        self._search.tune[: len(TUNE)] = TUNE
        self.meter = self._search.meter
        self.root = self._search.positions[0]

    def forget(self) -> None:
        self._search.findings.view(np.int64)[:] = 0
        self._search.dead_ends[:] = 0

    def set_up(self, board: Board) -> None:
        if board.shape != self._shape:
            self._lay_out(board.shape)
        self._search.positions[0] = self._empty[0]
        for cell in board.moves:
            advance(self._search, cell)

    def meanings(self, side: int) -> np.ndarray:
        """For each cell, what a mark of `side` there would mean."""
        table: np.ndarray = self._game["meanings"]
        return table[self.root["codes"][: self._game["size"], side]]

    def winning_cells(self, side: int) -> list[int]:
        return [int(cell) for cell in np.flatnonzero(self.meanings(side)["threat"] == MAKES_FIVE)]

    def live_cells(self) -> int:
        return int(self.root["codes"].any(axis=1).sum())

    def promises(self) -> np.ndarray:
        """How good each move looks at a glance, in points; minus infinity if it is of no use."""
        side, size = self.root["side"], self._game["size"]
        last, before = self.root["last"]
        nearness = self._game["nearness"]
        points = self.meanings(side)["attack"] + self.meanings(1 - side)["defence"]
        points = points + nearness[0, last, :size] + nearness[1, before, :size]
        return np.where(self.root["codes"][:size].any(axis=1), points, -np.inf)

    def think(
        self,
        allowance: Allowance,
        rng: random.Random,
        deepest: int = DEEPEST,
        sight: int = SIGHT,
        whim: int = WHIM,
    ) -> Appraisal:
        """Search the position that was set up, in which the mover has no win in one."""
        search, size = self._search, self._game["size"]
        search.whims[:size] = np.frombuffer(rng.randbytes(size), np.uint8) * (whim / 256)
        search.sight = sight
        blocks = self.winning_cells(1 - self.root["side"])
        if len(blocks) > 1:
            return Appraisal.decided(rng.choice(blocks), 2)
        search.best = blocks[0] if blocks else np.argmax(self.promises() + search.whims[:size])
        search.score = 0
        allowance.release(FOURS_SHARE)
        self._try_fours(LONGEST_RUN if sight == SIGHT else sight)
        allowance.release(1)
        self._deepen(deepest)
        cell, score = int(search.best), int(search.score)
        if abs(score) > PROVEN:
            return Appraisal.decided(cell, WIN - abs(score))
        return Appraisal(cell, math.tanh(score / weights.POINTS / 2))

    def _try_fours(self, longest: int) -> None:
        """Find the shortest win by fours, if there is one."""
        search = self._search
        for last in range(3, longest + 1, 2):
            if end := win_by_fours(search, 0, 0, last):
                search.best, search.score = search.moves[0, 0], WIN - end
                return
            if self.meter.spent:
                return

    def _deepen(self, deepest: int) -> None:
        search = self._search
        looks = 0
        for depth in range(1, deepest + 1):
            known = int(search.score)
            looks = looks + 1 if abs(known) > PROVEN else 0
            if looks > SECOND_LOOKS or known >= WIN - 5 or self.meter.spent:
                return
            if known > PROVEN:
                negamax(search, 0, depth * PLY, known, WIN)
                continue
            margin = ASPIRATION if depth > 3 and known > -PROVEN else 2 * WIN
            while not self.meter.spent:
                alpha, beta = max(known - margin, -WIN), min(known + margin, WIN)
                known = negamax(search, 0, depth * PLY, alpha, beta)
                if alpha < known < beta:
                    break
                margin *= 3

    def _lay_out(self, shape: Shape) -> None:
        """Number a shape's lines, and work out its empty board."""
        game, reach = self._game, shape.in_a_row - 1
        game["size"], game["reach"] = shape.size, reach
        patterns = line_patterns(shape.in_a_row)
        game["patterns"][: len(patterns)] = patterns
        self._empty = np.zeros(1, POSITION)
        empty = self._empty[0]
        lines = [
            (direction, [cell, *shape.ray(cell, down, right)])
            for direction, (down, right) in enumerate(DIRECTIONS)
            for cell in range(shape.size)
            if next(shape.ray(cell, -down, -right), None) is None
        ]
        wall = sum(WALL << 2 * place for place in range(reach))
        places = game["places"]
        for number, (direction, cells) in enumerate(lines):
            empty["lines"][number] = wall | wall << 2 * (reach + len(cells))
            places["line"][cells, direction] = number
            places["shift"][cells, direction] = 2 * np.arange(len(cells))
        game["steps"][:] = [down * shape.columns + right for down, right in DIRECTIONS]
        rows, columns = np.divmod(np.arange(shape.size), shape.columns)
        apart = [np.minimum(abs(axis[:, None] - axis), NEAR) for axis in (rows, columns)]
        game["nearness"][:, : shape.size, : shape.size] = self._weights["nearness"][:, *apart]
        start(game, empty)
        empty["worth"] = 0  # Only what the marks change counts, whatever the board's size.
        empty["last"] = NO_CELL
        empty["key"] = random.Random(str(shape)).getrandbits(63)
        self._shape = shape
