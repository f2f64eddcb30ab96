"""Matches between two players, one of which may be a program that speaks the Gomocup protocol."""

import select
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TypeAlias

from shared.tictactoe.rules import FREE, Board, Shape, Side
from shared.tictactoe.variants import EXACT

SHAPE = Shape(15, 15, 5)
GOMOCUP_RULES = {FREE: 0, EXACT: 1}
PATIENCE = 30  # seconds beyond its thinking time that an engine may stay silent
BREATH = 0.03  # Some engines drop a command that comes right on the heels of their move.
Player: TypeAlias = Callable[[Board], int]


class Gomocup:
    """One game's conversation with a program that speaks the Gomocup protocol."""

    def __init__(self, process: subprocess.Popen[bytes], think_ms: int, shape: Shape) -> None:
        self._process = process
        self._patience = PATIENCE + think_ms / 1000
        self._has_board = False
        self._say(f"START {shape.rows}")
        self._hear()
        self._say(f"INFO timeout_turn {think_ms}", f"INFO rule {GOMOCUP_RULES[shape.variant]}")
        self._say(f"INFO timeout_match {10**8}", f"INFO time_left {10**8}")

    def __call__(self, board: Board) -> int:
        columns = board.shape.columns

        def spot(cell: int) -> str:
            return f"{cell % columns},{cell // columns}"

        if self._has_board:
            self._say(f"TURN {spot(board.moves[-1])}")
        else:
            owner = {board.turn: 1, board.turn.other: 2, None: 0}
            marks = (f"{spot(cell)},{owner[board.cells[cell]]}" for cell in board.moves)
            self._say("BOARD", *marks, "DONE")
            self._has_board = True
        column, row = map(int, self._hear().split(","))
        return row * columns + column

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
def gomocup_player(path: Path, think_ms: int, shape: Shape = SHAPE) -> Iterator[Player]:
    pipe = subprocess.PIPE
    with subprocess.Popen([path], stdin=pipe, stdout=pipe, bufsize=0, cwd=path.parent) as process:
        try:
            yield Gomocup(process, think_ms, shape)
            process.communicate(b"END\n", timeout=PATIENCE)
        finally:
            process.kill()


def play_match(
    ours: Player,
    rival: Callable[[int], AbstractContextManager[Player]],
    openings: list[list[int]],
    games: int,
    shape: Shape = SHAPE,
) -> float:
    """Print how the games went, and return our share of the points."""
    results: Counter[str] = Counter()
    times: dict[bool, list[float]] = {True: [], False: []}
    for number in range(games):
        board = Board.after(shape, openings[number // 2 % len(openings)])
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
