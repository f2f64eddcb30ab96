"""The pages of a race: the way in, the room, and the same room for a projector."""

from flask import Blueprint, render_template

from services.gateway.http import identity
from services.gateway.http.context import site
from shared.races import rooms

blueprint = Blueprint("race_pages", __name__)


@blueprint.get("/races")
def entry() -> str:
    return render_template("races/entry.html", most_racers=rooms.MOST_RACERS)


@blueprint.get("/races/<race_id>", defaults={"projector": False})
@blueprint.get("/races/<race_id>/projector", defaults={"projector": True})
def room(race_id: str, projector: bool) -> str:
    race, viewer = rooms.find(site(), race_id), identity.onlooker()
    rooms.admit(site(), race, viewer.id if viewer else "")
    return render_template(
        "races/room.html",
        race_id=race.id,
        code=race.code,
        group_id=race.group,
        projector=projector,
        is_host=viewer is not None and viewer.id == race.host,
    )
