"""Perfect play, from the solver's yes-or-no answers: quickest win, else draw, else slowest loss."""

import random
from collections.abc import Callable, Iterable
from contextlib import suppress

from services.ai_worker.search.appraisal import Appraisal, Outcome
from services.ai_worker.search.budget import OutOfTime
from services.ai_worker.search.compiling import Record
from services.ai_worker.search.solver import ATTACKER, DEFENDER, attacker_wins
from shared.tictactoe.rules import Board, Side, windows

# Wins this short are looked for first, as a limit on the moves makes a question much cheaper.
SHORT = 6


def needs_of(board: Board, side: Side) -> list[list[int]]:
    """The free cells of each window that `side` could still fill."""
    cells, other = board.cells, side.other
    barred = {cell for cell in board.moves if cells[cell] is other}
    return [
        [cell for cell in window if cells[cell] is None]
        for window in windows(board.shape)
        if barred.isdisjoint(window)
    ]


class Endgame:
    """A position as the solver takes it. Its methods raise OutOfTime when the meter runs out."""

    def __init__(self, solver: Record, meter: Record, board: Board) -> None:
        self._solver, self._meter = solver, meter
        self._free = board.free
        needs = [needs_of(board, board.turn), needs_of(board, board.turn.other)]
        self.live = sorted({cell for side in needs for need in side for cell in need})
        self._bits = {cell: 1 << index for index, cell in enumerate(self.live)}
        self._own, self._other = (
            [sum(self._bits[cell] for cell in need) for need in side] for side in needs
        )

    def solve(self, rng: random.Random) -> Appraisal:
        """The position's value, and one of the moves that keep it, at random."""
        longest = (len(self.live) + 1) // 2
        plies = self._length(range(1, min(SHORT, longest) + 1))
        if plies is None and (self._wins(longest) or self._loses(longest)):
            plies = self._length(range(SHORT + 1, longest + 1))
        if plies is None:
            cell = self._choose(lambda cell: not self._loses_after(cell, longest), rng)
            return Appraisal(cell, 0.0, Outcome.DRAW)
        if plies % 2:
            cell = self._choose(lambda cell: self._wins_after(cell, plies // 2), rng)
        else:
            cell = self._choose(lambda cell: not self._loses_after(cell, plies // 2 - 1), rng)
        return Appraisal.decided(cell, plies)

    def _length(self, limits: Iterable[int]) -> int | None:
        for moves in limits:
            if self._wins(moves):
                return 2 * moves - 1
            if self._loses(moves):
                return 2 * moves
        return None

    def _choose(self, keeps_value: Callable[[int], bool], rng: random.Random) -> int:
        """Make sure of one good move, which the solver has met already, before trying others."""
        by_weight = sorted(self._free, key=self._weight, reverse=True)
        choice = next(filter(keeps_value, by_weight))
        with suppress(OutOfTime):
            choice = next(filter(keeps_value, rng.sample(self._free, len(self._free))))
        return choice

    def _weight(self, cell: int) -> float:
        bit = self._bits.get(cell, 0)
        return sum(0.5 ** need.bit_count() for need in self._own + self._other if need & bit)

    def _wins(self, moves: int) -> bool:
        return self._ask(self._own, self._other, ATTACKER, moves)

    def _loses(self, moves: int) -> bool:
        return self._ask(self._other, self._own, DEFENDER, moves)

    def _wins_after(self, cell: int, moves: int) -> bool:
        own, other = self._after(cell)
        return 0 in own or self._ask(own, other, DEFENDER, moves)

    def _loses_after(self, cell: int, moves: int) -> bool:
        own, other = self._after(cell)
        return self._ask(other, own, ATTACKER, moves)

    def _after(self, cell: int) -> tuple[list[int], list[int]]:
        bit = self._bits.get(cell, 0)
        return [need & ~bit for need in self._own], [need for need in self._other if not need & bit]

    def _ask(self, attacker: list[int], defender: list[int], mover: int, moves: int) -> bool:
        root = self._solver["stages"][0]
        for side, listed in enumerate((attacker, defender)):
            needs = {need for need in listed if need.bit_count() <= moves}
            root["counts"][side] = len(needs)
            root["needs"][side, : len(needs)] = list(needs)
        answer = attacker_wins(self._solver, self._meter, 0, mover, moves)
        if self._meter["spent"]:
            raise OutOfTime
        return answer
