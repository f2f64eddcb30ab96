"""A group's own list, and the words that have had their turn."""

from collections.abc import Iterable

from shared.groups.store import group
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.records import Record


class OwnList(Record):
    # Each word as it is spelt, and its clue or "".
    clues: dict[str, str]


def _list_key(group_id: str) -> str:
    return group.key(group_id, "list")


def _guesses_key(group_id: str) -> str:
    """The list's words, folded, so that checking a guess need not read the list."""
    return group.key(group_id, "list", "guesses")


def _used_key(group_id: str) -> str:
    return group.key(group_id, "used")


def own_list(redis: Redis, group_id: str) -> dict[str, str]:
    found = OwnList.load(redis, _list_key(group_id))
    return found.clues if found else {}


def has(redis: Redis, group_id: str, folded: str) -> bool:
    return bool(redis.sismember(_guesses_key(group_id), folded))


def save_list(change: Change, group_id: str, clues: dict[str, str], folded: Iterable[str]) -> None:
    """For a change that also saves the group, whose version guards the list."""
    delete_list(change, group_id)
    change.write("SET", _list_key(group_id), OwnList(clues=clues).encode())
    change.write("SADD", _guesses_key(group_id), *folded)


def delete_list(change: Change, group_id: str) -> None:
    change.write("DEL", _list_key(group_id))
    change.write("DEL", _guesses_key(group_id))


def used(redis: Redis, group_id: str) -> set[str]:
    return set(redis.smembers(_used_key(group_id)))


def use(change: Change, group_id: str, word: str) -> None:
    change.write("SADD", _used_key(group_id), word)


def clear_used(change: Change, group_id: str) -> None:
    change.write("DEL", _used_key(group_id))
