"""Playing a board game. People and bots move through the same `save`."""

import logging
from dataclasses import dataclass
from typing import Literal

from shared.core.errors import Conflict, Forbidden, Invalid, NotFound
from shared.core.ids import new_id
from shared.core.messages import t
from shared.jobs import ledger, work
from shared.jobs.ledger import Job, Queue
from shared.players import store as players
from shared.site import Site
from shared.storage.change import Change, retry_on_conflict
from shared.tictactoe import swap2
from shared.tictactoe.roster import FRIEND, Roster
from shared.tictactoe.rules import FREE, Board, Shape, Side, Status
from shared.tictactoe.store import board_games, board_presence, board_records, unfinished_boards
from shared.tictactoe.store.board_games import BoardGame, Seat
from shared.tictactoe.swap2 import Choice

log = logging.getLogger(__name__)

MOVE = "move"
ONLY_WATCHING = t("You are only watching this game.")


@dataclass(frozen=True, slots=True)
class NewGame:
    """What a player asks for in starting a game."""

    opponent: str
    shape: Shape
    first: Literal["me", "opponent", "random"]
    moves: tuple[int, ...]
    think_ms: int
    same_device: bool = False
    # A bot that takes the player's own seat, which makes it an arena game.
    stand_in: str | None = None
    swap2: bool = False


def start(site: Site, player_id: str, options: NewGame) -> BoardGame:
    x, o = _seats(site, player_id, options)
    first = site.rng.choice(("me", "opponent")) if options.first == "random" else options.first
    if first == "opponent":
        x, o = o, x
    if Board.after(options.shape, options.moves).over:
        raise Invalid("bad_position", t("The game is already over in that position."))
    game = new_game(site, player_id, (x, o), options.shape, options.moves, options.think_ms)
    if options.swap2:
        swap2.check(options.shape)
        if options.moves:
            raise Invalid("bad_opening", t("Swap2 begins on an empty board."))
        game = game.replace(choices=())
    game = save(site, Change(), None, game)
    log.info("started board game id=%s", game.id)
    return game


def _seats(site: Site, player_id: str, options: NewGame) -> tuple[Seat, Seat]:
    """The asker's seat and the other one."""
    mine = Seat(player=player_id)
    if options.opponent == FRIEND:
        if options.stand_in:
            raise Invalid("bad_seats", t("A stand-in plays another bot, not a friend."))
        return mine, mine if options.same_device else Seat()
    if options.same_device:
        raise Invalid("bad_seats", t("Only a friend can share your device."))
    return bot_seat(site, options.stand_in) if options.stand_in else mine, bot_seat(
        site, options.opponent
    )


def bot_seat(site: Site, opponent_id: str) -> Seat:
    if opponent_id not in site.part(Roster):
        known = ", ".join(site.part(Roster))
        detail = t("There is no such opponent. The bots are {ids}.", ids=known)
        raise Invalid("unknown_opponent", detail)
    return Seat(bot=opponent_id)


def new_game(
    site: Site,
    maker: str,
    seats: tuple[Seat, Seat],
    shape: Shape,
    moves: tuple[int, ...],
    think_ms: int,
) -> BoardGame:
    x, o = seats
    return BoardGame(
        id=new_id(),
        maker=maker,
        rows=shape.rows,
        columns=shape.columns,
        in_a_row=shape.in_a_row,
        variant=None if shape.variant == FREE else shape.variant.name,
        moves=moves,
        given=len(moves),
        x=x,
        o=o,
        think_ms=think_ms,
        counts=not moves and bool(x.bot) != bool(o.bot),
        started=site.timestamp(),
    )


def find(site: Site, game_id: str) -> BoardGame:
    game = board_games.load(site.redis, game_id)
    if game is None:
        raise NotFound("unknown_game", t("There is no such game. It may have expired."))
    return game


def move(site: Site, player_id: str, game_id: str, cell: int, version: int | None) -> BoardGame:
    return act(site, _on_turn(site, player_id, game_id, version), cell)


def choose(
    site: Site, player_id: str, game_id: str, choice: Choice, version: int | None
) -> BoardGame:
    return act(site, _on_turn(site, player_id, game_id, version), choice)


def _on_turn(site: Site, player_id: str, game_id: str, version: int | None) -> BoardGame:
    game, side = seated(site, player_id, game_id, version)
    if game.status is Status.WAITING:
        raise Conflict("not_your_turn", t("The game starts when your friend has joined."))
    if side is not game.turn:
        raise Conflict("not_your_turn", t("It is not your turn."))
    return game


def act(site: Site, game: BoardGame, action: int | Choice) -> BoardGame:
    """Plays a cell, or makes a choice of the opening, for whoever's turn it is."""
    opening = game.swap2
    if isinstance(action, int):
        if opening and opening.options:
            raise Conflict("choice_due", t("Choose a side first."))
        return save(site, Change(), game, game.next(moves=game.board.play(action).moves))
    if opening is None:
        raise Conflict("no_choice", t("That cannot be chosen now."))
    opening = opening.choose(action)
    x, o = (game.o, game.x) if opening.swapped else (game.x, game.o)
    return save(site, Change(), game, game.next(choices=opening.choices, x=x, o=o))


def resign(site: Site, player_id: str, game_id: str, version: int | None) -> BoardGame:
    def attempt() -> BoardGame:
        game = unfinished(site, player_id, game_id, version)
        # Whoever set two bots going has no side, and stops the one that is to move.
        side = game.side_of(player_id) or game.turn
        return save(site, Change(), game, game.next(resigned=side, stalled=None))

    return retry_on_conflict(attempt)


def join(site: Site, player_id: str, game_id: str, version: int | None) -> BoardGame:
    def attempt() -> BoardGame:
        game = find(site, game_id)
        game.expect(version)
        if game.side_of(player_id):
            return game
        if game.status is not Status.WAITING:
            raise Conflict("seat_taken", t("This game has no free seat, but you can watch."))
        empty = Side.X if game.x == Seat() else Side.O
        # Before the host hears of it, so that the friend does not arrive seeming to be away.
        board_presence.attend(site.redis, game.id, empty, int(site.clock()))
        return save(site, Change(), game, game.next(**{empty.value: Seat(player=player_id)}))

    return retry_on_conflict(attempt)


def retry(site: Site, player_id: str, game_id: str, version: int | None) -> BoardGame:
    """Asks a bot that has stalled to try again."""
    game = owned(site, player_id, game_id)
    game.expect(version)
    return save(site, Change(), game, game.next(stalled=None)) if game.stalled else game


def wait(site: Site, game: BoardGame) -> work.Wait:
    """How the bot's move is getting on."""
    if job := bot_job(site, game):
        return work.wait(site, job)
    return work.Wait(work.JobState.STALLED if game.stalled else work.JobState.NONE)


def position(site: Site, job: Job) -> BoardGame:
    """The game that a worker is to move in. Raises `Stale` if it has moved on."""
    game = find(site, job.id)
    game.expect(job.version)
    return game


def stall(site: Site, job: Job) -> None:
    game = position(site, job)
    save(site, Change(), game, game.next(stalled=True))


def owned(site: Site, player_id: str, game_id: str) -> BoardGame:
    game = find(site, game_id)
    if not game.belongs_to(player_id):
        raise Forbidden("not_your_game", ONLY_WATCHING)
    return game


def unfinished(site: Site, player_id: str, game_id: str, version: int | None) -> BoardGame:
    game = owned(site, player_id, game_id)
    game.expect(version)
    if game.ended is not None:
        raise Conflict("game_over", t("This game is over."))
    return game


def seated(site: Site, player_id: str, game_id: str, version: int | None) -> tuple[BoardGame, Side]:
    """An unfinished game, and the side that the player has in it."""
    game = unfinished(site, player_id, game_id, version)
    side = game.side_of(player_id)
    if side is None:
        raise Forbidden("not_your_game", ONLY_WATCHING)
    return game, side


def bot_job(site: Site, game: BoardGame) -> Job | None:
    """The job that this version of a game is owed, if a bot is to move."""
    if not game.seat(game.turn).bot or game.stalled or game.status is not Status.PLAYING:
        return None
    # An arena game keeps to one queue, so that it holds its place in its maker's share throughout.
    bots = (site.part(Roster).get(seat.bot or "") for seat in (game.x, game.o))
    deep = any(bot and bot.thinks_long(game.shape) for bot in bots)
    queue = Queue.DEEP if deep else Queue.QUICK
    return Job(MOVE, game.id, game.version, queue, game.maker, background=not game.people)


def save(site: Site, change: Change, before: BoardGame | None, game: BoardGame) -> BoardGame:
    """Commits a game's next version. In the same step the old job ends, and any new one begins."""
    if game.ended is None and game.status not in (Status.WAITING, Status.PLAYING):
        game = game.replace(ended=site.timestamp())
        board_records.count(change, game)
    for newcomer in game.involved.difference(before.involved if before else ()):
        players.expect_present(change, newcomer)
    board_games.save(change, game)
    unfinished_boards.note(change, game, site.timestamp())
    old_job = bot_job(site, before) if before else None
    if old_job:
        ledger.remove(change, old_job)
    if new_job := bot_job(site, game):
        (work.follow_with if old_job else work.ask)(site, change, new_job)
    change.commit(site.redis)
    return game
