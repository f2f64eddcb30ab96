"""A host's library: lists with names, to use again in any of their groups."""

from collections.abc import Callable

from shared.classroom.store import library
from shared.classroom.store.library import SavedList
from shared.classroom.store.sets import Word
from shared.core.errors import Conflict, Forbidden, NotFound
from shared.core.ids import new_id
from shared.core.messages import t
from shared.core.text import tidy
from shared.groups import access
from shared.groups.hosting import LONGEST_TITLE
from shared.players import store as players
from shared.site import Site
from shared.storage.change import Change

MOST_LISTS = 500


def expect_host(site: Site, player_id: str) -> None:
    if not any(each.is_host for each in access.memberships(site, player_id)):
        raise Forbidden("not_host", t("A library is for those who host a group."))


def listed(site: Site, player_id: str) -> list[SavedList]:
    return library.load_all(site.redis, player_id)


def find(site: Site, player_id: str, list_id: str) -> tuple[SavedList, tuple[Word, ...]]:
    saved = library.load(site.redis, player_id, list_id)
    if saved is None:
        raise NotFound("unknown_list", t("Your library has no such list."))
    return saved, library.words(site.redis, player_id, list_id)


def save(
    site: Site,
    player_id: str,
    title: str,
    language: str,
    words: tuple[Word, ...],
    list_id: str | None,
    check: Callable[[Change], None],
) -> SavedList:
    """With `list_id`, replaces that list. `check` sees what is to be stored, and may refuse it."""
    change = Change()
    if list_id:
        find(site, player_id, list_id)
    else:
        full = Conflict("library_full", t("Your library is full. Delete a list first."))
        library.cap(change, player_id, MOST_LISTS, full)
    title = tidy(title, "title", LONGEST_TITLE)
    saved = SavedList(id=list_id or new_id(), title=title, language=language, count=len(words))
    players.expect_present(change, player_id)
    library.save(change, player_id, saved, words)
    check(change)
    change.commit(site.redis)
    return saved


def delete(site: Site, player_id: str, list_id: str) -> None:
    find(site, player_id, list_id)
    change = Change()
    library.delete(change, player_id, list_id)
    change.commit(site.making_room().redis)
