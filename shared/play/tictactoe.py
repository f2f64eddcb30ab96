"""Playing a board game. People and bots move through the same `save`."""

import logging
from dataclasses import dataclass
from typing import Literal

from shared.errors import Conflict, Forbidden, Invalid, NotFound
from shared.ids import new_id
from shared.opponents.roster import FRIEND
from shared.play import work
from shared.play.site import Site
from shared.rules.tictactoe import Board, Shape, Side
from shared.store import board_games, due
from shared.store.board_games import BoardGame, Seat, Status
from shared.store.change import Change, persistently
from shared.store.due import Job, Queue

log = logging.getLogger(__name__)

MOVE = "move"


@dataclass(frozen=True, slots=True)
class Wish:
    """What a player asks for in starting a game."""

    opponent: str
    shape: Shape
    first: Literal["me", "opponent", "random"]
    moves: tuple[int, ...]
    think_ms: int


def start(site: Site, player_id: str, wish: Wish) -> BoardGame:
    if wish.opponent != FRIEND and wish.opponent not in site.opponents:
        known = ", ".join([*site.opponents, FRIEND])
        raise Invalid("unknown_opponent", f"The opponent must be one of {known}.")
    if Board.after(wish.shape, wish.moves).over:
        raise Invalid("bad_position", "The game is already over in that position.")
    mine = Seat(player=player_id)
    theirs = Seat() if wish.opponent == FRIEND else Seat(bot=wish.opponent)
    first = site.rng.choice(("me", "opponent")) if wish.first == "random" else wish.first
    game = BoardGame(
        id=new_id(),
        maker=player_id,
        rows=wish.shape.rows,
        columns=wish.shape.columns,
        in_a_row=wish.shape.in_a_row,
        moves=wish.moves,
        x=mine if first == "me" else theirs,
        o=theirs if first == "me" else mine,
        think_ms=wish.think_ms,
        counts=not wish.moves,
        started=site.timestamp(),
    )
    game = save(site, Change(), None, game)
    log.info("started board game id=%s", game.id)
    return game


def find(site: Site, game_id: str) -> BoardGame:
    game = board_games.load(site.redis, game_id)
    if game is None:
        raise NotFound("unknown_game", "There is no such game. It may have expired.")
    return game


def move(site: Site, player_id: str, game_id: str, cell: int, version: int | None) -> BoardGame:
    game, side = seated(site, player_id, game_id, version)
    if game.status is Status.WAITING:
        raise Conflict("not_your_turn", "The game starts when your friend has joined.")
    if side is not game.board.turn:
        raise Conflict("not_your_turn", "It is not your turn.")
    return save(site, Change(), game, game.next(moves=game.board.play(cell).moves))


def resign(site: Site, player_id: str, game_id: str, version: int | None) -> BoardGame:
    def attempt() -> BoardGame:
        game, side = seated(site, player_id, game_id, version)
        counts = game.counts and game.status is not Status.WAITING
        return save(site, Change(), game, game.next(resigned=side, counts=counts, stalled=None))

    return persistently(attempt)


def join(site: Site, player_id: str, game_id: str, version: int | None) -> BoardGame:
    def attempt() -> BoardGame:
        game = find(site, game_id)
        game.expect(version)
        if game.side_of(player_id):
            return game
        if game.status is not Status.WAITING:
            raise Conflict("seat_taken", "This game has no free seat, but you can watch.")
        empty = Side.X if game.x == Seat() else Side.O
        return save(site, Change(), game, game.next(**{empty.value: Seat(player=player_id)}))

    return persistently(attempt)


def retry(site: Site, player_id: str, game_id: str, version: int | None) -> BoardGame:
    """Asks a bot that has stalled to try again."""
    game = find(site, game_id)
    if player_id != game.maker:
        raise Forbidden("not_your_game", "You are only watching this game.")
    game.expect(version)
    return save(site, Change(), game, game.next(stalled=None)) if game.stalled else game


def wait(site: Site, game: BoardGame) -> work.Wait:
    """How the bot's move is getting on."""
    if job := bot_job(site, game):
        return work.wait(site, job)
    return work.Wait(work.Progress.STALLED if game.stalled else work.Progress.NONE)


def position(site: Site, job: Job) -> BoardGame:
    """The game that a worker is to move in. Raises `Stale` if it has moved on."""
    game = find(site, job.id)
    game.expect(job.version)
    return game


def move_bot(site: Site, game: BoardGame, cell: int) -> None:
    save(site, Change(), game, game.next(moves=game.board.play(cell).moves))


def stall(site: Site, job: Job) -> None:
    game = position(site, job)
    save(site, Change(), game, game.next(stalled=True))


def seated(site: Site, player_id: str, game_id: str, version: int | None) -> tuple[BoardGame, Side]:
    """An unfinished game, and the side that the player has in it."""
    game = find(site, game_id)
    side = game.side_of(player_id)
    if side is None:
        raise Forbidden("not_your_game", "You are only watching this game.")
    game.expect(version)
    if game.ended is not None:
        raise Conflict("game_over", "This game is over.")
    return game, side


def bot_job(site: Site, game: BoardGame) -> Job | None:
    """The job that this version of a game is owed, if a bot is to move."""
    bot = game.seat(game.board.turn).bot
    if bot is None or game.stalled or game.status is not Status.PLAYING:
        return None
    opponent = site.opponents.get(bot)
    queue = Queue.DEEP if opponent and opponent.thinks_long(game.shape) else Queue.QUICK
    return Job(MOVE, game.id, game.version, queue, owner=game.maker)


def save(site: Site, change: Change, before: BoardGame | None, game: BoardGame) -> BoardGame:
    """Commits a game's next version. In the same step the old job ends, and any new one begins."""
    if game.ended is None and game.status not in (Status.WAITING, Status.PLAYING):
        game = game.model_copy(update={"ended": site.timestamp()})
    board_games.save(change, game)
    old_job = bot_job(site, before) if before else None
    if old_job:
        due.remove(change, old_job)
    if new_job := bot_job(site, game):
        (work.follow_with if old_job else work.ask)(site, change, new_job)
    change.commit(site.redis)
    return game
