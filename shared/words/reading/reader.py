"""The reader's one entry point: a pure function, whose time grows in step with the file's size."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from shared.core.errors import Invalid
from shared.core.messages import Message, joined, t, tn
from shared.words.language import Language
from shared.words.reading import (
    arrays,
    columns,
    decoding,
    labels,
    lines,
    separators,
    surroundings,
    titles,
    words,
)
from shared.words.reading.cells import headword, is_grammar, is_number, pieces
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
_TOO_SHORT = tn("fewer than {count} letter", "fewer than {count} letters", LENGTHS[0])
_TOO_LONG = tn("more than {count} letter", "more than {count} letters", LENGTHS[-1])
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
) -> Reading:
    """The words of a file or of pasted text. Refuses a source that gives none."""
    limits, choices, report = limits or Limits(), choices or Choices(), Report()
    if choices.header not in (None, "yes", "no"):
        raise Invalid("bad_choice", t("Whether the file has a header is either yes or no."))

    table, encoding = _table(source, language, limits, choices, report)
    titles.remove(table, choices.header, report)
    every = columns.of(table)
    uses: dict[str, Literal["words", "clues"]] = {}
    if column := columns.with_words(table, every, language, choices.column, report):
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
    entries = _entries(found, language, limits, report)

    report.left_out.sort(key=lambda left_out: left_out.line)
    if not entries:
        raise _no_words(report)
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


def _table(
    source: bytes | str, language: Language, limits: Limits, choices: Choices, report: Report
) -> tuple[Table, str | None]:
    """The rows of cells, and the encoding if there was one to work out."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    limits.check_size(len(data))
    if isinstance(source, str):
        text, encoding = data.decode(), None
    elif data.startswith(_ZIP):
        from shared.words.reading import workbook  # Slow to import, and seldom needed.

        return _section(workbook.sheets(data, limits), "sheets", choices.section, report), None
    else:
        text, encoding = decoding.decode(data, language, choices.encoding, report)

    text = _LINE_END.sub("\n", text.replace("\r\n", "\n").removeprefix("\ufeff"))
    decoding.check_is_text(text)
    text = arrays.plain_list(text)
    if arrays.is_code(text):
        return _section(arrays.tables(text, limits), "arrays", choices.section, report), encoding
    # What is plainly over the limit is refused before any rows are made.
    limits.check_entries(max(text.count("\n") // 2, sum(map(text.count, "\t;,| ")) // 10))
    return lines.hunspell(text, report) or _lines(text, limits, choices, report), encoding


def _lines(text: str, limits: Limits, choices: Choices, report: Report) -> Table:
    rows = lines.whole(text)
    limits.check_entries(len(rows))
    if choices.column != ALL_COLUMNS:
        rows = surroundings.without_message(rows, report)
    # In a list of counts, "week 3" is a word and its count.
    if not separators.have_counts([row.text for row in rows[:SAMPLE]]):
        rows = surroundings.without_labels(rows, report)
    return separators.cut(rows, at_spaces=choices.column not in (None, ALL_COLUMNS))


def _section(sections: dict[str, Table], kind: str, choice: str | None, report: Report) -> Table:
    """Which of a workbook's sheets, or of a file's arrays, is the list."""
    headings, tables = list(sections), list(sections.values())
    if choice is not None:
        return tables[chosen(choice, headings, "section")]
    likely = [index for index, table in enumerate(tables[:WIDEST]) if _holds_words(table)]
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


def _holds_words(table: Table) -> bool:
    sample = table.sample()
    wordy = sum(any(headword(p) for cell in row.filled for p in pieces(cell)[:1]) for row in sample)
    return wordy > 0 and 2 * wordy >= len(sample)


def _entries(
    candidates: Iterable[words.Candidate], language: Language, limits: Limits, report: Report
) -> list[Entry]:
    """Each candidate is taken, without its article, or is left out with a reason."""
    taken: dict[str, Entry] = {}
    playable, is_told = 0, False
    for count, (line, text, clue) in enumerate(candidates, 1):
        limits.check_entries(count)
        found = None if text.isalpha() else headword(text, language)
        word = language.spell(found.word if found else text[:100])
        if reason := _fault(word, language):
            report.leave_out(line, text, reason)
            continue
        if found and found.aside and not clue and not is_grammar(found.aside):
            clue = found.aside
        elif found and not is_told:
            is_told = True
            note = t(
                "Articles and notes on grammar were taken off: "
                "“{text}” on line {line} gives “{word}”.",
                text=excerpt(text),
                line=str(line),
                word=word,
            )
            report.notes.append(note)
        playable += 1
        limits.check_words(playable)
        if (first := taken.get(folded := language.fold(word))) is None:
            taken[folded] = Entry(word, clue or None, line)
        else:
            is_shown = playable - len(taken) <= MOST_SHOWN_LEFT_OUT
            report.leave_out(line, text, _repeat(word, first, is_shown))
    return list(taken.values())


def _repeat(word: str, first: Entry, is_shown: bool) -> str:
    """Plain English where no page will show it: a `Message` for each would slow a long list."""
    pattern = _REPEAT if first.word == word else _SAME_TILES
    if is_shown:
        return Message(pattern.source, {"word": first.word, "line": str(first.line)})
    return pattern.replace("{line}", str(first.line)).replace("{word}", first.word)


def _fault(word: str, language: Language) -> Message | None:
    if language.is_word(word):
        if len(word) < LENGTHS[0]:
            return _TOO_SHORT
        return _TOO_LONG if len(word) > LENGTHS[-1] else None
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


def _no_words(report: Report) -> Invalid:
    detail = tn(
        "The file has no words of {fewest} to {count} letter.",
        "The file has no words of {fewest} to {count} letters.",
        LENGTHS[-1],
        fewest=LENGTHS[0],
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
