"""How much a word looks like a language's, for telling a list's words from their translations."""

from functools import cache

from shared.words import builtin
from shared.words.dictionary import PackedWords, dictionary, has_dictionary
from shared.words.language import Language


def score(word: str, article: str, language: Language) -> float:
    """From 1, if the word and its article speak for the language, to -1, if against it."""
    by_article = 0 if not article else 1 if article in language.articles else -1
    return max(-1, min(1, by_article + _score_word(language.spell(word), language)))


def _score_word(word: str, language: Language) -> float:
    if not language.keyboard:
        return 0  # Nothing is known of the language, so any word may be one of its own.
    if not {*"".join(language.keyboard), *language.accents, *language.folds}.issuperset(word):
        return -1
    code, length = language.code, len(word)
    if has_dictionary(code, length) and language.fold(word) in dictionary(code, length):
        return 1
    # Most languages have no dictionary at most lengths, so other languages' words count against.
    if any(word in _common_words(other) for other in builtin.names() if other != code):
        return -1
    if has_dictionary(code, length):
        return -0.5  # It may only be a name.
    return int(not word.isascii())


@cache
def _common_words(code: str) -> PackedWords:
    return PackedWords(builtin.load(code).answers())
