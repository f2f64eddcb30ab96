"""A game that was played somewhere else, typed in to be reviewed.

It is saved as a word game that has ended, so it is reviewed, downloaded and deleted like any other.
No dictionary is asked, since the other game's may differ from ours.
"""

import regex

from shared.coach.hints import WITH_HINTS
from shared.core.errors import Conflict, Invalid
from shared.core.ids import new_id
from shared.core.messages import t, tn
from shared.players import store as players
from shared.site import Site
from shared.storage.change import Change
from shared.wordle import play as wordle
from shared.wordle.challenges import check_typable
from shared.wordle.rules import ATTEMPTS, USUAL_ATTEMPTS, Difficulty, Status, breach
from shared.wordle.store import word_games
from shared.wordle.store.word_games import WordGame
from shared.words import lists
from shared.words.language import Language
from shared.words.wordlist import LENGTHS

# Whatever is between words is passed over: punctuation, coloured squares, and a list's numbers.
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\p{N}]*")
_SQUARES = regex.compile("[⬛⬜🟥-🟫]{3,}")
# What a shared result has besides its rows: a first line such as "Parlour 220 3/6*", and a link.
_SHARED = regex.compile(r"\A\s*+\p{L}.*\d +[\dX]{1,2}/\d.*|https?://\S+")
# The "Guess" of "Guess 1: crane", which would pass for a guess of five letters.
_LABEL = regex.compile(r"\W*+(\p{L}++) *1 *[:.)]")


def record(
    site: Site, player_id: str, list_name: str, typed: str, answer: str, difficulty: Difficulty
) -> WordGame:
    """With no `answer`, the last guess won."""
    words = lists.find(site, list_name)
    guesses = _guesses(words.language, _without_captions(typed))
    game = WordGame(
        id=new_id(),
        player=player_id,
        mode="elsewhere",
        list=words.name,
        language=words.language.code,
        answer=_answer(words.language, answer, guesses),
        guesses=guesses,
        new_folding=True,
        attempts=max(USUAL_ATTEMPTS, len(guesses)),
        difficulty=difficulty,
        started=site.timestamp(),
    )
    for word in (*guesses, game.answer):
        check_typable(words, word)
    _check_play(game)
    _check_not_live(site, game)
    change = Change()
    players.expect_present(change, player_id)
    return wordle.save(site, change, game.replace(resigned=game.status is Status.PLAYING))


def _without_captions(typed: str) -> str:
    typed = _SHARED.sub("", typed)
    if label := _LABEL.match(typed):
        return regex.sub(rf"(?i)\b{label[1]} *\d+ *[:.)]", " ", typed)
    return typed


def _words(language: Language, typed: str) -> tuple[str, ...]:
    words = tuple(map(language.spell, _WORD.findall(typed)))
    for word in words:
        if not language.is_word(word):
            detail = t("{word} is not made of letters only.", word=_named(language, word))
            raise Invalid("not_a_word", detail)
    return words


def _guesses(language: Language, typed: str) -> tuple[str, ...]:
    if len(_SQUARES.findall(typed)) > len(_WORD.findall(typed)):
        detail = t("Coloured squares do not say which words you tried. Type the words themselves.")
        raise Invalid("no_guesses", detail)
    guesses = _words(language, typed)
    if not guesses:
        raise Invalid("no_guesses", t("Type your guesses, in the order that you made them."))
    if len(guesses) > ATTEMPTS[-1]:
        detail = tn(
            "The coach reviews up to {count} guess. Type each as one word.",
            "The coach reviews up to {count} guesses. Type each as one word.",
            ATTEMPTS[-1],
        )
        raise Invalid("too_many_guesses", detail)
    if len(guesses[0]) not in LENGTHS:
        detail = t(
            "{word} cannot be a guess: a word has {fewest} to {most} letters.",
            word=_named(language, guesses[0]),
            fewest=LENGTHS[0],
            most=LENGTHS[-1],
        )
        raise Invalid("wrong_length", detail)
    return guesses


def _answer(language: Language, typed: str, guesses: tuple[str, ...]) -> str:
    given = _words(language, typed)
    if typed.strip() and len(given) != 1:
        raise Invalid("not_a_word", t("The answer is one word. If you found it, leave it empty."))
    for word in (*guesses, *given):
        if len(word) != len(guesses[0]):
            detail = tn(
                "{word} has {count} letter, but {first} has {length}.",
                "{word} has {count} letters, but {first} has {length}.",
                len(word),
                word=_named(language, word),
                first=_named(language, guesses[0]),
                length=len(guesses[0]),
            )
            raise Invalid("wrong_length", detail)
    return (*guesses, *given)[-1]


def _check_play(game: WordGame) -> None:
    letters, clues = game.letters, game.clues
    if letters.fold(game.answer) in map(letters.fold, game.guesses[:-1]):
        detail = t(
            "{word} is the answer, so it must be the last guess.", word=letters.upper(game.answer)
        )
        raise Invalid("already_won", detail)
    for turn, clue in enumerate(clues):
        if found := breach(clue.word, clues[:turn], game.difficulty):
            reason = found.naming(letters.upper(found.letter))
            word = letters.upper(game.guesses[turn])
            # Translators: {reason} is a whole sentence, such as "The guess must use E."
            detail = t("{word} breaks the rules of hard mode. {reason}", word=word, reason=reason)
            raise Invalid("ignores_clues", detail)


def _check_not_live(site: Site, game: WordGame) -> None:
    """Refuses a copy of a game without hints that the player is in the middle of.

    Only guesses and their marks are compared, which the player has seen. A refusal that depended
    on the hidden word would be a way to test words against it.
    """
    typed = {clue.word: clue.marks for clue in game.clues}
    for live in word_games.latest(site.redis, game.player):
        if live.ended is None and live.kind not in WITH_HINTS:
            alike = [typed[clue.word] == clue.marks for clue in live.clues if clue.word in typed]
            if alike and all(alike):
                detail = t(
                    "This looks like a challenge, race or group game that you are still playing. "
                    "Finish that first."
                )
                raise Conflict("game_not_over", detail)


def _named(language: Language, word: str) -> str:
    """Short enough for a sentence, whatever was typed."""
    most = 2 * LENGTHS[-1]
    return language.upper(word[:most]) + "…" * (len(word) > most)
