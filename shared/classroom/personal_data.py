"""What the classroom holds about a player, and its deletion with them, a member or a group."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from shared.classroom import roster
from shared.classroom.store import library, sets, sheets
from shared.core.pacing import paced
from shared.groups.attachments import Attachment
from shared.groups.store import members
from shared.groups.store.group import Group
from shared.groups.store.members import Member
from shared.players.personal_data import Holdings
from shared.site import Site
from shared.storage.change import Change


@dataclass(frozen=True, slots=True)
class SetPlayed:
    group: str
    title: str
    # The guesses at each word, in order.
    tried: list[list[str]]


@dataclass(frozen=True, slots=True)
class ListSaved:
    title: str
    language: str
    clues: dict[str, str | None]


def _sets(site: Site, player_id: str) -> Iterator[SetPlayed]:
    for member in members.all_of_player(site.redis, player_id):
        # A sheet may be older than its member's card, whose own guesses are in its games.
        for word_set in sheets.begun_by(site.redis, member) if member.player == player_id else ():
            sheet = sheets.load(site.redis, word_set, member.id)
            yield SetPlayed(member.group, word_set.title, [c["tried"] if c else [] for c in sheet])


def _library(site: Site, player_id: str) -> Iterator[ListSaved]:
    for saved in library.load_all(site.redis, player_id):
        words = library.words(site.redis, player_id, saved.id)
        yield ListSaved(saved.title, saved.language, dict(words))


def _erase(site: Site, player_id: str) -> None:
    """Their sheets go with their places in groups."""
    change = Change()
    for saved in library.load_all(site.redis, player_id):
        library.delete(change, player_id, saved.id)
    change.commit(site.redis)


def _games(site: Site, member: Member) -> list[str]:
    begun = sheets.begun_by(site.redis, member)
    cells = (cell for each in paced(begun) for cell in sheets.load(site.redis, each, member.id))
    return [cell["game"] for cell in cells if cell]


def _erase_member(site: Site, change: Change, member: Member) -> None:
    sheets.delete_of_member(change, member, sheets.begun_by(site.redis, member))
    roster.delete_card_players(site, change, [member])


def _delete_group(site: Site, change: Change, group: Group) -> None:
    every = sets.load_many(site.redis, sets.ids(site.redis, group.id, -math.inf, math.inf))
    sets.expect_count(change, group.id, len(every))
    for word_set in paced(every):
        sheets.delete_sheets(change, word_set)
        sets.delete(change, word_set)
    everyone = members.everyone(site.redis, group.id)
    for member in paced(everyone):
        sheets.delete_summaries(change, member)
    roster.delete_card_players(site, change, everyone)


HOLDINGS = Holdings({"sets": _sets, "library": _library}, _erase)
ATTACHMENT = Attachment(_erase_member, _delete_group, _games)
