"""Who has a board game open. It is only shown: being away never costs a seat or a game.

Pages say so again and again, because a phone that loses its signal closes no connection.
"""

from shared.storage.connection import Redis
from shared.storage.keys import live
from shared.tictactoe.rules import Side

AWAY_AFTER = 8


def key(game_id: str) -> str:
    return live("presence", "tictactoe", game_id)


def attend(redis: Redis, game_id: str, side: Side, now: int) -> dict[Side, bool]:
    """Notes that one side is here, and says which sides are."""
    pipeline = redis.pipeline()
    pipeline.hset(key(game_id), side.value, now)
    pipeline.expire(key(game_id), 2 * AWAY_AFTER)
    pipeline.hgetall(key(game_id))
    seen = pipeline.execute()[-1]
    return {each: now - int(seen.get(each.value, 0)) <= AWAY_AFTER for each in Side}
