"""Takes the titles and the header off a table.

A heading gives itself away by what it says, or by looking unlike the rows below it. Whatever is
taken off is reported, and where it could have been a word, so is the way to keep it.
"""

from shared.words.reading import headings
from shared.words.reading.cells import (
    case_of,
    is_number,
    is_phrase,
    pieces,
    tokens,
)
from shared.words.reading.contrast import (
    case_differs,
    fits,
    has_gap_below,
    is_marked_out,
    is_wide,
    mostly,
    parts_of,
    tops_numbers,
    tops_phrases,
    words_in,
)
from shared.words.reading.table import HEADING, SAMPLE, WIDEST, Notes, Row, Table, excerpt

_TOP = 20


def remove(table: Table, choice: str | None, notes: Notes) -> None:
    if choice == "no" or not table.rows or (not table.freehand and table.header):
        return
    top = [_sampled(row) for row in table.rows[: _TOP + SAMPLE]]
    count = _count_headings(top, table.freehand, notes) or int(choice == "yes")
    taken_off, table.rows = table.rows[:count], table.rows[count:]
    for row in taken_off:
        notes.leave_out(row.line, row.text, HEADING)
    if taken_off and taken_off[-1].filled > 1:
        table.header = taken_off[-1].cells
    wordlike = [row for row in top[:count] if _could_be_words(row, top[count:])]
    if choice is None and wordlike:
        notes.doubt(f"{_cite(wordlike[0])} was read as a heading, not as words.", "header", "no")
    if table.freehand:
        _remove_subtitles(table, taken_off, notes)


def _sampled(row: Row) -> Row:
    return row._replace(cells=[cell[:500] for cell in row.cells[:WIDEST]])


def _count_headings(rows: list[Row], freehand: bool, notes: Notes) -> int:
    for index, row in enumerate(rows[: _TOP if freehand else 1]):
        if _names_columns(row, rows[index + 1 :]):
            return index + 1
        if _is_record(row, rows[index + 1 :]):
            break
    if not freehand:
        return 0
    count = 0
    for index, row in enumerate(rows[:_TOP]):
        below = rows[index + 1 :]
        if _is_heading(row, below, notes):
            count = index + 1
        elif any(letter.isalpha() for letter in row.text):
            break
    return count


def _names_columns(row: Row, below: list[Row]) -> bool:
    """Whether this is a header beyond doubt, so that all above it is titles."""
    labels = [cell for cell in row.cells if cell]
    if len(labels) < 2 or any(map(is_number, labels)):
        return False
    wordy = sum(map(headings.names_words, labels))
    others = sum(map(headings.names_other_column, labels))
    if wordy and others and 2 * (wordy + others) > len(labels) and not fits(row, below):
        return True
    return wordy > 0 and tops_numbers(row, below)


def _is_record(row: Row, below: list[Row]) -> bool:
    """Whether the row is plainly one of the table's own, so that no header can follow."""
    words = words_in(row)
    is_plain = bool(words) and words[0].islower() and not headings.sounds_like_title(words[0])
    return is_plain and mostly([other.filled == row.filled for other in below])


def _is_heading(row: Row, below: list[Row], notes: Notes) -> bool:
    if row.text.endswith(":"):
        return True
    if not below:
        return headings.says_word(row.text) and row.filled == 1 and len(words_in(row)) == 1
    if is_marked_out(row, below):
        return True
    if row.bulleted and below[0].bulleted and row.cells[0].isalpha():
        return headings.sounds_like_title(row.cells[0]) and case_differs(row.cells[0], below)
    if _heads_blank_columns(row, below):
        return True
    if row.filled > 1:
        return _is_header(row, below)
    if is_phrase(max(pieces(row.text), key=lambda piece: piece.count(" "), default="")):
        return _is_title(row, below)
    if len(pieces(row.text)) > 1:
        return False
    return _is_one_word_title(row, below, notes)


def _heads_blank_columns(row: Row, below: list[Row]) -> bool:
    """As "Word, Look, Cover, Write" does on a sheet for pupils to fill in."""
    labels = pieces(row.text)
    if len(labels) < 2 or len(below) < 2 or not mostly([other.text.isalpha() for other in below]):
        return False
    is_named = headings.names_words(labels[0]) and not labels[0].islower()
    return is_named or all(case_differs(label, below) for label in labels)


def _is_header(row: Row, below: list[Row]) -> bool:
    labels = [cell for cell in row.cells if cell]
    if tops_numbers(row, below):
        return True
    if all(other.filled == 1 for other in below[:2]) and not is_wide(below):
        return any(map(is_phrase, labels)) and _is_title(row, below)
    if any(map(is_number, labels)):
        return _is_title_cut_at_spaces(row, below)
    if tops_phrases(row, below):
        return not labels[0].islower() or headings.sounds_like_title(row.text)
    if fits(row, below):
        return False
    short = all(label.count(" ") < 3 for label in labels)
    same_width = mostly([len(other.cells) == len(row.cells) for other in below])
    if all(map(headings.sounds_like_label, labels)):
        return True
    if short and same_width and len(labels) < 4 and headings.says_word(labels[0]):
        return not any(map(is_phrase, labels))
    return short and all(case_differs(label, below) for label in labels)


def _is_title_cut_at_spaces(row: Row, below: list[Row]) -> bool:
    """As "Week 3" is, above "apple 120"."""
    first = next(filter(str.isalpha, row.cells), "")
    return headings.sounds_like_title(row.text) and case_differs(first, below)


def _is_title(row: Row, below: list[Row]) -> bool:
    """For a row with spaces in it, which may instead be several words."""
    parts, is_run = tokens(row.text), len(pieces(row.text)) > 2
    if is_run and ":" in row.text:
        return False  # "Week 1: cat, dog, hen" has words after its title.
    parts_below = [part for other in below for part in parts_of(other)]
    spaced = sum(other.filled == 1 and " " in "".join(pieces(other.text)) for other in below)
    is_unlike = 2 * spaced < len(below) and len(parts_below) > 1
    if fits(row, below):
        is_short = len(parts) < 4 and not row.text.islower()
        return is_short and (is_unlike or case_differs(row.text, below))
    signs = (
        case_differs(row.text, below),
        has_gap_below(below),
        not all(map(str.isalpha, parts)) and all(map(str.isalpha, parts_below)),
        any(map(headings.says_word, parts)),
    )
    if is_run:
        return sum(signs) + headings.sounds_like_title(row.text) > 1
    return any(signs) or is_unlike or (not spaced and headings.sounds_like_title(row.text))


def _is_one_word_title(row: Row, below: list[Row], notes: Notes) -> bool:
    word = row.text
    if not word.isalpha():
        return headings.sounds_like_title(word) and headings.names_words(word)
    following = next(iter(words_in(below[0])), "")
    in_order = word[:2].lower() == following[:2].lower() and word.lower() < following.lower()
    if headings.names_words(word) and not (in_order and case_of(word) == case_of(following)):
        return True
    signs = case_differs(word, below) + has_gap_below(below)
    if signs and headings.sounds_like_title(word):
        return True
    is_set_apart = len(below) > 2 and not word.islower() and has_gap_below(below)
    if (
        signs > 1
        or is_set_apart
        or (signs and len(below) > 2 and not in_order and not fits(row, below))
    ):
        return True
    if signs or headings.names_words(word):
        notes.doubt(f"{_cite(row)} was read as a word, but may be a heading.", "header", "yes")
    return False


def _remove_subtitles(table: Table, taken_off: list[Row], notes: Notes) -> None:
    """Headings further down: those like the first, and lines without a bullet in a list."""
    sample = [_sampled(row) for row in table.rows[:SAMPLE]]
    bulleted = mostly([row.bulleted for row in sample])
    repeats = [row.cells for row in taken_off if row.filled > 1]
    unbroken = [row for row in sample if not row.after_gap]
    cases = {case_of(word) for row in unbroken for word in words_in(row)}
    in_blocks = bool(taken_off) and cases == {"lower"}
    if not (bulleted or repeats or in_blocks):
        return
    kept = []
    for row, following in zip(table.rows, [*table.rows[1:], None], strict=False):
        heads_bullets = bulleted and not row.bulleted and following and following.bulleted
        heads_block = in_blocks and row.after_gap and following and row.text[0].isupper()
        if row.cells in repeats or heads_bullets or (heads_block and row.filled == 1):
            notes.leave_out(row.line, row.text, HEADING)
        else:
            kept.append(row)
    table.rows = kept


def _could_be_words(row: Row, below: list[Row]) -> bool:
    if not all(map(str.isalpha, parts_of(row))):
        return False
    tops_a_grid = row.filled > 2 and all("".join(other.cells).isalpha() for other in below)
    return tops_a_grid or not _names_columns(row, [])


def _cite(row: Row) -> str:
    return f"Line {row.line}, “{excerpt(row.text)}”,"
