"""A board of gravity, misère or ultimate, set up for the compiled search to be asked about."""

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from services.ai_worker.search.budget import OutOfTime
from services.ai_worker.search.compiling import Record, blank
from services.ai_worker.search.state import WIN
from services.ai_worker.search.variants.alphabeta import negamax
from services.ai_worker.search.variants.rules import LAY_OUT, glance, list_moves, toggle
from services.ai_worker.search.variants.state import CELL_MASK, GAME
from shared.tictactoe.rules import Board, Shape

T = TypeVar("T")


class Position:
    """`search` is the large-board search's record, whose meter and table are used here too."""

    def __init__(self, search: Record) -> None:
        self.search, self._game = search, blank(GAME)
        self._shape: Shape | None = None
        self._moves: tuple[int, ...] = ()

    @property
    def has_solver(self) -> bool:
        return bool(self._game["grid"]["height"])

    def set_up(self, board: Board) -> None:
        if board.shape != self._shape:
            self._lay_out(board.shape)
        for cell in (*reversed(self._moves), *board.moves):
            toggle(self._game, cell)
        self._moves = board.moves
        self._game["menus"]["killer"] = 0

    def score_after(self, path: Sequence[int], depth: int, alpha: int, beta: int) -> int:
        """The score of whoever is to move after `path`, in which no move may complete a line."""
        score = self._after(path, negamax, self.search, self._game, len(path), depth, alpha, beta)
        if self.search["meter"]["spent"]:
            raise OutOfTime
        return score

    def glance(self, path: Sequence[int]) -> int:
        """The worth of the position after `path` to whoever moved last, with no search."""
        return -self._after(path, glance, self._game)

    def moves(self, path: Sequence[int]) -> list[int]:
        menu = self._game["menus"][0]
        self._after(path, glance, self._game)
        self._after(path, list_moves, self._game, menu)
        return [move & CELL_MASK for move in menu["moves"][: menu["count"]].tolist()]

    def sensible_moves(self, path: Sequence[int]) -> dict[int, int]:
        """Those that allow no win in one, each with its worth at a glance."""
        glances = {cell: self.glance([*path, cell]) for cell in self.moves(path)}
        return {cell: worth for cell, worth in glances.items() if worth > 1 - WIN}

    def _after(self, path: Sequence[int], function: Callable[..., T], *arguments: Any) -> T:
        for cell in path:
            toggle(self._game, cell)
        result = function(*arguments)
        for cell in reversed(path):
            toggle(self._game, cell)
        return result

    def _lay_out(self, shape: Shape) -> None:
        game = self._game
        game["size"], game["columns"] = shape.size, shape.columns
        game["count"] = game["taken"] = game["grid"]["height"] = 0
        lots = random.Random(f"{shape} {shape.variant.name}")
        game["key"], game["salt"] = lots.getrandbits(63), lots.getrandbits(63)
        LAY_OUT[shape.variant](game, shape)
        self._shape, self._moves = shape, ()
