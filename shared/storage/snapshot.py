"""Reads every kept key as it was at one instant, while people go on playing.

The keys are scanned in batches, which takes a while. Meanwhile every `Change` notes the keys that
it writes in a journal; a last, atomic step reads those again. No kind of record is named here, so
a new kind is covered as soon as it exists.
"""

from dataclasses import dataclass
from typing import Any

from shared.core.errors import Unavailable
from shared.core.ids import new_id
from shared.storage.change import JOURNAL
from shared.storage.connection import Redis
from shared.storage.keys import KEPT, live

Value = str | list[str] | dict[str, str]

READERS = live("backup", "readers")
# The journal outlives a backup that was killed by this many seconds.
JOURNAL_LIFE = 60


@dataclass(frozen=True, slots=True)
class Entry:
    """A key in plain terms. A sorted set is a mapping from each member to its score."""

    key: str
    type: str
    value: Value
    # The time left, not a date, so that an old backup does not expire as it is restored.
    expires_in: int | None


# `allow-oom`: a Redis that is full is just when a backup is wanted.
_STEP = """#!lua flags=allow-oom
local journal, readers = unpack(KEYS)
local step, reader, life, prefix = unpack(ARGV, 1, 4)
if step == 'begin' then
    redis.call('SADD', journal, '')
    redis.call('SADD', readers, reader)
elseif redis.call('SISMEMBER', readers, reader) == 0 then
    return nil
end
redis.call('EXPIRE', readers, life)
redis.call('EXPIRE', journal, life + 1)

local keys = {unpack(ARGV, 5)}
if step == 'end' then
    keys = redis.call('SMEMBERS', journal)
    redis.call('SREM', readers, reader)
    if redis.call('EXISTS', readers) == 0 then
        redis.call('DEL', journal)
    end
end

local reads = {
    string = {'GET'}, hash = {'HGETALL'}, set = {'SMEMBERS'},
    list = {'LRANGE', 0, -1}, zset = {'ZRANGE', 0, -1, 'WITHSCORES'},
}
local found = {}
for _, key in ipairs(keys) do
    if key:sub(1, #prefix) == prefix then
        local kind = redis.call('TYPE', key).ok
        local read = reads[kind]
        local value = read and redis.call(read[1], key, unpack(read, 2)) or ''
        table.insert(found, {key, kind, value, redis.call('TTL', key)})
    end
end
return found
"""


def take(redis: Redis) -> list[Entry]:
    reader = new_id()
    entries: dict[str, Entry] = {}

    def step(name: str, *keys: str) -> None:
        found = redis.eval(_STEP, 2, JOURNAL, READERS, name, reader, JOURNAL_LIFE, KEPT, *keys)
        if found is None:
            raise Unavailable("backup_interrupted", "The backup was interrupted. Run it again.")
        for key, kind, value, seconds in found:
            if kind == "none":
                entries.pop(key, None)
            else:
                entries[key] = Entry(key, kind, _plain(kind, value), _life(seconds))

    step("begin")
    cursor = None
    while cursor != 0:
        cursor, keys = redis.scan(cursor or 0, match=f"{KEPT}*", count=500)
        step("read", *keys)
    step("end")
    return [entries[key] for key in sorted(entries)]


def _life(seconds: int) -> int | None:
    return None if seconds < 0 else max(1, seconds)


def _plain(kind: str, reply: Any) -> Value:
    match kind:
        case "string":
            return str(reply)
        case "list":
            return list(reply)
        case "set":
            return sorted(reply)
        case "hash" | "zset":
            return dict(zip(reply[::2], reply[1::2], strict=True))
    raise Unavailable("backup_failed", f"A Redis {kind} cannot be backed up.")
