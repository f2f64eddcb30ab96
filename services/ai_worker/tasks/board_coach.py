"""Tic-tac-toe's hints and reviews."""

from services.ai_worker.coach import boards
from services.ai_worker.search.budget import Budget
from shared.coach import coach_jobs, hints
from shared.coach.store import BoardAdvice, BoardHint, BoardReview, Stage
from shared.jobs.lease import Lease
from shared.jobs.ledger import Queue
from shared.site import Site
from shared.tictactoe import play as tictactoe
from shared.tictactoe.rules import Board

HINT_MS = 1000
# A review's step starts no new position after this long, or once a person is waiting. A position
# that it has begun gets all its time, so that a review is as true in a crowd as on an idle site.
STEP_MS = 250
POSITION_MS = 200
# Boards up to this size can be solved outright, usually in far less time than they are given.
SOLVABLE_CELLS, SOLVABLE_MS = 36, 600


def hint(site: Site, asked: BoardHint, lease: Lease) -> BoardHint:
    game = tictactoe.find(site, asked.id)
    if not hints.suits_board(asked, game):
        return asked.next(stage=Stage.DROPPED)
    think_ms = lease.search_ms(HINT_MS) if asked.queue is Queue.DEEP else HINT_MS
    found = boards.standing(game.board, think_ms, lease.must_stop)
    assert found.best is not None
    comment = boards.hint(game.board, found)
    advice = BoardAdvice(cell=found.best, proven=found.proven, comment=comment)
    return asked.next(stage=Stage.READY, advice=advice)


def review(site: Site, so_far: BoardReview, lease: Lease) -> BoardReview:
    """From the end backwards: what the search remembers of a position helps with the one before."""
    game = tictactoe.find(site, so_far.id)
    think_ms = SOLVABLE_MS if game.shape.size <= SOLVABLE_CELLS else POSITION_MS
    standings = so_far.standings
    step = Budget(STEP_MS)
    while len(standings) <= len(game.moves):
        board = Board.after(game.shape, game.moves[: len(game.moves) - len(standings)])
        standings = (boards.standing(board, think_ms, lease.abandoned), *standings)
        if step.spent() or lease.must_stop():
            return so_far.next(standings=standings)

    known = boards.reconcile(game.board, standings)
    loser = game.winner.other if game.winner else None
    opening = min(game.swap2.marks, len(game.moves)) if game.swap2 else 0
    remarks = boards.remarks(game.board, known, loser, opening)
    return so_far.next(
        stage=Stage.READY,
        standings=tuple(known),
        remarks=tuple(remarks),
        summary=boards.summary(known[opening:], remarks, loser),
    )


handlers = [coach_jobs.handler(BoardHint, hint), coach_jobs.handler(BoardReview, review)]
