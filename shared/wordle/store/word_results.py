"""A player's finished word games, for each list and mode.

Nothing is read in order to add one, so games that end at the same moment cannot collide.
"""

from datetime import date
from typing import get_args

from shared.players import store as players
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.paging import Page, latest_first
from shared.wordle.rules import Status
from shared.wordle.statistics import outcome
from shared.wordle.store import daily, word_games
from shared.wordle.store.word_games import WordGame


def _outcomes_key(player_id: str, list_name: str, mode: str) -> str:
    """A string, as `shared.wordle.statistics` describes."""
    return players.owned(player_id, "wordle", "outcomes", list_name, mode)


def _hinted_key(player_id: str, list_name: str, mode: str) -> str:
    """How many of those games had hints."""
    return players.owned(player_id, "wordle", "hinted", list_name, mode)


def _games_key(player_id: str, list_name: str, mode: str) -> str:
    """Ids of games, in the order in which they ended."""
    return players.owned(player_id, "wordle", "results", list_name, mode)


def _unfinished_key(player_id: str, list_name: str) -> str:
    """The dates of daily games that were begun on their day, have a guess, and have not ended."""
    return players.owned(player_id, "wordle", "unfinished", list_name)


def note_unfinished(change: Change, game: WordGame) -> None:
    """Opening the page deals the daily game, so it is the first guess that makes it played."""
    if game.on_time and game.guesses:
        command = "SADD" if game.ended is None else "SREM"
        change.write(command, _unfinished_key(game.player, game.list), str(game.date))


def unfinished_dates(redis: Redis, player_id: str, list_name: str) -> list[date]:
    return list(map(date.fromisoformat, redis.smembers(_unfinished_key(player_id, list_name))))


def add(change: Change, game: WordGame) -> None:
    won_in = len(game.guesses) if game.status is Status.WON else None
    key = _outcomes_key(game.player, game.list, game.mode)
    if game.number is None:
        change.write("APPEND", key, outcome(won_in, counts_in_streak=True))
    else:
        letter = outcome(won_in, counts_in_streak=bool(game.on_time))
        change.write("SETRANGE", key, game.number - 1, letter)
    change.write("RPUSH", _games_key(game.player, game.list, game.mode), game.id)
    if game.hints:
        change.write("INCR", _hinted_key(game.player, game.list, game.mode))


def outcomes(redis: Redis, player_id: str, list_name: str, mode: str) -> str:
    return redis.get(_outcomes_key(player_id, list_name, mode)) or ""


def hinted(redis: Redis, player_id: str, list_name: str, mode: str) -> int:
    return int(redis.get(_hinted_key(player_id, list_name, mode)) or 0)


def history(
    redis: Redis, player_id: str, list_name: str, mode: str, before: int | None
) -> Page[WordGame]:
    ids = latest_first(redis, _games_key(player_id, list_name, mode), before)
    return Page(word_games.load_many(redis, ids.items), ids.earlier)


def on_dates(redis: Redis, player_id: str, scope: daily.Scope, dates: list[date]) -> list[WordGame]:
    """The daily games that a player has begun on these dates, finished or not."""
    fields = [day.isoformat() for day in dates]
    ids = redis.hmget(daily.games_key(player_id, scope), fields) if fields else []
    return word_games.load_many(redis, filter(None, ids))


def forget(change: Change, player_id: str, list_name: str) -> None:
    change.write("DEL", _unfinished_key(player_id, list_name))
    for mode in get_args(word_games.Mode):
        for key in (_outcomes_key, _hinted_key, _games_key):
            change.write("DEL", key(player_id, list_name, mode))
