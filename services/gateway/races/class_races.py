"""A race for one group's members, under their own names. Its results stay with the group."""

from pydantic import BaseModel, Field

from services.gateway.groups.views import host_of, member_of
from services.gateway.http.api import API
from services.gateway.http.context import site
from services.gateway.races.routes import OpenedRace, RaceChoices, opened
from shared.races import rooms
from shared.races.store.races import Options, Phase

blueprint = API("class_races", __name__, url_prefix="/groups/<group_id>/race", tag="Classroom")


class AnnouncedRace(BaseModel):
    id: str
    code: str = Field(description="Send it, with no name, to POST /races/join.")
    status: Phase
    joined: bool


class Announcement(BaseModel):
    race: AnnouncedRace | None


@blueprint.post("")
@blueprint.input(RaceChoices, arg_name="body")
@blueprint.output(OpenedRace, status_code=201)
def open_room(group_id: str, body: RaceChoices) -> OpenedRace:
    """Open a race for the group, by default on its own list, and announce it (host)

    Each round's results are added to a set whose `kind` is `race`.
    """
    host_of(group_id)
    options = Options(**body.model_dump())
    is_chosen = body.group or body.set or body.library or "list" in body.model_fields_set
    return opened(options if is_chosen else options.replace(group=group_id), group_id)


@blueprint.get("")
@blueprint.output(Announcement)
def announced(group_id: str) -> Announcement:
    """The group's race, if one is on. The leaderboard's `group_version` grows when one opens"""
    viewer = member_of(group_id)
    if (room := rooms.announced(site(), viewer.group)) is None:
        return Announcement(race=None)
    race, joined = room.race, any(racer.id == viewer.member.id for racer in room.racers.values())
    status = race.phase(site().clock())
    return Announcement(
        race=AnnouncedRace(id=race.id, code=race.code, status=status, joined=joined)
    )
