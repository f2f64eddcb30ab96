"""A player's games won, drawn and lost against each bot, board by board."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from shared.players import store as players
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.tictactoe import swap2
from shared.tictactoe.rules import FREE, Shape
from shared.tictactoe.store.board_games import BoardGame
from shared.tictactoe.variants import VARIANTS


@dataclass(frozen=True, slots=True)
class Tally:
    opponent: str
    shape: Shape
    swap2: bool
    won: int
    drawn: int
    lost: int


def key(player_id: str) -> str:
    """A hash of counts, under fields such as "boris 3x3x3 drawn" or "pip 9x9x5 exact swap2 won"."""
    return players.owned(player_id, "tictactoe", "records")


def count(change: Change, game: BoardGame) -> None:
    """Adds a result. Belongs in the change that ends the game, so that it is added only once."""
    side = game.side_of(game.maker)
    if game.counts and side:
        result = "drawn" if game.winner is None else "won" if game.winner is side else "lost"
        opening = swap2.NAME if game.swap2 else None
        parts = game.seat(side.other).bot, str(game.shape), game.variant, opening, result
        field = " ".join(filter(None, parts))
        change.write("HINCRBY", key(game.maker), field, 1)


def load(redis: Redis, player_id: str) -> list[Tally]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for field, number in redis.hgetall(key(player_id)).items():
        played, result = field.rsplit(maxsplit=1)
        counts[played][result] = int(number)
    return [_tally(played, results) for played, results in counts.items()]


def _tally(played: str, results: Counter[str]) -> Tally:
    opponent, board, *rules = played.split()
    shape = Shape.parse(board, VARIANTS.get(rules[0], FREE) if rules else FREE)
    won, drawn, lost = (results[result] for result in ("won", "drawn", "lost"))
    return Tally(opponent, shape, swap2.NAME in rules, won, drawn, lost)
