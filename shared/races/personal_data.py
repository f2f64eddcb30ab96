"""What races hold about a player: their nickname in each room, a class's rooms included."""

from collections.abc import Iterator
from dataclasses import dataclass

from shared.core.pacing import paced
from shared.groups.attachments import Attachment
from shared.groups.store.group import Group
from shared.groups.store.members import Member
from shared.players.personal_data import Holdings
from shared.races import rooms, rounds
from shared.races.store import racers, races
from shared.site import Site
from shared.storage.change import Change


@dataclass(frozen=True, slots=True)
class RaceJoined:
    race: str
    nickname: str | None
    host: bool


def _races(site: Site, player_id: str) -> Iterator[RaceJoined]:
    for race in races.of_player(site.redis, player_id):
        racer = racers.load(site.redis, race.id, player_id)
        yield RaceJoined(race.id, racer.name if racer else None, race.host == player_id)


def _erase_member(site: Site, change: Change, member: Member) -> None:
    for race in paced(races.of_group(site.redis, member.group)):
        races.expect_unchanged(change, race)
        for player_id in member.players:
            racers.erase(change, race, player_id)
            if racer := racers.load(site.redis, race.id, player_id):
                racers.delete(change, race, player_id, racer)
                change.nudge(races.channel(race.id))


def _delete_group(site: Site, change: Change, group: Group) -> None:
    for race in paced(races.of_group(site.redis, group.id)):
        rounds.call_off(change, race)
        races.delete(change, race)
    races.forget_group(change, group.id)


HOLDINGS = Holdings({"races": _races}, rooms.forget)
ATTACHMENT = Attachment(_erase_member, _delete_group)
