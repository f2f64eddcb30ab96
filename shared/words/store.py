"""Imported word lists, and the words that the operator has blocked or allowed on all lists."""

from collections.abc import Collection, Iterable
from itertools import groupby

from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import kept
from shared.storage.records import Record

NAMES = kept("lists")
BLOCKED = kept("blocked-words")
ALLOWED = kept("allowed-words")


class StoredList(Record):
    name: str
    title: str
    language: str
    lengths: tuple[int, ...]
    edition: str
    """New with each import, so that a process can tell whether its copy is current."""


def key(name: str) -> str:
    return kept("list", name)


def _words_key(name: str) -> str:
    """A hash from a length to the words of that length, with spaces between."""
    return kept("list", name, "words")


def load(redis: Redis, name: str) -> StoredList | None:
    return StoredList.load(redis, key(name))


def load_all(redis: Redis) -> list[StoredList]:
    return StoredList.load_many(redis, [key(name) for name in sorted(redis.smembers(NAMES))])


def words(redis: Redis, name: str, length: int) -> list[str]:
    text: str = redis.hget(_words_key(name), str(length)) or ""
    return text.split()


def save(change: Change, stored: StoredList, spellings: Iterable[str]) -> None:
    change.save(key(stored.name), stored)
    change.write("SADD", NAMES, stored.name)
    change.write("DEL", _words_key(stored.name))
    for length, group in groupby(sorted(spellings, key=len), key=len):
        change.write("HSET", _words_key(stored.name), length, " ".join(group))


def remove(change: Change, stored: StoredList) -> None:
    change.expect_version(key(stored.name), stored.version)
    change.write("SREM", NAMES, stored.name)
    change.write("DEL", key(stored.name))
    change.write("DEL", _words_key(stored.name))


def blocked(redis: Redis) -> frozenset[str]:
    return frozenset(redis.smembers(BLOCKED))


def allowed(redis: Redis) -> frozenset[str]:
    return frozenset(redis.smembers(ALLOWED))


def block(change: Change, spellings: Collection[str]) -> None:
    for word in spellings:
        change.write("SADD", BLOCKED, word)
        change.write("SREM", ALLOWED, word)


def allow(change: Change, spellings: Collection[str]) -> None:
    for word in spellings:
        change.write("SADD", ALLOWED, word)


def unblock(change: Change, spellings: Collection[str]) -> None:
    for word in spellings:
        change.write("SREM", BLOCKED, word)
