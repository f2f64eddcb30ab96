"""What groups hold about a player: the member that they are, or were, in each."""

from collections.abc import Iterator
from dataclasses import dataclass

from shared.groups import membership
from shared.groups.store import group as groups
from shared.groups.store import members
from shared.groups.store.members import Standing
from shared.players.personal_data import Holdings
from shared.site import Site
from shared.storage.change import Change


@dataclass(frozen=True, slots=True)
class GroupJoined:
    group: str
    name: str | None
    nickname: str
    standing: Standing
    host: bool


def _groups(site: Site, player_id: str) -> Iterator[GroupJoined]:
    for member in members.all_of_player(site.redis, player_id):
        # What a group has been called since somebody left is no longer theirs to know.
        group = groups.load(site.redis, member.group) if member.present else None
        name, is_host = (group.name, member.id in group.hosts) if group else (None, False)
        yield GroupJoined(member.group, name, member.name, member.standing, is_host)


def _erase(site: Site, player_id: str) -> None:
    for member in members.all_of_player(site.redis, player_id):
        change = Change()
        membership.forget(site, change, member, player_id)
        change.commit(site.redis)


HOLDINGS = Holdings({"groups": _groups}, _erase)
