"""What every way of drawing words needs: the list's answers, and several that are different."""

from collections.abc import Iterable

from shared.core.errors import Invalid
from shared.core.messages import t, tn
from shared.site import Site
from shared.words import lists
from shared.words.wordlist import WordList


def answers(site: Site, words: WordList, length: int | None) -> tuple[str, ...]:
    """At least one word, of that length or of any."""
    if found := lists.answers(site, words, length):
        return found
    raise no_words(length)


def no_words(length: int | None) -> Invalid:
    if length is None:
        return Invalid("empty_list", t("This list has no words."))
    detail = tn(
        "This list has no words of {count} letter.",
        "This list has no words of {count} letters.",
        length,
    )
    return Invalid("empty_list", detail)


def first_different(choices: Iterable[str], count: int, words: WordList) -> tuple[str, ...]:
    """The first so many of the choices that no one guess would solve together."""
    taken: dict[str, str] = {}
    for word in choices:
        taken.setdefault(words.language.fold(word), word)
        if len(taken) == count:
            return tuple(taken.values())
    detail = t("This list has too few words of one length for {boards} boards.", boards=count)
    raise Invalid("too_few_words", detail)
