"""Five in a row on 15×15, at equal time, against OpenSpiel's MCTS bot or any Gomocup engine.

    python -m benchmarks.matches --engine PATH --openings FILE --games 48

Each opening is played twice, with the sides swapped. A draw counts as half a win.
"""

import argparse
import json
import random
import select
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

from services.ai_worker.search import engine
from shared.tictactoe.rules import Board, Shape, Side

SHAPE = Shape(15, 15, 5)
PATIENCE = 30  # seconds beyond its thinking time that an engine may stay silent
BREATH = 0.03  # Some engines drop a command that comes right on the heels of their move.
Player: TypeAlias = Callable[[Board], int]


class Gomocup:
    """One game's conversation with a program that speaks the Gomocup protocol."""

    def __init__(self, process: subprocess.Popen[bytes], think_ms: int) -> None:
        self._process = process
        self._patience = PATIENCE + think_ms / 1000
        self._has_board = False
        self._say(f"START {SHAPE.rows}")
        self._hear()
        self._say(f"INFO timeout_turn {think_ms}", "INFO rule 0")
        self._say(f"INFO timeout_match {10**8}", f"INFO time_left {10**8}")

    def __call__(self, board: Board) -> int:
        def spot(cell: int) -> str:
            return f"{cell % SHAPE.columns},{cell // SHAPE.columns}"

        if self._has_board:
            self._say(f"TURN {spot(board.moves[-1])}")
        else:
            owner = {board.turn: 1, board.turn.other: 2, None: 0}
            marks = (f"{spot(cell)},{owner[board.cells[cell]]}" for cell in board.moves)
            self._say("BOARD", *marks, "DONE")
            self._has_board = True
        column, row = map(int, self._hear().split(","))
        return row * SHAPE.columns + column

    def _say(self, *lines: str) -> None:
        assert self._process.stdin
        self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    def _hear(self) -> str:
        assert self._process.stdout
        while select.select([self._process.stdout], [], [], self._patience)[0]:
            raw = self._process.stdout.readline()
            line = raw.decode(errors="replace").strip()
            if not raw or line.startswith(("ERROR", "UNKNOWN")):
                sys.exit(f"The engine gave up: {line or 'it exited'}")
            if line and not line.startswith(("MESSAGE", "DEBUG", "INFO")):
                return line
        sys.exit("The engine stopped answering.")


@contextmanager
def gomocup_player(path: Path, think_ms: int) -> Iterator[Player]:
    pipe = subprocess.PIPE
    with subprocess.Popen([path], stdin=pipe, stdout=pipe, bufsize=0, cwd=path.parent) as process:
        try:
            yield Gomocup(process, think_ms)
            process.communicate(b"END\n", timeout=PATIENCE)
        finally:
            process.kill()


def mcts_player(think_ms: int, seed: int) -> Player:
    """OpenSpiel's compiled MCTS with its solver on, stopped by the clock."""
    import pyspiel

    game = pyspiel.load_game("gomoku")
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=2,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=think_ms / 1000,
    )

    def move(board: Board) -> int:
        state = game.new_initial_state()
        for cell in board.moves:
            state.apply_action(cell)
        return int(bot.step(state))

    return move


def play_match(
    ours: Player,
    rival: Callable[[int], AbstractContextManager[Player]],
    openings: list[list[int]],
    games: int,
) -> float:
    """Print how the games went, and return our share of the points."""
    results: Counter[str] = Counter()
    times: dict[bool, list[float]] = {True: [], False: []}
    for number in range(games):
        board = Board.after(SHAPE, openings[number // 2 % len(openings)])
        side = Side.O if number % 2 else Side.X
        with rival(number) as theirs:
            while not board.over:
                our_turn, started = board.turn is side, time.perf_counter()
                board = board.play(ours(board) if our_turn else theirs(board))
                times[our_turn].append(time.perf_counter() - started)
                time.sleep(max(0, started + BREATH - time.perf_counter()))
        result = {side: "won", None: "drawn", side.other: "lost"}[board.winner]
        results[result] += 1
        print(f"  game {number + 1}: {result} as {side} after {len(board.moves)} moves", flush=True)
    print(f"Won {results['won']}, drew {results['drawn']}, lost {results['lost']}")
    we, they = (1000 * sum(taken) / max(len(taken), 1) for taken in times.values())
    print(f"Mean time for a move: ours {we:.0f} ms, theirs {they:.0f} ms")
    return (results["won"] + results["drawn"] / 2) / games


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play the search against another program.")
    parser.add_argument("--engine", type=Path, help="a Gomocup engine (default: OpenSpiel's MCTS)")
    parser.add_argument("--openings", type=Path, help="a JSON list of cells on each line")
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--think-ms", type=int, default=200)
    options = parser.parse_args(arguments or [])
    if options.engine and not options.engine.is_file():
        sys.exit(f"There is no engine at {options.engine}.")
    if not options.engine and not find_spec("pyspiel"):
        print("Not measured: give --engine PATH, or install OpenSpiel (pip install open_spiel).")
        return
    lines = options.openings.read_text().splitlines() if options.openings else ["[]"]

    def rival(number: int) -> AbstractContextManager[Player]:
        if options.engine:
            return gomocup_player(options.engine.resolve(), options.think_ms)
        return nullcontext(mcts_player(options.think_ms, number))

    engine.warm_up()
    rng = random.Random(0)
    share = play_match(
        lambda board: engine.best_move(board, options.think_ms, rng),
        rival,
        [json.loads(line) for line in lines if line.strip()],
        options.games,
    )
    if options.engine:
        print(f"Against {options.engine.name}: {share:.1%}")
    else:
        print(f"Against OpenSpiel's MCTS: {share:.1%} (target: at least 98%)")


if __name__ == "__main__":
    main(sys.argv[1:])
