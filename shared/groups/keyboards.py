"""Keys for any word that a host may choose, which do not spell it out."""

from functools import lru_cache

from shared.words.language import Language, language
from shared.words.wordlist import WordList

# Tried in turn for a word in another script than the group's.
_OTHER_SCRIPTS = ("en", "ru", "uk", "el", "he", "ar")
_NEIGHBOURHOOD = 32


def language_for(word: str, usual: Language) -> Language:
    """The group's language, unless it has none of the word's letters and another has them all."""
    if not usual.keyboard or _strangers(word, usual) != set(usual.fold(word)):
        return usual
    others = map(language, _OTHER_SCRIPTS)
    return next((other for other in others if not _strangers(word, other)), usual)


def for_word(word: str, spoken: Language) -> WordList:
    """The language's keys. A letter that they lack comes hidden among its neighbours in Unicode."""
    blocks = {ord(letter) // _NEIGHBOURHOOD for letter in _strangers(word, spoken)}
    return _with_blocks(spoken, frozenset(blocks))


def _strangers(word: str, spoken: Language) -> set[str]:
    return set(spoken.fold(word)).difference(*spoken.keyboard)


@lru_cache(maxsize=128)
def _with_blocks(spoken: Language, blocks: frozenset[int]) -> WordList:
    signs = (chr(block * _NEIGHBOURHOOD + n) for block in blocks for n in range(_NEIGHBOURHOOD))
    letters = {spoken.fold(sign) for sign in signs if spoken.is_word(sign)}
    return WordList("", "", spoken, [1], lambda _: letters)
