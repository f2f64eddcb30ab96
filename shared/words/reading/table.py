"""What the stages hand on: a table of cells, and the report that each of them adds to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from shared.core.messages import Message, t
from shared.words.reading.terms import Ambiguous, Doubt, LeftOut

SAMPLE = 200
"""Guesses about a file's layout look at this many rows, which keeps them cheap."""
WIDEST = 50
"""A row of more cells than this is a run of words, not a record."""
# Translators: why a line of a word list was left out.
TITLE = t("a title or header")


@dataclass(slots=True)
class Row:
    line: int
    cells: list[str]
    bulleted: bool = False
    after_gap: bool = False
    emphasised: bool = False
    """Bold or underlined."""

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


@dataclass
class Table:
    form: Message
    rows: list[Row]
    """None is empty."""
    header: list[str] | None = None
    freehand: bool = True
    """Whether a person may have laid it out, with titles and several words to a cell."""
    separator: str = ""
    """What lines of text were cut at."""
    as_written: bool = False
    """Whether an entry may have capitals, spaces, hyphens and apostrophes."""

    def sample(self) -> list[Row]:
        """The first rows, cut down to a size at which any guess is cheap."""
        top = self.rows[:SAMPLE]
        return [replace(row, cells=[cell[:500] for cell in row.cells[:WIDEST]]) for row in top]


@dataclass
class Report:
    left_out: list[LeftOut] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def leave_out(self, line: int, text: str, reason: str) -> None:
        self.left_out.append(LeftOut(line, excerpt(text), reason))

    def took_off(self, line: int, text: str, word: str) -> None:
        note = t(
            "Articles and notes on grammar were taken off: “{text}” on line {line} gives “{word}”.",
            text=excerpt(text),
            line=str(line),
            word=word,
        )
        self.notes.append(note)

    def doubt(self, detail: Message, option: str, *values: str) -> None:
        self.doubts.append(Doubt(detail, option, values))


def mostly(answers: Iterable[object]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0


def excerpt(text: str) -> str:
    """Short, and safe to print: a file cannot send codes to a terminal."""
    if len(text) > 60:
        text = text[:59] + "…"
    return text if text.isprintable() else "".join(c if c.isprintable() else "�" for c in text)


def names_for(headings: Sequence[str]) -> list[str]:
    """What to call each column or section: its heading, or its number if that will not do."""
    keys = [heading.casefold() for heading in headings[:WIDEST]]
    return [
        heading if heading and heading == excerpt(heading) and keys.count(key) == 1 else str(number)
        for number, (heading, key) in enumerate(zip(headings, keys, strict=False), 1)
    ]


def chosen(choice: str, headings: Sequence[str], option: str) -> int:
    """The index of the column or section that was asked for, by name or by number."""
    wanted = choice.strip().casefold()
    numbers = [str(index + 1) for index in range(len(headings))]
    for keys in ([heading.casefold() for heading in headings], numbers):
        if wanted in keys:
            return keys.index(wanted)
    name = excerpt(choice)
    detail = {
        "column": t("The file has no column “{name}”.", name=name),
        "clue_column": t("The file has no clue column “{name}”.", name=name),
        "section": t("The file has no section “{name}”.", name=name),
    }[option]
    raise Ambiguous(Doubt(detail, option, tuple(names_for(headings))))
