"""A player's own page: their name, their devices and their data."""

from flask import Blueprint, render_template

blueprint = Blueprint("you_page", __name__)


@blueprint.get("/you")
def you() -> str:
    return render_template("players/you.html")
