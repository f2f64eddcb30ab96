"""Word games. A game holds its own answer and the guesses; marks and status are derived."""

import datetime
from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from shared.players import store as players
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import IDLE_LIFE, kept, live
from shared.storage.records import Record
from shared.wordle.rules import USUAL_ATTEMPTS, Clue, Difficulty, score
from shared.words.language import language

Mode = Literal["daily", "practice", "challenge", "race"]


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"


class WordGame(Record):
    id: str
    player: str
    mode: Mode
    list: str
    language: str
    # The answer and the guesses are kept as they are spelt, and folded to be compared.
    answer: str
    guesses: tuple[str, ...] = ()
    attempts: int = USUAL_ATTEMPTS
    difficulty: Difficulty = Difficulty.NORMAL
    resigned: bool = False
    hints: int = 0
    started: int
    ended: int | None = None

    date: datetime.date | None = None
    number: int | None = None
    timezone: str | None = None
    # Whether a daily game was started on its own date, and so counts in streaks and rankings.
    on_time: bool | None = None

    challenge: str | None = None
    group: str | None = None
    race: str | None = None
    round: int | None = None
    clue: str | None = None
    # Set when the dictionary lacks the answer, where refusing other words would give it away.
    any_letters: bool | None = None

    @property
    def kind(self) -> str:
        """The module of `shared.play.word_modes` that looks after this game."""
        return "group" if self.group and self.mode == "daily" else self.mode

    @property
    def clues(self) -> tuple[Clue, ...]:
        fold = language(self.language).fold
        answer = fold(self.answer)
        return tuple(Clue(word, score(answer, word)) for word in map(fold, self.guesses))

    @property
    def status(self) -> Status:
        fold = language(self.language).fold
        if self.guesses and fold(self.guesses[-1]) == fold(self.answer):
            return Status.WON
        if self.resigned:
            return Status.RESIGNED
        # A race's clock may end a game that has tries left.
        is_over = self.ended is not None or len(self.guesses) >= self.attempts
        return Status.LOST if is_over else Status.PLAYING


def key(game_id: str) -> str:
    return kept("wordle", game_id)


def channel(game_id: str) -> str:
    return live("events", "wordle", game_id)


def history_key(player_id: str) -> str:
    """The ids of a player's games that are kept for good, scored by when they started."""
    return players.owned(player_id, "wordle", "games")


def load(redis: Redis, game_id: str) -> WordGame | None:
    return WordGame.load(redis, key(game_id))


def load_many(redis: Redis, game_ids: Iterable[str]) -> list[WordGame]:
    return WordGame.load_many(redis, list(map(key, game_ids)))


def history(redis: Redis, player_id: str) -> list[WordGame]:
    return load_many(redis, redis.zrange(history_key(player_id), 0, -1))


def save(change: Change, game: WordGame) -> None:
    """Results are kept, and so are daily games; other unfinished games expire when idle."""
    for_good = game.ended is not None or game.mode == "daily"
    change.save(key(game.id), game, None if for_good else IDLE_LIFE, channel=channel(game.id))
    if game.ended is not None or (for_good and game.version == 1):
        change.write("ZADD", history_key(game.player), game.started, game.id)
        players.keep(change, game.player)


def hand_over(change: Change, game: WordGame, player_id: str) -> None:
    save(change, game.next(player=player_id))
    change.write("ZREM", history_key(game.player), game.id)
    change.write("ZADD", history_key(player_id), game.started, game.id)


def delete(change: Change, game: WordGame) -> None:
    change.write("DEL", key(game.id))
