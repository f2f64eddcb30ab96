"""The word lists that this site offers."""

from shared.play.site import Site
from shared.words import builtin
from shared.words.wordlist import WordList


def offered(site: Site) -> list[WordList]:
    return [builtin.load(name) for name in builtin.names()]


def find(site: Site, name: str) -> WordList:
    return builtin.load(name)


def answers(site: Site, words: WordList, length: int | None) -> tuple[str, ...]:
    """The words of a list that may be drawn, of one length or of all."""
    return words.answers(length)


def accepts(site: Site, name: str, language_code: str, folded: str) -> bool:
    """Whether a word may be guessed in a game on this list."""
    return find(site, name).accepts(folded)
