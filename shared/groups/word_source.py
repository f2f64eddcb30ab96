"""Where a group's words come from: one of the site's lists or its own, less what it blocks."""

from collections.abc import Collection

from shared.core.errors import Invalid, NotFound
from shared.core.messages import t, tn
from shared.core.pacing import paced
from shared.groups.access import Membership
from shared.groups.store import calendar, words
from shared.groups.store import group as groups
from shared.groups.store.group import Group
from shared.site import Site
from shared.storage.change import Change
from shared.words import first_folding, lists
from shared.words.language import Language, language
from shared.words.wordlist import LENGTHS

OWN = "own"
MOST_EXCEPTIONS = 1000


def answers(site: Site, group: Group) -> dict[str, str]:
    """The words that may be drawn, each with its clue or "". There may be none."""
    if group.list is None:
        clues = words.own_list(site.redis, group.id)
    else:
        try:
            source = lists.find(site, group.list)
        except NotFound:
            return {}
        length = group.length or source.daily_length
        clues = dict.fromkeys(lists.answers(site, source, length), "")
    fold = language(group.language).fold
    blocked = set(map(fold, group.blocked))
    return {word: clue for word, clue in paced(clues.items()) if fold(word) not in blocked}


def own_list(site: Site, group: Group) -> dict[str, str]:
    return words.own_list(site.redis, group.id)


def accepts(site: Site, group_id: str, folded: str) -> bool:
    """Whether the group adds this word to those that may be guessed."""
    group = groups.load(site.redis, group_id)
    if group is None:
        return False
    fold = language(group.language).fold
    if folded in map(fold, group.allowed) or words.has(site.redis, group.id, folded):
        return True
    # Its set of guesses may have been stored before the language's folding changed.
    is_changed = group.language in first_folding.CHANGED
    return is_changed and folded in map(fold, paced(own_list(site, group)))


def planned_words(site: Site, host: Membership) -> set[str]:
    """Those of today and later, which a race should not give away."""
    return {day.word for day in calendar.days(site.redis, host.group.id, host.today)}


def use_site_list(
    site: Site, change: Change, host: Membership, name: str, length: int | None
) -> None:
    source = lists.find(site, name)
    if length is not None and length not in source.lengths:
        detail = tn(
            "That list has no words of {count} letter.",
            "That list has no words of {count} letters.",
            length,
        )
        raise Invalid("empty_list", detail)
    words.delete_list(change, host.group.id)
    group = host.group.next(list=source.name, language=source.language.code, length=length)
    _save(site, change, host, group)


def use_own_list(
    site: Site, change: Change, host: Membership, spoken: Language, clues: dict[str, str]
) -> None:
    words.save_list(change, host.group.id, clues, map(spoken.fold, paced(clues)))
    _save(site, change, host, host.group.next(list=None, language=spoken.code, length=None))


def set_exceptions(
    site: Site,
    change: Change,
    host: Membership,
    blocked: Collection[str] | None,
    allowed: Collection[str] | None,
) -> None:
    """Blocked words are never drawn; allowed ones may be guessed though no dictionary has them."""
    before = host.group
    spoken = language(before.language)
    group = before.next(
        blocked=before.blocked if blocked is None else _spellings(spoken, blocked),
        allowed=before.allowed if allowed is None else _spellings(spoken, allowed),
    )
    groups.save(change, group)
    _redraw(site, change, host, set(map(spoken.fold, group.blocked)))


def spelling(spoken: Language, typed: str) -> str:
    word = spoken.spell(typed)
    if not spoken.is_word(word):
        raise Invalid("not_a_word", t("“{word}” is not a word: use letters only.", word=word[:40]))
    if len(word) not in LENGTHS:
        detail = tn(
            "“{word}” does not fit: a word has {fewest} to {count} letter.",
            "“{word}” does not fit: a word has {fewest} to {count} letters.",
            LENGTHS[-1],
            word=word[:40],
            fewest=LENGTHS[0],
        )
        raise Invalid("wrong_length", detail)
    return word


def _spellings(spoken: Language, typed: Collection[str]) -> tuple[str, ...]:
    if len(typed) > MOST_EXCEPTIONS:
        detail = tn(
            "You can block, or allow, {count} word.",
            "You can block, or allow, {count} words.",
            MOST_EXCEPTIONS,
        )
        raise Invalid("too_many_words", detail)
    return tuple(sorted({spelling(spoken, word) for word in paced(typed)}))


def _save(site: Site, change: Change, host: Membership, group: Group) -> None:
    groups.save(change, group)
    _redraw(site, change, host)


def _redraw(site: Site, change: Change, host: Membership, only: set[str] | None = None) -> None:
    """Frees the dates whose word was drawn for the host to see, but which nobody has started."""
    for day in calendar.days(site.redis, host.group.id, host.today):
        # Whether a block frees a date would tell of a word that only an earlier host has seen.
        is_known = only is not None and host.member.id in day.known_to
        is_unwanted = not is_known or language(day.language).fold(day.word) in (only or ())
        if is_unwanted and not (day.started or day.chosen):
            calendar.delete(change, host.group.id, day)
