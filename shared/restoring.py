"""Loads a snapshot into a running site: whole, or not at all.

The keys are first written under other names. One script then checks that nobody has begun to play,
and gives them their real names.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from redis import RedisError

from shared.core.errors import Conflict, Unavailable
from shared.core.ids import new_id
from shared.storage.connection import Redis
from shared.storage.keys import kept, live
from shared.storage.snapshot import Entry
from shared.words import store as word_lists

T = TypeVar("T")

# A site that has any of these is in use, and a restore would mix two histories.
IN_USE = (kept("wordle", "*"), kept("tictactoe", "*"), kept("group", "*"))
# The lists imported and the words blocked on the new site stay, beside those of the backup.
JOINED = (word_lists.NAMES, word_lists.BLOCKED)
# What a killed restore leaves behind goes after this many seconds.
STAGING_LIFE = 3600
BATCH = 1000

_SWITCH = """#!lua
local manifest, staging = KEYS[1], ARGV[1]
for i = 2, #ARGV do
    if #redis.call('KEYS', ARGV[i]) > 0 then
        return 'in use'
    end
end
local lives = redis.call('HGETALL', manifest)
for i = 1, #lives, 2 do
    if redis.call('EXISTS', staging .. lives[i]) == 0 then
        return 'incomplete'
    end
end
for i = 1, #lives, 2 do
    local key, life = lives[i], lives[i + 1]
    redis.call('RENAME', staging .. key, key)
    if life == '' then
        redis.call('PERSIST', key)
    else
        redis.call('EXPIRE', key, life)
    end
end
redis.call('DEL', manifest)
return #lives / 2
"""


def restore(redis: Redis, entries: Sequence[Entry]) -> None:
    """Keys that the site has and the snapshot lacks are left as they are."""
    if any(next(redis.scan_iter(match=pattern, count=BATCH), None) for pattern in IN_USE):
        raise _in_use()
    run = new_id()
    manifest, staging = live("restore", run), live("restore", run, "")
    try:
        for batch in _batches(entries):
            pipeline = redis.pipeline(transaction=False)
            for entry in batch:
                _write(pipeline, staging + entry.key, entry)
                if entry.key in JOINED:
                    pipeline.sunionstore(staging + entry.key, [staging + entry.key, entry.key])
                pipeline.expire(staging + entry.key, STAGING_LIFE)
            pipeline.hset(manifest, mapping={entry.key: entry.expires_in or "" for entry in batch})
            pipeline.expire(manifest, STAGING_LIFE)
            pipeline.execute()
        outcome = redis.eval(_SWITCH, 1, manifest, staging, *IN_USE)
        if outcome == "in use":
            raise _in_use()
        if outcome != len(entries):
            raise Unavailable("restore_interrupted", "The restore was interrupted. Run it again.")
    except BaseException:
        with suppress(RedisError):
            for keys in _batches([manifest, *(staging + entry.key for entry in entries)]):
                redis.unlink(*keys)
        raise


def _write(pipeline: Any, key: str, entry: Entry) -> None:
    value = entry.value
    if isinstance(value, str):
        pipeline.set(key, value)
    elif isinstance(value, list):
        (pipeline.sadd if entry.type == "set" else pipeline.rpush)(key, *value)
    elif entry.type == "hash":
        pipeline.hset(key, mapping=value)
    else:
        pipeline.zadd(key, value)


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def _in_use() -> Conflict:
    return Conflict(
        "site_in_use",
        "This site already has games or groups, so nothing was restored. Restore into a new one.",
    )
