"""What winning, blocking, forking, the centre and caution mean in each variant."""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import chain

from services.ai_worker.opponents import places
from shared.tictactoe.rules import CLASSIC, Board, Side, Variant
from shared.tictactoe.variants import (
    GRAVITY,
    MISERE,
    SMALL_BOARDS,
    ULTIMATE,
    VANISHING,
    WHERE,
    Closed,
)

Cells = Collection[int]

# With more cells than this, a move far from every mark is no move at all.
LARGE = 25


class Avoid(frozenset[int]):
    """A rule's way to pass, and keep the rules after it off these cells while there are others."""


class Tactics:
    """Those of the plain game. Another variant overrides what it means otherwise."""

    def win(self, board: Board) -> Cells:
        return places.winning_cells(board, board.turn)

    def block(self, board: Board) -> Cells:
        return places.winning_cells(board, board.turn.other)

    def fork(self, board: Board) -> Cells:
        return places.forking_cells(board, board.turn)

    def center(self, board: Board) -> Cells:
        return places.free_among(board, places.centre(board.shape))

    def first_move(self, board: Board) -> Cells:
        return self.center(board) or places.free_among(board, places.inner_corners(board.shape))

    def caution(self, board: Board) -> Cells:
        """Heads off a fork. On 3×3 forks come from the corners; elsewhere, from any cell."""
        other = board.turn.other
        if not board.shape.is_tiny:
            return places.forking_cells(board, other)
        if any(board.cells[corner] is board.cells[8 - corner] is other for corner in (0, 2)):
            return places.free_among(board, (1, 3, 5, 7))
        return places.forking_cells(board, other) & {0, 2, 6, 8}

    def anywhere(self, board: Board) -> Cells:
        if board.shape.size <= LARGE:
            return board.legal
        near = places.neighbours(board.shape, board.moves or places.centre(board.shape))
        return places.free_among(board, near)


class Misere(Tactics):
    """The danger is in one's own lines, and the aim is to keep safe cells for oneself."""

    def win(self, board: Board) -> Cells:
        theirs = set(board.free) - places.completing_cells(board, board.turn.other)
        safe = set(board.free) - places.completing_cells(board, board.turn)
        return {cell for cell in safe if theirs <= {cell}}

    def block(self, board: Board) -> Avoid:
        return Avoid(places.completing_cells(board, board.turn))

    def fork(self, board: Board) -> Cells:
        """The safe cells, less those that would spoil the most others."""
        spoilt = Counter(chain.from_iterable(places.gaps(board, board.turn, missing=2)))
        safe = set(board.free) - self.block(board)
        most = max((spoilt[cell] for cell in safe), default=0)
        return [cell for cell in safe if spoilt[cell] < most]

    def center(self, board: Board) -> Cells:
        return () if board.moves else super().center(board)

    def first_move(self, board: Board) -> Cells:
        return self.center(board)

    def caution(self, board: Board) -> Cells:
        """Mirrors the last move: it can make no line that the other side has not made first."""
        return [board.shape.size - 1 - cell for cell in board.moves[-1:]]

    def anywhere(self, board: Board) -> Cells:
        return board.legal


class Vanishing(Tactics):
    """Marks come and go, so forks are found by trying every move."""

    def fork(self, board: Board) -> Cells:
        return [cell for cell in board.legal if self._is_trap(board.play(cell))]

    def caution(self, board: Board) -> Cells:
        afterwards = {cell: board.play(cell) for cell in board.legal}
        return Avoid(cell for cell, then in afterwards.items() if self.win(then) or self.fork(then))

    def _is_trap(self, board: Board) -> bool:
        """Whether every move from here lets the other side win."""
        return not board.over and all(self.win(board.play(cell)) for cell in board.legal)


class Gravity(Tactics):
    def center(self, board: Board) -> Cells:
        """The lower half of the middle column, or of the two."""
        columns = board.shape.columns
        middle = {cell % columns for cell in places.centre(board.shape)}
        lower = range(board.shape.rows // 2 * columns, board.shape.size)
        return [cell for cell in board.legal if cell in lower and cell % columns in middle]

    def first_move(self, board: Board) -> Cells:
        return self.center(board)

    def caution(self, board: Board) -> Cells:
        """Never plays under a cell that would win for the other side."""
        other = board.turn.other
        under = {cell + board.shape.columns for (cell,) in places.gaps(board, other, missing=1)}
        return places.forking_cells(board, other).intersection(board.legal) - under or Avoid(under)

    def anywhere(self, board: Board) -> Cells:
        return board.legal


class Ultimate(Tactics):
    """Each small board is played as a plain game, with an eye on where a move sends the other."""

    def win(self, board: Board) -> Cells:
        taking = self._within(board, places.winning_cells, board.turn)
        winning = {cell for cell in taking if board.line_through(cell, board.turn)}
        return winning or taking - self._losing(board)

    def block(self, board: Board) -> Cells:
        losing = self._losing(board)
        return self._within(board, places.winning_cells, board.turn.other) - losing or Avoid(losing)

    def fork(self, board: Board) -> Cells:
        """Or else any threat, if it gives nothing away and no small board is in danger."""
        if self._within(board, places.winning_cells, board.turn.other):
            return ()
        gifts = self.caution(board)
        forks = self._within(board, places.forking_cells, board.turn) - gifts
        return forks or self._within(board, _threatening_cells, board.turn) - gifts

    def center(self, board: Board) -> Cells:
        return () if board.moves else super().center(board)

    def first_move(self, board: Board) -> Cells:
        return self.center(board)

    def caution(self, board: Board) -> Avoid:
        """Sends the other side to no board that it can take, and gives it no free choice."""
        closed, other = ULTIMATE.small_boards(board.cells), board.turn.other
        gifts = {n for n in range(9) if closed[n] or places.winning_cells(_small(board, n), other)}
        return Avoid(cell for cell in board.free if WHERE[cell][1] in gifts)

    def anywhere(self, board: Board) -> Cells:
        return board.legal

    def _within(self, board: Board, find: Callable[[Board, Side], Cells], side: Side) -> set[int]:
        """What `find` gives on each small board that is live."""
        live = {WHERE[cell][0] for cell in board.legal}
        return {SMALL_BOARDS[n][place] for n in live for place in find(_small(board, n), side)}

    def _losing(self, board: Board) -> set[int]:
        """The cells after which the other side can win the game."""
        other = board.turn.other
        if ULTIMATE.small_boards(board.cells).count(Closed(other)) < 2:
            return set()

        def loses(then: Board) -> bool:
            replies = self._within(then, places.winning_cells, other)
            return any(then.line_through(reply, other) for reply in replies)

        return {cell for cell in board.legal if loses(board.play(cell))}


def _threatening_cells(board: Board, side: Side) -> set[int]:
    return {cell for pair in places.gaps(board, side, missing=2) for cell in pair}


def _small(board: Board, number: int) -> Board:
    return Board(CLASSIC, (), tuple(board.cells[cell] for cell in SMALL_BOARDS[number]), None)


_PLAIN = Tactics()
_OTHERS: dict[Variant, Tactics] = {
    MISERE: Misere(),
    VANISHING: Vanishing(),
    GRAVITY: Gravity(),
    ULTIMATE: Ultimate(),
}


def of(board: Board) -> Tactics:
    return _OTHERS.get(board.shape.variant, _PLAIN)
