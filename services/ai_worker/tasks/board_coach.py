"""Tic-tac-toe's hints and reviews."""

from services.ai_worker.coach import boards
from services.ai_worker.search.budget import Budget
from shared.coach import coach_jobs, hints
from shared.coach.coach_jobs import Abandoned
from shared.coach.store import BoardAdvice, BoardHint, BoardReview, Stage
from shared.site import Site
from shared.tictactoe import play as tictactoe
from shared.tictactoe.rules import Board

HINT_MS = 1000
# A review's step starts no new position after this long, so a bot's move never waits much more.
STEP_MS = 250
POSITION_MS = 200
# Boards up to this size can be solved outright, usually in far less time than they are given.
SOLVABLE_CELLS, SOLVABLE_MS = 36, 600


def hint(site: Site, asked: BoardHint, abandoned: Abandoned) -> BoardHint:
    game = tictactoe.find(site, asked.id)
    if not hints.suits_board(asked, game):
        return asked.next(stage=Stage.DROPPED)
    found = boards.standing(game.board, HINT_MS, abandoned)
    assert found.best is not None
    comment = boards.hint(game.board, found)
    advice = BoardAdvice(cell=found.best, proven=found.proven, comment=comment)
    return asked.next(stage=Stage.READY, advice=advice)


def review(site: Site, so_far: BoardReview, abandoned: Abandoned) -> BoardReview:
    """From the end backwards: what the search remembers of a position helps with the one before."""
    game = tictactoe.find(site, so_far.id)
    think_ms = SOLVABLE_MS if game.shape.size <= SOLVABLE_CELLS else POSITION_MS
    standings = so_far.standings
    step = Budget(STEP_MS, abandoned)
    while len(standings) <= len(game.moves):
        board = Board.after(game.shape, game.moves[: len(game.moves) - len(standings)])
        standings = (boards.standing(board, think_ms, abandoned), *standings)
        if step.spent():
            return so_far.next(standings=standings)

    known = boards.reconcile(game.board, standings)
    loser = game.winner.other if game.winner else None
    remarks = boards.remarks(game.board, known, loser)
    return so_far.next(
        stage=Stage.READY,
        standings=tuple(known),
        remarks=tuple(remarks),
        summary=boards.summary(known, remarks, loser),
    )


handlers = [coach_jobs.handler(BoardHint, hint), coach_jobs.handler(BoardReview, review)]
