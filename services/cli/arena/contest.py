"""Who plays whom, and the games themselves."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from services.ai_worker.opponents.choose import act
from shared.tictactoe.roster import Opponent
from shared.tictactoe.rules import Board, Shape, Side
from shared.tictactoe.swap2 import Choice, Swap2


class Result(NamedTuple):
    """The ids of a game's players, and which side won."""

    x: str
    o: str
    winner: Side | None


@dataclass
class Game:
    """With Swap2, `x` opens, and the two may then change sides."""

    x: Opponent
    o: Opponent
    shape: Shape
    think_ms: int
    rng: Random
    swap2: bool = False

    def player(self, side: Side) -> Opponent:
        return self.x if side is Side.X else self.o

    def boards(self) -> Iterator[Board]:
        """Plays the game, giving every position from the empty board to the last."""
        board = Board.empty(self.shape)
        yield board
        choices: tuple[Choice, ...] = ()
        while not board.over:
            opening = Swap2(len(board.moves), choices) if self.swap2 else None
            player = self.player((opening and opening.actor) or board.turn)
            action = act(player, board, opening, self.rng, self.think_ms)
            if isinstance(action, int):
                board = board.play(action)
                yield board
            elif opening:
                opening = opening.choose(action)
                choices = opening.choices
                if opening.swapped:
                    self.x, self.o = self.o, self.x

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
    swap2: bool = False

    def game(self, number: int) -> Game:
        rng = Random(f"{self.seed}/{number}")
        x, o = rng.sample(self.players, 2) if self.paired_at_random else self.players
        if self.swap and number % 2:
            x, o = o, x
        return Game(x, o, self.shape, self.think_ms, rng, self.swap2)

    def play(self, number: int) -> Result:
        game = self.game(number)
        *_, last = game.boards()
        return game.result(last)
