"""Word games. A game holds its own answer and the guesses; marks and status are derived."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from shared.players import store as players
from shared.players.store import Player
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import IDLE_LIFE, kept, live
from shared.storage.paging import batches
from shared.storage.records import BATCH, Part, Record
from shared.wordle import rules
from shared.wordle.rules import USUAL_ATTEMPTS, Clue, Difficulty, Status
from shared.words.first_folding import language_then
from shared.words.language import Language, language

Mode = Literal["daily", "practice", "challenge", "race", "set", "adversary", "elsewhere"]


class InSet(Part):
    """Where a game stands in a class's set of words."""

    id: str
    number: int
    total: int
    # A second go at the word, which leaves the first one's result alone.
    again: bool = False
    read_aloud: bool = False


class WordGame(Record):
    id: str
    player: str
    mode: Mode
    list: str
    language: str
    # The answer and the guesses are kept as they are spelt, and folded to be compared.
    # The adversary's is any word that fits the marks so far, and is replaced after each guess.
    answer: str
    # Every board's answer, where there are many. `answer` is then the first.
    answers: tuple[str, ...] | None = None
    # How many words the adversary had at the start, and after each guess.
    words_left: tuple[int, ...] | None = None
    guesses: tuple[str, ...] = ()
    # Set on every new game. Those that Parlour 1.0 dealt lack it, and fold as they did then.
    new_folding: bool | None = None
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
    set: InSet | None = None
    # The answer as a teacher wrote it, with its capitals and its fixed signs.
    written: str | None = None
    clue: str | None = None
    # Set when the dictionary lacks the answer, where refusing other words would give it away.
    any_letters: bool | None = None

    @property
    def kind(self) -> str:
        """The name of the `Mode` that looks after this game."""
        return "group" if self.group and self.mode == "daily" else self.mode

    @property
    def all_answers(self) -> tuple[str, ...]:
        return self.answers or (self.answer,)

    @property
    def boards(self) -> int:
        return len(self.all_answers)

    @property
    def letters(self) -> Language:
        """The language by which its guesses are marked."""
        return language(self.language) if self.new_folding else language_then(self.language)

    @property
    def clues(self) -> tuple[Clue, ...]:
        """Those of the first board, which is usually the only one."""
        return self.board_clues[0]

    @property
    def board_clues(self) -> tuple[tuple[Clue, ...], ...]:
        answers, guesses = self._folded()
        return tuple(rules.clues(answer, guesses) for answer in answers)

    @property
    def status(self) -> Status:
        # A race's clock may end a game that has tries left.
        stopped = self.ended is not None
        return rules.status(*self._folded(), self.attempts, resigned=self.resigned, stopped=stopped)

    def _folded(self) -> tuple[Sequence[str], Sequence[str]]:
        fold = self.letters.fold
        return [*map(fold, self.all_answers)], [*map(fold, self.guesses)]


def key(game_id: str) -> str:
    return kept("wordle", game_id)


def channel(game_id: str) -> str:
    return live("events", "wordle", game_id)


def history_key(player_id: str) -> str:
    """The ids of a player's games that are kept for good, scored by when they started."""
    return players.owned(player_id, "wordle", "games")


def unfinished_key(player_id: str) -> str:
    """The ids of the player's other games. Some may have expired."""
    return players.owned(player_id, "wordle", "open")


def load(redis: Redis, game_id: str) -> WordGame | None:
    return WordGame.load(redis, key(game_id))


def load_with_player(
    redis: Redis, player_id: str, game_id: str
) -> tuple[Player | None, WordGame | None]:
    player, game = redis.mget(players.key(player_id), key(game_id))
    return Player.decode_if_any(player), WordGame.decode_if_any(game)


def load_many(redis: Redis, game_ids: Iterable[str]) -> list[WordGame]:
    return WordGame.load_many(redis, list(map(key, game_ids)))


def of_player(redis: Redis, player_id: str) -> Iterator[list[WordGame]]:
    """All of a player's games, a batch at a time."""
    for index in (unfinished_key(player_id), history_key(player_id)):
        for game_ids in batches(redis, index):
            yield load_many(redis, game_ids)


def latest(redis: Redis, player_id: str) -> list[WordGame]:
    """A batch of the player's newest games of each kind: those that expire, and those kept."""
    indexes = (unfinished_key(player_id), history_key(player_id))
    return load_many(redis, (each for index in indexes for each in redis.zrange(index, -BATCH, -1)))


def save(change: Change, game: WordGame) -> None:
    """Results are kept, and so are daily games and homework; other games expire when idle."""
    is_only_go = game.mode == "daily" or (game.set is not None and not game.set.again)
    for_good = game.ended is not None or is_only_go
    change.save(key(game.id), game, None if for_good else IDLE_LIFE, channel=channel(game.id))
    if not is_only_go:
        players.note_unfinished(change, unfinished_key(game.player), game.id, not for_good)
    if game.ended is not None or (for_good and game.version == 1):
        change.write("ZADD", history_key(game.player), game.started, game.id)
        players.keep(change, game.player)


def hand_over(change: Change, game: WordGame, player_id: str) -> None:
    save(change, game.next(player=player_id))
    change.write("ZREM", history_key(game.player), game.id)
    change.write("ZADD", history_key(player_id), game.started, game.id)


def delete(change: Change, game: WordGame) -> None:
    change.expect_version(key(game.id), game.version)
    change.write("DEL", key(game.id))


def delete_from_history(change: Change, game: WordGame) -> None:
    """For one game of a player who stays."""
    delete(change, game)
    change.write("ZREM", unfinished_key(game.player), game.id)
    change.write("ZREM", history_key(game.player), game.id)


def forget_player(change: Change, player_id: str) -> None:
    change.write("DEL", unfinished_key(player_id))
    change.write("DEL", history_key(player_id))
