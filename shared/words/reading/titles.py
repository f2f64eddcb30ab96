"""Stage 3: which rows are words, and which are titles, a header or a row of totals.

`_RULES` says what makes a row at the top a title, as the manual does. Whatever is taken off is
reported, and where it could have been words, so is the way to keep it.
"""

from shared.core.messages import t
from shared.words.reading import cells, labels
from shared.words.reading.cells import case_of, is_number, is_phrase, pieces
from shared.words.reading.table import TITLE, Report, Row, Table, excerpt, mostly

_TOP = 20
_NO_VALUE = ("n/a", "na", "nan", "inf", "infinity", "null", "none")


def remove(table: Table, choice: str | None, report: Report) -> None:
    if choice == "no" or table.header or not table.rows:
        return
    top = table.sample()
    count = _count_titles(top, table) or int(choice == "yes")
    titles, table.rows = table.rows[:count], table.rows[count:]
    for row in titles:
        report.leave_out(row.line, row.text, TITLE)
    if titles and len(titles[-1].filled) > 1:
        table.header = titles[-1].cells
    if table.freehand and table.rows:
        _remove_later_titles(table, titles, report)
        if choice is None:
            _raise_doubts(top[:count], top[count:], table.as_written, report)


def _count_titles(top: list[Row], table: Table) -> int:
    count, freehand = 0, table.freehand
    rules = (_tops_spellings,) if table.as_written else _RULES
    for index, row in enumerate(top[: _TOP if freehand else 1]):
        below = top[index + 1 :]
        is_next = not any(map(_lead, top[count:index]))
        is_widest = all(len(above.filled) < len(row.filled) for above in top[:index])
        if (is_next or is_widest) and _names_columns(row, below):
            return index + 1  # Whatever is above a header is a title.
        if freehand and is_next and below and any(rule(row, below) for rule in rules):
            count = index + 1
    return count + (len(top) == 1 and freehand and top[0].text.lower() in labels.KNOWN["word"])


def _names_columns(row: Row, below: list[Row]) -> bool:
    """Most of its cells are usual labels or names of languages, or the first of a few is "Word"."""
    texts = row.filled
    spoken = list(filter(None, map(labels.language_named, texts)))
    is_translated = len(set(spoken)) < len(spoken) == len(texts)  # As "alemán, German" is.
    if len(texts) < 2 or any(map(is_number, texts)) or is_translated or _fits(row, below):
        return False
    words = {text for text in texts if labels.names_words(text) or labels.language_named(text)}
    if words and mostly(text in words or labels.names_other_column(text) for text in texts):
        return True
    is_plain = labels.says(texts[0], "word") or bool(spoken and row.text.istitle())
    return is_plain and bool(below) and len(texts) < 4 and " " not in "".join(texts)


def is_marked(row: Row, below: list[Row]) -> bool:
    """It ends in a colon, is bold or underlined, or lacks the bullet that the others have."""
    is_emphasised = row.emphasised and not mostly(other.emphasised for other in below[:_TOP])
    lacks_bullet = not row.bulleted and mostly(other.bulleted for other in below)
    return row.text.endswith(":") or is_emphasised or lacks_bullet


def _tops_a_column(row: Row, below: list[Row]) -> bool:
    """It has a label above a column of numbers, or single capitalised words above long clues."""
    is_plain = "".join(row.cells).isalpha() and row.text[0].isupper() and len(below) > 1
    for index, text in enumerate(row.cells if len(row.filled) > 1 else []):
        column = [other.cell(index) for other in below]
        is_label = text[:1].isalpha() and text[-1].isalpha() and text.lower() not in _NO_VALUE
        if is_label and (
            mostly(map(is_number, column)) or (is_plain and all(map(is_phrase, column)))
        ):
            return True
    return False


def _is_usual_heading(row: Row, below: list[Row]) -> bool:
    """It is "Word" or "Answers"; or has a word such as "list" or "animals", and stands out."""
    first, *others = pieces(row.text) or [""]
    if not labels.sounds_like_title(first):
        return False
    if all(_case_differs(part, below) for part in (first, *others)):
        return True
    if row.bulleted or _is_sorted(row, below):
        return False
    if all(map(is_phrase, (first, *others))) and not _fits(row, below):
        is_record = len(row.filled) > 1 and len(row.filled) == len(below[0].filled)
        return not is_record and (
            first[0].isupper() or all(map(labels.sounds_like_title, first.split()))
        )
    return not others and " " not in first and labels.names_words(first)


def _is_set_apart(row: Row, below: list[Row]) -> bool:
    """It is a phrase or has a capital, and a blank line parts it from rows that have none."""
    has_gap = below[0].after_gap and len(below) > 1 and not below[1].after_gap
    is_short = len(row.filled) == 1 and len(pieces(row.text)) < 3 and not row.bulleted
    return has_gap and is_short and (is_phrase(row.text) or not row.text.islower())


def _has_other_capitals(row: Row, below: list[Row]) -> bool:
    """Its capitals are unlike those of all the rows below, and nothing makes it one of them."""
    parts = pieces(row.text)
    if row.bulleted or not all(_case_differs(part, below) for part in parts):
        return False
    if len(parts) == 1 and is_phrase(row.text):
        return len(below[0].filled) > 1 or row.text.count(" ") != below[0].text.count(" ")
    is_enough = all(map(str.isalpha, parts)) and (len(below) > 2 or len(parts) > 1)
    return is_enough and not _fits(row, below) and not _is_sorted(row, below)


_RULES = (is_marked, _tops_a_column, _is_usual_heading, _is_set_apart, _has_other_capitals)


def _tops_spellings(row: Row, below: list[Row]) -> bool:
    """Capitals alone make no title of "February", nor does a label's sense of "answer"."""
    first, is_alone = row.filled[0].partition(",")[0], len(row.filled) == 1
    if not cells.is_written(first) or (is_alone and " " in row.text and below[0].filled[1:]):
        return any(rule(row, below) for rule in _RULES)
    is_label = labels.names_words(row.text) and (
        row.text[-1] == "s" or labels.says(row.text, "word")
    )
    is_heading = is_label if row.text.islower() else _is_usual_heading(row, below)
    is_heading = is_heading and is_alone and not row.bulleted
    return is_heading or any(rule(row, below) for rule in (is_marked, _is_set_apart))


def _lead(row: Row) -> str:
    """The first cell that starts with a letter."""
    return next((cell for cell in row.cells if cell[:1].isalpha()), "")


def _case_differs(text: str, below: list[Row]) -> bool:
    unbroken = [below[0], *(row for row in below[1:] if not row.after_gap)]  # Not further titles.
    cases = {case_of(lead.split()[0]) for row in unbroken if (lead := _lead(row))}
    return len(cases) == 1 and case_of(text) not in (*cases, "lower")


def _fits(row: Row, below: list[Row]) -> bool:
    return bool(below) and cells.are_one_length(other.text for other in [row, *below[:_TOP]])


def _is_sorted(row: Row, below: list[Row]) -> bool:
    """Whether the next word closely follows this one in the alphabet."""
    word, following = row.text.lower(), _lead(below[0]).lower()
    return word[:2] == following[:2] and word < following


def _raise_doubts(titles: list[Row], below: list[Row], as_written: bool, report: Report) -> None:
    """Says so if a title could have been words, or the first word a title."""
    is_grid = all("".join(row.cells).isalpha() and len(row.filled) > 2 for row in below)
    for row in titles:
        is_sure = _names_columns(row, []) and not is_grid
        if not is_sure and "".join(cells.tokens(row.text)).replace("'", "").isalpha():
            detail = t(
                "Line {line}, “{text}”, was read as a heading, not as words.",
                line=str(row.line),
                text=excerpt(row.text),
            )
            return report.doubt(detail, "header", "no")
    is_word = cells.is_written if as_written else str.isalpha
    is_lone = len(below) > 1 and not below[0].bulleted and is_word(word := below[0].text)
    if is_lone and (_case_differs(word, below[1:]) or labels.names_words(word)):
        detail = t(
            "Line {line}, “{text}”, was read as a word, but may be a heading.",
            line=str(below[0].line),
            text=excerpt(word),
        )
        report.doubt(detail, "header", "yes")
    return None


def _remove_later_titles(table: Table, titles: list[Row], report: Report) -> None:
    """The header again, lines that head some bullets, and titles set apart as the first was."""
    sample, rows = table.sample(), table.rows
    if len(rows) > 1 and _is_totals(rows):
        report.leave_out(rows[-1].line, rows.pop().text, t("a row of totals"))
    bulleted = mostly(row.bulleted for row in sample)
    in_blocks = titles and all(_lead(row).islower() for row in sample if not row.after_gap)
    if not (bulleted or in_blocks or table.header or any(r.cells[0][-1:] == ":" for r in rows)):
        return
    table.rows = []
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        heads_bullets = bulleted and not row.bulleted and following and following.bulleted
        heads_block = in_blocks and row.after_gap and following and row.text[0].isupper()
        is_label = (heads_block or row.cells[0].endswith(":")) and len(row.filled) == 1
        if row.cells == table.header or heads_bullets or is_label:
            report.leave_out(row.line, row.text, TITLE)
        else:
            table.rows.append(row)


def _is_totals(rows: list[Row]) -> bool:
    """A last row called "Total" is a word like any other, unless it looks like a sum."""
    label, last = _lead(rows[-1]), rows[-1].cells
    if len(last) < 2 or not labels.says(label, "total"):
        return False
    counts = (row.cell(len(last) - 1) for row in rows[:-1])
    total = sum(int(count) for count in counts if count.isdecimal() and len(count) < 19)
    return case_of(label) != case_of(_lead(rows[-2])) or (len(rows) > 2 and last[-1] == str(total))
