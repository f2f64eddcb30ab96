"""Giving a class a set of words, and taking it away."""

from collections.abc import Sequence
from datetime import date

from shared.classroom.store import sets, sheets
from shared.classroom.store.sets import Word, WordSet
from shared.core.errors import Conflict, Invalid, NotFound
from shared.core.ids import new_id
from shared.core.messages import t, tn
from shared.core.pacing import paced
from shared.core.text import tidy
from shared.groups.access import Membership, as_member, host_does
from shared.groups.hosting import LONGEST_TITLE
from shared.groups.store import group as groups
from shared.groups.store.group import UnknownGroup
from shared.site import Site
from shared.storage.change import Change

MOST_WORDS = 200
MOST_SETS = 2000


class UnknownSet(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "unknown_set", t("There is no such set of words. It may have been deleted.")
        )


def give(
    site: Site,
    change: Change,
    hosts: Sequence[Membership],
    title: str,
    language: str,
    words: tuple[Word, ...],
    due: date | None,
    read_aloud: bool,
) -> list[WordSet]:
    """Each class gets a set of its own, with its own results."""
    if len(words) > MOST_WORDS:
        detail = tn(
            "A set can have {count} word. Split this list into several.",
            "A set can have {count} words. Split this list into several.",
            MOST_WORDS,
        )
        raise Invalid("too_many_words", detail)
    given = []
    for host in paced(hosts):
        word_set = WordSet(
            id=new_id(),
            group=host.group.id,
            title=tidy(title, "title", LONGEST_TITLE),
            language=language,
            count=len(words),
            made=host.today,
            due=due,
            read_aloud=read_aloud,
        )
        expect_room(change, host.group.id)
        sets.add(change, word_set, words, site.now().timestamp())
        # A new version is also what makes the pupils' pages look again.
        groups.save(change, host.group.next(classroom=True))
        given.append(word_set)
    return given


def expect_room(change: Change, group_id: str) -> None:
    detail = t("This group has as many sets and races as it can keep. Delete some old ones.")
    sets.cap(change, group_id, MOST_SETS, Conflict("too_many_sets", detail))


def find(site: Site, viewer: Membership, set_id: str) -> WordSet:
    word_set = sets.load(site.redis, set_id)
    if word_set is None or word_set.group != viewer.group.id:
        raise UnknownSet
    return word_set


def find_as_member(site: Site, player_id: str, set_id: str) -> tuple[WordSet, Membership]:
    """To an outsider, a set looks exactly like one that does not exist."""
    word_set = sets.load(site.redis, set_id)
    try:
        if word_set:
            return word_set, as_member(site, player_id, word_set.group)
    except UnknownGroup:
        pass
    raise UnknownSet


def words_of(site: Site, word_set: WordSet) -> tuple[Word, ...]:
    return sets.words(site.redis, word_set)


def adjust(site: Site, change: Change, host: Membership, set_id: str, **changes: object) -> None:
    """Its words stay, since results belong to them."""
    if isinstance(title := changes.get("title"), str):
        changes["title"] = tidy(title, "title", LONGEST_TITLE)
    sets.save(change, find(site, host, set_id).next(**changes))
    groups.save(change, host.group.next())


def delete(site: Site, host_id: str, group_id: str, set_id: str) -> None:
    def edit(change: Change, host: Membership) -> None:
        word_set = find(site, host, set_id)
        sheets.delete_of_set(site.redis, change, word_set)
        sets.delete(change, word_set)
        groups.save(change, host.group.next())

    host_does(site.making_room(), host_id, group_id, edit)
