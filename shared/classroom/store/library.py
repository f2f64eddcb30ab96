"""A host's own named lists. Their headings are in one hash, so listing them reads no words."""

from shared.classroom.store.sets import Word, Words
from shared.core.errors import Refusal
from shared.players import store as players
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.records import Record


class SavedList(Record):
    id: str
    title: str
    language: str
    count: int


def _key(player_id: str) -> str:
    return players.owned(player_id, "library")


def _words_key(player_id: str, list_id: str) -> str:
    return players.owned(player_id, "library", list_id)


def load(redis: Redis, player_id: str, list_id: str) -> SavedList | None:
    return SavedList.decode_if_any(redis.hget(_key(player_id), list_id))


def load_all(redis: Redis, player_id: str) -> list[SavedList]:
    found = map(SavedList.decode, redis.hvals(_key(player_id)))
    return sorted(found, key=lambda saved: (saved.title.casefold(), saved.id))


def words(redis: Redis, player_id: str, list_id: str) -> tuple[Word, ...]:
    found = Words.load(redis, _words_key(player_id, list_id))
    return found.words if found else ()


def save(change: Change, player_id: str, saved: SavedList, its_words: tuple[Word, ...]) -> None:
    change.write("HSET", _key(player_id), saved.id, saved.encode())
    change.write("SET", _words_key(player_id, saved.id), Words(words=its_words).encode())
    players.keep(change, player_id)


def cap(change: Change, player_id: str, limit: int, otherwise: Refusal) -> None:
    change.expect_below("HLEN", _key(player_id), limit=limit, otherwise=otherwise)


def delete(change: Change, player_id: str, list_id: str) -> None:
    change.write("HDEL", _key(player_id), list_id)
    change.write("DEL", _words_key(player_id, list_id))
