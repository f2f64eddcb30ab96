"""A player's games won, drawn and lost against each bot, board by board."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from shared.players import store as players
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.tictactoe.rules import Shape
from shared.tictactoe.store.board_games import BoardGame


@dataclass(frozen=True, slots=True)
class Tally:
    opponent: str
    shape: Shape
    won: int
    drawn: int
    lost: int


def key(player_id: str) -> str:
    """A hash of counts, under fields such as "boris 3x3x3 drawn"."""
    return players.owned(player_id, "tictactoe", "records")


def count(change: Change, game: BoardGame) -> None:
    """Adds a result. Belongs in the change that ends the game, so that it is added only once."""
    side = game.side_of(game.maker)
    if game.counts and side:
        result = "drawn" if game.winner is None else "won" if game.winner is side else "lost"
        field = f"{game.seat(side.other).bot} {game.shape} {result}"
        change.write("HINCRBY", key(game.maker), field, 1)


def load(redis: Redis, player_id: str) -> list[Tally]:
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for field, number in redis.hgetall(key(player_id)).items():
        opponent, shape, result = field.split()
        counts[opponent, shape][result] = int(number)
    return [
        Tally(opponent, Shape.parse(shape), results["won"], results["drawn"], results["lost"])
        for (opponent, shape), results in counts.items()
    ]
