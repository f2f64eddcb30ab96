"""The tic-tac-toe page."""

from flask import Blueprint, render_template

from services.gateway.http.context import site
from shared.core.messages import t, tc
from shared.tictactoe import roster
from shared.tictactoe.roster import Roster
from shared.tictactoe.rules import CLASSIC, RUNS, SIDES, Shape

blueprint = Blueprint("tictactoe", __name__)

NAMED_BOARDS = {
    tc("board", "Classic"): CLASSIC,
    tc("board", "Square"): Shape(4, 4, 4),
    t("Four in a row"): Shape(6, 6, 4),
    t("Five in a row"): Shape(15, 15, 5),
}


@blueprint.get("/tictactoe")
def page() -> str:
    return render_template(
        "tictactoe/page.html",
        opponents=site().part(Roster).values(),
        portrait=portrait,
        boards=NAMED_BOARDS,
        sides=SIDES,
        runs=RUNS,
    )


def portrait(opponent: roster.Opponent) -> str:
    name = opponent.id if opponent.source == roster.BUILT_IN else "guest"
    return f"tictactoe/static/opponents/{name}.svg"
