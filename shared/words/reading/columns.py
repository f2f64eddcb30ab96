"""Finds the words in a table: one column of records or, failing that, a run of words."""

from collections.abc import Iterator
from enum import Enum, auto

from shared.words.reading import headings, runs
from shared.words.reading.cells import case_of, is_number, is_phrase, pieces
from shared.words.reading.contrast import mostly
from shared.words.reading.table import (
    SAMPLE,
    SIGNS,
    WIDEST,
    Candidate,
    Notes,
    Row,
    Table,
    chosen,
    labels,
)
from shared.words.reading.terms import ALL_COLUMNS, Ambiguous, Doubt


class _Kind(Enum):
    WORDS = auto()
    PHRASES = auto()
    NUMBERS = auto()
    OTHER = auto()
    """Codes, or a few categories over and over."""


def candidates(table: Table, choice: str | None, notes: Notes) -> Iterator[Candidate]:
    if choice is not None and choice.casefold() == ALL_COLUMNS:
        return runs.candidates(table, notes, at_spaces=True)
    sample = table.rows[:SAMPLE]
    width = max([len(row.cells) for row in sample] + [len(table.header or ())])
    names = ((table.header or []) + [""] * width)[: min(width, WIDEST)]
    kinds = _kinds(sample, len(names))
    if choice is not None:
        column: int | None = chosen(choice, names, "column")
    else:
        column = _named_column(names, kinds)
        is_labelled = all(runs.label_and_words(row, table.separator) for row in sample)
        if column is None and width <= WIDEST and not is_labelled:
            column = _likely_column(sample, names, kinds, notes)
    if column is None:
        return runs.candidates(table, notes, at_spaces=False)
    table.form += f" with the words in column {labels(names)[column]}"
    # In "Spellings – Week 3" over "otter – it swims", the title only seems to name two columns.
    is_glossary = table.separator in SIGNS and len(names) == 2
    clues = _clue_column(column, ["", ""] if is_glossary else names, kinds)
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
    if len(kinds) < 2 or not wordy or (not any(names) and runs.is_run(sample, wordy[0])):
        return None
    if len(wordy) == 1:
        return wordy[0]
    if _is_numbered_side_by_side(sample, wordy):
        return None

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


def _is_numbered_side_by_side(sample: list[Row], wordy: list[int]) -> bool:
    """Whether one count runs through the columns, with a number before each word."""
    numbers = [row.cell(index - 1) for row in sample for index in wordy if row.cell(index)]
    return wordy[0] > 0 and set(numbers) == {str(n + 1) for n in range(len(numbers))}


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
    holds_runs = table.freehand and mostly([_is_words(row.cell(column)) for row in rows[:SAMPLE]])
    for row in rows:
        if not (text := row.cell(column)):
            notes.leave_out(row.line, row.text, "nothing in the column of words")
        elif holds_runs:
            yield from ((row.line, word, "") for word in pieces(text))
        elif clues is None:
            yield row.line, text, ""
        elif runs_on and len(row.cells) > clues + 1 and not is_number(row.cells[-1]):
            yield row.line, text, joint.join(filter(None, row.cells[clues:]))
        else:
            yield row.line, text, row.cell(clues)


def _is_words(cell: str) -> bool:
    items = pieces(cell[:200])
    return len(items) > 1 and mostly([item.isalpha() for item in items])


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
