"""A board game as one viewer sees it."""

from typing import Literal, get_args

from pydantic import BaseModel, Field, SkipValidation

from shared.core.messages import Message, t
from shared.players.identity import names_of
from shared.players.store import Player
from shared.site import Site
from shared.tictactoe import swap2, undo_and_rematch
from shared.tictactoe.roster import Roster
from shared.tictactoe.rules import Side, Status
from shared.tictactoe.store import board_games
from shared.tictactoe.store.board_games import BoardGame, Seat
from shared.tictactoe.swap2 import Choice
from shared.tictactoe.variants import SMALL_BOARDS, ULTIMATE

GONE = t("A former player")
# Translated if it is a `Message`. Validation would make one of a player's or a host's words too.
Text = SkipValidation[Message | str]
VariantName = Literal["free", "exact", "misere", "vanishing", "gravity", "ultimate"]


class Sitter(BaseModel):
    name: Text
    bot: str | None


class Sitters(BaseModel):
    """A seat that waits for a friend is null, and so is one that an opened file does not name."""

    x: Sitter | None
    o: Sitter | None


class ClosedBoard(BaseModel):
    winner: Side | None = Field(description="Null if it filled up with no line.")
    after: int = Field(description="How many moves of the game had been made when it closed.")


class BoardGameView(BaseModel):
    id: str
    version: int
    kind: str = Field(json_schema_extra={"enum": [kind.value for kind in board_games.Kind]})
    rows: int
    columns: int
    in_a_row: int
    moves: tuple[int, ...] = Field(description="Cells, as `row * columns + column`. X moves first.")
    variant: str = Field(json_schema_extra={"enum": [*get_args(VariantName)]})
    legal: tuple[int, ...] = Field(description="The cells that the player to move may play.")
    marks_kept: int | None = Field(description="If only each side's last few marks stay: how many.")
    small_boards: tuple[ClosedBoard | None, ...] | None = Field(
        description="Ultimate's nine, row by row. One that is still open is null."
    )
    opening: str | None = Field(description="`swap2`, or null.")
    to_place: int = Field(description="Marks of the opening that `turn` has yet to place.")
    choices: tuple[Choice, ...] = Field(description="If `turn` must choose, rather than move.")
    chosen: tuple[Choice, ...] = Field(description="The opening's choices so far.")
    placed_by: tuple[Side, ...] = Field(
        description="For each mark of the opening so far, the seat that its placer now has."
    )
    you: Side | None = Field(description="Null for an onlooker. On one device, the side to move.")
    yours: bool = Field(description="Whether you have a seat in it, or started or opened it.")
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
    seats = sitters(site, game, viewer)
    you = game.side_of(viewer.id if viewer else None)
    victor = site.part(Roster).get(game.seat(game.winner).bot or "") if game.winner else None
    opening = game.swap2 if game.ended is None else None
    return BoardGameView(
        id=game.id,
        version=game.version,
        kind=game.kind.value,
        rows=game.rows,
        columns=game.columns,
        in_a_row=game.in_a_row,
        moves=game.moves,
        variant=game.shape.variant.name,
        legal=tuple(game.legal),
        marks_kept=game.shape.variant.marks_kept,
        small_boards=_small_boards(game) if game.shape.variant == ULTIMATE else None,
        opening=swap2.NAME if game.swap2 else None,
        to_place=opening.to_place if opening else 0,
        choices=opening.options if opening else (),
        chosen=game.choices or (),
        placed_by=_placers(game.swap2) if game.swap2 else (),
        you=you,
        yours=viewer is not None and game.belongs_to(viewer.id),
        turn=game.turn if game.ended is None else None,
        players=Sitters(x=seats[Side.X], o=seats[Side.O]),
        status=game.status.value,
        winner=game.winner,
        line=game.board.line,
        celebration=victor.celebration if victor else None,
        counts=game.counts,
        can_take_back=you is not None and undo_and_rematch.can_take_back(game),
        rematch=game.rematch,
        stalled=bool(game.stalled),
    )


def _placers(opening: swap2.Swap2) -> tuple[Side, ...]:
    opener = Side.O if opening.swapped else Side.X
    placed = range(min(opening.moves, opening.marks))
    return tuple(opener if index < swap2.Swap2().marks else opener.other for index in placed)


def sitters(site: Site, game: BoardGame, viewer: Player | None = None) -> dict[Side, Sitter | None]:
    if game.opened:
        written = {Side.X: game.opened.x, Side.O: game.opened.o}
        return {
            side: Sitter(name=name, bot=None) if name else None for side, name in written.items()
        }
    names = {viewer.id: viewer.name} if viewer else {}
    names |= names_of(site, [person for person in game.people if person not in names])
    return {side: _sitter(site, game.seat(side), names) for side in Side}


def _small_boards(game: BoardGame) -> tuple[ClosedBoard | None, ...]:
    numbers = {cell: number for number, cell in enumerate(game.moves, start=1)}
    latest = (max(numbers.get(cell, 0) for cell in cells) for cells in SMALL_BOARDS)
    return tuple(
        ClosedBoard(winner=closed.winner, after=after) if closed else None
        for closed, after in zip(ULTIMATE.small_boards(game.board.cells), latest, strict=True)
    )


def _sitter(site: Site, seat: Seat, names: dict[str, str]) -> Sitter | None:
    if seat.bot:
        opponent = site.part(Roster).get(seat.bot)
        return Sitter(name=opponent.name if opponent else seat.bot, bot=seat.bot)
    return Sitter(name=names.get(seat.player, GONE), bot=None) if seat.player else None
