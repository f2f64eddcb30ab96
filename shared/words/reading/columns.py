"""Stage 4: which column holds the words, and which the clues.

A choice decides; then a header; then what the cells hold; and between columns that all hold words,
the language's dictionary. A table may also have no such column, being all words, as a grid is.
"""

from typing import Literal, NamedTuple

from shared.core.messages import Message, joined, t
from shared.words.language import Language
from shared.words.reading import cells, labels, likeness
from shared.words.reading.table import WIDEST, Report, Row, Table, chosen, mostly, names_for
from shared.words.reading.terms import ALL_COLUMNS, NO_CLUES, Ambiguous, Choices, Doubt

Kind = Literal["words", "phrases", "numbers", "other"]

# `_several` fills in the names.
_HEADED = t("Several columns are headed as words (columns {names}).")
_COULD_HOLD = t("Several columns could hold the words (columns {names}).")
_HOLD_WORDS = t("Several columns hold words (columns {names}).")
_WORDS_OR_CLUES = t("The second column could be more words, or clues (columns {names}).")
_IN_LANGUAGES = t("The columns seem to be in several languages (columns {names}).")


class Column(NamedTuple):
    number: int
    """From 0."""
    name: str
    heading: str
    sample: list[str]
    kind: Kind


def of(table: Table) -> list[Column]:
    rows, header = table.sample(), table.header or []
    width = min(WIDEST, max([len(header), *(len(row.cells) for row in rows)]))
    headings = (header + [""] * width)[:width]
    samples = [[row.cell(index) for row in rows if row.cell(index)] for index in range(width)]
    described = enumerate(zip(names_for(headings), headings, samples, strict=True))
    return [
        Column(n, name, heading, texts, _kind(texts)) for n, (name, heading, texts) in described
    ]


def with_words(
    table: Table, columns: list[Column], language: Language, choice: str | None, report: Report
) -> Column | None:
    """None if every cell holds words."""
    if choice is not None:
        is_all = choice.casefold() == ALL_COLUMNS
        return None if is_all else columns[chosen(choice, [c.heading for c in columns], "column")]
    rows, filled = table.sample(), [column for column in columns if column.sample]
    if len(filled) < 2:
        return None
    if len(named := _headed_as_words(filled, language)) == 1:
        return named[0]
    wordy = named or [column for column in filled if column.kind == "words"]
    wordy = [column for column in wordy if not labels.names_other_column(column.heading)] or wordy
    if not wordy or (not table.header and (len(columns) == WIDEST or _is_run(rows, wordy))):
        return None
    if len(wordy) == 1:
        return wordy[0]
    full = [column for column in filled if 2 * len(column.sample) > len(rows)]
    if best := _by_dictionary(rows, [c for c in wordy if c in full], language, report):
        return best
    if named:
        raise Ambiguous(_several(named, _HEADED))
    # Other columns make it a table of records; and in "crane, a bird" an article starts a clue.
    bare = [column for column in wordy if mostly(map(str.isalpha, column.sample))]
    has_clues = len(bare) == 1 and all(
        mostly(" " in text for text in c.sample) for c in wordy if c not in bare
    )
    if has_clues or any(column not in wordy for column in full):
        doubt = _several([*bare, *(c for c in wordy if c not in bare)], _COULD_HOLD)
        # Translators: the first of several columns.
        outcome = t("The first was read.")
        report.doubt(joined([doubt.detail, outcome]), "column", *doubt.values[1:])
        return (bare or wordy)[0]
    is_even = len(rows) > 1 and all(len(row.cells) == len(row.filled) == len(wordy) for row in rows)
    if table.header or (is_even and not cells.are_one_length(row.text for row in rows)):
        if len(wordy) == 2:
            raise Ambiguous(_several(wordy, _WORDS_OR_CLUES))
        doubt = _several(wordy, _HOLD_WORDS)
        # Translators: all of several columns.
        outcome = t("All were read.")
        report.doubt(joined([doubt.detail, outcome]), "column", *doubt.values[:-1])
    return None


def with_written(
    table: Table, columns: list[Column], language: Language, choice: str | None, report: Report
) -> Column | None:
    """As `with_words`, where the words may be phrases, and so look like their clues."""
    rows, filled = table.sample(), [column for column in columns if column.sample]
    fit = [
        column
        for column in filled
        if mostly(cells.is_written(text) or _is_entry(text) for text in column.sample)
        and not labels.names_other_column(column.heading)
        and not (column.kind == "other" and len(rows) > 2 and "".join(column.sample).isalpha())
    ]
    if choice is None and fit and len(filled) > 1 and not _headed_as_words(filled, language):
        first, *rivals = fit
        are_plain = all(4 * sum(map(_is_entry, c.sample)) >= 3 * len(c.sample) for c in fit)
        is_line = len(rows) == 1 and (table.separator in (",", ";") or len(filled) > 2)
        is_grid = len(fit) > 2 and fit == filled and not are_plain
        is_pair = len(rows) == 1 and len(filled) == 2
        is_clued = is_pair and filled[1].sample[0].count(" ") > 1
        if not table.header and (is_grid or (is_line and rivals and not is_clued)):
            if is_pair:
                report.doubts.append(_several(fit, _WORDS_OR_CLUES))
            return None
        if not are_plain or len(rows) == 1 or first.kind != "words":
            has_rival = any(mostly(map(str.isalpha, column.sample)) for column in rivals)
            if has_rival and len(rows) > 1 and table.separator != " - ":
                raise Ambiguous(_several(fit, _COULD_HOLD))
            return first
    return with_words(table, columns, language, choice, report)


def with_clues(
    columns: list[Column], words: Column, choices: Choices, report: Report
) -> Column | None:
    """The one that is headed as clues or as a language; or else one of phrases, or of words."""
    if (choice := choices.clue_column) is not None:
        headings = [column.heading for column in columns]
        return None if choice == NO_CLUES else columns[chosen(choice, headings, "clue_column")]
    others = [column for column in columns if column.sample and column != words]
    free = [column for column in others if not labels.names_other_column(column.heading)]
    likely = [column for column in others if labels.says(column.heading, "clue")]
    likely += [column for column in others if labels.language_named(column.heading)]
    likely += [column for kind in ("phrases", "words") for column in free if column.kind == kind]
    is_told = choices.column or words.heading or any(d.option == "column" for d in report.doubts)
    if likely and not is_told:
        detail = t("Column {name} was read as clues, not as words.", name=likely[0].name)
        report.doubt(detail, "column", ALL_COLUMNS)
    return next(iter(likely), None)


def _kind(texts: list[str]) -> Kind:
    if 2 * sum(map(cells.is_number, texts)) >= len(texts):
        return "numbers"
    if mostly(cells.is_phrase(text) and not _is_entry(text) for text in texts):
        return "phrases"
    is_repetitive = len(texts) > 3 and 2 * len(set(texts)) <= len(texts)  # A few categories.
    is_other = is_repetitive or all(map(cells.is_grammar, texts)) or not any(map(_is_entry, texts))
    return "other" if is_other else "words"


def _is_entry(text: str) -> bool:
    """Whether the cell gives one word, perhaps in two forms: "der Hund, die Hunde"."""
    forms = (cells.headword(form.strip()) for form in text.replace("/", ",").split(","))
    return cells.headword(text) is not None or all(form and form.article for form in forms)


def _headed_as_words(columns: list[Column], language: Language) -> list[Column]:
    """Those headed with the language's name; or else "Word"; or else "Answer" and the like."""
    texts = [(labels.language_named(c.heading), c) for c in columns if c.kind != "numbers"]
    alike = [column for code, column in texts if not code and labels.names_words(column.heading)]
    named = [column for code, column in texts if code == language.code]
    named = named or [column for column in alike if labels.says(column.heading, "word")] or alike
    return [column for column in named if column.kind == "words"] or named


def _is_run(rows: list[Row], wordy: list[Column]) -> bool:
    """Whether lines that were cut into columns are only words one after another."""
    if len(rows) == 1 and len(items := cells.pieces(rows[0].text)) > 2:
        return len(rows[0].filled) > 3 or mostly(map(cells.headword, items))
    first = wordy[0].sample
    if 4 * sum(len(cells.pieces(text)) > 1 and not _is_entry(text) for text in first) > len(first):
        return True
    # As on a worksheet with "1, cat, 2, dog" above "3, hen, 4, fox".
    numbers = [row.cell(c.number - 1) for row in rows for c in wordy if row.cell(c.number)]
    return len(wordy) > 1 and set(numbers) == {str(n + 1) for n in range(len(numbers))}


def _by_dictionary(
    rows: list[Row], rivals: list[Column], language: Language, report: Report
) -> Column | None:
    """The column that is plainly most like the language, if they are in several languages."""
    rows = [row for row in rows if all(row.cell(rival.number) for rival in rivals)]
    scores = [sum(_score(row.cell(rival.number), language) for row in rows) for rival in rivals]
    ranked = sorted(scores, reverse=True)
    if len(rivals) < 2:
        return None
    names = -0.5 * len(rows)  # What a column of names would score. None is better, and some worse.
    if 2 < len(rivals) < 7 and ranked[0] <= names <= -2 and ranked[-1] < names:
        raise Ambiguous(_several(rivals, _IN_LANGUAGES))
    # Many columns of one language differ by chance, so it takes a foreign article or a wide margin.
    found = (cells.headword(text) for rival in rivals for text in rival.sample)
    articles = {each.article for each in found if each}.difference(language.articles, [""])
    is_wide = ranked[-1] <= -0.4 * len(rows) and ranked[0] - ranked[-1] > 2 * len(rows) ** 0.5
    if len(rivals) > 2 and not (articles or (is_wide and len(rivals) < 7)):
        return None
    if ranked[0] - ranked[1] < max(2, len(rows) / 4):
        if len(rivals) > 2:
            raise Ambiguous(_several(rivals, _IN_LANGUAGES))
        return None
    best = rivals[scores.index(ranked[0])]
    detail = t(
        "Column {name} was read as the words: by the dictionary, it is most like {language}.",
        name=best.name,
        language=language.name,
    )
    others = [rival.name for rival in rivals if rival != best]
    report.doubt(detail, "column", *others, ALL_COLUMNS)
    return best


def _score(text: str, language: Language) -> float:
    found = cells.headword(text) or cells.headword(text.partition(",")[0])
    return likeness.score(found.word, found.article, language) if found else 0


def _several(columns: list[Column], why: Message) -> Doubt:
    names = [column.name for column in columns]
    return Doubt(Message(why.source, {"names": ", ".join(names)}), "column", (*names, ALL_COLUMNS))
