"""The ways in which a row can look unlike the rows below it."""

from collections.abc import Sequence

from shared.words.reading.cells import (
    case_of,
    common_length,
    is_missing,
    is_number,
    is_phrase,
    tokens,
)
from shared.words.reading.table import Row

_NEARBY = 20


def is_marked_out(row: Row, below: list[Row]) -> bool:
    if row.emphasised and not mostly([other.emphasised for other in below[:_NEARBY]]):
        return True
    return not row.bulleted and mostly([other.bulleted for other in below])


def tops_numbers(row: Row, below: list[Row]) -> bool:
    """Whether the row has a label where the rows below have numbers."""
    return any(
        cell[:1].isalpha()
        and not is_missing(cell)
        and not any(map(str.isdigit, cell))
        and mostly([is_number(other.cell(index)) for other in below])
        for index, cell in enumerate(row.cells)
    )


def tops_phrases(row: Row, below: list[Row]) -> bool:
    """Whether the row has single words, where every row below has a clue of several."""
    if len(below) < 2 or not all(map(str.isalpha, filter(None, row.cells))):
        return False
    filled = [index for index, cell in enumerate(row.cells) if cell]
    return any(all(is_phrase(other.cell(index)) for other in below) for index in filled)


def fits(row: Row, below: list[Row]) -> bool:
    """Whether the row is words of the one length that all the words below have."""
    length = common_length(word for other in below for word in words_in(other))
    return all(part.isalpha() and len(part) == length for part in parts_of(row))


def case_differs(text: str, below: list[Row]) -> bool:
    unbroken = [below[0], *(row for row in below[1:] if not row.after_gap)]  # Not further titles.
    cases = [case_of(word) for row in unbroken for word in words_in(row)[:1]]
    case = case_of(text)
    return case != "lower" and case not in cases and len(set(cases)) == 1


def is_wide(rows: list[Row]) -> bool:
    return mostly([row.filled > 1 for row in rows])


def has_gap_below(below: list[Row]) -> bool:
    return below[0].after_gap and not any(row.after_gap for row in below[1:2])


def words_in(row: Row) -> list[str]:
    """The row's words, leaving aside its clues."""
    return list(filter(str.isalpha, parts_of(row) if row.filled == 1 else row.cells))


def parts_of(row: Row) -> list[str]:
    return [part for cell in row.cells if cell for part in tokens(cell)]


def mostly(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
