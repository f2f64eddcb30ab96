"""What races hold about a player: their nickname in each room."""

from collections.abc import Iterator
from dataclasses import dataclass

from shared.players.personal_data import Holdings
from shared.races import rooms
from shared.races.store import racers, races
from shared.site import Site


@dataclass(frozen=True, slots=True)
class RaceJoined:
    race: str
    nickname: str | None
    host: bool


def _races(site: Site, player_id: str) -> Iterator[RaceJoined]:
    for race in races.of_player(site.redis, player_id):
        racer = racers.load(site.redis, race.id, player_id)
        yield RaceJoined(race.id, racer.name if racer else None, race.host == player_id)


HOLDINGS = Holdings({"races": _races}, rooms.forget)
