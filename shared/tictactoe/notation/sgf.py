"""SGF for five in a row: "(;FF[4]GM[4]SZ[15];B[hh];W[ii])". Only a game's main line is taken."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, cycle, product, zip_longest

from shared.core.errors import Invalid
from shared.core.messages import t
from shared.core.pacing import paced
from shared.tictactoe.notation.transcript import (
    COLOURS,
    SIDE_OF,
    Point,
    Result,
    Transcript,
    fault,
    not_a_move,
    rule_name,
)
from shared.tictactoe.rules import Shape, Side
from shared.words.reading.table import excerpt

START = re.compile(r"\(\s*+;")

# A sign, or a property with its values, or nothing where the file is damaged.
_TOKEN = re.compile(r"\s*+(?:([;()])|([A-Za-z]++)((?:\s*+\[(?:[^\\\]]|\\.)*+\])++)|)", re.DOTALL)
_VALUE = re.compile(r"\[((?:[^\\\]]|\\.)*+)\]", re.DOTALL)
_ESCAPE = re.compile(r"\\\n|\\(.)")
_SIZE = re.compile(r"(\d{1,3})(?: ?[:x] ?(\d{1,3}))?")
_FIVE_IN_A_ROW = "4"
# Tournament programs give the rule by its number in Gomocup's protocol.
_RULE_CODES = {"0": "Freestyle", "1": "Standard", "4": "Renju"}


@dataclass(frozen=True, slots=True)
class Property:
    name: str
    value: str
    line: int


def read(text: str) -> Iterator[Transcript]:
    for main_line, has_variations in _main_lines(text):
        game = _game(main_line)
        if has_variations:
            game.notes.append(t("Only the main line was taken, without its variations."))
        yield game


def _main_lines(text: str) -> Iterator[tuple[list[Property], bool]]:
    """A main line takes each first branch, so it is all that comes before the first ")"."""
    at, line = 0, 1
    while start := START.search(text, at):
        line += text.count("\n", at, start.start())
        at, depth, branches = start.start(), 0, 0
        found: list[Property] = []
        is_main = True
        for token in paced(_TOKEN.finditer(text, at)):
            sign, name, values = token.groups()
            if not (sign or name):
                raise _damaged(text[at:], line)
            if name and is_main:
                here = line + text.count("\n", at, token.start(2))
                # Old files spell names out, and only the capitals count: AddBlack is AB.
                name = re.sub("[a-z]", "", name) or name.upper()
                for value in paced(_VALUE.findall(values)):
                    found.append(Property(name, _ESCAPE.sub(r"\1", value).strip(), here))
            at, line = token.end(), line + token[0].count("\n")
            depth += (sign == "(") - (sign == ")")
            branches += sign == "(" and not is_main
            is_main = is_main and sign != ")"
            if not depth:
                break
        # A bracket too many would end the game early, and its last moves would be lost in silence.
        if re.match(r"\s*+;", text[at : at + 100]):
            raise _damaged(text[at - 1 :], line)
        yield found, bool(branches)


def _damaged(rest: str, line: int) -> Invalid:
    if not (words := rest.lstrip()):
        return fault(line, t("The file is cut short: its last bracket is missing."))
    line += rest.count("\n", 0, len(rest) - len(words))
    shown = excerpt(words.partition("\n")[0][:20])
    return fault(line, t("The file is damaged at “{text}”.", text=shown))


def _game(properties: list[Property]) -> Transcript:
    game = Transcript()
    facts = {each.name: each for each in reversed(properties)}
    if (kind := facts.get("GM")) and kind.value != _FIVE_IN_A_ROW:
        why = t("This is another game, such as Go. Five in a row is marked GM[4].")
        raise fault(kind.line, why)
    if size := facts.get("SZ"):
        if not (numbers := _SIZE.fullmatch(size.value)):
            raise fault(size.line, t("The board’s size cannot be read."))
        game.state_size(int(numbers[2] or numbers[1]), int(numbers[1]), size.line)
    if rules := facts.get("RU"):
        game.state_rules(_RULE_CODES.get(rules.value, rules.value))

    stones = _stones(properties, game, facts["PL"].value.upper() if "PL" in facts else "B")
    first = stones[0][0] if stones else "B"
    sides = SIDE_OF if first == "B" else {"W": Side.X, "B": Side.O}
    if first == "W":
        game.notes.append(t("White moves first in this file, and so is X here."))
    for number, (colour, point) in enumerate(stones, start=1):
        if (colour == first) != bool(number % 2):
            why = t("Move {number} is made by the side that has just moved.", number=number)
            raise fault(point.line, why)
        game.add(point)
    for colour, side in sides.items():
        if name := facts.get(f"P{colour}"):
            game.name(side, name.value)
    game.result = Result.parse(facts["RE"].value) if "RE" in facts else None
    # Little Golem writes a resignation as a move.
    for each in properties:
        if each.name in SIDE_OF and each.value == "resign":
            game.result = Result(SIDE_OF[each.name].other, by_resignation=True)
    if game.result and game.result.winner:
        game.result = replace(game.result, winner=sides[COLOURS[game.result.winner]])
    return game


def _stones(properties: list[Property], game: Transcript, to_play: str) -> list[tuple[str, Point]]:
    """Each with its colour: those that were set up, then those that were played."""
    set_up = {"B": Transcript(), "W": Transcript()}
    played: list[tuple[str, Point]] = []
    passed = None
    # On any board but the largest, "tt" is the old way to write a pass.
    passes = ("",) if game.rules.rows == game.rules.columns == 20 else ("", "tt")
    vanishes = game.rules.variant and game.rules.variant.marks_kept
    for each in paced(properties):
        if each.name in set_up and each.value in (*passes, "resign"):
            passed = passed or each  # Harmless if no move follows.
        elif each.name in set_up:
            if passed:
                why = t(
                    "Move {number} is a pass, and passing is not allowed.", number=len(played) + 1
                )
                raise fault(passed.line, why)
            played.append((each.name, _point(each.value, each.line)))
        elif each.name in ("AB", "AW") and not played:
            for point in _rectangle(each):
                set_up[each.name[1]].add(point)
        elif each.name in ("AB", "AW") or (each.name == "AE" and not vanishes):
            raise fault(each.line, t("Marks are added or removed here, rather than played."))
    turn = played[0][0] if played else to_play
    return _in_turns(set_up["B"].points, set_up["W"].points, turn, game) + played


def _in_turns(
    black: list[Point], white: list[Point], turn: str, game: Transcript
) -> list[tuple[str, Point]]:
    """Stones that were set up, as moves that lead to the same position."""
    if not (every := black + white):
        return []
    if abs(len(black) - len(white)) > 1:
        why = t(
            "{black} black and {white} white marks are set up, which taking turns cannot give.",
            black=len(black),
            white=len(white),
        )
        raise fault(every[0].line, why)
    game.notes.append(t("The marks that the file sets up are shown as the first moves."))
    hands = [[("B", point) for point in black], [("W", point) for point in white]]
    if len(white) > len(black) or (len(white) == len(black) and turn == "W"):
        hands.reverse()
    return [stone for stone in chain.from_iterable(zip_longest(*hands)) if stone]


def _rectangle(stones: Property) -> Iterator[Point]:
    """One point, or all from one corner to the other: "aa:bc"."""
    corners = [_point(text, stones.line) for text in stones.value.split(":", 1)]
    columns, rows = (sorted(numbers) for numbers in list(zip(*corners, strict=True))[:2])
    for row, column in product(range(rows[0], rows[-1] + 1), range(columns[0], columns[-1] + 1)):
        yield Point(column, row, stones.line)


def _point(text: str, line: int) -> Point:
    # Capitals would mean a board of more than 26, so here they can only be small letters retyped.
    if not re.fullmatch("[A-Za-z]{2}", text):
        raise not_a_move(line, f"[{text}]", "B[hh]")
    column, row = (ord(letter) - ord("a") for letter in text.lower())
    return Point(column, row, line)


def write(game: Transcript, shape: Shape) -> str:
    size = shape.columns if shape.rows == shape.columns else f"{shape.columns}:{shape.rows}"
    facts = {"FF": 4, "GM": _FIVE_IN_A_ROW, "CA": "UTF-8", "SZ": size, "RU": rule_name(shape)}
    facts |= {f"P{COLOURS[side]}": name for side, name in game.names.items()}
    facts |= {"RE": game.result} if game.result else {}
    lines = ["(;" + "".join(f"{name}[{_escaped(str(value))}]" for name, value in facts.items())]
    lifetime = 2 * (shape.variant.marks_kept or 0)
    for index, (point, side) in enumerate(zip(game.points, cycle(Side))):
        # Other programs know nothing of vanishing marks, and are told to clear each one.
        gone = f";AE[{_letters(game.points[index - lifetime])}]" if 0 < lifetime <= index else ""
        lines.append(f";{COLOURS[side]}[{_letters(point)}]{gone}")
    return "\n".join(lines) + ")\n"


def _letters(point: Point) -> str:
    return chr(ord("a") + point.column) + chr(ord("a") + point.row)


def _escaped(text: str) -> str:
    return re.sub(r"([\\\]])", r"\\\1", text)
