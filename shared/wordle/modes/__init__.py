"""How the kinds of word game differ. `WordGame.kind` names a game's mode."""

import datetime
from dataclasses import dataclass

from shared.core.errors import Invalid
from shared.core.messages import t
from shared.players.store import Player
from shared.site import Site
from shared.storage.change import Change
from shared.wordle.rules import Difficulty
from shared.wordle.store import word_results
from shared.wordle.store.word_games import WordGame
from shared.words import lists
from shared.words.wordlist import WordList


@dataclass(frozen=True, slots=True)
class NewGame:
    """What a player asks for in starting a game."""

    list: str = "en"
    length: int | None = None
    attempts: int | None = None
    difficulty: Difficulty = Difficulty.NORMAL
    timezone: str = "UTC"
    date: datetime.date | None = None
    challenge: str | None = None
    group: str | None = None
    set: str | None = None
    again: int | None = None
    boards: int = 1


@dataclass(frozen=True, slots=True)
class Resumed:
    game: WordGame


class Mode:
    """What is usual. A mode overrides what it does otherwise."""

    def begin(
        self, site: Site, change: Change, player: Player, options: NewGame
    ) -> WordGame | Resumed:
        """A new game, which the caller saves along with `change`; or the one to go on with."""
        raise Invalid("bad_mode", t("A game of this kind cannot be started here."))

    def accepts(self, site: Site, game: WordGame, folded: str) -> bool:
        """Whether a word of the right length, other than the answer, may be guessed."""
        return bool(game.any_letters) or lists.accepts(site, game.list, game.language, folded)

    def guessed(self, site: Site, game: WordGame, word: str) -> WordGame:
        """The game's next version, once it has taken a guess."""
        return game.next(guesses=(*game.guesses, word))

    def alphabet(self, site: Site, game: WordGame) -> WordList | None:
        """Words to take the keyboard from, if not the site's list called `game.list`.

        Their letters reach the player, so keys beyond the language's own may tell of the answer.
        """
        return lists.stand_in(site, game.list, game.language, *game.all_answers)

    def saving(self, site: Site, change: Change, game: WordGame) -> None:
        """Adds guards and writes to every save of a game. The last save has `game.ended` set."""

    def up_to_date(self, site: Site, game: WordGame) -> WordGame:
        """The game, once whatever the clock has made due is done."""
        return game

    def reveals(self, site: Site, game: WordGame) -> bool:
        """Whether the player of a game that has ended may see its answer."""
        return True


class CountedMode(Mode):
    """A mode whose games count in their player's own statistics."""

    def saving(self, site: Site, change: Change, game: WordGame) -> None:
        if game.ended is not None:
            word_results.add(change, game)


class Modes(dict[str, Mode]):
    """Every mode by its name. Other subjects have modes too, so `shared.wiring` gathers them."""


def mode_named(site: Site, kind: str) -> Mode:
    return site.part(Modes)[kind]
