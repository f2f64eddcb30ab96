"""Words that follow one another along lines, between commas or spaces, and not in columns."""

import re
from collections.abc import Iterator

from shared.words.reading import headings
from shared.words.reading.cells import (
    case_of,
    common_length,
    is_phrase,
    is_sentence,
    pieces,
    separators_in,
    tokens,
)
from shared.words.reading.table import HEADING, SAMPLE, WIDEST, Candidate, Notes, Row, Table
from shared.words.reading.terms import ALL_COLUMNS, Ambiguous, Doubt

_GLOSSED = re.compile(r"([^\W\d_]++) (?:\((.++)(?<=\))|[-–—=] (.++))")
_LABELLED = re.compile(r"([^:,;]{1,60}+): (.+)")
_LAST_TWO = re.compile(r"(?:([^\W\d_]++) )?(?:and|&) ([^\W\d_]++)\.?")
_ALTERNATIVES = re.compile(r"[^\W\d_]{2,}+(?:/[^\W\d_]{3,}+)++")


def is_run(sample: list[Row], first: int) -> bool:
    """Whether lines that were cut into columns are only words one after another."""
    if len(sample) == 1:
        cells = _ended(list(filter(None, sample[0].cells)))
        if len(cells) > 3 or all(map(str.isalpha, cells)) or any(map(separators_in, cells)):
            return True
    if 4 * sum(bool(separators_in(row.cell(first))) for row in sample) > len(sample):
        return True
    parts = (part for row in sample for cell in row.cells if cell for part in tokens(cell[:200]))
    return bool(common_length(part if part.isalpha() else "" for part in parts))


def label_and_words(row: Row, separator: str) -> tuple[str, str] | None:
    """The two halves of a row like "Week 1: cat, dog, hen"."""
    text = separator.join(row.cells) if separator == ": " else row.text
    labelled = _LABELLED.fullmatch(text) if ": " in text else None
    if labelled is None:
        return None
    label, rest = labelled.groups()
    sounds_like_title = headings.sounds_like_title(label)
    items = _ended(pieces(rest))
    if len(items) == 1 and " " in label and sounds_like_title:
        items = tokens(rest)
    is_title = not label.isalpha() or (case_of(label) != "lower" and rest[0].islower())
    are_words = len(items) > 1 and not any(map(is_phrase, items))
    return (label, rest) if are_words and (is_title or sounds_like_title) else None


def candidates(table: Table, notes: Notes, at_spaces: bool) -> Iterator[Candidate]:
    """Unless `at_spaces` says so, whether spaces divide words is judged from the first rows."""
    if not table.freehand:
        yield from ((row.line, cell, "") for row in table.rows for cell in row.cells if cell)
        return
    sample = [
        row._replace(cells=[cell[:2000] for cell in row.cells[:WIDEST]])
        for row in table.rows[:SAMPLE]
    ]
    items = [item for row in sample for item in _items(row, table.separator, Notes())]
    keeps_sentences = not at_spaces and len(sample) > 1
    if keeps_sentences and items and all(map(is_sentence, items)):
        raise Ambiguous(Doubt("The file has sentences, not a list.", "column", (ALL_COLUMNS,)))
    items = [item for item in items if not (keeps_sentences and is_sentence(item))]
    length = common_length(filter(str.isalpha, (word for item in items for word in tokens(item))))
    marks = separators_in("".join(cell for row in sample for cell in row.cells) + table.separator)
    if not at_spaces and _is_spaced(items, marks):
        at_spaces = True
        if len(sample) > 1 and not length and any(map(_may_be_prose, items)):
            detail = "Spaces were read as dividing words, but may be inside phrases or clues."
            notes.doubt(detail, "column", "1")

    phrases = 0
    for row in table.rows:
        if len(row.cells) == 1 and row.cells[0].isalpha():
            yield row.line, row.cells[0], ""
            continue
        for item in _items(row, table.separator, notes):
            if " " not in item:
                words = item.split("/") if _ALTERNATIVES.fullmatch(item) else [item]
                yield from ((row.line, word, "") for word in words)
            elif glossed := _GLOSSED.fullmatch(item):
                yield row.line, glossed[1], glossed[3] or glossed[2][:-1]
            elif keeps_sentences and is_sentence(item):
                notes.leave_out(row.line, item, "a sentence")
            elif at_spaces or (length and common_length(item.split()) == length):
                yield from ((row.line, word, "") for word in _ended(tokens(item)))
            else:
                phrases += 1
                yield row.line, item, ""
    if phrases:
        detail = "Entries with spaces in them were left out, but may be several words each."
        notes.doubt(detail, "column", ALL_COLUMNS)


def _is_spaced(items: list[str], separators: set[str]) -> bool:
    """Whether spaces separate words here, or are only inside the odd "ice cream"."""
    phrases = [is_phrase(item) and not _GLOSSED.fullmatch(item) for item in items]
    if not any(phrases):
        return len(separators) > 1
    if len(separators) > 1 or 2 * sum(phrases) > len(items):
        return True
    # A run that is wrapped starts with a full line. A word above each definition does not.
    return not separators and 2 * sum(phrases) == len(items) and phrases[0]


def _may_be_prose(item: str) -> bool:
    return is_phrase(item) and re.search(r"\s\d++[.)]\s", item) is None


def _items(row: Row, separator: str, notes: Notes) -> list[str]:
    cells = row.cells
    if labelled := label_and_words(row, separator):
        notes.leave_out(row.line, labelled[0], HEADING)
        cells = [labelled[1]]
    elif len(cells) == 1 and _GLOSSED.fullmatch(cells[0]):
        return cells
    items = [item for cell in cells if cell for item in pieces(cell)]
    if items and (numbered := headings.numbered_label(items[0])):
        notes.leave_out(row.line, numbered[0], HEADING)
        items[:1] = filter(None, numbered[1:])
    return _ended(items)


def _ended(items: list[str]) -> list[str]:
    """A run of words may end as a sentence does: with "and" before the last, and a full stop."""
    if len(items) < 2:
        return items
    if items[-2].isalpha() and (last_two := _LAST_TWO.fullmatch(items[-1])):
        return [*items[:-1], *filter(None, last_two.groups())]
    return [*items[:-1], items[-1].removesuffix(".")] if items[-1][:-1].isalpha() else items
