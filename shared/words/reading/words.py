"""Stage 5: the words in the cells, from one column or from a run of words along the lines."""

import re
from collections.abc import Iterator
from dataclasses import replace

from shared.core.messages import t
from shared.words.language import Language
from shared.words.reading import cells
from shared.words.reading.cells import WORD, headword, is_sentence, is_written, pieces
from shared.words.reading.table import Report, Row, Table, mostly
from shared.words.reading.terms import ALL_COLUMNS, Ambiguous, Doubt

_WORD_AND_CLUE = re.compile(r"([^,;:=–—]{1,40}?)(?: [-–—=] |\|(?=[^| ]++ [^|]++$))(.+)")
_LAST_TWO = re.compile(rf"(?:({WORD}) )?(?:and|&) ({WORD})\.?")
_JOINTS = {",": ", ", ";": "; "}
# Translators: why a line of a word list was left out.
_NO_WORD = t("nothing in the column of words")
# Translators: why a line of a word list was left out.
_SENTENCE = t("a sentence")

Candidate = tuple[int, str, str]
"""A line; what should be a word, perhaps with its article; and its clue."""


def in_column(
    table: Table, column: int, clues: int | None, language: Language, report: Report
) -> Iterator[Candidate]:
    # A clue that ends the line keeps whatever it was cut at: its commas, or its spaces.
    is_last = clues is not None and clues > column and len(table.header or ()) <= clues + 1
    joint = _JOINTS.get(table.separator, table.separator) if is_last else ""
    for row in table.rows:
        clue = "" if clues is None else row.cell(clues)
        if joint and len(row.cells) > (clues or 0) + 1 and not cells.is_number(row.cells[-1]):
            clue = joint.join(filter(None, row.cells[clues:]))
        if not (text := row.cell(column)):
            report.leave_out(row.line, row.text, _NO_WORD)
        elif text.isalpha() or not table.freehand:
            yield row.line, text, clue
        else:
            items = _items([text], language)
            are_words = mostly(headword(item, language) for item in items)
            yield from ((row.line, item, clue) for item in (items if are_words else [text]))


def in_every_cell(
    table: Table, language: Language, report: Report, at_spaces: bool
) -> Iterator[Candidate]:
    """Unless `at_spaces` says so, whether spaces divide words is judged from the first rows."""
    if not table.freehand:
        yield from ((row.line, cell, "") for row in table.rows for cell in row.filled)
        return
    has_sentences = not at_spaces and len(table.rows) > 1
    is_spaced = at_spaces or _is_spaced(table, language, report)
    has_phrases = False
    if table.separator == "," and table.rows and (end := _LAST_TWO.fullmatch(table.rows[-1].text)):
        table.rows[-1].cells = list(filter(None, end.groups()))  # It has wrapped to a new line.
    for row in table.rows:
        if len(row.cells) == 1 and row.cells[0].isalpha():
            yield row.line, row.cells[0], ""
        elif not at_spaces and (glossed := _glossed(row, language, table.as_written)):
            yield glossed
        else:
            for item in _items(row.filled, language):
                if " " not in item or (not at_spaces and headword(item, language)):
                    yield row.line, item, ""
                elif has_sentences and is_sentence(item):
                    report.leave_out(row.line, item, _SENTENCE)
                elif is_spaced:
                    words = _ended(cells.tokens(item))
                    words = words if at_spaces else _with_articles(words, language)
                    yield from ((row.line, word, "") for word in words)
                else:
                    has_phrases = True
                    yield row.line, item, ""
    if has_phrases and not (table.as_written and table.separator):
        detail = t("Spaces were read as being inside phrases, but may divide words.")
        report.doubt(detail, "column", ALL_COLUMNS)


def _is_spaced(table: Table, language: Language, report: Report) -> bool:
    """Whether spaces divide words here, or are only inside entries such as "polar bear"."""
    rows = [row for row in table.sample() if not _glossed(row, language, table.as_written)]
    items = [item for row in rows for item in _items(row.filled, language)]
    if len(rows) > 1 and items and all(map(is_sentence, items)):
        raise Ambiguous(Doubt(t("The file has sentences, not a list."), "column", (ALL_COLUMNS,)))
    items = [item for item in items if len(rows) == 1 or not is_sentence(item)]
    sizes = [1 if headword(item, language) else len(item.split()) for item in items]
    if max(sizes, default=1) == 1:
        return False
    if table.as_written and not mostly(size > 2 for size in sizes[:-1] or sizes):
        return False
    if table.as_written and mostly(map(is_written, items)):
        if table.separator or 1 in sizes:
            return False
        doubt = Doubt(t("Spaces may divide words, or be inside phrases."), "column", ("1",))
        if len(items) > 1 and max(sizes) == 3:
            raise Ambiguous(replace(doubt, values=("1", ALL_COLUMNS)))
        report.doubts.append(doubt)
        return True
    if (len(sizes) == 1 and sizes[0] > 2) or (cells.are_one_length(items) and 1 not in sizes[:-1]):
        return True
    marks = {*cells.SEPARATOR.findall("".join(cell for row in rows for cell in row.cells))}
    is_mixed = len(marks | {table.separator} - {""}) > 1
    # A run that is wrapped has long lines, but for its last. A list of names has short ones too.
    if 1 in sizes and not is_mixed and not mostly(size > 2 for size in sizes[:-1]):
        return False
    detail = t("Spaces were read as dividing words, but may be inside phrases or clues.")
    report.doubt(detail, "column", "1")
    return True


def _glossed(row: Row, language: Language, as_written: bool) -> Candidate | None:
    """The odd "otter - it swims" in a list that mostly has no clues."""
    found = _WORD_AND_CLUE.fullmatch(row.cells[0]) if len(row.cells) == 1 else None
    is_glossed = found and (headword(found[1], language) or (as_written and is_written(found[1])))
    return (row.line, found[1], found[2]) if found and is_glossed else None


def _items(texts: list[str], language: Language) -> list[str]:
    """Cells cut at their commas and slashes, but for those of "Hund, der" and "der/die"."""
    items = []
    for cell in texts:
        for piece in [cell] if headword(cell, language) else pieces(cell):
            is_split = "/" in piece and not headword(piece, language)
            parts = [part.strip() for part in piece.split("/")] if is_split else []
            are_words = parts and all(len(p) > 2 and headword(p, language) for p in parts)
            items += parts if are_words else [piece]
    return _ended(items)


def _ended(items: list[str]) -> list[str]:
    """A run of words may end as a sentence does: with "and" before the last, and a full stop."""
    if len(items) < 2:
        return items
    if items[-2].isalpha() and (last_two := _LAST_TWO.fullmatch(items[-1])):
        return [*items[:-1], *filter(None, last_two.groups())]
    return [*items[:-1], items[-1].removesuffix(".")] if items[-1].count(" ") < 2 else items


def _with_articles(words: list[str], language: Language) -> list[str]:
    """Pairs up "der Hund die Katze"."""
    if len(words) % 2 or not all(word.lower() in language.articles for word in words[::2]):
        return words
    return list(map(" ".join, zip(words[::2], words[1::2], strict=True)))
