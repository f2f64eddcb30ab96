"""The adversary: a game whose word changes after every guess, for as long as it can."""

from functools import lru_cache

from shared.core.errors import NotFound
from shared.core.ids import new_id
from shared.players.store import Player
from shared.site import Site
from shared.storage.change import Change
from shared.wordle import drawing
from shared.wordle.adversary import Field, Group
from shared.wordle.modes import CountedMode, NewGame
from shared.wordle.rules import ADVERSARY_ATTEMPTS
from shared.wordle.store import word_results
from shared.wordle.store.word_games import WordGame
from shared.words import lists
from shared.words.store import blocked
from shared.words.wordlist import WordList


class AdversaryMode(CountedMode):
    def begin(self, site: Site, change: Change, player: Player, options: NewGame) -> WordGame:
        words = lists.find(site, options.list)
        length = options.length or words.main_length
        field = _field(words, length, blocked(site.redis))
        if not field.spellings:
            raise drawing.no_words(length)
        return WordGame(
            id=new_id(),
            player=player.id,
            mode="adversary",
            list=words.name,
            language=words.language.code,
            answer=site.rng.choice(field.spellings),
            words_left=(len(field.spellings),),
            any_letters=not words.has_dictionary(length) or None,
            attempts=ADVERSARY_ATTEMPTS,
            difficulty=options.difficulty,
            started=site.timestamp(),
        )

    def guessed(self, site: Site, game: WordGame, word: str) -> WordGame:
        # If the list has lost every word that fits, the game keeps the one that it holds.
        kept = _kept(site, game, game.letters.fold(word)) or Group(1, game.answer)
        return game.next(
            guesses=(*game.guesses, word),
            answer=kept.example,
            words_left=(*(game.words_left or ()), kept.size),
        )

    def saving(self, site: Site, change: Change, game: WordGame) -> None:
        super().saving(site, change, game)
        word_results.note_best(change, game)


def _kept(site: Site, game: WordGame, guess: str) -> Group | None:
    try:
        words = lists.find(site, game.list)
    except NotFound:
        return None
    if words.language.code != game.language:
        return None
    return _field(words, len(guess), blocked(site.redis)).kept(game.clues, guess)


@lru_cache(maxsize=16)
def _field(words: WordList, length: int, unwanted: frozenset[str]) -> Field:
    return Field(lists.without(words, length, unwanted), words.language)
