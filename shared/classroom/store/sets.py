"""Sets of words. A set's heading is stored apart from its words, so a year's are quick to list."""

import datetime
from typing import Literal, NamedTuple

from shared.core.errors import Refusal
from shared.groups.store import group
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import kept, live
from shared.storage.records import Record


class Word(NamedTuple):
    written: str
    clue: str | None


class WordSet(Record):
    id: str
    group: str
    # A class race's results are kept as a set, which gains a word with each round.
    kind: Literal["homework", "race"] = "homework"
    title: str
    language: str
    count: int
    made: datetime.date
    due: datetime.date | None = None
    read_aloud: bool = False


class Words(Record):
    words: tuple[Word, ...]


def _key(set_id: str) -> str:
    return kept("set", set_id)


def part_key(word_set: WordSet, part: str) -> str:
    return group.key(word_set.group, "set", word_set.id, part)


def _ids_key(group_id: str) -> str:
    """Scored by the second at which each was made."""
    return group.key(group_id, "sets")


def channel(set_id: str) -> str:
    return live("events", "set", set_id)


def load(redis: Redis, set_id: str) -> WordSet | None:
    return WordSet.load(redis, _key(set_id))


def load_many(redis: Redis, set_ids: list[str]) -> list[WordSet]:
    return WordSet.load_many(redis, list(map(_key, set_ids)))


def words(redis: Redis, word_set: WordSet) -> tuple[Word, ...]:
    found = Words.load(redis, part_key(word_set, "words"))
    return found.words if found else ()


def ids(redis: Redis, group_id: str, after: float, until: float) -> list[str]:
    """Latest first."""
    return list(redis.zrevrangebyscore(_ids_key(group_id), until, f"({after}"))


def latest_ids(redis: Redis, group_id: str, count: int) -> list[str]:
    return list(redis.zrevrange(_ids_key(group_id), 0, count - 1))


def latest_time(redis: Redis, group_id: str, until: float) -> float | None:
    """When the last set up to a moment was made."""
    found = redis.zrevrangebyscore(_ids_key(group_id), until, "-inf", 0, 1, withscores=True)
    return found[0][1] if found else None


def add(change: Change, word_set: WordSet, its_words: tuple[Word, ...], now: float) -> None:
    save(change, word_set, its_words)
    change.write("ZADD", _ids_key(word_set.group), now, word_set.id)


def save(change: Change, word_set: WordSet, its_words: tuple[Word, ...] = ()) -> None:
    change.save(_key(word_set.id), word_set)
    if its_words:
        change.write("SET", part_key(word_set, "words"), Words(words=its_words).encode())
    change.nudge(channel(word_set.id))


def unchanged(change: Change, word_set: WordSet) -> None:
    change.expect_version(_key(word_set.id), word_set.version)


def cap(change: Change, group_id: str, limit: int, otherwise: Refusal) -> None:
    change.expect_below("ZCARD", _ids_key(group_id), limit=limit, otherwise=otherwise)


def expect_count(change: Change, group_id: str, count: int) -> None:
    change.expect("ZCARD", _ids_key(group_id), reply=count)


def delete(change: Change, word_set: WordSet) -> None:
    unchanged(change, word_set)
    change.write("DEL", _key(word_set.id))
    change.write("DEL", part_key(word_set, "words"))
    change.write("ZREM", _ids_key(word_set.group), word_set.id)
    change.nudge(channel(word_set.id))
