"""Which of a workbook's sheets, or of a file's arrays, is the list."""

from shared.words.reading import headings
from shared.words.reading.cells import pieces
from shared.words.reading.table import SAMPLE, WIDEST, Notes, Table, chosen, labels
from shared.words.reading.terms import Ambiguous, Doubt


def pick(sections: dict[str, Table], kind: str, choice: str | None, notes: Notes) -> Table:
    names, tables = list(sections), list(sections.values())
    if choice is not None:
        return tables[chosen(choice, names, "section")]

    likely = [index for index, table in enumerate(tables[:WIDEST]) if _holds_words(table)]
    if len(likely) < 2:
        return tables[likely[0]] if likely else max(tables, key=lambda table: len(table.rows))

    called = labels(names[:WIDEST])
    detail = f"The file has words in {len(likely)} {kind}: {', '.join(called[i] for i in likely)}."
    named = [index for index in likely if headings.says_word(names[index])]
    if len(named) != 1:
        raise Ambiguous(Doubt(detail, "section", tuple(called[index] for index in likely)))
    others = [called[index] for index in likely if index != named[0]]
    notes.doubt(f"{detail} Only “{called[named[0]]}” was read.", "section", *others)
    return tables[named[0]]


def _holds_words(table: Table) -> bool:
    sample = table.rows[:SAMPLE]
    with_word = sum(
        any(piece.isalpha() for cell in row.cells[:WIDEST] for piece in pieces(cell)[:1])
        for row in sample
    )
    return with_word > 0 and 2 * with_word >= len(sample)
