"""Typing in a word game that was played somewhere else."""

from limits import parse
from pydantic import Field

from services.gateway.http import allowances, identity, rate_limits
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Handle, Typed
from services.gateway.http.context import site
from services.gateway.wordle.views import WordGameView, view
from shared.coach import elsewhere
from shared.wordle.rules import Difficulty

blueprint = API("elsewhere", __name__, tag="Coach")

TYPED_IN = rate_limits.Limit("elsewhere", parse("20/minute"), rate_limits.NEW_GAMES.sentence)


class PlayedElsewhere(Body):
    list: Handle = "en"
    guesses: Typed = Field(description="In order, with commas, spaces or lines between them.")
    answer: Typed | None = Field(None, description="By default, the last guess.")
    difficulty: Difficulty = Difficulty.NORMAL


@blueprint.post("/wordle/games/elsewhere")
@blueprint.input(PlayedElsewhere, arg_name="body")
@blueprint.output(WordGameView, status_code=201)
def record(body: PlayedElsewhere) -> WordGameView:
    """Enter a word game that you played elsewhere, so as to ask for its review

    The game has ended, has the mode `elsewhere`, and counts in no statistics.
    """
    player = identity.writer()
    rate_limits.hit(TYPED_IN, player.id)
    allowances.add_records(player.id)
    answer = body.answer or ""
    game = elsewhere.record(site(), player.id, body.list, body.guesses, answer, body.difficulty)
    return view(site(), game)
