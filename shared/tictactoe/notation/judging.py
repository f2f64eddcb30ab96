"""Playing a transcript out, on the likeliest board where it names none."""

from dataclasses import dataclass, replace

from shared.core.errors import Invalid, Refusal
from shared.core.messages import Message, t
from shared.core.pacing import paced
from shared.tictactoe.notation.moves import USUAL
from shared.tictactoe.notation.transcript import Point, Result, Rules, Transcript, fault
from shared.tictactoe.rules import FREE, SIDES, Board, Shape
from shared.tictactoe.variants import EXACT, GRAVITY


@dataclass(frozen=True, slots=True)
class Judged:
    board: Board
    # What the transcript says, if the board itself decides nothing.
    result: Result | None
    # The fields of `Rules` that neither the file nor the player gave.
    assumed: tuple[str, ...]
    notes: tuple[Message, ...]


def judge(game: Transcript, chosen: Rules, upward: bool = False) -> Judged:
    """What the player has `chosen` counts before what the file says.

    `upward`: whether row 1 of a list of moves is the bottom. With gravity, the first move tells.
    """
    rules, points, notes = chosen.over(game.rules), game.points, list(game.notes)
    if not points and game.rules.rows is None:
        raise Invalid("bad_record", t("There are no moves in that."))
    shape = _shape(rules, points)
    if points and (points[0].row == 0 if shape.variant == GRAVITY else upward and game.is_typed):
        points = [point.mirrored(shape.rows) for point in points]
    board, why = _play(shape, points)
    if why and board.line and rules.variant is None:
        exact, why_not = _play(replace(shape, variant=EXACT), points)
        if len(exact.moves) > len(board.moves):
            board, why = exact, why_not
            notes.append(
                t("Play goes on after a line that is too long, so only an exact line wins.")
            )
    if why:
        point = game.points[len(board.moves)]
        number = len(board.moves) + 1
        detail = t(
            "Move {number}, {cell}, is not legal. {why}", number=number, cell=str(point), why=why
        )
        raise fault(point.line, detail, "bad_position")
    if board.over and game.result and game.result.winner is not board.winner:
        notes.append(
            t("The result that is written down differs from the board’s, and was left out.")
        )
    assumed = tuple(name for name in Rules.__slots__ if getattr(rules, name) is None)
    return Judged(board, None if board.over else game.result, assumed, tuple(notes))


def _shape(rules: Rules, points: list[Point]) -> Shape:
    variant = rules.variant or FREE
    is_five = variant in (FREE, EXACT)
    rows, columns, in_a_row = (
        (USUAL.rows, USUAL.columns, USUAL.in_a_row) if is_five else variant.usual
    )
    if not variant.only_usual:
        lowest = max((point.row + 1 for point in points), default=0)
        widest = max((point.column + 1 for point in points), default=0)
        if is_five and max(lowest, widest) > rows:
            rows = columns = SIDES[-1]
        rows, columns = min(max(rows, lowest), SIDES[-1]), min(max(columns, widest), SIDES[-1])
    rows = rows if rules.rows is None else rules.rows
    columns = columns if rules.columns is None else rules.columns
    in_a_row = min(in_a_row, max(rows, columns)) if rules.in_a_row is None else rules.in_a_row
    return Shape(rows, columns, in_a_row, variant)


def _play(shape: Shape, points: list[Point]) -> tuple[Board, str | None]:
    """The board as far as the moves are legal, and what is wrong with the next."""
    board = Board.empty(shape)
    for point in paced(points):
        if not (0 <= point.row < shape.rows and 0 <= point.column < shape.columns):
            return board, t("It is off the {size} board.", size=f"{shape.rows}×{shape.columns}")
        if board.over:
            return board, t("The game ended at move {number}.", number=len(board.moves))
        try:
            board = board.play(point.row * shape.columns + point.column)
        except Refusal as refusal:
            return board, refusal.detail
    return board, None
