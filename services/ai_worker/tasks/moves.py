"""A bot's move."""

from services.ai_worker.opponents.choose import act
from shared.jobs.lease import Handler, Lease
from shared.jobs.ledger import Job
from shared.site import Site
from shared.tictactoe import play as tictactoe
from shared.tictactoe.roster import Roster


def move(site: Site, job: Job, lease: Lease) -> None:
    game = tictactoe.position(site, job)
    opponent = site.part(Roster)[game.seat(game.turn).bot or ""]
    searches = opponent.thinks_long(game.shape)
    think_ms = lease.search_ms(game.think_ms) if searches else game.think_ms
    action = act(opponent, game.board, game.swap2, site.rng, think_ms, lease.must_stop)
    if not lease.abandoned():
        tictactoe.act(site, game, action)


handlers = [Handler(tictactoe.MOVE, move, give_up=tictactoe.stall)]
