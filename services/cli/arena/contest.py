"""Who plays whom, and the games themselves."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from services.ai_worker.opponents.choose import choose
from shared.tictactoe.roster import Opponent
from shared.tictactoe.rules import Board, Shape, Side


class Result(NamedTuple):
    """The ids of a game's players, and which side won."""

    x: str
    o: str
    winner: Side | None


@dataclass(frozen=True)
class Game:
    x: Opponent
    o: Opponent
    shape: Shape
    think_ms: int
    rng: Random

    def player(self, side: Side) -> Opponent:
        return self.x if side is Side.X else self.o

    def boards(self) -> Iterator[Board]:
        """Plays the game, giving every position from the empty board to the last."""
        board = Board.empty(self.shape)
        yield board
        while not board.over:
            board = board.play(choose(self.player(board.turn), board, self.rng, self.think_ms))
            yield board

    def result(self, last: Board) -> Result:
        return Result(self.x.id, self.o.id, last.winner)


@dataclass(frozen=True)
class Contest:
    """An endless series of games. Each depends only on the seed and its number, so it comes out
    the same whichever process plays it."""

    players: tuple[Opponent, ...]
    paired_at_random: bool
    swap: bool
    shape: Shape
    think_ms: int
    seed: int

    def game(self, number: int) -> Game:
        rng = Random(f"{self.seed}/{number}")
        x, o = rng.sample(self.players, 2) if self.paired_at_random else self.players
        if self.swap and number % 2:
            x, o = o, x
        return Game(x, o, self.shape, self.think_ms, rng)

    def play(self, number: int) -> Result:
        game = self.game(number)
        *_, last = game.boards()
        return game.result(last)
