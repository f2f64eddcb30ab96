"""Perfect play, from the solver's yes-or-no answers: quickest win, else draw, else slowest loss."""

import random
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from services.ai_worker.search.appraisal import Appraisal, Outcome
from services.ai_worker.search.budget import OutOfTime
from services.ai_worker.search.compiling import Record
from services.ai_worker.search.solver import ATTACKER, DEFENDER, attacker_wins
from shared.tictactoe.rules import Board, Line, Shape, Side, windows
from shared.tictactoe.variants import EXACT

# Wins this short are looked for first, as a limit on the moves makes a question much cheaper.
SHORT = 6


class Need(NamedTuple):
    """The cells that a side lacks in a window, and those that it must leave alone, as bits."""

    cells: int
    flanks: int


def open_windows(board: Board, side: Side) -> list[tuple[Line, Line]]:
    """Each window in which `side` could still win, with its flanks."""
    cells, other = board.cells, side.other
    barred = {cell for cell in board.moves if cells[cell] is other}
    unbarred = filter(barred.isdisjoint, windows(board.shape))
    if board.shape.variant != EXACT:
        return [(window, ()) for window in unbarred]
    flanked = ((window, _flanks(board.shape, window)) for window in unbarred)
    return [each for each in flanked if all(cells[cell] is not side for cell in each[1])]


def _flanks(shape: Shape, window: Line) -> Line:
    """The cells just beyond a window's ends, where the board has any."""
    (top, left), (row, column) = (divmod(cell, shape.columns) for cell in window[:2])
    down, right = row - top, column - left
    ends = (shape.ray(window[0], -down, -right), shape.ray(window[-1], down, right))
    return tuple(cell for ray in ends for cell in islice(ray, 1))


class Endgame:
    """A position as the solver takes it. Its methods raise OutOfTime when the meter runs out."""

    def __init__(self, solver: Record, meter: Record, board: Board) -> None:
        self._solver, self._meter = solver, meter
        self._free = board.free
        sides = [open_windows(board, board.turn), open_windows(board, board.turn.other)]
        useful = {cell for side in sides for window, _ in side for cell in window}
        exact = board.shape.variant == EXACT
        self.live = [cell for cell in self._free if exact or cell in useful]
        self._bits = {cell: 1 << index for index, cell in enumerate(self.live)}
        self._playable = self._as_bits(self._free) if exact else 0
        self._own, self._other = (
            [Need(*map(self._as_bits, each)) for each in side] for side in sides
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

    def _as_bits(self, cells: Iterable[int]) -> int:
        return sum(self._bits.get(cell, 0) for cell in cells)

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
        return sum(0.5 ** need.bit_count() for need, _ in self._own + self._other if need & bit)

    def _wins(self, moves: int) -> bool:
        return self._ask(self._own, self._other, ATTACKER, moves)

    def _loses(self, moves: int) -> bool:
        return self._ask(self._other, self._own, DEFENDER, moves)

    def _wins_after(self, cell: int, moves: int) -> bool:
        own, other = self._after(cell)
        return any(not need.cells for need in own) or self._ask(own, other, DEFENDER, moves, cell)

    def _loses_after(self, cell: int, moves: int) -> bool:
        own, other = self._after(cell)
        return self._ask(other, own, ATTACKER, moves, cell)

    def _after(self, cell: int) -> tuple[list[Need], list[Need]]:
        bit = self._bits.get(cell, 0)
        own = [Need(cells & ~bit, flanks) for cells, flanks in self._own if not flanks & bit]
        other = [Need(cells, flanks & ~bit) for cells, flanks in self._other if not cells & bit]
        return own, other

    def _ask(
        self, attacker: list[Need], defender: list[Need], mover: int, moves: int, *taken: int
    ) -> bool:
        root = self._solver["stages"][0]
        root["free"] = self._playable & ~self._as_bits(taken)
        for side, listed in enumerate((attacker, defender)):
            needs = {need for need in listed if need.cells.bit_count() <= moves}
            root["counts"][side] = len(needs)
            root["needs"][side, : len(needs)] = [need.cells for need in needs]
            root["flanks"][side, : len(needs)] = [need.flanks for need in needs]
        answer = attacker_wins(self._solver, self._meter, 0, mover, moves)
        if self._meter["spent"]:
            raise OutOfTime
        return answer
