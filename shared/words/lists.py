"""The word lists that this site offers: the built-in ones, then those that were imported."""

from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from shared.core.errors import NotFound
from shared.core.messages import t
from shared.core.pacing import paced
from shared.site import Site
from shared.words import builtin
from shared.words import store as word_lists
from shared.words.dictionary import dictionary, has_dictionary
from shared.words.language import language
from shared.words.store import StoredList
from shared.words.wordlist import WordList

# Each process keeps the edition of a list that it last saw, and reads its words on first use.
_copies: WeakKeyDictionary[Site, dict[str, tuple[str, WordList]]] = WeakKeyDictionary()


def offered(site: Site) -> list[WordList]:
    imported = [_copy(site, stored) for stored in word_lists.load_all(site.redis)]
    for name in set(_copies.get(site, ())).difference(words.name for words in imported):
        _copies[site].pop(name, None)
    taken = {words.name for words in imported}
    return [builtin.load(name) for name in builtin.names() if name not in taken] + imported


def find(site: Site, name: str) -> WordList:
    if words := _look_up(site, name.lower()):
        return words
    raise NotFound("unknown_list", t("There is no word list called {name}.", name=repr(name[:40])))


def answers(site: Site, words: WordList, length: int | None) -> tuple[str, ...]:
    """The words of a list that may be drawn, of one length or of all."""
    return without(words, length, word_lists.blocked(site.redis))


def without(words: WordList, length: int | None, blocked: frozenset[str]) -> tuple[str, ...]:
    return _without(words, length, blocked) if blocked else words.answers(length)


def is_blocked(site: Site, words: WordList, word: str) -> bool:
    fold = words.language.fold
    return fold(word) in map(fold, word_lists.blocked(site.redis))


def accepts(site: Site, name: str, language_code: str, folded: str) -> bool:
    """Whether a word may be guessed in a game on this list, which may since have been removed."""
    spoken = language(language_code)
    if not has_dictionary(spoken.code, len(folded)):
        return spoken.is_word(folded)
    if folded in dictionary(spoken.code, len(folded)):
        return True
    words = _look_up(site, name)
    if words and words.language == spoken and words.accepts(folded):
        return True
    return folded in map(spoken.fold, word_lists.allowed(site.redis))


def stand_in(site: Site, name: str, language_code: str, *hidden: str) -> WordList | None:
    """A keyboard for a game whose list has gone, or can no longer type its answer.

    A key beyond the language's own tells of a letter, which is better than a game not to be won.
    """
    if name in builtin.RESERVED:
        return None
    spoken, words = language(language_code), _look_up(site, name)
    keys = "".join(words.keyboard) if words and words.language == spoken else ""
    if set(spoken.fold("".join(hidden))).issubset(keys):
        return None
    return WordList.of(name, words.title if words else name, spoken, hidden)


def _look_up(site: Site, name: str) -> WordList | None:
    if name not in builtin.RESERVED and (stored := word_lists.load(site.redis, name)):
        return _copy(site, stored)
    return builtin.load(name) if name in builtin.names() else None


def _copy(site: Site, stored: StoredList) -> WordList:
    copies = _copies.setdefault(site, {})
    edition, words = copies.get(stored.name, (None, None))
    if words is None or edition != stored.edition:
        read = partial(word_lists.words, site.redis, stored.name)
        words = WordList(stored.name, stored.title, language(stored.language), stored.lengths, read)
        copies[stored.name] = stored.edition, words
    return words


@lru_cache(maxsize=32)
def _without(words: WordList, length: int | None, blocked: frozenset[str]) -> tuple[str, ...]:
    fold = words.language.fold
    unwanted = set(map(fold, blocked))
    return tuple(word for word in paced(words.answers(length)) if fold(word) not in unwanted)
