"""How everybody did on each of the site's daily words: counts only, and no names."""

from collections import Counter

from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import kept
from shared.wordle.rules import Status
from shared.wordle.store.word_games import WordGame

UNSOLVED = 0


def count(change: Change, game: WordGame) -> None:
    """Adds a game to its word's results, in the change that ends it."""
    if game.kind == "daily" and game.ended is not None:
        change.write("HINCRBY", _key(game), result_of(game), 1)


def others(redis: Redis, game: WordGame) -> Counter[int]:
    """How many other players had each result on the word of this ended game."""
    results = Counter({int(result): int(n) for result, n in redis.hgetall(_key(game)).items()})
    return results - Counter([result_of(game)])


def result_of(game: WordGame) -> int:
    return len(game.guesses) if game.status is Status.WON else UNSOLVED


def _key(game: WordGame) -> str:
    many = [game.boards] if game.answers else []
    return kept("daily-results", game.list, game.date, *many)
