"""The reader's one entry point: a pure function, whose time grows in step with the file's size."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal

from shared.core.errors import Invalid
from shared.core.messages import Message, joined, t, tn
from shared.words import written
from shared.words.language import Language
from shared.words.reading import (
    arrays,
    columns,
    decoding,
    labels,
    lines,
    separators,
    spellings,
    surroundings,
    titles,
    words,
)
from shared.words.reading.cells import headword, is_grammar, is_number, is_written, pieces
from shared.words.reading.table import SAMPLE, WIDEST, Report, Table, chosen, excerpt, names_for
from shared.words.reading.terms import (
    ALL_COLUMNS,
    MOST_SHOWN_LEFT_OUT,
    Ambiguous,
    Choices,
    ColumnUse,
    Doubt,
    Entry,
    Limits,
    Reading,
)
from shared.words.wordlist import LENGTHS

_ZIP = b"PK\x03\x04"
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")

# Translators: why a line of a word list was left out.
_NUMBER = t("a number")
_PHRASE = t("more than one word")
# Translators: why a line of a word list was left out.
_REPEAT = t("a repeat of line {line}")
_SAME_TILES = t("the same tiles as “{word}” on line {line}")


def read(
    source: bytes | str,
    language: Language,
    limits: Limits | None = None,
    choices: Choices | None = None,
    as_written: bool = False,
) -> Reading:
    """The words of a file or of pasted text. Refuses a source that gives none."""
    limits, choices, report = limits or Limits(), choices or Choices(), Report()
    content, encoding = opened(source, language, limits, choices, report)
    stored = spellings.stored(content, isinstance(source, str)) if as_written else None
    table = stored or _table(content, limits, choices, report, as_written)
    table.as_written = as_written
    titles.remove(table, choices.header, report)
    every = columns.of(table)
    uses: dict[str, Literal["words", "clues"]] = {}
    with_words = columns.with_written if as_written else columns.with_words
    if column := with_words(table, every, language, choices.column, report):
        clues = columns.with_clues(every, column, choices, report)
        found = words.in_column(
            table, column.number, clues.number if clues else None, language, report
        )
        # Translators: {form} is how a file was read, such as "a spreadsheet".
        table.form = t("{form} with the words in column {name}", form=table.form, name=column.name)
        uses = {clues.name if clues else "": "clues", column.name: "words"}
    else:
        found = words.in_every_cell(table, language, report, at_spaces=choices.column is not None)
    if not column and len(table.rows) == 1:
        every = []  # One line of words has no columns to choose among.
    if as_written and not stored:
        found = spellings.bare(found, language, limits, report)
    entries = _entries(found, language, limits, report, as_written)

    report.left_out.sort(key=lambda left_out: left_out.line)
    if not entries:
        raise _no_words(report, written.LENGTHS if as_written else LENGTHS)
    if encoding:
        table.form = t("{form} ({encoding})", form=table.form, encoding=encoding)
    return Reading(
        form=table.form,
        entries=tuple(entries),
        left_out=tuple(report.left_out),
        doubts=tuple(report.doubts),
        notes=tuple(report.notes),
        columns=tuple(
            ColumnUse(c.name, excerpt(c.sample[0]), uses.get(c.name)) for c in every if c.sample
        ),
    )


def opened(
    source: bytes | str, language: Language, limits: Limits, choices: Choices, report: Report
) -> tuple[str | dict[str, Table], str | None]:
    """A file's text or its sheets, and the encoding if there was one to work out."""
    if choices.header not in (None, "yes", "no"):
        raise Invalid("bad_choice", t("Whether the file has a header is either yes or no."))
    data = source.encode(errors="replace") if isinstance(source, str) else source
    limits.check_size(len(data))
    if isinstance(source, str):
        text, encoding = data.decode(), None
    elif data.startswith(_ZIP):
        from shared.words.reading import workbook  # Slow to import, and seldom needed.

        return workbook.sheets(data, limits), None
    else:
        text, encoding = decoding.decode(data, language, choices.encoding, report)

    text = _LINE_END.sub("\n", text.replace("\r\n", "\n").removeprefix("\ufeff"))
    decoding.check_is_text(text)
    return text, encoding


def _table(
    content: str | dict[str, Table],
    limits: Limits,
    choices: Choices,
    report: Report,
    as_written: bool,
) -> Table:
    if not isinstance(content, str):
        return _section(content, "sheets", choices.section, report, as_written)
    text = arrays.plain_list(content)
    if arrays.is_code(text):
        return _section(arrays.tables(text, limits), "arrays", choices.section, report, as_written)
    # What is plainly over the limit is refused before any rows are made.
    limits.check_entries(max(text.count("\n") // 2, sum(map(text.count, "\t;,| ")) // 10))
    return lines.hunspell(text, report) or _lines(text, limits, choices, report, as_written)


def _lines(text: str, limits: Limits, choices: Choices, report: Report, as_written: bool) -> Table:
    rows = lines.whole(text)
    limits.check_entries(len(rows))
    if choices.column != ALL_COLUMNS:
        rows = surroundings.without_message(rows, report)
    # In a list of counts, "week 3" is a word and its count.
    if not separators.have_counts([row.text for row in rows[:SAMPLE]]):
        rows = surroundings.without_labels(rows, report, as_written)
    guess = separators.outside_words if as_written else None
    return separators.cut(rows, choices.column not in (None, ALL_COLUMNS), guess)


def _section(
    sections: dict[str, Table], kind: str, choice: str | None, report: Report, as_written: bool
) -> Table:
    """Which of a workbook's sheets, or of a file's arrays, is the list."""
    headings, tables = list(sections), list(sections.values())
    if choice is not None:
        return tables[chosen(choice, headings, "section")]
    likely = [i for i, table in enumerate(tables[:WIDEST]) if _holds_words(table, as_written)]
    if len(likely) < 2:
        return tables[likely[0]] if likely else max(tables, key=lambda table: len(table.rows))
    names = {index: names_for(headings)[index] for index in likely}
    detail = _in_several(kind, list(names.values()))
    named = [
        i for i in likely if labels.names_words(headings[i]) and labels.says(headings[i], "word")
    ]
    if len(named) != 1:
        raise Ambiguous(Doubt(detail, "section", tuple(names.values())))
    outcome = t("Only “{name}” was read.", name=names.pop(named[0]))
    report.doubt(joined([detail, outcome]), "section", *names.values())
    return tables[named[0]]


def _in_several(kind: str, names: list[str]) -> Message:
    count, listed = len(names), ", ".join(names)
    if kind == "sheets":
        return tn(
            "The file has words in {count} sheet: {names}.",
            "The file has words in {count} sheets: {names}.",
            count,
            names=listed,
        )
    return tn(
        "The file has words in {count} array: {names}.",
        "The file has words in {count} arrays: {names}.",
        count,
        names=listed,
    )


def _holds_words(table: Table, as_written: bool) -> bool:
    sample = table.sample()
    firsts = ([p for cell in row.filled for p in pieces(cell)[:1]] for row in sample)
    wordy = sum(any(headword(p) or (as_written and is_written(p)) for p in row) for row in firsts)
    return wordy > 0 and 2 * wordy >= len(sample)


def _entries(
    candidates: Iterable[words.Candidate],
    language: Language,
    limits: Limits,
    report: Report,
    as_written: bool,
) -> list[Entry]:
    """Each candidate is taken, without its article, or is left out with a reason."""
    taken: dict[str, Entry] = {}
    playable, is_told = 0, False
    for count, (line, text, clue) in enumerate(candidates, 1):
        limits.check_entries(count)
        found = None if as_written or text.isalpha() else headword(text, language)
        if as_written:
            word = spellings.written_out(text[:100], language)
            key, reason = spellings.key(word, language), _written_fault(word, language)
        else:
            word = language.spell(found.word if found else text[:100])
            key, reason = language.fold(word), _fault(word, language, LENGTHS)
        if reason:
            report.leave_out(line, text, reason)
            continue
        if found and found.aside and not clue and not is_grammar(found.aside):
            clue = found.aside
        elif found and not is_told:
            is_told = True
            report.took_off(line, text, word)
        playable += 1
        limits.check_words(playable)
        if (first := taken.get(key)) is None:
            taken[key] = Entry(word, clue or None, line)
        else:
            is_shown = playable - len(taken) <= MOST_SHOWN_LEFT_OUT
            report.leave_out(
                line, text, _repeat(first.word if as_written else word, first, is_shown)
            )
    return list(taken.values())


def _repeat(word: str, first: Entry, is_shown: bool) -> str:
    """Plain English where no page will show it: a `Message` for each would slow a long list."""
    pattern = _REPEAT if first.word == word else _SAME_TILES
    if is_shown:
        return Message(pattern.source, {"word": first.word, "line": str(first.line)})
    return pattern.replace("{line}", str(first.line)).replace("{word}", first.word)


def _written_fault(word: str, language: Language) -> Message | None:
    letters = language.spell(written.letters(word))
    if fault := _fault(letters or word, language, written.LENGTHS):
        return fault
    is_sound = is_written(word) and len(letters) == len(written.letters(word))
    # Translators: why a line of a word list was left out.
    return None if is_sound else t("a hyphen, apostrophe or accent out of place")


@cache
def _wrong_length(lengths: range, is_short: bool) -> Message:
    if is_short:
        # Translators: why a line of a word list was left out.
        return tn("fewer than {count} letter", "fewer than {count} letters", lengths[0])
    return tn("more than {count} letter", "more than {count} letters", lengths[-1])


def _fault(word: str, language: Language, lengths: range) -> Message | None:
    if language.is_word(word):
        return None if len(word) in lengths else _wrong_length(lengths, len(word) < lengths[0])
    if is_number(word):
        return _NUMBER
    if " " in word:
        return _PHRASE
    return _not_a_letter(next((sign for sign in word if not language.is_word(sign)), " "))


@lru_cache(maxsize=2**15)  # Room for a dictionary in Chinese or Korean.
def _not_a_letter(sign: str) -> Message:
    if sign.isprintable():
        return t("“{sign}” is not a letter that fits on a tile", sign=sign)
    code = f"U+{ord(sign):04X}"
    return t("{code} is not a letter that fits on a tile", code=code)


def _no_words(report: Report, lengths: range) -> Invalid:
    detail = tn(
        "The file has no words of {fewest} to {count} letter.",
        "The file has no words of {fewest} to {count} letters.",
        lengths[-1],
        fewest=lengths[0],
    )
    if report.left_out:
        line, text, reason = report.left_out[0]
        example = t(
            "Line {line}, “{text}”, was left out: {reason}.",
            line=str(line),
            text=text,
            reason=reason,
        )
        detail = joined([detail, example])
    for doubt in report.doubts:
        if doubt.option == "encoding":
            return Ambiguous(replace(doubt, detail=joined([detail, doubt.detail])), "no_words")
    return Invalid("no_words", detail)
