"""How Parlour 1.0 folded letters. A game that it dealt keeps its marks and result by this."""

from dataclasses import replace
from functools import cache

from shared.words.language import Language, language
from shared.words.wordlist import WordList

# The languages that have since come to fold otherwise, with the keyboards that they had then.
CHANGED: dict[str, tuple[str, ...]] = {
    "ar": (),
    "fa": (),
    "he": (),
    "ro": (),
    "ru": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбюё"),
    "yi": (),
}


@cache
def language_then(code: str) -> Language:
    now = language(code)
    return replace(now, keyboard=CHANGED[code], folds={}) if code in CHANGED else now


def alphabet(code: str, today: WordList, answer: str) -> WordList:
    """Today's keys, and one for each letter that then stood alone."""
    letters = {*"".join(today.keyboard), *language(code).folds, *answer}
    return WordList("", "", language_then(code), [1], lambda _: letters)
