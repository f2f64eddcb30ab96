"""Coaching tic-tac-toe: who stood better after each move, and which moves changed that."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from services.ai_worker.opponents import places
from services.ai_worker.opponents.classic import best_cells
from services.ai_worker.search.budget import never
from shared.coach.findings import Remark, Standing, Verdict
from shared.core.messages import Message, joined, t, tn
from shared.tictactoe.rules import Board, Side
from shared.tictactoe.variants import ULTIMATE

# An estimate must fall by this much, on its scale from -1 to 1, for a move to be called a mistake.
SLIP = 0.5
# Estimates stay off the ends of the scale, which are kept for what is proven.
LIKELIEST = 0.95


def standing(board: Board, think_ms: int, abandoned: Callable[[], bool] = never) -> Standing:
    if board.over:
        return Standing(_score(board.winner), proven=True, plies=0 if board.winner else None)
    if board.shape.is_tiny:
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


def hint(board: Board, found: Standing) -> Message:
    """Why the best move is worth playing, said to the side that is to move."""
    assert found.best is not None
    if found.plies == 1 and found.winner is board.turn:
        return t("This move wins.")
    if found.winner is board.turn:
        return tn(
            "This wins by force, within {count} move.",
            "This wins by force, within {count} moves.",
            _moves_to_win(found),
        )
    if _is_forced_block(board, found.best):
        return t("You have to block here.")
    if found.winner:
        return t("Best play beats you from here, but this holds out the longest.")
    if found.proven:
        return t("This is safe: with best play from here, it is a draw.")
    return t("This looks best, though the coach cannot prove it.")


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
        blocks = _is_forced_block(Board.resumed(board.shape, board.moves[:index]), cell)
        if after.winner is side or blocks:
            known[index] = Standing(after.score, True, cell, (after.plies or 0) + 1)
        elif cell == before.best:
            # The search liked no other move more, so the trouble probably began earlier.
            known[index] = replace(before, score=after.score * LIKELIEST)
    return known


def remarks(
    board: Board, standings: Sequence[Standing], loser: Side | None, opening: int = 0
) -> list[Remark]:
    """`standings` are those before any move and after each.

    The marks of an `opening` are passed over: whoever placed them wanted an even game.
    """
    steps = [(index, *pair) for index, pair in enumerate(pairwise(standings))][opening:]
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


def summary(standings: Sequence[Standing], found: Sequence[Remark], loser: Side | None) -> Message:
    for remark in found:
        if Verdict.LOSING_MOVE in remark.verdicts:
            side, number = remark.side.upper(), remark.number
            if remark.proven:
                # Translators: {side} is X or O, here and in the coach's other sentences.
                return t("{side} lost the game at move {number}.", side=side, number=number)
            return t("{side} probably lost the game at move {number}.", side=side, number=number)
    if loser and all(each.winner is loser.other for each in standings):
        return t(
            "{side} could not have saved this game: best play wins it from the start.",
            side=loser.upper(),
        )
    if loser and standings[-1].winner is loser:
        return t("{side} resigned in a position that was won.", side=loser.upper())
    if loser and not _is_lost(standings[-1], loser):
        if standings[-1].proven:
            return t("{side} resigned in a position that was not lost.", side=loser.upper())
        return t("{side} resigned in a position that did not look lost.", side=loser.upper())
    if missed := sum(Verdict.MISSED_WIN in remark.verdicts for remark in found):
        return tn(
            "A win slipped away once in this game.",
            "A win slipped away {count} times in this game.",
            missed,
        )
    if loser:
        return t(
            "The coach found no single move that lost the game for {side}.", side=loser.upper()
        )
    if all(each.proven for each in standings):
        return t("A perfect game: neither side gave the other a chance.")
    return t("The coach found no clear win for either side.")


def _remark(index: int, cell: int, before: Standing, after: Standing, fatal: bool) -> Remark | None:
    if before.best is None or before.best == cell:
        return None
    side = _mover(index)
    name = side.upper()
    proven = before.proven and after.proven
    drop = before.score_for(side) - after.score_for(side)
    verdicts, sentences = [], []
    if before.winner is side and before.plies == 1 and after.plies != 0:
        verdicts.append(Verdict.MISSED_WIN)
        sentences.append(t("{side} could have won on the spot.", side=name))
        proven = proven or not fatal
    elif before.winner is side and after.winner is not side and (proven or drop >= SLIP / 2):
        verdicts.append(Verdict.MISSED_WIN)
        sentences.append(
            tn(
                "{side} had a forced win here, within {count} move.",
                "{side} had a forced win here, within {count} moves.",
                _moves_to_win(before),
                side=name,
            )
        )
    if fatal or (not verdicts and drop >= SLIP):
        verdicts.append(Verdict.LOSING_MOVE if fatal else Verdict.MISTAKE)
        sentences.append(_consequence(after, side.other))
        if before.proven and before.winner is None:
            sentences.insert(0, t("{side} could have held the draw.", side=name))
    if not verdicts:
        return None
    return Remark(index + 1, side, cell, before.best, tuple(verdicts), proven, joined(sentences))


def _is_forced_block(board: Board, cell: int) -> bool:
    """In ultimate a threat may also be met by sending the other side elsewhere."""
    return board.shape.variant != ULTIMATE and cell in places.winning_cells(board, board.turn.other)


def _consequence(after: Standing, gainer: Side) -> Message:
    side = gainer.upper()
    if after.winner is not gainer:
        return t("After this move things look much better for {side}.", side=side)
    if after.plies == 0:
        return t("This makes a line, and so {side} wins.", side=side)
    if after.plies == 1:
        return t("This lets {side} win at once.", side=side)
    return tn(
        "After this move {side} can force a win, within {count} move.",
        "After this move {side} can force a win, within {count} moves.",
        _moves_to_win(after),
        side=side,
    )


def _is_lost(found: Standing, side: Side) -> bool:
    return found.score_for(side) <= -LIKELIEST


def _moves_to_win(found: Standing) -> int:
    return ((found.plies or 0) + 1) // 2


def _mover(index: int) -> Side:
    return Side.O if index % 2 else Side.X


def _score(side: Side | None) -> int:
    return {Side.X: 1, Side.O: -1, None: 0}[side]
