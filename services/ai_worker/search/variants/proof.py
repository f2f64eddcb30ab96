"""Perfect play, from questions of one kind: does this move reach this score?

First comes the outcome, and a move that keeps it. Whatever time is given after that goes to a
quicker win, or to the move that leaves the other side the most ways to go wrong.
"""

import random
from collections.abc import Sequence
from contextlib import suppress

from services.ai_worker.search.appraisal import Appraisal, Outcome
from services.ai_worker.search.budget import OutOfTime
from services.ai_worker.search.state import WIN
from services.ai_worker.search.variants.alphabeta import TO_THE_END
from services.ai_worker.search.variants.position import Position

# Games that end within so many plies are looked for first, as a limit makes a question cheaper.
SHORT = (6, 12)
CANDIDATES = 9  # for setting a trap
SOONER = 2  # A trap may lose this many plies sooner than the slowest loss.


def proven(cell: int, score: int) -> Appraisal:
    if score > 0:
        return Appraisal(cell, 1.0, Outcome.WIN, WIN - score)
    return Appraisal(cell, -1.0, Outcome.LOSS, WIN + score)


class Proof:
    """Bounds on the score of each of `cells`, which are given best first."""

    def __init__(self, position: Position, cells: Sequence[int]) -> None:
        self._position = position
        self._lower = dict.fromkeys(cells, -WIN)
        self._upper = dict.fromkeys(cells, WIN)
        self._choice: int | None = None

    def settle(self) -> None:
        """Find out whether the game is won, drawn or lost, or raise OutOfTime."""
        for plies in SHORT:
            if self._any_reaches(WIN - plies) or not self._any_reaches(plies + 1 - WIN):
                return
        if not self._any_reaches(1):
            self._any_reaches(0)

    def refine(self, rng: random.Random, set_trap: bool) -> None:
        """Find the exact score, and choose among the moves that have it, while time lasts."""
        with suppress(OutOfTime):
            while (lower := max(self._lower.values())) < self._ceiling:
                self._any_reaches((lower + self._ceiling + 1) // 2)
            cells = rng.sample(list(self._lower), len(self._lower))
            if set_trap and 2 - WIN < lower <= 0:
                self._set_trap(lower, rng)
            else:
                self._choice = next(cell for cell in cells if self._reaches(cell, lower))

    def losing_cells(self) -> list[int]:
        return [cell for cell, upper in self._upper.items() if upper < 0]

    def appraisal(self) -> Appraisal:
        cell = self._choice
        if cell is None:
            cell = max(self._lower, key=lambda cell: (self._lower[cell], self._upper[cell]))
        if self._lower[cell] == 0:
            return Appraisal(cell, 0.0, Outcome.DRAW)
        return proven(cell, self._lower[cell] if self._ceiling > 0 else self._ceiling)

    @property
    def _ceiling(self) -> int:
        return max(self._upper.values())

    def _set_trap(self, score: int, rng: random.Random) -> None:
        floor, hope = (score - SOONER, 0) if score else (0, 1)
        best = -1.0
        for cell in list(self._lower)[:CANDIDATES]:
            if self._reaches(cell, floor):
                merit = self._blunders(cell, hope) + 0.1 * self._reaches(cell, score)
                merit += 0.1 * rng.random()
                if merit > best:
                    best, self._choice = merit, cell

    def _blunders(self, cell: int, hope: int) -> float:
        """The share of the sensible replies to `cell` that let the mover reach `hope`."""
        ask, replies = self._position.score_after, self._position.glances([cell])
        scores = [ask([cell, reply], TO_THE_END, hope - 1, hope) for reply in replies]
        return sum(score >= hope for score in scores) / max(len(scores), 1)

    def _any_reaches(self, goal: int) -> bool:
        likeliest = sorted(self._lower, key=self._lower.__getitem__, reverse=True)
        return any(self._reaches(cell, goal) for cell in likeliest)

    def _reaches(self, cell: int, goal: int) -> bool:
        if self._lower[cell] < goal <= self._upper[cell]:
            score = -self._position.score_after([cell], TO_THE_END, -goal, 1 - goal)
            (self._lower if score >= goal else self._upper)[cell] = score
        return self._lower[cell] >= goal
