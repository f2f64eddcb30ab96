"""Stage 2, continued: cuts whole lines into cells. `_separator` tries the ways in order."""

import csv
import re
from collections.abc import Callable
from statistics import median_low

from shared.core.messages import tc
from shared.words.reading import cells, labels
from shared.words.reading.table import SAMPLE, Row, Table, mostly

_DELIMITERS = ("\t", ";", ",", "|")
_SIGN, _HYPHEN, _GAP, _SPACE, _FIRST_SPACE = " - ", "-", "  ", " ", "first space"
_TYPED = {
    # Whatever people put between a word and its clue.
    _SIGN: re.compile(
        r"""(?<=[^\s,]) (?: \s*+ (?:[–—→]|=>?|:(?!\d)) | \s++-++>? | -{1,3}+(?=\s) ) \s*+ (?=\S)
        | (?<=\w) \s\([^()]{1,30}+\) \s++ (?=\w)     # otter (n.) it swims
        | (?<=[^\W\d_]{3}) \.\s++ (?=\w)             # otter. It swims""",
        re.VERBOSE,
    ),
    _HYPHEN: re.compile(r"(?<=\w)-(?=\w[^\s-]*+\s\S)"),  # Only before a phrase: not in "e-mail".
    _GAP: re.compile(r"(?<=\S)\s{2,}+"),
    _SPACE: re.compile(r"\s++"),
    _FIRST_SPACE: re.compile(r"\s++(?:[-–—=]\s++)?"),
}
_STATED = re.compile(r'"?sep=([,;:|\t])"?[,;\t]*+', re.IGNORECASE)
_WORD_AND_COUNT = re.compile(r"([^\s,;:|]++) ++\d[\d.,]*+[^,;|\t]*+|\d[\d.,]*+ ++[^\W\d][^,;|\t]*+")
_WORD_AND_PHRASE = re.compile(rf"{cells.WORD}\s++([^\W\d_]\S*+\s.+)")
_WORD_AND_DASH = re.compile(r"[\w '’]++(?<= )[-–—=] ")
_WORD_AND_TAB = re.compile(r"[\w '’]++\t\s*+\w")


def cut(
    rows: list[Row], at_spaces: bool, guess: Callable[[list[str]], str | None] | None = None
) -> Table:
    """`at_spaces`: there must be columns, even if only spaces divide them."""
    stated = _STATED.fullmatch(rows[0].cells[0]) if rows else None
    rows = _with_wrapped_clues_joined(rows[bool(stated) :])
    sample = [re.sub(r'"[^"]*+"', "quoted", row.cells[0][:1000]) for row in rows[:SAMPLE]]
    separator = stated[1] if stated else (guess or _separator)(sample)
    if separator is None:
        separator = _SPACE if at_spaces else ""
    # A clue may have signs of its own, so a line is cut at no more of them than most lines have.
    cuts = int(separator == _FIRST_SPACE)
    if separator in (_SIGN, _HYPHEN):
        cuts = max(1, median_low(len(_TYPED[separator].findall(line)) for line in sample))
    for row in rows:
        if not (line := row.cells[0]).isalpha():
            row.cells = list(map(cells.tidy, _cells(line, separator, cuts)))
    rows = [row for row in rows if any(row.cells)]
    return Table(tc("file read as", "text"), rows, separator=separator)


def have_counts(lines: list[str]) -> bool:
    """Whether most are like "apple 120", and not merely like "Week 3"."""
    found = [_WORD_AND_COUNT.fullmatch(line) for line in lines]
    words = {(each[1] or "").lower() for each in found if each}
    return mostly(found) and not words <= labels.KNOWN["numbered"]


def outside_words(sample: list[str]) -> str | None:
    """A guess that spares the signs of "co-operate" and "in front of"."""
    separator = _separator(sample)
    if separator == _HYPHEN:
        unhyphenated = [re.sub(r"\b-\b", "", line) for line in sample]
        separator = _most_usual(unhyphenated) or (_HYPHEN if len(sample) > 2 else None)
    is_inside = separator in (_HYPHEN, _FIRST_SPACE, None) and mostly(map(cells.is_written, sample))
    return "" if is_inside else separator


def _separator(sample: list[str]) -> str | None:
    for line, delimiter in ((line, each) for line in sample[:10] for each in _DELIMITERS):
        header = line.split(delimiter)
        if any(map(labels.names_words, header)) and any(labels.says(h, "clue") for h in header):
            return delimiter
    if have_counts(sample):
        return _SPACE
    clues = [found[1] if (found := _WORD_AND_PHRASE.fullmatch(line)) else "" for line in sample]
    if len(sample) > 1 and mostly(map(cells.is_sentence, clues)):
        return _FIRST_SPACE
    return _most_usual(sample) or (_FIRST_SPACE if _are_definitions(sample, clues) else None)


def _most_usual(sample: list[str]) -> str | None:
    """The separator that is on most lines, and on half at least. Of equals, the first on a line."""
    ranks = {}
    for mark in (*_DELIMITERS, _SIGN, _HYPHEN, _GAP):
        pattern = _TYPED.get(mark) or re.compile(re.escape(mark))
        found = [match for line in sample if (match := pattern.search(line))]
        if found and 2 * len(found) >= len(sample):
            # A tab is surely meant. A typed comma, as in "Hund, der - dog", may well not be.
            is_weak = mark == _HYPHEN or found[0].string.startswith(", ", found[0].start())
            ranks[mark] = (-len(found), mark != "\t", is_weak, found[0].start())
    return min(ranks, key=ranks.__getitem__, default=None)


def _are_definitions(sample: list[str], clues: list[str]) -> bool:
    """A first reader's words look like prose too, but for how their lines start or are filled."""
    linking = labels.KNOWN["linking"]
    starts = sum(line.split(" ", 1)[0].lower() in linking for line in sample)
    is_grid = len(sample) > 2 and len({line.count(" ") for line in sample[:-1]}) == 1
    is_prose = mostly(not linking.isdisjoint(clue.split()) for clue in clues)
    return len(sample) > 1 and is_prose and not is_grid and 4 * starts <= len(sample)


def _with_wrapped_clues_joined(rows: list[Row]) -> list[Row]:
    """In a numbered list, a clue that fills its line may run on to the next."""
    kept = rows[:1]
    for row in rows[1:]:
        above, line = kept[-1].cells, row.cells[0]
        is_full = kept[-1].bulleted and 40 <= len(above[0]) < 1000
        follows = is_full and line[:1].islower() and not (row.bulleted or row.after_gap)
        if follows and _TYPED[_SIGN].search(above[0]) and not _TYPED[_SIGN].search(line):
            above[0] += f" {line}"
        else:
            kept.append(row)
    return kept


def _cells(line: str, separator: str, cuts: int) -> list[str]:
    is_title = separator == _FIRST_SPACE and line[:1].isupper() and not cells.is_sentence(line)
    if not separator or is_title:
        return [line.strip().replace("\t", "|")]  # `tidy` would turn a tab into a space.
    # A row that was added later, perhaps pasted from a spreadsheet, may be divided in its own way.
    if separator != "\t" and "\t" in line and _WORD_AND_TAB.match(line):
        separator = "\t"
    elif (
        separator in _DELIMITERS and " " in line and "\t" not in line and _WORD_AND_DASH.match(line)
    ):
        separator, cuts = _SIGN, 1
    if separator in _TYPED:
        return _TYPED[separator].split(line.strip(), cuts)
    if '"' not in line:
        return line.split(separator)
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quote, or a cell of enormous length.
        return line.split(separator)
