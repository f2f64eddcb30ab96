"""Writing what a race holds for each racer: their name, their board and their score."""

from shared.core.errors import Refusal
from shared.players import nicknames
from shared.races.rules import Score
from shared.races.store.races import SCORE_JSON, Board, Race, Racer, keys, rooms_key
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.wordle.rules import Status


def save(
    change: Change, race: Race, player_id: str, racer: Racer, was: Racer | None = None
) -> None:
    at = keys(race.id)
    change.expect("HGET", at.racers, player_id, reply=was.model_dump_json() if was else None)
    nicknames.claim(change, at.names, racer.name, racer.id, was.name if was else None)
    change.write("HSET", at.racers, player_id, racer.model_dump_json())


def delete(change: Change, race: Race, player_id: str, racer: Racer) -> None:
    """Their board stays until the next round, so that coming back earns no second game."""
    at = keys(race.id)
    change.expect("HGET", at.racers, player_id, reply=racer.model_dump_json())
    nicknames.release(change, at.names, racer.name)
    change.write("HDEL", at.racers, player_id)
    change.write("ZREM", rooms_key(player_id), race.id)


def erase(change: Change, race: Race, player_id: str) -> None:
    """What outlasts a racer's leaving, for somebody who cannot come back."""
    at = keys(race.id)
    for key in (at.boards, at.scores):
        change.write("HDEL", key, player_id)
    for key in (at.playing, at.removed):
        change.write("SREM", key, player_id)


def count(redis: Redis, race_id: str) -> int:
    return int(redis.hlen(keys(race_id).racers))


def cap(change: Change, race: Race, most: int, otherwise: Refusal) -> None:
    change.expect_below("HLEN", keys(race.id).racers, limit=most, otherwise=otherwise)


def bar(change: Change, race: Race, player_id: str) -> None:
    change.write("SADD", keys(race.id).removed, player_id)


def expect_not_barred(change: Change, race: Race, player_id: str, otherwise: Refusal) -> None:
    change.expect("SISMEMBER", keys(race.id).removed, player_id, reply=0, otherwise=otherwise)


def load(redis: Redis, race_id: str, player_id: str) -> Racer | None:
    text = redis.hget(keys(race_id).racers, player_id)
    return Racer.model_validate_json(text) if text else None


def save_board(change: Change, race_id: str, player_id: str, board: Board) -> None:
    at = keys(race_id)
    change.write("HSET", at.boards, player_id, board.model_dump_json())
    change.write("SADD" if board.status is Status.PLAYING else "SREM", at.playing, player_id)


def has_board(redis: Redis, race_id: str, player_id: str) -> bool:
    return bool(redis.hexists(keys(race_id).boards, player_id))


def expect_racing(change: Change, race: Race, player_id: str) -> None:
    change.expect("HEXISTS", keys(race.id).racers, player_id, reply=1)


def expect_absent(change: Change, race: Race, player_id: str, otherwise: Refusal) -> None:
    """They have neither a seat nor a board."""
    at = keys(race.id)
    for key in (at.racers, at.boards):
        change.expect("HEXISTS", key, player_id, reply=0, otherwise=otherwise)


def expect_no_board(change: Change, race: Race, player_id: str) -> None:
    change.expect("HEXISTS", keys(race.id).boards, player_id, reply=0)


def expect_boards(change: Change, race: Race, count: int) -> None:
    change.expect("HLEN", keys(race.id).boards, reply=count)


def anybody_playing(redis: Redis, race_id: str) -> bool:
    return bool(redis.exists(keys(race_id).playing))


def clear_boards(change: Change, race: Race, scores: dict[str, Score]) -> None:
    """Makes ready for a round, with these as the scores so far."""
    at = keys(race.id)
    for key in (at.boards, at.playing, at.scores):
        change.write("DEL", key)
    for player_id, score in scores.items():
        change.write("HSET", at.scores, player_id, SCORE_JSON.dump_json(score).decode())
