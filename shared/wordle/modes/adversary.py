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
from shared.words.language import language


class AdversaryMode(CountedMode):
    def begin(self, site: Site, change: Change, player: Player, options: NewGame) -> WordGame:
        words = lists.find(site, options.list)
        length = options.length or words.main_length
        field = _field(drawing.answers(site, words, length), words.language.code)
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
        field = _field(_answers(site, game), game.language)
        # If the list has lost every word that fits, the game keeps the one that it holds.
        kept = field.kept(game.clues, game.letters.fold(word)) or Group(1, game.answer)
        return game.next(
            guesses=(*game.guesses, word),
            answer=kept.example,
            words_left=(*(game.words_left or ()), kept.size),
        )

    def saving(self, site: Site, change: Change, game: WordGame) -> None:
        super().saving(site, change, game)
        word_results.note_best(change, game)


def _answers(site: Site, game: WordGame) -> tuple[str, ...]:
    """Empty if the list has been removed, or replaced by one in another language."""
    try:
        words = lists.find(site, game.list)
    except NotFound:
        return ()
    is_same = words.language.code == game.language
    return lists.answers(site, words, len(game.answer)) if is_same else ()


@lru_cache(maxsize=32)
def _field(answers: tuple[str, ...], language_code: str) -> Field:
    return Field(answers, language(language_code))
