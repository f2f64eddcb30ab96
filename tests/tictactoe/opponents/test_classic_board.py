"""The opponents on 3×3, over every branch of their choices."""

import csv
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from services.ai_worker.opponents.choose import choose, offer
from services.ai_worker.opponents.rules import Turn
from services.ai_worker.search.budget import never
from shared.tictactoe import roster
from shared.tictactoe.rules import CLASSIC, Board, Side

ROSTER = roster.load()
TABLE = Path(__file__).with_name("outcomes.tsv").read_text().splitlines()


def offered(opponent, board):
    return offer(ROSTER[opponent], Turn(board, 50, Random(0), never))


def endings(x, o, *, as_chances):
    """How the games between two opponents end: as counts of games, or as probabilities."""
    boards = {}

    def visit(board):
        boards.setdefault(board.cells, board)
        return after(board.cells)

    @cache
    def after(cells):
        board = boards[cells]
        if board.over:
            return Counter([board.winner])
        choices = offered(x if board.turn is Side.X else o, board)
        total = sum((visit(board.play(cell)) for cell in choices), Counter())
        share = 1 / len(choices) if as_chances else 1
        return Counter({winner: count * share for winner, count in total.items()})

    return visit(Board.empty(CLASSIC))


@pytest.mark.parametrize(
    "row", list(csv.DictReader(TABLE, delimiter="\t")), ids=lambda row: f"{row['x']}-{row['o']}"
)
def test_each_pairing_has_its_exact_outcome(row):
    chances = endings(row["x"], row["o"], as_chances=True)
    found = [100 * chances[winner] for winner in (Side.X, None, Side.O)]
    expected = [float(row[column]) for column in ("won", "drawn", "lost")]
    assert found == pytest.approx(expected, abs=0.051)


def test_boris_loses_no_game_on_any_branch():
    as_x = endings("boris", "tipsy", as_chances=False)
    as_o = endings("tipsy", "boris", as_chances=False)
    assert (as_x.total(), as_x[Side.O]) == (1_040, 0)
    assert (as_o.total(), as_o[Side.X]) == (1_152, 0)


def test_sima_yi_loses_no_game_on_any_branch():
    assert set(endings("sima-yi", "tipsy", as_chances=False)) == {Side.X, None}
    assert set(endings("tipsy", "sima-yi", as_chances=False)) == {Side.O, None}


def test_sima_yi_takes_a_win_in_one_before_a_win_in_three():
    # X wins at once on 8; 3 and 6 would fork, and win two plies later.
    assert offered("sima-yi", Board.after(CLASSIC, [0, 1, 4, 2])) == [8]


def test_sima_yi_blocks_even_when_the_game_is_lost():
    assert offered("sima-yi", Board.after(CLASSIC, [0, 1, 4])) == [8]


@pytest.mark.parametrize("opponent", ["tipsy", "sentry", "genghis", "boris", "sima-yi"])
def test_a_replayed_opening_gets_varied_answers(opponent):
    board = Board.after(CLASSIC, [4])
    rng = Random(1)
    assert len({choose(ROSTER[opponent], board, rng, 50) for _ in range(40)}) >= 4


@pytest.mark.parametrize("opponent", ["pip", "vera"])
def test_the_ladder_opponents_slip_now_and_then_but_always_block(opponent):
    rng = Random(1)

    def replies(moves):
        board = Board.after(CLASSIC, moves)
        return Counter(choose(ROSTER[opponent], board, rng, 50) for _ in range(200))

    # Only the centre holds against a corner.
    assert 140 < replies([0])[4] < 200
    assert replies([0, 4, 1]) == {2: 200}


def test_the_classic_board_and_the_rule_opponents_need_no_compiled_code():
    games = "--games 30 --json", "--games 1 --json --board 9x9x5 --players boris tipsy"
    for options in games:
        command = [sys.executable, "-X", "importtime", "-m", "services.cli", "arena"]
        run = subprocess.run(command + options.split(), capture_output=True, text=True, check=True)
        assert "opponents.rules" in run.stderr
        assert "numba" not in run.stderr
