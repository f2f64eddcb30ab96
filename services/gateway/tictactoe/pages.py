"""The tic-tac-toe page, and the list of a player's games."""

from flask import Blueprint, render_template

from services.gateway.http.context import site
from shared.tictactoe import roster
from shared.tictactoe.notation import reading
from shared.tictactoe.roster import Roster
from shared.tictactoe.rules import RUNS, SIDES

blueprint = Blueprint("tictactoe", __name__)


@blueprint.get("/tictactoe")
def page() -> str:
    return render_template(
        "tictactoe/page.html",
        opponents=site().part(Roster).values(),
        portrait=portrait,
        sides=SIDES,
        runs=RUNS,
    )


@blueprint.get("/tictactoe/games")
def history() -> str:
    return render_template(
        "tictactoe/history.html",
        opponents=site().part(Roster).values(),
        sides=SIDES,
        runs=RUNS,
        largest=reading.LARGEST,
    )


def portrait(opponent: roster.Opponent) -> str:
    name = opponent.id if opponent.source == roster.BUILT_IN else "guest"
    return f"tictactoe/static/opponents/{name}.svg"
