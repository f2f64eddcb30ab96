"""Lines of text to a table: comments, bullets, hunspell's flags, and the separator of columns."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from shared.words.reading import glosses, headings, letters
from shared.words.reading.cells import BULLET, LATER_BULLET, is_number, tidy
from shared.words.reading.table import SAMPLE, SIGNS, Notes, Row, Table
from shared.words.reading.terms import ALL_COLUMNS, Choices, Limits
from shared.words.wordlist import LENGTHS

_DELIMITERS = ("\t", ";", ",", "|")
_JOINERS = (*SIGNS, "  ")
_SEP_LINE = re.compile(r"\"?sep=(.)\"?[,;\t]*+\n", re.IGNORECASE)
_COMMENT = re.compile(r"#(?![,;\t|]|\d+[.:)]?\s+\S+$)|//|```")
_LATE_COMMENT = re.compile(r"(?:\s#(?!\d)|(?<=\w)#(?=\s*+\w)|\s//).*")
_IN_A_CLUE = re.compile(r"\"|[,;\t|]\s*+\w++ \w")
_RULE = re.compile(r"[-=_~|:+ ]{3,}")
_NUMBERED_AGAIN = re.compile(r"^\w++[,;]?\s++\d++[.)]\s++\w")
_QUOTED = re.compile(r'"[^"]*+"')
_OPEN_FIELD = re.compile(r'(?:^|[,;\t|])"(?:[^"]|"")*+$')
_CLOSES_FIELD = re.compile(r'(?:[^"]|"")*+"(?:[,;\t|]|$)')
_LONGEST_FIELD_IN_LINES = 20
_WORD_AND_BLANK = re.compile(r"([^\W\d_]++)(?:\*|(?:\s*+(?:[_.]{2,}+|…++))++)")
_STOP_IN_QUOTES = re.compile(r"(“\w++)(?:(,)|\.)”")
_ALTERNATIVES = re.compile(r"[^\W\d_]++(?:/[^\W\d_A-Z]{3,}+)++")
_FLAGGED = re.compile(r"[^\s/]++/[^\s/]++(?:\t.*| \w\w:.*)?")
_STEM = re.compile(r"[/\t]| \w\w:")
_LONE_WORD = re.compile(rf"^[^\W\d_]{{{LENGTHS[0]},{LENGTHS[-1]}}}$", re.MULTILINE)
_ROOM_FOR_TITLES = 100
_CELLS_TO_A_WORD = 10


def table(text: str, limits: Limits, choices: Choices, notes: Notes) -> Table:
    _check_counts(text, limits)
    stated = _SEP_LINE.match(text)
    lines = text.split("\n")
    if stated:
        lines[0] = ""
    if _is_hunspell(lines):
        return Table("a hunspell dictionary", list(_stems(lines, notes)), freehand=False)

    rows = _uncut_rows(lines)
    limits.check_entries(len(rows))
    if choices.column != ALL_COLUMNS:
        rows = letters.body(rows, notes)
    sample = [row.cells[0][:1000] for row in rows[:SAMPLE]]
    separator = stated[1] if stated else _separator(sample, choices)
    may_be_glossary = not stated and separator in (None, ",", *_JOINERS)
    if may_be_glossary and (reader := glosses.reader_for(sample, divided=separator is not None)):
        separator = separator if separator in _JOINERS else _JOINERS[0]
        rows = glosses.joined_alike(rows, reader, separator)
    kept = []
    for row in rows:
        row.cells[:] = _cut(row.cells[0], separator)
        if any(row.cells):
            kept.append(row)
    return Table("text", kept, separator=separator or "")


def _check_counts(text: str, limits: Limits) -> None:
    """Refuses at a glance what is plainly over the limit, before any rows are made."""
    lines = text.count("\n")
    limits.check_entries(lines // 2)
    limits.check_entries(sum(map(text.count, (*_DELIMITERS, " "))) // _CELLS_TO_A_WORD)
    if lines >= limits.words:
        limits.check_words(len(_LONE_WORD.findall(text)) - _ROOM_FOR_TITLES)


def _is_hunspell(lines: list[str]) -> bool:
    sample = [line.rstrip() for line in lines[:SAMPLE] if line.strip()]
    flagged = [line for line in sample if _FLAGGED.fullmatch(line)]
    if sample and sample[0].strip().isdecimal():
        return bool(flagged) or any(line.startswith("/") for line in sample)
    return 2 * sum(not _ALTERNATIVES.fullmatch(line) for line in flagged) > len(sample)


def _stems(lines: list[str], notes: Notes) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        stem = tidy(_STEM.split(line, maxsplit=1)[0])
        if number == 1 and stem.isdecimal():
            notes.leave_out(number, stem, "the dictionary's count of words")
        elif stem and not stem.startswith("#"):
            yield Row(number, [stem])


def _uncut_rows(lines: list[str]) -> list[Row]:
    """Each line that says something, as a row of one cell."""
    rows: list[Row] = []
    after_gap = False
    for number, line in _records(lines):
        bullet = None
        if not line.isalpha():
            bare = line.strip()
            if rows and not after_gap and _RULE.fullmatch(bare):
                rows[-1] = rows[-1]._replace(emphasised=True)
            if not bare.strip(",;\t ") or _RULE.fullmatch(bare):
                after_gap = True
                continue
            if _COMMENT.match(bare):
                continue
            bullet = BULLET.match(bare) or re.match(r"#\d+\s+", bare)
            line = _without_comment(bare[bullet.end() :] if bullet else line.strip(" "))
            line = _without_typesetting(line, bullet is not None)
        rows.append(Row(number, [line], bullet is not None, after_gap))
        after_gap = False
    return rows


def _records(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, joined where a quoted field runs on. A stray quote swallows nothing."""
    resume = 0
    for index, line in enumerate(lines):
        if index < resume:
            continue
        if '"' in line and line.count('"') % 2 and _OPEN_FIELD.search(line[-2000:]):
            for end in range(index + 1, min(index + _LONGEST_FIELD_IN_LINES, len(lines))):
                if lines[end].count('"') % 2:
                    if _CLOSES_FIELD.match(lines[end]):
                        line, resume = " ".join(lines[index : end + 1]), end + 1
                    break
        yield index + 1, line


def _without_comment(line: str) -> str:
    comment = _LATE_COMMENT.search(line) if "#" in line or "//" in line else None
    if comment is None or _IN_A_CLUE.search(line, 0, comment.start()):
        return line
    return line[: comment.start()]


def _without_typesetting(line: str, bulleted: bool) -> str:
    """Without what a worksheet adds: more bullets, a line to write on, a footnote's star."""
    if bulleted:
        line = LATER_BULLET.sub(r"\1", line)
    if _STOP_IN_QUOTES.match(line):
        line = _STOP_IN_QUOTES.sub(r"\1”\2", line)
    marked = _WORD_AND_BLANK.fullmatch(line)
    return marked[1] if marked else line


def _separator(sample: list[str], choices: Choices) -> str | None:
    """What divides the lines into columns, if anything does."""
    unquoted = [_QUOTED.sub("q", line) for line in sample]
    for line in unquoted[:10]:
        for separator in _DELIMITERS:
            if _is_header(line.split(separator)):
                return separator

    if 2 * sum(bool(_NUMBERED_AGAIN.search(line)) for line in sample) > len(sample):
        return None
    separators = (*_DELIMITERS, *_JOINERS)
    spread = Counter(mark for line in unquoted for mark in separators if mark in line)
    first = Counter(
        min((mark for mark in separators if mark in line), key=line.find, default="")
        for line in unquoted
    )
    usual = [mark for mark in separators if spread[mark] and 2 * spread[mark] >= len(sample)]
    counted = list(filter(_has_count, unquoted))
    has_counts = 2 * len(counted) > len(sample) and not all(map(headings.numbered_label, counted))
    best = max(usual, key=lambda mark: (spread[mark], first[mark]), default=None)
    is_csv = best is not None and any(re.search(rf"\d{re.escape(best)}\D", s) for s in unquoted)
    if has_counts and (best not in _DELIMITERS or not is_csv):
        return " "
    if best is None and choices.column not in (None, ALL_COLUMNS):
        return " "
    return best


def _is_header(cells: list[str]) -> bool:
    labels = [tidy(cell) for cell in cells]
    return any(map(headings.says_word, labels)) and any(map(headings.names_clues, labels))


def _has_count(line: str) -> bool:
    """Whether the line starts like "apple 120" or "120 apple"."""
    start = line.split(" ", 1)
    if len(start) < 2 or any(mark in start[0].replace(",", "", 1) for mark in _DELIMITERS):
        return False
    first, second = start[0], [*start[1].split(maxsplit=1), ""][0]
    if is_number(first) and not first.endswith(","):
        return second[:1].isalpha()
    return (
        first[-1:].isalnum() and "," not in first and is_number(second) and second[-1] not in ",:."
    )


def _cut(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return [line if line.isalnum() else tidy(line.replace("\t", "|"))]
    if separator == " ":
        cells = line.split()
    elif separator == "  ":
        cells = [cell for cell in line.split(separator) if cell]
    elif '"' in line and len(separator) == 1 and len(line) < csv.field_size_limit():
        cells = _cut_quoted(line, separator)
    else:
        cells = line.split(separator)
    if separator != "\t" and "\t" in line:
        cells = [cell.strip().replace("\t", "|") for cell in cells]
    return [tidy(cell) for cell in cells]


def _cut_quoted(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
