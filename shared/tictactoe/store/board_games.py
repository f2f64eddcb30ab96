"""Board games. A game holds its moves and who sits where; the position is derived."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from shared.players import store as players
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import IDLE_LIFE, kept, live
from shared.storage.paging import batches
from shared.storage.records import BATCH, Part, Record
from shared.tictactoe.rules import FREE, Board, Shape, Side, Status
from shared.tictactoe.swap2 import Choice, Swap2
from shared.tictactoe.variants import VARIANTS

THINK_MS = range(50, 10_001)
USUAL_THINK_MS = 1000

# One request asks for the same position several times.
_board_after = lru_cache(maxsize=256)(Board.resumed)


class Kind(StrEnum):
    BOT = "bot"
    FRIEND = "friend"
    SAME_DEVICE = "same_device"
    ARENA = "arena"
    OPENED = "opened"


class Seat(Part):
    """Holds a player's id or an opponent's; or neither, until a friend takes it."""

    player: str | None = None
    bot: str | None = None


class Opened(Part):
    """What a file said of a game. Nobody sits at it, and it has ended where the file did."""

    x: str | None = None
    o: str | None = None
    # These two only where the board itself decides nothing.
    winner: Side | None = None
    drawn: bool | None = None


class BoardGame(Record):
    id: str
    maker: str
    rows: int
    columns: int
    in_a_row: int
    # None for the plain game.
    variant: str | None = None
    # Those made so far, if it opens with Swap2. Taking sides may exchange `x` and `o`.
    choices: tuple[Choice, ...] | None = None
    moves: tuple[int, ...]
    # How many of the moves were given at the start, rather than played.
    given: int = 0
    x: Seat
    o: Seat
    think_ms: int
    # Whether the result goes into a record against a bot: not after given moves, a hint or an undo.
    counts: bool
    resigned: Side | None = None
    # Set when the bot has failed three times to move.
    stalled: bool | None = None
    started: int
    ended: int | None = None
    # The id of the game that two friends went on to.
    rematch: str | None = None
    opened: Opened | None = None

    @property
    def shape(self) -> Shape:
        return Shape(self.rows, self.columns, self.in_a_row, VARIANTS[self.variant or FREE.name])

    @property
    def swap2(self) -> Swap2 | None:
        return None if self.choices is None else Swap2(len(self.moves), self.choices)

    @property
    def turn(self) -> Side:
        """The seat that must act. In an opening, one player places the marks of both sides."""
        return (self.swap2 and self.swap2.actor) or self.board.turn

    @property
    def legal(self) -> list[int]:
        is_held = self.ended is not None or (self.swap2 and self.swap2.options)
        return [] if is_held else self.board.legal

    @property
    def board(self) -> Board:
        return _board_after(self.shape, self.moves)

    @property
    def status(self) -> Status:
        if self.opened and not (self.resigned or self.board.over):
            undecided = Status.DRAWN if self.opened.drawn else Status.UNFINISHED
            return Status.WON if self.opened.winner else undecided
        seated = Seat() not in (self.x, self.o)
        return self.board.status(seated=seated, resigned=bool(self.resigned))

    @property
    def kind(self) -> Kind:
        if self.opened:
            return Kind.OPENED
        if self.x.bot or self.o.bot:
            return Kind.BOT if self.people else Kind.ARENA
        return Kind.SAME_DEVICE if self.x == self.o else Kind.FRIEND

    @property
    def called_off(self) -> bool:
        """Whether this was an invitation that was withdrawn, or an arena game that was stopped."""
        is_unanswered = self.kind is Kind.FRIEND and Seat() in (self.x, self.o)
        return bool(self.resigned) and (is_unanswered or self.kind is Kind.ARENA)

    @property
    def winner(self) -> Side | None:
        if self.opened:
            return self.opened.winner or self.board.winner
        if self.resigned:
            return None if self.called_off else self.resigned.other
        return self.board.winner

    @property
    def last_by_a_person(self) -> int | None:
        """The index in `moves` of the latest move that a person made since the last choice."""
        seats, first = (self.x, self.o), self.given
        if (opening := self.swap2) and opening.is_settled:
            first = opening.marks
        elif opening:
            seats = (self.seat(opening.placer),) * 2
            first = Swap2().marks if opening.choices else 0
        played = reversed(range(first, len(self.moves)))
        return next((index for index in played if seats[index % 2].player), None)

    @property
    def people(self) -> list[str]:
        return sorted({seat.player for seat in (self.x, self.o) if seat.player})

    @property
    def involved(self) -> set[str]:
        """The people, and whoever set two bots going or opened a file."""
        return {self.maker, *self.people}

    def seat(self, side: Side) -> Seat:
        return self.x if side is Side.X else self.o

    def belongs_to(self, player_id: str | None) -> bool:
        return player_id == self.maker or player_id in self.people

    def side_of(self, player_id: str | None) -> Side | None:
        """The side that a player has; the one to move, if they have both."""
        sides = (self.turn, self.turn.other)
        return next((s for s in sides if player_id and self.seat(s).player == player_id), None)


def key(game_id: str) -> str:
    return kept("tictactoe", game_id)


def channel(game_id: str) -> str:
    return live("events", "tictactoe", game_id)


def history_key(player_id: str) -> str:
    """The ids of a player's finished games, scored by when they started."""
    return players.owned(player_id, "tictactoe", "games")


def expiring_key(player_id: str) -> str:
    """The ids of the other games that a player began or sits at. Some may have expired."""
    return players.owned(player_id, "tictactoe", "open")


def load(redis: Redis, game_id: str) -> BoardGame | None:
    return BoardGame.load(redis, key(game_id))


def load_many(redis: Redis, game_ids: list[str]) -> list[BoardGame]:
    return BoardGame.load_many(redis, list(map(key, game_ids)))


def load_each(redis: Redis, game_ids: list[str]) -> Iterator[BoardGame]:
    """As `load_many`, but reading only as far as the caller goes."""
    for at in range(0, len(game_ids), BATCH):
        yield from load_many(redis, game_ids[at : at + BATCH])


def ids_before(redis: Redis, index: str, before: str | None, count: int) -> list[str]:
    """Latest first. Going on from an id, a list keeps its place while other games end."""
    rank = -1 if before is None else redis.zrevrank(index, before)
    return [] if rank is None else redis.zrevrange(index, rank + 1, rank + count)


def of_player(redis: Redis, player_id: str) -> Iterator[list[BoardGame]]:
    """All of a player's games, a batch at a time."""
    for index in (history_key(player_id), expiring_key(player_id)):
        for game_ids in batches(redis, index):
            yield load_many(redis, game_ids)


def save(change: Change, game: BoardGame) -> None:
    """People's results are kept. Any other game, such as one between bots, expires when idle."""
    for_good = game.ended is not None and bool(game.people) and not game.called_off
    change.save(key(game.id), game, None if for_good else IDLE_LIFE, channel=channel(game.id))
    for player_id in game.involved:
        players.note_unfinished(change, expiring_key(player_id), game.id, not for_good)
    if for_good:
        for player_id in game.people:
            change.write("ZADD", history_key(player_id), game.started, game.id)
            players.keep(change, player_id)


def delete(change: Change, game: BoardGame) -> None:
    change.expect_version(key(game.id), game.version)
    change.write("DEL", key(game.id))
