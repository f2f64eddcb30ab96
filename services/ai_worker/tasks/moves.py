"""A bot's move."""

from collections.abc import Callable

from services.ai_worker.opponents.choose import choose
from shared.jobs.lease import Handler
from shared.jobs.ledger import Job
from shared.site import Site
from shared.tictactoe import play as tictactoe
from shared.tictactoe.roster import Roster


def move(site: Site, job: Job, abandoned: Callable[[], bool]) -> None:
    game = tictactoe.position(site, job)
    opponent = site.part(Roster)[game.seat(game.board.turn).bot or ""]
    cell = choose(opponent, game.board, site.rng, game.think_ms, abandoned)
    if not abandoned():
        tictactoe.move_bot(site, game, cell)


handlers = [Handler(tictactoe.MOVE, move, give_up=tictactoe.stall)]
