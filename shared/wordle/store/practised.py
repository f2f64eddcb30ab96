"""The words that a player has lately been given for practice, so that they do not come again."""

from collections.abc import Sequence

from shared.players import store as players
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import IDLE_LIFE

REMEMBERED = 5000


def _key(player_id: str, list_name: str) -> str:
    """Words, scored in the order in which they were drawn. It holds live answers."""
    return players.owned(player_id, "wordle", "practised", list_name)


def unmet(redis: Redis, player_id: str, list_name: str, words: list[str]) -> list[str]:
    places = redis.zmscore(_key(player_id, list_name), words)
    return [word for word, place in zip(words, places, strict=True) if place is None]


def oldest_first(redis: Redis, player_id: str, list_name: str) -> Sequence[str]:
    words: list[str] = redis.zrange(_key(player_id, list_name), 0, -1)
    return words


def add(redis: Redis, change: Change, player_id: str, list_name: str, words: Sequence[str]) -> None:
    key = _key(player_id, list_name)
    latest = redis.zrange(key, -1, -1, withscores=True)
    for word in words:
        change.write("ZADD", key, latest[0][1] + 1 if latest else 0, word)
    change.write("ZREMRANGEBYRANK", key, 0, -REMEMBERED - 1)
    change.write("EXPIRE", key, IDLE_LIFE)


def forget(change: Change, player_id: str, list_name: str) -> None:
    change.write("DEL", _key(player_id, list_name))
