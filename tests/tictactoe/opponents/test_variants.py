"""The opponents in the variants: how they play, and their order of strength."""

from functools import cache
from itertools import cycle, pairwise
from random import Random

import pytest

from services.ai_worker.coach import boards
from services.ai_worker.opponents.choose import choose, offer
from services.ai_worker.opponents.classic import best_cells
from services.ai_worker.opponents.rules import Turn
from services.ai_worker.search.budget import never
from services.cli.arena.contest import Contest
from shared.tictactoe import roster
from shared.tictactoe.rules import Board, Shape, Side
from shared.tictactoe.variants import EXACT, GRAVITY, MISERE, SMALL_BOARDS, ULTIMATE, VANISHING
from tests.support.boards import usual

ROSTER = roster.load()
RULE_BOTS = ["tipsy", "sentry", "genghis", "boris"]


def offered(opponent, board):
    return offer(ROSTER[opponent], Turn(board, 50, Random(0), never))


def reachable(shape, state):
    """Each unfinished position once, with the state that each of its moves leads to."""
    queue, seen = [Board.empty(shape)], set()
    for board in queue:
        afterwards = {cell: board.play(cell) for cell in board.legal}
        yield board, afterwards
        for then in afterwards.values():
            if not then.over and state(then) not in seen:
                seen.add(state(then))
                queue.append(then)


@pytest.mark.parametrize("variant", [MISERE, GRAVITY, EXACT], ids=lambda variant: variant.name)
def test_on_the_small_board_every_best_move_keeps_the_value_that_plain_minimax_gives(variant):
    shape = Shape(3, 3, 3, variant)
    positions = dict(reachable(shape, lambda board: board.cells))
    moves = {board.cells: afterwards for board, afterwards in positions.items()}

    def worth(board):
        return {board.turn: 1, board.turn.other: -1, None: 0}[board.winner]

    @cache
    def values(cells):
        return {
            cell: -(worth(then) if then.over else max(values(then.cells).values()))
            for cell, then in moves[cells].items()
        }

    for board in positions:
        known = values(board.cells)
        assert {known[cell] for cell in best_cells(board)} == {max(known.values())}


def test_misere_is_a_draw_that_only_the_centre_holds():
    empty = Board.empty(usual(MISERE))
    assert (best_cells(empty), boards.standing(empty, 0).score) == ([4], 0)


def test_vanishing_is_won_in_thirteen_plies_and_only_from_an_edge():
    empty = Board.empty(usual(VANISHING))
    found = boards.standing(empty, 0)
    assert (best_cells(empty), found.winner, found.plies) == ([1, 3, 5, 7], Side.X, 13)
    assert [boards.standing(empty.play(cell), 0).winner for cell in (0, 4)] == [None, None]


@pytest.mark.slow
def test_vanishing_is_played_perfectly_in_every_position():
    def state(board):
        return board.moves[-6:]

    positions = list(reachable(usual(VANISHING), state))
    # The quickest win and the slowest loss, found by looking one ply further until nothing changes.
    worth = {state(then): -100 for _, moves in positions for then in moves.values() if then.winner}
    leads_to = {state(board): [*map(state, moves.values())] for board, moves in positions}
    for _ in range(20):
        best = {at: max(-worth.get(then, 0) for then in ways) for at, ways in leads_to.items()}
        worth |= {at: each - (each > 0) + (each < 0) for at, each in best.items()}
    for board, moves in positions:
        wanted = [
            c for c, then in moves.items() if -worth.get(state(then), 0) == best[state(board)]
        ]
        assert best_cells(board) == wanted


def test_a_vanishing_win_that_would_come_after_the_sixtieth_move_is_a_draw():
    round_and_round = [0, 1, 2, 5, 7, 6, 3] * 9
    for start in range(7, 14):
        early = boards.standing(Board.after(usual(VANISHING), round_and_round[:start]), 0)
        for late in range(start + 42, 60, 7):
            found = boards.standing(Board.after(usual(VANISHING), round_and_round[:late]), 0)
            in_time = early.plies is not None and late + early.plies <= 60
            assert found.plies == (early.plies if in_time else None)


def lead(variant, opponent, other, games):
    """How many more games the opponent wins than it loses."""
    contest = Contest((ROSTER[opponent], ROSTER[other]), False, True, usual(variant), 50, seed=1)
    winners = [contest.play(number).winner for number in range(games)]
    sides = zip(winners, cycle(Side))
    return sum(1 if winner is side else -1 for winner, side in sides if winner)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "opponents", "games"),
    [
        (VANISHING, list(ROSTER), 200),
        (GRAVITY, RULE_BOTS, 100),
        (ULTIMATE, RULE_BOTS, 150),
        (ULTIMATE, ["boris", "pip", "vera"], 12),
        (EXACT, RULE_BOTS, 10),
    ],
    ids=["vanishing", "gravity", "ultimate", "ultimate, searching", "exact"],
)
def test_each_opponent_beats_the_one_before_it(variant, opponents, games):
    leads = [lead(variant, stronger, weaker, games) for weaker, stronger in pairwise(opponents)]
    assert min(leads) > 0, leads


def test_in_misere_where_good_players_draw_each_does_better_against_the_weak():
    weak = RULE_BOTS[:3]
    leads = [sum(lead(MISERE, each, other, 300) for other in weak) for each in ROSTER]
    assert leads == sorted(set(leads))


@pytest.mark.parametrize(
    "shape",
    [
        Shape(20, 20, 6, GRAVITY),
        Shape(3, 8, 4, GRAVITY),
        Shape(6, 6, 3, MISERE),
        Shape(6, 6, 3, EXACT),
    ],
    ids=repr,
)
def test_the_rule_opponents_finish_games_on_other_boards(shape):
    rng = Random(1)
    for opponent in RULE_BOTS:
        board = Board.empty(shape)
        while not board.over:
            cell = choose(ROSTER[opponent], board, rng, 50)
            assert cell in board.legal
            board = board.play(cell)


def test_sentry_neither_takes_nor_blocks_a_six():
    shape = Shape(15, 15, 5, EXACT)
    board = Board.after(shape, [0, 210, 1, 211, 2, 212, 4, 214, 5, 215])
    assert {3, 213} < set(offered("sentry", board))


def test_in_misere_sentry_makes_no_line_while_she_can_help_it():
    assert 2 not in offered("sentry", Board.after(usual(MISERE), [0, 4, 1, 8]))


def test_boris_never_plays_under_a_cell_that_would_win_for_the_other_side():
    board = Board.after(usual(GRAVITY), [35, 36, 37, 28, 41, 29, 34, 30])
    assert 38 in offered("sentry", board)
    assert 38 not in offered("boris", board)


def test_boris_sends_nobody_to_a_small_board_that_they_can_take():
    moves = [(0, 1), (1, 0), (0, 2), (2, 4), (4, 4)]
    board = Board.after(usual(ULTIMATE), [SMALL_BOARDS[small][place] for small, place in moves])
    assert SMALL_BOARDS[4][0] in offered("sentry", board)
    assert SMALL_BOARDS[4][0] not in offered("boris", board)


def test_only_boards_above_3x3_need_the_deep_queue():
    deep = [
        each for each in (MISERE, VANISHING, GRAVITY) if ROSTER["sima-yi"].thinks_long(usual(each))
    ]
    assert deep == [GRAVITY]
