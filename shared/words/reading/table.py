"""The shape that every form of file is given, and the notes kept while reading it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from shared.words.reading.terms import Ambiguous, Doubt, LeftOut

SAMPLE = 200
"""Guesses about a file's layout look at this many rows, which keeps them cheap."""
WIDEST = 50
"""A row of more cells than this is a run of words, not a record."""
SIGNS = (" - ", " – ", " — ", ": ", " = ")
"""What people put between a word and its clue when they are not making a CSV file."""
HEADING = "a title or header"
_LONGEST_QUOTE = 60

Candidate = tuple[int, str, str]
"""A line, the text that should be a word, and its clue."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Tidied, and never all empty."""
    bulleted: bool = False
    after_gap: bool = False
    emphasised: bool = False
    """Bold or underlined."""

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


@dataclass
class Table:
    form: str
    rows: list[Row]
    header: list[str] | None = None
    freehand: bool = True
    """Whether a person may have laid it out, with titles and several words to a cell."""
    separator: str = ""
    """What lines of text were cut at."""


@dataclass
class Notes:
    left_out: list[LeftOut] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def leave_out(self, line: int, text: str, reason: str) -> None:
        self.left_out.append(LeftOut(line, excerpt(text), reason))

    def doubt(self, detail: str, option: str, *values: str) -> None:
        self.doubts.append(Doubt(detail, option, values))


def excerpt(text: str) -> str:
    """Short, and safe to print: a file cannot send codes to a terminal."""
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return text if text.isprintable() else "".join(c if c.isprintable() else "�" for c in text)


def labels(names: Sequence[str]) -> list[str]:
    """What to call each column or section: its name, or its number if the name will not do."""
    keys = [name.casefold() for name in names]
    return [
        name if name and name == excerpt(name) and keys.count(keys[index]) == 1 else str(index + 1)
        for index, name in enumerate(names)
    ]


def chosen(choice: str, names: Sequence[str], option: str) -> int:
    """The index of the column or section that was asked for, by name or by number."""
    wanted = choice.strip().casefold()
    for keys in ([name.casefold() for name in names], [str(n + 1) for n in range(len(names))]):
        if wanted in keys:
            return keys.index(wanted)
    detail = f"The file has no {option} “{excerpt(choice)}”."
    raise Ambiguous(Doubt(detail, option, tuple(labels(names[:WIDEST]))))
