"""Piskvork's .psq: a heading, "x,y,milliseconds" for each move, then perhaps two names and a code.

The form has no place for rules or a result, so Parlour adds them in a last line that begins with #.
Piskvork reads no further than the names.
"""

import re
from collections.abc import Iterator

from shared.core.messages import t
from shared.core.pacing import paced
from shared.tictactoe.notation.transcript import (
    Point,
    Result,
    Transcript,
    fault,
    not_a_move,
    rule_name,
)
from shared.tictactoe.rules import Shape, Side

START = re.compile(r'^[ \t"\ufeff]*piskvorky\b', re.IGNORECASE | re.MULTILINE)

_SIZE = re.compile(r"\b(\d{1,3}) ?[x×] ?(\d{1,3})\b", re.IGNORECASE)
# The heading's last number is 1 if the second of the two names moved first.
_SECOND_BEGAN = re.compile(r":\d+\W+1\W*$")
_MOVE = re.compile(r'"?(\d{1,3})[\s",;]+(\d{1,3})(?:[\s",;]+-?\d+)?[\s",;]*')
# Gomocup adds a second code, with its league: "1,Standard". The number is not a side.
_CODE = re.compile(r"-\d+[\s,;]*|\d+(?:,\s*([a-z]{3}[^,]*))?", re.IGNORECASE)
_LIKE_A_MOVE = re.compile(r"(?!').*?(\d ?[,;]|[,;] ?\d)")
_NO_NAME = "?"


def read(text: str) -> Iterator[Transcript]:
    lines: list[tuple[int, str]] = []
    for number, line in paced(enumerate(map(str.strip, text.split("\n")), start=1)):
        if START.match(line):
            if lines:
                yield _game(lines)
            lines = [(number, line)]
        elif lines and line.strip(",;"):
            lines.append((number, line))
        elif _MOVE.fullmatch(line):
            raise fault(number, t("A move comes before the line that gives the board’s size."))
    yield _game(lines)


def _game(lines: list[tuple[int, str]]) -> Transcript:
    (number, heading), *rest = lines
    if not (size := _SIZE.search(heading)):
        raise fault(number, t("The board’s size cannot be read."))
    game = Transcript()
    game.state_size(int(size[2]), int(size[1]), number)
    names: list[str] = []
    last_lines: list[tuple[int, str]] = []
    for number, line in paced(rest):
        if move := _MOVE.fullmatch(line):
            if last_lines:
                raise not_a_move(*last_lines[0], "8,8,0")
            game.add(Point(int(move[1]) - 1, int(move[2]) - 1, number))
            continue
        if line.startswith("#"):
            rules, _, result = line.partition(";")
            game.state_rules(rules)
            game.result = Result.parse(result) or game.result
            continue
        if code := _CODE.fullmatch(line):
            game.state_rules(code[1] or "")
        elif not last_lines and _LIKE_A_MOVE.match(line):
            raise not_a_move(number, line, "8,8,0")
        elif len(names) == len(last_lines):
            names.append(line)
        last_lines.append((number, line))
    if len(names) > 2:
        raise not_a_move(*last_lines[0], "8,8,0")
    sides = (Side.O, Side.X) if _SECOND_BEGAN.search(heading) else (Side.X, Side.O)
    if len(names) == 1:
        # It could be either side's name, or a last move that is damaged past knowing.
        line = str(last_lines[0][0])
        game.notes.append(t("Line {line} is not a move, and was left out.", line=line))
    for side, name in zip(sides, names, strict=True) if len(names) == 2 else ():
        if name != _NO_NAME:
            game.name(side, re.sub(r"^'(.*)'$", r"\1", name))
    return game


def write(game: Transcript, shape: Shape) -> str:
    lines = [
        f"Piskvorky {shape.columns}x{shape.rows}, 0:0, 0",
        *(f"{point.column + 1},{point.row + 1},0" for point in game.points),
        *(_as_text(game.names[side]) if side in game.names else _NO_NAME for side in Side),
        "-1",
        f"# {rule_name(shape)}" + (f"; {game.result}" if game.result else ""),
    ]
    return "\n".join(lines) + "\n"


def _as_text(name: str) -> str:
    """In quotes, if it could be taken for any other kind of line."""
    is_plain = name[0].isalpha() and not START.match(name) and not _LIKE_A_MOVE.match(name)
    return name if is_plain else f"'{name}'"
