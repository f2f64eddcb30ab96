"""Statistics that a player brought from another game: one record for each list.

They are kept apart from the games played here, so removing them leaves those as they were.
"""

import datetime

from shared.players import store as players
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.records import Part, Record


class Figures(Part):
    played: int
    won: int
    streak: int
    best_streak: int
    wins_by_guesses: tuple[int, ...] | None = None


class Import(Figures, Record):
    list: str
    # The player's own date as they imported it.
    date: datetime.date
    # The last day that its streak counts.
    last_played: datetime.date


def _key(player_id: str) -> str:
    """A hash from a list's name to its record."""
    return players.owned(player_id, "wordle", "imported")


def load(redis: Redis, player_id: str, list_name: str) -> Import | None:
    return Import.decode_if_any(redis.hget(_key(player_id), list_name))


def of_player(redis: Redis, player_id: str) -> list[Import]:
    return list(map(Import.decode, redis.hvals(_key(player_id))))


def save(change: Change, player_id: str, imported: Import) -> None:
    players.expect_present(change, player_id)
    change.write("HSET", _key(player_id), imported.list, imported.encode())
    players.keep(change, player_id)


def delete(change: Change, player_id: str, list_name: str) -> None:
    change.write("HDEL", _key(player_id), list_name)


def forget_player(change: Change, player_id: str) -> None:
    change.write("DEL", _key(player_id))
