"""A player's own page: their name, their devices and their data."""

from flask import Blueprint, render_template

from services.gateway.http import identity
from shared.players.identity import is_pupil

blueprint = Blueprint("you_page", __name__)


@blueprint.app_context_processor
def who_is_playing() -> dict[str, bool]:
    """From the cookie alone, so that every page can still be served while Redis is away."""
    return {"is_pupil": is_pupil(identity.claimed_id())}


@blueprint.get("/you")
def you() -> str:
    return render_template("players/you.html")
