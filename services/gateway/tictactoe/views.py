"""A board game as one viewer sees it."""

from pydantic import BaseModel, Field, SkipValidation

from shared.core.messages import Message, t
from shared.players.identity import names_of
from shared.players.store import Player
from shared.site import Site
from shared.tictactoe import undo_and_rematch
from shared.tictactoe.roster import Roster
from shared.tictactoe.rules import Side, Status
from shared.tictactoe.store import board_games
from shared.tictactoe.store.board_games import BoardGame, Seat

GONE = t("A former player")
# Translated if it is a `Message`. Validation would make one of a player's or a host's words too.
Text = SkipValidation[Message | str]


class Sitter(BaseModel):
    name: Text
    bot: str | None


class Sitters(BaseModel):
    """A seat that waits for a friend is null."""

    x: Sitter | None
    o: Sitter | None


class BoardGameView(BaseModel):
    id: str
    version: int
    kind: str = Field(json_schema_extra={"enum": [kind.value for kind in board_games.Kind]})
    rows: int
    columns: int
    in_a_row: int
    moves: tuple[int, ...] = Field(description="Cells, as `row * columns + column`. X moves first.")
    you: Side | None = Field(description="Null for an onlooker. On one device, the side to move.")
    yours: bool = Field(description="Whether you have a seat in it, or started it in the arena.")
    turn: Side | None = Field(description="Null once the game has ended.")
    players: Sitters
    status: str = Field(json_schema_extra={"enum": [s.value for s in Status]})
    winner: Side | None = Field(description="Also null for a game that was called off.")
    line: tuple[int, ...] | None
    celebration: Text | None
    counts: bool = Field(description="Whether the result goes into a record against a bot.")
    can_take_back: bool
    rematch: str | None = Field(description="The id of the game that two friends went on to.")
    stalled: bool = Field(description="Whether the bot has failed to move, and awaits a retry.")


def view(site: Site, game: BoardGame, viewer: Player | None) -> BoardGameView:
    names = {viewer.id: viewer.name} if viewer else {}
    names |= names_of(site, [person for person in game.people if person not in names])
    you = game.side_of(viewer.id if viewer else None)
    victor = site.part(Roster).get(game.seat(game.winner).bot or "") if game.winner else None
    return BoardGameView(
        id=game.id,
        version=game.version,
        kind=game.kind.value,
        rows=game.rows,
        columns=game.columns,
        in_a_row=game.in_a_row,
        moves=game.moves,
        you=you,
        yours=viewer is not None and game.belongs_to(viewer.id),
        turn=game.board.turn if game.ended is None else None,
        players=Sitters(x=_sitter(site, game.x, names), o=_sitter(site, game.o, names)),
        status=game.status.value,
        winner=game.winner,
        line=game.board.line,
        celebration=victor.celebration if victor else None,
        counts=game.counts,
        can_take_back=you is not None and undo_and_rematch.can_take_back(game),
        rematch=game.rematch,
        stalled=bool(game.stalled),
    )


def _sitter(site: Site, seat: Seat, names: dict[str, str]) -> Sitter | None:
    if seat.bot:
        opponent = site.part(Roster).get(seat.bot)
        return Sitter(name=opponent.name if opponent else seat.bot, bot=seat.bot)
    return Sitter(name=names.get(seat.player, GONE), bot=None) if seat.player else None
