"""What the operator does to the site's words. None of it touches a date that has begun."""

import re
from collections.abc import Callable, Iterable
from datetime import date, timedelta

from shared.core import days, text
from shared.core.errors import Invalid, NotFound
from shared.core.ids import new_id
from shared.site import Site
from shared.storage.change import Change, retry_on_conflict
from shared.wordle import daily_words
from shared.wordle.store import daily, remote_word
from shared.words import builtin, lists
from shared.words import store as word_lists
from shared.words.language import Language, language
from shared.words.store import StoredList
from shared.words.wordlist import LENGTHS, WordList

LONGEST_TITLE = 60
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def list_name(name: str) -> str:
    """The name under which a list may be imported."""
    name = name.lower()
    if not _NAME.fullmatch(name):
        raise Invalid(
            "bad_list_name",
            "A list's name goes in links, so it is up to 40 of a to z, digits, - and _, "
            "such as week-3. Its title may be anything.",
        )
    if name in builtin.RESERVED:
        raise Invalid("bad_list_name", f"{name} is a built-in list. Choose another name.")
    return name


def import_list(
    site: Site, name: str, title: str | None, spoken: Language, spellings: Iterable[str]
) -> bool:
    """Stores a list. Returns whether it took the place of one of the same name."""
    key = list_name(name)
    shown = None if title is None else text.tidy(title, "title", LONGEST_TITLE)
    words = WordList.of(key, name, spoken, spellings)
    members = set(words.answers())

    def store() -> bool:
        earlier = word_lists.load(site.redis, key)
        stored = StoredList(
            version=earlier.version + 1 if earlier else 1,
            name=key,
            title=shown or (earlier.title if earlier else name),
            language=spoken.code,
            lengths=words.lengths,
            edition=new_id(),
        )
        feed = remote_word.load(site.redis)
        remote_day = feed.date if feed.answered and feed.list == key else None
        change = Change()
        word_lists.save(change, stored, words.answers())
        _unpin(site, change, key, lambda day, word: word not in members and day != remote_day)
        change.commit(site.redis)
        return earlier is not None

    return retry_on_conflict(store)


def remove_list(site: Site, name: str) -> None:
    """Its daily words go with it. Games keep their answers, and can be finished."""
    name = name.lower()
    stored = word_lists.load(site.redis, name)
    if stored is None and name in builtin.names():
        raise Invalid("built_in_list", f"{name} is a built-in list, and cannot be removed.")
    if stored is None:
        raise NotFound("unknown_list", f"There is no word list called {name[:40]!r}.")
    change = Change()
    word_lists.remove(change, stored)
    for scope in daily_words.scopes_of(name):
        daily.forget_words(change, scope)
    change.commit(site.making_room().redis)


def block(site: Site, texts: Iterable[str]) -> None:
    """No list draws these words again. They may still be guessed."""
    spellings = _spellings(texts)

    def store() -> None:
        change = Change()
        word_lists.block(change, spellings)
        for words in lists.offered(site):
            _unpin(site, change, words.name, _among(spellings, words.language))
        change.commit(site.redis)

    retry_on_conflict(store)


def allow(site: Site, texts: Iterable[str]) -> None:
    """Lifts any block on these words, and lets them be guessed on every list."""
    spellings = _spellings(texts)
    lifted = [
        blocked
        for blocked in word_lists.blocked(site.redis)
        if any(_is_same_word(blocked, word) for word in spellings)
    ]
    change = Change()
    word_lists.unblock(change, lifted)
    word_lists.allow(change, spellings)
    change.commit(site.redis)


def _is_same_word(one: str, other: str) -> bool:
    """As most of the languages that can write both see it: été and ete, but not año and ano."""
    verdicts = [
        spoken.fold(one) == spoken.fold(other)
        for spoken in map(language, builtin.names())
        if set(spoken.spell(one + other)) <= {*"".join(spoken.keyboard), *spoken.accents}
    ]
    if not verdicts:
        return language("en").fold(one) == language("en").fold(other)
    return 2 * sum(verdicts) > len(verdicts)


def offer(site: Site, change: Change, words: WordList, day: date, word: str) -> None:
    """Pins a word from elsewhere to a coming date, in place of the one that was drawn."""
    is_same = _among({word}, words.language)
    _unpin(site, change, words.name, lambda other, pinned: other == day or is_same(other, pinned))
    daily.set_word(change, daily_words.scope_of(words.name), day, word)


def _spellings(texts: Iterable[str]) -> set[str]:
    english = language("en")
    spellings = set(map(english.spell, texts))
    for word in spellings:
        if not english.is_word(word) or len(word) not in LENGTHS:
            lengths = f"{LENGTHS[0]} to {LENGTHS[-1]}"
            raise Invalid("not_a_word", f"{word[:40]!r} is not a word of {lengths} letters.")
    return spellings


def _among(spellings: set[str], spoken: Language) -> Callable[[date, str], bool]:
    folded = set(map(spoken.fold, spellings))
    return lambda _, word: spoken.fold(word) in folded


def _unpin(site: Site, change: Change, name: str, unwanted: Callable[[date, str], bool]) -> None:
    """Frees coming dates to be drawn again, and makes any draw now under way start over."""
    scope = daily_words.scope_of(name)
    change.save(scope.calendar, daily_words.calendar(site, scope).next())
    latest = days.latest_begun(site.now())
    for ahead in range(1, daily_words.DAYS_AHEAD + 1):
        day = latest + timedelta(days=ahead)
        word = daily.pinned(site.redis, scope, day)
        if word and unwanted(day, word):
            daily.unset_word(change, scope, day, word)
