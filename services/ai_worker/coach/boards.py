"""Coaching tic-tac-toe: who stood better after each move, and which moves changed that."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from services.ai_worker.opponents.classic import best_cells
from services.ai_worker.search.budget import never
from shared.coach.findings import Remark, Standing, Verdict
from shared.tictactoe.rules import CLASSIC, Board, Side

# An estimate must fall by this much, on its scale from -1 to 1, for a move to be called a mistake.
SLIP = 0.5
# Estimates stay off the ends of the scale, which are kept for what is proven.
LIKELIEST = 0.95


def standing(board: Board, think_ms: int, abandoned: Callable[[], bool] = never) -> Standing:
    if board.over:
        return Standing(_score(board.winner), proven=True, plies=0 if board.winner else None)
    if board.shape == CLASSIC:
        end = board
        while not end.over:
            end = end.play(best_cells(end)[0])
        plies = len(end.moves) - len(board.moves) if end.winner else None
        return Standing(_score(end.winner), True, end.moves[len(board.moves)], plies)

    from services.ai_worker.search.engine import appraise  # Loads numba, which 3×3 does without.

    found = appraise(board, think_ms, abandoned)
    score = found.score * _score(board.turn)
    if found.outcome is None:
        return Standing(round(max(-LIKELIEST, min(LIKELIEST, score)), 2), False, found.cell)
    return Standing(round(score), True, found.cell, found.plies)


def hint(board: Board, found: Standing) -> str:
    """Why the best move is worth playing, said to the side that is to move."""
    assert found.best is not None
    if found.plies == 1:
        return "This move wins."
    if found.winner is board.turn:
        return f"This wins by force, {_within(found)}."
    if board.line_through(found.best, board.turn.other):
        return "You have to block here."
    if found.winner:
        return "Best play beats you from here, but this holds out the longest."
    if found.proven:
        return "This is safe: with best play from here, it is a draw."
    return "This looks best, though the coach cannot prove it."


def reconcile(board: Board, standings: Sequence[Standing]) -> list[Standing]:
    """Lets a proof about one position settle its neighbours, where the move between them allows."""
    known = list(standings)
    for index, cell in enumerate(board.moves):
        before, after = known[index], known[index + 1]
        holds = before.winner is _mover(index).other or (before.winner and cell == before.best)
        if holds and not after.proven:
            plies = before.plies and before.plies - 1
            known[index + 1] = replace(after, score=before.score, proven=True, plies=plies)
    for index, cell in reversed(list(enumerate(board.moves))):
        before, after = known[index], known[index + 1]
        if before.proven or after.winner is None:
            continue
        side = _mover(index)
        blocks = Board.after(board.shape, board.moves[:index]).line_through(cell, side.other)
        if after.winner is side or blocks:
            known[index] = Standing(after.score, True, cell, (after.plies or 0) + 1)
        elif cell == before.best:
            # The search liked no other move more, so the trouble probably began earlier.
            known[index] = replace(before, score=after.score * LIKELIEST)
    return known


def remarks(board: Board, standings: Sequence[Standing], loser: Side | None) -> list[Remark]:
    """`standings` are those before any move and after each."""
    steps = [(index, *pair) for index, pair in enumerate(pairwise(standings))]
    fatal = None
    for index, before, after in steps:
        if loser and not _is_lost(after, loser):
            fatal = None
        elif _mover(index) is loser and not _is_lost(before, loser):
            fatal = index
    found = (
        _remark(index, board.moves[index], before, after, index == fatal)
        for index, before, after in steps
    )
    return [remark for remark in found if remark]


def summary(standings: Sequence[Standing], found: Sequence[Remark], loser: Side | None) -> str:
    for remark in found:
        if Verdict.LOSING_MOVE in remark.verdicts:
            likely = "" if remark.proven else " probably"
            return f"{remark.side.upper()}{likely} lost the game at move {remark.number}."
    if loser and all(each.winner is loser.other for each in standings):
        return f"{loser.upper()} could not have saved this game: best play wins it from the start."
    if loser and not _is_lost(standings[-1], loser):
        certainty = "was not lost" if standings[-1].proven else "did not look lost"
        return f"{loser.upper()} resigned in a position that {certainty}."
    if missed := sum(Verdict.MISSED_WIN in remark.verdicts for remark in found):
        return f"A win slipped away {'once' if missed == 1 else f'{missed} times'} in this game."
    if loser:
        return f"The coach found no single move that lost the game for {loser.upper()}."
    if all(each.proven for each in standings):
        return "A perfect game: neither side gave the other a chance."
    return "The coach found no clear win for either side."


def _remark(index: int, cell: int, before: Standing, after: Standing, fatal: bool) -> Remark | None:
    if before.best is None or before.best == cell:
        return None
    side = _mover(index)
    name, other = side.upper(), side.other.upper()
    proven = before.proven and after.proven
    drop = before.score_for(side) - after.score_for(side)
    verdicts, sentences = [], []
    if before.winner is side and before.plies == 1 and after.plies != 0:
        verdicts.append(Verdict.MISSED_WIN)
        sentences.append(f"{name} could have won on the spot.")
        proven = proven or not fatal
    elif before.winner is side and after.winner is not side and (proven or drop >= SLIP / 2):
        verdicts.append(Verdict.MISSED_WIN)
        sentences.append(f"{name} had a forced win here, {_within(before)}.")
    if fatal or (not verdicts and drop >= SLIP):
        verdicts.append(Verdict.LOSING_MOVE if fatal else Verdict.MISTAKE)
        if after.winner is side.other and after.plies == 1:
            sentences.append(f"This lets {other} win at once.")
        elif after.winner is side.other:
            sentences.append(f"After this move {other} can force a win, {_within(after)}.")
        else:
            sentences.append(f"After this move things look much better for {other}.")
        if before.proven and before.winner is None:
            sentences.insert(0, f"{name} could have held the draw.")
    if not verdicts:
        return None
    return Remark(index + 1, side, cell, before.best, tuple(verdicts), proven, " ".join(sentences))


def _is_lost(found: Standing, side: Side) -> bool:
    return found.score_for(side) <= -LIKELIEST


def _within(found: Standing) -> str:
    return f"within {((found.plies or 0) + 1) // 2} moves"


def _mover(index: int) -> Side:
    return Side.O if index % 2 else Side.X


def _score(side: Side | None) -> int:
    return {Side.X: 1, Side.O: -1, None: 0}[side]
