"""The reader's one entry point. It does no I/O, and takes time in proportion to the file's size."""

import re
from collections.abc import Iterable

from shared.core.errors import Invalid
from shared.words.language import Language
from shared.words.reading import arrays, columns, decoding, lines, sections, titles
from shared.words.reading.cells import is_number
from shared.words.reading.table import Candidate, Notes, Table
from shared.words.reading.terms import Choices, Entry, Limits, Reading
from shared.words.wordlist import LENGTHS

_ZIP = b"PK\x03\x04"
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_TOO_SHORT = f"fewer than {LENGTHS[0]} letters"
_TOO_LONG = f"more than {LENGTHS[-1]} letters"


def read(
    source: bytes | str,
    language: Language,
    limits: Limits | None = None,
    choices: Choices | None = None,
) -> Reading:
    """The words of a file or of pasted text. Refuses a source that gives none."""
    limits, choices, notes = limits or Limits(), choices or Choices(), Notes()
    if choices.header not in (None, "yes", "no"):
        raise Invalid("bad_choice", "Whether the file has a header is either yes or no.")
    table, encoding = _table(source, language, limits, choices, notes)
    titles.remove(table, choices.header, notes)
    entries = _entries(columns.candidates(table, choices.column, notes), language, limits, notes)
    notes.left_out.sort(key=lambda left_out: left_out.line)
    if not entries:
        raise _no_words(notes)
    form = f"{table.form} ({encoding})" if encoding else table.form
    return Reading(form, tuple(entries), tuple(notes.left_out), tuple(notes.doubts))


def _table(
    source: bytes | str, language: Language, limits: Limits, choices: Choices, notes: Notes
) -> tuple[Table, str | None]:
    limits.check_size(len(source))
    if isinstance(source, str):
        pasted = source.encode(errors="replace")
        limits.check_size(len(pasted))
        text, encoding = pasted.decode(), None
    elif source.startswith(_ZIP):
        from shared.words.reading import workbook  # Slow to import, and seldom needed.

        return sections.pick(
            workbook.sheets(source, limits), "sheets", choices.section, notes
        ), None
    else:
        text, encoding = decoding.decode(source, language, choices.encoding, notes)

    decoding.check_is_text(text)
    text = _LINE_END.sub("\n", text.replace("\r\n", "\n").removeprefix("\ufeff"))
    if not text.strip():
        raise Invalid("empty_file", "The file is empty.")
    if arrays.is_code(text):
        found = arrays.arrays(text, limits)
        return sections.pick(found, "arrays", choices.section, notes), encoding
    return lines.table(text, limits, choices, notes), encoding


def _entries(
    candidates: Iterable[Candidate], language: Language, limits: Limits, notes: Notes
) -> list[Entry]:
    taken: dict[str, Entry] = {}
    words = 0
    for count, (line, text, clue) in enumerate(candidates, 1):
        limits.check_entries(count)
        word = language.spell(text[:100])
        if reason := _fault(word, language):
            notes.leave_out(line, text, reason)
            continue
        words += 1
        limits.check_words(words)
        folded = language.fold(word)
        if (first := taken.get(folded)) is None:
            taken[folded] = Entry(word, clue or None, line)
        elif first.word == word:
            notes.leave_out(line, text, f"a repeat of line {first.line}")
        else:
            notes.leave_out(line, text, f"the same tiles as “{first.word}” on line {first.line}")
    return list(taken.values())


def _fault(word: str, language: Language) -> str | None:
    if language.is_word(word):
        if len(word) in LENGTHS:
            return None
        return _TOO_SHORT if len(word) < LENGTHS[0] else _TOO_LONG
    if is_number(word):
        return "a number"
    if " " in word:
        return "more than one word"
    sign = next((sign for sign in word if not language.is_word(sign)), " ")
    shown = f"“{sign}”" if sign.isprintable() else f"U+{ord(sign):04X}"
    return f"{shown} is not a letter that fits on a tile"


def _no_words(notes: Notes) -> Invalid:
    detail = f"The file has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters."
    if notes.left_out:
        line, text, reason = notes.left_out[0]
        detail += f" Line {line}, “{text}”, was left out: {reason}."
    return Invalid("no_words", detail)
