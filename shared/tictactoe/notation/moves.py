"""A list of moves: "h8 i9 j10", with commas, spaces or neither, and perhaps with move numbers.

Cells are named as on the board page. Comments follow # or stand in braces, and one such as
"# Gravity, 4 in a row, 6×7" gives the rules. PlayOK's records also have tags, such as
[Black "ann"], and give a choice of sides the place of a move: "2. e14 white 3. -- d10".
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
from shared.tictactoe.rules import Shape

# What a list of moves is taken to be, unless it says otherwise.
USUAL = Shape(15, 15, 5)

_TOKEN = re.compile(
    r"""(?P<cell>[a-z]\d{1,3}(?!\d))
      | (?P<comment>\#[^\n]*|\{[^{}]*\}|\[\w+[ ]"[^"\n]*"\])
      | (?P<choice>(?:black|white|swap)(?![\w:])|(?<!\S)--(?!\S))
      | (?P<result>(?:1-0|0-1|1/2-1/2|½-½|\*)(?!\d))
      | (?P<number>\d{1,3}(?!\w))
      | (?P<gap>[\s\xa0\u2000-\u200f\u202f\u3000\ufeff]+|[,;:.…!?|/>→–—'"“”‘’`()\[\]，、-])
      | (?P<other>[^\s,;]+)""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_RULES = re.compile(r"#\s*\w+(,\s*\d[^,]*){0,2}")


def read(text: str) -> Iterator[Transcript]:
    """A new game begins after a result, or where the numbering starts again."""
    game, line = Transcript(is_typed=True), 1
    is_over, choices = False, 0
    for token in paced(_TOKEN.finditer(text)):
        kind, word = token.lastgroup, token[0]
        starts_again = word == "1" and len(game.points) > 1
        if starts_again or (is_over and kind in ("cell", "number")):
            yield game
            game, is_over, choices = Transcript(is_typed=True), False, 0
        if kind == "cell":
            game.add(Point(ord(word.lower()[0]) - ord("a"), int(word[1:]) - 1, line))
        elif kind == "comment" and _RULES.fullmatch(word.strip()):
            game.state_rules(word)
        elif kind == "choice":
            choices += 1
        elif kind == "result":
            # A score names the seats, which a choice may have exchanged.
            game.result, is_over = None if choices else Result.parse(word), True
        elif kind == "number":
            _check_number(int(word), len(game.points), choices, line)
        elif kind == "other":
            raise not_a_move(line, word, "h8")
        line += word.count("\n")
    yield game


def _check_number(number: int, played: int, choices: int, line: int) -> None:
    """Some count each move, and some each pair. Any other number shows that something is lost."""
    if number - 1 not in (played, played // 2, played + choices, (played + choices) // 2):
        why = t(
            "The number {number} is out of place before move {move}. A move looks like h8.",
            number=number,
            move=played + 1,
        )
        raise fault(line, why)


def write(game: Transcript, shape: Shape) -> str:
    lines = [" ".join(map(str, game.points))] if game.points else []
    if shape != USUAL or not lines:
        # With × for x, so that no program takes the size for a move.
        lines.append(f"# {rule_name(shape)}, {shape.rows}×{shape.columns}")
    return "\n".join(lines) + "\n"
