"""The cells that rules speak of: centre, corners, threats and forks, on a board of any shape."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from shared.tictactoe.rules import FREE, Board, Shape, Side, windows


def free_among(board: Board, cells: Iterable[int]) -> set[int]:
    return {cell for cell in cells if board.cells[cell] is None}


def centre(shape: Shape) -> set[int]:
    """The middle cell, or the two or four that share the middle."""
    rows = {(shape.rows - 1) // 2, shape.rows // 2}
    columns = {(shape.columns - 1) // 2, shape.columns // 2}
    return {row * shape.columns + column for row, column in product(rows, columns)}


def neighbours(shape: Shape, cells: Iterable[int], steps: Iterable[int] = (-1, 0, 1)) -> set[int]:
    """The cells reached from any of `cells` by one of `steps` down and one of them across."""
    offsets = list(product(steps, repeat=2))
    return {
        (row + down) * shape.columns + column + right
        for row, column in (divmod(cell, shape.columns) for cell in cells)
        for down, right in offsets
        if 0 <= row + down < shape.rows and 0 <= column + right < shape.columns
    }


def inner_corners(shape: Shape) -> set[int]:
    """The cells diagonally beside the centre: on 3×3, the corners of the board."""
    return neighbours(shape, centre(shape), steps=(-1, 1))


def gaps(board: Board, side: Side, missing: int) -> Iterator[list[int]]:
    """The free cells of each line that `side` would complete with `missing` more marks."""
    cells, held = board.cells, board.shape.in_a_row - missing
    for window, span in _spans(board.shape):
        marks = cells[span]
        if marks.count(side) == held and marks.count(None) == missing:
            yield [cell for cell in window if cells[cell] is None]


@lru_cache(maxsize=64)
def _spans(shape: Shape) -> list[tuple[tuple[int, ...], slice]]:
    """A straight run's cells are evenly spaced, so one slice reads them all."""
    return [(run, slice(run[0], run[-1] + 1, run[1] - run[0])) for run in windows(shape)]


def completing_cells(board: Board, side: Side) -> set[int]:
    """The cells, legal now, on which `side` would make a line that ends the game."""
    cells = {cell for (cell,) in gaps(board, side, missing=1)}
    if board.shape.variant == FREE or not cells:
        return cells
    return {cell for cell in cells.intersection(board.legal) if board.line_through(cell, side)}


def winning_cells(board: Board, side: Side) -> set[int]:
    return completing_cells(board, side) if board.shape.variant.winner(side) is side else set()


def forking_cells(board: Board, side: Side) -> set[int]:
    """The cells after which `side` would have two or more different winning cells."""
    already = winning_cells(board, side)
    opened = defaultdict(set)
    for one, other in gaps(board, side, missing=2):
        opened[one].add(other)
        opened[other].add(one)
    candidates = board.free if already else list(opened)
    return {cell for cell in candidates if len((already | opened[cell]) - {cell}) >= 2}
