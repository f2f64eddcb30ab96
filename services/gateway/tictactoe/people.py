"""The people at the board: their unfinished games, their records, and whether they are there."""

from pydantic import BaseModel

from services.gateway.http import identity
from services.gateway.http.api import API
from services.gateway.http.context import site
from services.gateway.tictactoe.views import BoardGameView, view
from shared.core.pacing import paced
from shared.tictactoe import people
from shared.tictactoe.rules import Side
from shared.tictactoe.store import board_records

blueprint = API("board_players", __name__, url_prefix="/tictactoe", tag="Tic-tac-toe")


class BoardGames(BaseModel):
    games: list[BoardGameView]


class BoardRecord(BaseModel):
    opponent: str
    rows: int
    columns: int
    in_a_row: int
    won: int
    drawn: int
    lost: int


class BoardRecords(BaseModel):
    records: list[BoardRecord]


class Presence(BaseModel):
    x: bool
    o: bool


@blueprint.get("/games")
@blueprint.output(BoardGames)
def unfinished() -> BoardGames:
    """Your unfinished board games

    The 50 that changed last, latest first. A game in which you have yet to move is listed only
    if it is with a friend.
    """
    player = identity.reader()
    games = people.unfinished_games(site(), player.id) if player else []
    return BoardGames(games=[view(site(), game, player) for game in paced(games)])


@blueprint.get("/records")
@blueprint.output(BoardRecords)
def records() -> BoardRecords:
    """Your results against each bot, board by board"""
    tallies = people.records(site(), identity.reader_id())
    return BoardRecords(records=[_record(tally) for tally in tallies])


@blueprint.post("/games/<game_id>/presence")
@blueprint.output(Presence)
def attend(game_id: str) -> Presence:
    """Say that you are at the board, and learn who else is

    A side counts as there for eight seconds after it last said so.
    """
    here = people.attend(site(), identity.writer().id, game_id)
    return Presence(x=here[Side.X], o=here[Side.O])


def _record(tally: board_records.Tally) -> BoardRecord:
    return BoardRecord(
        opponent=tally.opponent,
        rows=tally.shape.rows,
        columns=tally.shape.columns,
        in_a_row=tally.shape.in_a_row,
        won=tally.won,
        drawn=tally.drawn,
        lost=tally.lost,
    )
