"""Players, and the devices that may act for them."""

import datetime
from collections.abc import Iterable

from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import DAY, IDLE_LIFE, kept, live
from shared.storage.records import Part, Record

# A player is renewed once a day, so one more day makes sure of 30 idle ones.
LIFE = IDLE_LIFE + DAY
# The channel that is sent the digest of each device that is signed out.
SIGNED_OUT = live("events", "signed-out")


class Device(Part):
    digest: str
    added: datetime.date


class Pass(Part):
    """A code that signs another device in: a link code, or the recovery key."""

    digest: str
    # The digest of the device that made it or last used it.
    known_to: str
    made: datetime.date
    until: int | None = None


class Player(Record):
    id: str
    name: str
    devices: tuple[Device, ...]
    seen: datetime.date
    link: Pass | None = None
    recovery: Pass | None = None


def key(player_id: str) -> str:
    return kept("player", player_id)


def owned(player_id: str, *parts: object) -> str:
    """The key of something that is one player's alone, and goes when they delete their data."""
    return kept("player", player_id, *parts)


def owned_keys(redis: Redis, player_id: str) -> list[str]:
    """Walks the whole store, so it is for rare requests only."""
    return sorted(set(redis.scan_iter(match=f"{key(player_id)}:*", count=5000)))


def load(redis: Redis, player_id: str) -> Player | None:
    return Player.load(redis, key(player_id))


def names(redis: Redis, player_ids: list[str]) -> dict[str, str]:
    found = Player.load_many(redis, [key(player_id) for player_id in player_ids])
    return {player.id: player.name for player in found}


def save(change: Change, player: Player) -> None:
    """Saves a player, and renews their life unless they are kept for good."""
    if player.version == 1:
        change.save(key(player.id), player, LIFE)
    else:
        change.expect_version(key(player.id), player.version - 1)
        change.write("SET", key(player.id), player.encode(), "KEEPTTL")
        change.write("EXPIRE", key(player.id), LIFE, "XX")


def end_streams(change: Change, devices: Iterable[Device]) -> None:
    """A stream checks its token only as it opens, so gateways must be told of a sign-out."""
    for device in devices:
        change.write("PUBLISH", SIGNED_OUT, device.digest)


def keep(change: Change, player_id: str) -> None:
    """A player with a result, a group or a challenge never expires."""
    change.write("PERSIST", key(player_id))


def delete(redis: Redis, change: Change, player: Player) -> None:
    change.expect_version(key(player.id), player.version)
    for each in (*owned_keys(redis, player.id), key(player.id)):
        change.write("DEL", each)
    end_streams(change, player.devices)
