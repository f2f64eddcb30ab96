"""Gravity's exact solver, for four in a row on a board that fits in one machine word.

It asks only whether a score can be reached, never plays under the other side's winning cell, and
tries first the moves that make the most threats. Above all, it often knows the answer without
searching: see `follow_up`.
"""

from services.ai_worker.search.compiling import Record, bit_count, inner, lowest_bit, scramble
from services.ai_worker.search.memory import recall, remember
from services.ai_worker.search.meter import tick
from services.ai_worker.search.state import NO_CELL, WIN
from services.ai_worker.search.variants.state import take_greatest
from shared.tictactoe.rules import Shape

BITS = 62


def lay_out(game: Record, shape: Shape) -> None:
    grid, height = game["grid"], shape.rows + 1
    if shape.in_a_row != 4 or height * shape.columns > BITS:
        return
    grid["height"] = height
    grid["bottom"] = sum(1 << column * height for column in range(shape.columns))
    grid["cells"] = grid["bottom"] * (2**shape.rows - 1)
    grid["uppers"] = grid["bottom"] * sum(1 << row for row in range(shape.rows - 1, -1, -2))
    for cell in range(shape.size):
        row, column = divmod(cell, shape.columns)
        place = column * height + shape.rows - 1 - row
        grid["bits"][cell] = 1 << place
        grid["crossings"][place] = game["lines"]["crossings"][cell]


@inner
def winning_cells(marks: int, height: int) -> int:
    """Where one more mark would make four, whether or not the cell is free."""
    cells = marks << 1 & marks << 2 & marks << 3
    for step in (height - 1, height, height + 1):
        behind, ahead = marks << step & marks << 2 * step, marks >> step & marks >> 2 * step
        cells |= behind & (marks << 3 * step | marks >> step)
        cells |= ahead & (marks >> 3 * step | marks << step)
    return cells


@inner
def has_four(marks: int, height: int) -> bool:
    fours = 0
    for step in (1, height - 1, height, height + 1):
        pairs = marks & marks >> step
        fours |= pairs & pairs >> 2 * step
    return fours != 0


@inner
def follow_up(grid: Record, own: int, other: int, dangers: int, ply: int) -> int:
    """The most that the mover can score, with an even number of cells free.

    The other side can answer each mark by playing on top of it or, if that took an upper cell that
    can be played now, by taking another such. It then gets all the other upper cells, and no column
    rises past one that wins for it. If the cells that remain hold no four, the mover cannot win.
    """
    free = grid.cells & ~(own | other)
    claimed = free & grid.uppers & ~((own | other) + grid.bottom)
    stops = claimed & dangers | grid.cells + grid.bottom
    reachable = (stops - grid.bottom) & ~stops  # in each column, the cells below its lowest stop
    if has_four(own | free & reachable & ~claimed, grid.height):
        return WIN
    return ply + bit_count(free) - WIN if has_four(other | claimed, grid.height) else 0


@inner
def solve(search: Record, game: Record, own: int, other: int, ply: int, goal: int) -> int:
    """A bound on the score of a mover with no win in one: from below if it reaches `goal`."""
    grid, filled = game.grid, own | other
    free = grid.cells & ~filled
    if tick(search.meter) or not free:
        return 0
    dangers = winning_cells(other, grid.height) & free
    moves = (filled + grid.bottom) & free
    blocks = moves & dangers
    moves = (blocks if blocks else moves) & ~(dangers >> 1)
    if not moves or blocks & blocks - 1:
        return ply + 2 - WIN
    lower, upper = ply + 4 - WIN, WIN - ply - 3
    if bit_count(free) % 2 == 0:
        upper = min(upper, follow_up(grid, own, other, dangers, ply))
    if lower >= goal or upper < goal:
        return lower if lower >= goal else upper
    if not moves & moves - 1:
        return -solve(search, game, other, own | moves, ply + 1, 1 - goal)

    key = scramble(own + filled) ^ game.salt
    _, lower, upper, _ = recall(search, key, ply)
    if lower >= goal or upper < goal:
        return lower if lower >= goal else upper

    best = -WIN
    for count in range(rank(grid, own, free, moves, ply), 0, -1):
        move = 1 << (take_greatest(grid.moves[ply], count) & 63)
        best = max(best, -solve(search, game, other, own | move, ply + 1, 1 - goal))
        if search.meter.spent:
            return 0
        if best >= goal:
            break
    lower, upper = (best, upper) if best >= goal else (lower, best)
    remember(search, key, ply, 0, lower, upper, NO_CELL)
    return best


@inner
def rank(grid: Record, own: int, free: int, moves: int, ply: int) -> int:
    """List the moves, each as its promise and its place in one number, and count them."""
    count = 0
    while moves:
        place = lowest_bit(moves)
        moves &= moves - 1
        threats = winning_cells(own | 1 << place, grid.height) & free
        promise = 16 * bit_count(threats) + grid.crossings[place]
        grid.moves[ply, count] = promise << 6 | place
        count += 1
    return count


@inner
def solve_game(search: Record, game: Record, ply: int, goal: int) -> int:
    own = other = 0
    for index in range(game.count):
        own, other = other, own | game.grid.bits[game.moves[index]]
    return solve(search, game, own, other, ply, goal)
