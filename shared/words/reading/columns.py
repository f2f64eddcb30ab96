"""Finds the words in a table: one column of records, or every cell of a run of words."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from shared.words.reading import headings
from shared.words.reading.cells import (
    case_of,
    common_length,
    is_number,
    is_phrase,
    pieces,
    separators_in,
    tokens,
)
from shared.words.reading.table import SAMPLE, WIDEST, Notes, Row, Table, chosen, labels
from shared.words.reading.terms import ALL_COLUMNS, Ambiguous, Doubt

Candidate = tuple[int, str, str]
"""A line, the text that should be a word, and its clue."""

_GLOSSED = re.compile(r"([^\W\d_]++) (?:\((.++)(?<=\))|[-–—=] (.++))")
_LABELLED = re.compile(r"([^:,;]{1,60}+): (.+)")


class _Kind(Enum):
    WORDS = auto()
    PHRASES = auto()
    NUMBERS = auto()
    OTHER = auto()
    """Codes, or a few categories over and over."""


def candidates(table: Table, choice: str | None, notes: Notes) -> Iterator[Candidate]:
    if choice is not None and choice.casefold() == ALL_COLUMNS:
        return _every_cell(table, notes, at_spaces=True)
    sample = table.rows[:SAMPLE]
    width = max([len(row.cells) for row in sample] + [len(table.header or ())])
    names = ((table.header or []) + [""] * width)[: min(width, WIDEST)]
    kinds = _kinds(sample, len(names))
    if choice is not None:
        column: int | None = chosen(choice, names, "column")
    else:
        column = _named_column(names, kinds)
        is_labelled = all(_label_and_words(row, table.separator) for row in sample)
        if column is None and width <= WIDEST and not is_labelled:
            column = _likely_column(sample, names, kinds, notes)
    if column is None:
        return _every_cell(table, notes, at_spaces=False)
    table.form += f" with the words in column {labels(names)[column]}"
    clues = _clue_column(column, names, kinds)
    if clues is not None and choice is None and not table.header:
        notes.doubt(f"Column {clues + 1} was read as clues, not as words.", "column", ALL_COLUMNS)
    return _one_column(table, column, clues, notes)


def _kinds(sample: list[Row], width: int) -> dict[int, _Kind]:
    """What each column holds, leaving aside the empty ones."""
    columns = ([cell for row in sample if (cell := row.cell(index))] for index in range(width))
    return {index: _kind(cells) for index, cells in enumerate(columns) if cells}


def _kind(cells: list[str]) -> _Kind:
    if 2 * sum(map(is_number, cells)) >= len(cells):
        return _Kind.NUMBERS
    if 2 * sum(map(is_phrase, cells)) > len(cells):
        return _Kind.PHRASES
    is_repetitive = len(cells) > 3 and 2 * len(set(cells)) <= len(cells)
    if is_repetitive or not any(map(str.isalpha, cells)):
        return _Kind.OTHER
    return _Kind.WORDS


def _named_column(names: list[str], kinds: dict[int, _Kind]) -> int | None:
    texts = [index for index, kind in kinds.items() if kind is not _Kind.NUMBERS]
    named = [index for index in texts if headings.says_word(names[index])]
    named = named or [index for index in texts if headings.names_words(names[index])]
    if not named or len(kinds) < 2:
        return None
    named = [index for index in named if kinds[index] is _Kind.WORDS] or named
    if len(named) > 1:
        raise Ambiguous(_several(named, names, "Several columns are headed as words"))
    return named[0]


def _likely_column(
    sample: list[Row], names: list[str], kinds: dict[int, _Kind], notes: Notes
) -> int | None:
    """None if the cells are all words, as in a list wrapped over several lines."""
    wordy = [index for index, kind in kinds.items() if kind is _Kind.WORDS]
    wordy = [index for index in wordy if not headings.names_other_column(names[index])] or wordy
    if len(kinds) < 2 or not wordy or (not any(names) and _is_run(sample, wordy[0])):
        return None
    if len(wordy) == 1:
        return wordy[0]

    full = {index for index in kinds if 2 * sum(bool(r.cell(index)) for r in sample) > len(sample)}
    if full.difference(wordy):
        doubt = _several(wordy, names, "Several columns could hold the words")
        notes.doubt(f"{doubt.detail} The first was read.", "column", *doubt.values[1:])
        return wordy[0]
    is_even = len({len(row.cells) for row in sample}) == 1
    if len(wordy) == 2 and is_even and all(row.cell(i) for row in sample for i in wordy):
        raise Ambiguous(_several(wordy, names, "The second column could be more words, or clues"))
    if any(names):
        doubt = _several(wordy, names, "Several columns hold words")
        notes.doubt(f"{doubt.detail} All were read.", "column", *doubt.values[:-1])
    return None


def _is_run(sample: list[Row], first: int) -> bool:
    """Whether lines that were cut into columns are only words one after another."""
    if len(sample) == 1:
        cells = list(filter(None, sample[0].cells))
        if len(cells) > 3 or all(map(str.isalpha, cells)) or any(map(separators_in, cells)):
            return True
    if 4 * sum(bool(separators_in(row.cell(first))) for row in sample) > len(sample):
        return True
    parts = (part for row in sample for cell in row.cells if cell for part in tokens(cell[:200]))
    return bool(common_length(part if part.isalpha() else "" for part in parts))


def _label_and_words(row: Row, separator: str) -> tuple[str, str] | None:
    """The two halves of a row like "Week 1: cat, dog, hen"."""
    text = separator.join(row.cells) if separator == ": " else row.text
    labelled = _LABELLED.fullmatch(text) if ": " in text else None
    if labelled is None:
        return None
    label, rest = labelled.groups()
    items = pieces(rest)
    is_title = not label.isalpha() or (case_of(label) != "lower" and rest[0].islower())
    is_run = len(items) > 1 and not any(map(is_phrase, items))
    return (label, rest) if is_run and (is_title or headings.sounds_like_title(label)) else None


def _several(columns: list[int], names: list[str], why: str) -> Doubt:
    called = [labels(names)[index] for index in columns]
    return Doubt(f"{why} (columns {', '.join(called)}).", "column", (*called, ALL_COLUMNS))


def _clue_column(column: int, names: list[str], kinds: dict[int, _Kind]) -> int | None:
    others = [index for index in kinds if index != column]
    named = [index for index in others if headings.names_clues(names[index])]
    unnamed = [index for index in others if not names[index] or names[index] == "value"]
    phrases = [index for index in unnamed if kinds[index] is _Kind.PHRASES]
    words = [index for index in unnamed if kinds[index] is _Kind.WORDS]
    return next(iter(named + phrases + words), None)


def _one_column(table: Table, column: int, clues: int | None, notes: Notes) -> Iterator[Candidate]:
    rows = table.rows
    if table.freehand and len(rows) > 1 and _is_totals(rows, column):
        notes.leave_out(rows[-1].line, rows[-1].text, "a row of totals")
        rows = rows[:-1]
    # A clue that ends the line keeps whatever it was cut at: its commas, or its spaces.
    runs_on = table.separator != "" and clues is not None and clues > column
    runs_on = runs_on and len(table.header or ()) <= (clues or 0) + 1
    joint = {",": ", ", ";": "; "}.get(table.separator, table.separator)
    for row in rows:
        if not (text := row.cell(column)):
            notes.leave_out(row.line, row.text, "nothing in the column of words")
        elif clues is None:
            yield row.line, text, ""
        elif runs_on and len(row.cells) > clues + 1 and not is_number(row.cells[-1]):
            yield row.line, text, joint.join(filter(None, row.cells[clues:]))
        else:
            yield row.line, text, row.cell(clues)


def _is_totals(rows: list[Row], column: int) -> bool:
    """A last row called "Total" is a word like any other, unless it looks like a sum."""
    last, label = rows[-1], next(filter(None, rows[-1].cells))
    if not headings.names_total(label):
        return False
    if case_of(label) != case_of(rows[-2].cell(column)):
        return True
    for index, cell in enumerate(last.cells[:WIDEST]):
        if cell.isdecimal() and len(cell) < 19 and len(rows) > 2:
            above = (row.cell(index) for row in rows[:-1])
            if sum(int(n) for n in above if n.isdecimal() and len(n) < 19) == int(cell):
                return True
    return False


def _every_cell(table: Table, notes: Notes, at_spaces: bool) -> Iterator[Candidate]:
    if not table.freehand:
        yield from ((row.line, cell, "") for row in table.rows for cell in row.cells if cell)
        return
    sample = [cell[:2000] for row in table.rows[:SAMPLE] for cell in row.cells[:WIDEST] if cell]
    items = [piece for cell in sample for piece in pieces(cell)]
    at_spaces = at_spaces or _is_spaced(items, separators_in("".join(sample) + table.separator))
    length = common_length(filter(str.isalpha, (word for item in items for word in tokens(item))))

    phrases = 0
    for row in table.rows:
        if len(row.cells) == 1 and row.cells[0].isalpha():
            yield row.line, row.cells[0], ""
            continue
        for item in _items(row, table.separator, notes):
            if " " not in item:
                yield row.line, item, ""
            elif glossed := _GLOSSED.fullmatch(item):
                yield row.line, glossed[1], glossed[3] or glossed[2][:-1]
            elif at_spaces or (length and common_length(item.split()) == length):
                yield from ((row.line, word, "") for word in tokens(item))
            else:
                phrases += 1
                yield row.line, item, ""
    if phrases:
        detail = "Entries with spaces in them were left out, but may be several words each."
        notes.doubt(detail, "column", ALL_COLUMNS)


def _is_spaced(items: list[str], separators: set[str]) -> bool:
    """Whether spaces separate words here, or are only inside the odd "ice cream"."""
    phrases = sum(is_phrase(item) and not _GLOSSED.fullmatch(item) for item in items)
    if len(separators) == 1:
        return 2 * phrases > len(items)
    return len(separators) > 1 or 2 * phrases >= len(items)


def _items(row: Row, separator: str, notes: Notes) -> list[str]:
    cells = row.cells
    if labelled := _label_and_words(row, separator):
        notes.leave_out(row.line, labelled[0], "a title or header")
        cells = [labelled[1]]
    elif len(cells) == 1 and _GLOSSED.fullmatch(cells[0]):
        return cells
    items = [item for cell in cells if cell for item in pieces(cell)]
    if len(items) > 1 and items[-1][:-1].isalpha():
        items[-1] = items[-1].removesuffix(".")  # A run of words may end as a sentence does.
    return items
