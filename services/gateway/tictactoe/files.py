"""Opening a game from pasted moves or a file, and saving any game as one."""

import datetime
from typing import Any, Literal

from flask import Response, request
from pydantic import BaseModel, Field, StrictBool, StrictInt

from services.gateway.http import allowances, identity
from services.gateway.http.api import API
from services.gateway.http.bodies import TextOrFile
from services.gateway.http.context import site
from services.gateway.http.languages import say
from services.gateway.tictactoe.views import BoardGameView, VariantName, sitters, view
from shared.core.messages import Message
from shared.players.store import Player
from shared.tictactoe import files, play
from shared.tictactoe.notation import moves, psq, reading, sgf
from shared.tictactoe.notation.transcript import Rules
from shared.tictactoe.variants import GRAVITY, VARIANTS

blueprint = API("board_files", __name__, url_prefix="/tictactoe", tag="Tic-tac-toe")

# Each form's writer, extension and media type.
FORMS = {
    "sgf": (sgf.write, "sgf", "application/x-go-sgf"),
    "psq": (psq.write, "psq", "text/plain"),
    "moves": (moves.write, "txt", "text/plain"),
}
UPWARD = "Whether row 1 is the bottom in a list of moves, as it always is with gravity."
A_FILE: dict[int, Any] = {
    200: {
        "description": "The game as a file",
        "content": {media: {"schema": {"type": "string"}} for _, _, media in FORMS.values()},
    }
}


class WrittenGame(TextOrFile):
    file: str | None = Field(None, description="Or a file of up to 100 kB, in base64.")
    rows: StrictInt | None = Field(None, description="This and the next three overrule the file.")
    columns: StrictInt | None = None
    in_a_row: StrictInt | None = None
    variant: VariantName | None = None
    number: StrictInt = Field(1, ge=1, description="Which game, if there are several.")
    upward: StrictBool = Field(False, description=UPWARD)

    def read(self, player: Player) -> files.Reading:
        variant = VARIANTS[self.variant] if self.variant else None
        chosen = Rules(self.rows, self.columns, self.in_a_row, variant)
        return files.read(site(), player.id, self.content(), chosen, self.number, self.upward)


class OpenedGame(BoardGameView):
    assumed: tuple[str, ...] = Field(
        description="Which of `rows`, `columns`, `in_a_row` and `variant` nobody gave."
    )
    notes: tuple[Message, ...] = Field(description="Anything else that was decided in reading it.")
    games: int = Field(description="How many games the file holds.")


class FormQuery(BaseModel):
    form: Literal["sgf", "psq", "moves"] = "sgf"
    upward: bool = Field(False, description=UPWARD)


@blueprint.before_request
def make_room_for_a_file() -> None:
    # Base64 and JSON's escapes both make a file longer.
    request.max_content_length = 3 * reading.LARGEST


@blueprint.post("/games/open")
@blueprint.input(WrittenGame, arg_name="body")
@blueprint.output(OpenedGame, status_code=201)
def open_game(body: WrittenGame) -> OpenedGame:
    """Open a game from a list of moves, a .psq or SGF

    It can be replayed and reviewed, counts in no record, and is kept for 30 days.
    """
    player = identity.writer()
    found = body.read(player)
    allowances.add_game(player.id)
    files.keep(site(), found)
    return _opened(found, player)


@blueprint.post("/games/open/preview")
@blueprint.input(WrittenGame, arg_name="body")
@blueprint.output(OpenedGame)
def preview(body: WrittenGame) -> OpenedGame:
    """See how a game would be read. Nothing is stored, so its `id` leads nowhere"""
    player = identity.writer()
    return _opened(body.read(player), player)


@blueprint.get("/games/<game_id>/file")
@blueprint.input(FormQuery, location="query", arg_name="query")
@blueprint.doc(responses=A_FILE, security=[])
def save(game_id: str, query: FormQuery) -> Response:
    """Any board game as a file, finished or not"""
    game = play.find(site(), game_id)
    write, extension, media = FORMS[query.form]
    names = {side: say(each.name) for side, each in sitters(site(), game).items() if each}
    date = datetime.datetime.fromtimestamp(game.started, datetime.UTC).date()
    upward = query.form == "moves" and (query.upward or game.shape.variant == GRAVITY)
    response = Response(write(files.transcript(game, names, upward), game.shape), mimetype=media)
    name = f"tictactoe-{date}-{game.id[:6]}.{extension}"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def _opened(found: files.Reading, player: Player) -> OpenedGame:
    shown = vars(view(site(), found.game, player))
    return OpenedGame(**shown, assumed=found.assumed, notes=found.notes, games=found.games)
