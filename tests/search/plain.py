"""Slow, obvious versions of what the search does, and positions to compare them on."""

import random
from functools import cache

from shared.rules.tictactoe import Board, windows


def winning_cells(board, side):
    return [cell for cell in board.free if board.line_through(cell, side)]


def scattered(shape, marks, seed):
    """A seeded position in which nobody has won. Cells that would end the game are passed over."""
    board = Board.empty(shape)
    for cell in random.Random(seed).sample(range(shape.size), shape.size):
        if len(board.moves) < marks and not board.play(cell).over:
            board = board.play(cell)
    return board


def calm(shape, marks, seed):
    """The same, with no winning cell for either side, so that there is something to think about."""
    board = Board.empty(shape)
    for cell in random.Random(seed).sample(range(shape.size), shape.size):
        if len(board.moves) == marks:
            break
        if not winning_cells(board.play(cell), board.turn):
            board = board.play(cell)
    return board


def move_values(board):
    """Plain minimax. For each free cell: 100 less the plies to a win, the reverse for a loss."""
    lines = [sum(1 << cell for cell in window) for window in windows(board.shape)]
    through = {cell: [line for line in lines if line >> cell & 1] for cell in board.free}

    def after(own, other, cell):
        own |= 1 << cell
        if any(own & line == line for line in through[cell]):
            return 99
        reply = best(other, own)
        return -reply + (reply > 0) - (reply < 0)

    @cache
    def best(own, other):
        free = [cell for cell in through if not (own | other) >> cell & 1]
        return max((after(own, other, cell) for cell in free), default=0)

    own, other = (
        sum(1 << cell for cell in board.moves if board.cells[cell] is side)
        for side in (board.turn, board.turn.other)
    )
    return {cell: after(own, other, cell) for cell in through}
