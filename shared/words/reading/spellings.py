"""Stage 5, continued, for a list that is kept as written: "don't", "ice cream", "February"."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from shared.core.messages import tc
from shared.words.language import Language
from shared.words.reading.cells import Headword, headword, is_grammar
from shared.words.reading.table import Report, Row, Table, mostly
from shared.words.reading.terms import Limits
from shared.words.reading.words import Candidate

# What follows an entry: something in brackets, a footnote's star or a line to write on.
_TRAILED = re.compile(r"(.{1,60}?) ?(?:\(([^()]{4,}+|\w\w?\.?)\)|\*|[_.…][_.… ]++)")


def stored(content: str | dict[str, Table], is_pasted: bool) -> Table | None:
    """A list as a page sends it back, of which nothing is guessed. None for anything else."""
    if not isinstance(content, str) or not content.startswith("word\tclue\n"):
        return None
    if not is_pasted and '"' in content:
        return None  # A spreadsheet has saved it, and quoted some cells.
    numbered = enumerate(content.split("\n")[1:], 2)
    rows = [Row(n, [*map(str.strip, line.split("\t"))]) for n, line in numbered if line.strip()]
    return Table(tc("file read as", "text"), rows, ["word", "clue"], freehand=False)


def bare(
    candidates: Iterable[Candidate], language: Language, limits: Limits, report: Report
) -> Iterator[Candidate]:
    """Without notes; and without articles if most have one, since "a lot" is an entry too."""
    found: list[tuple[Candidate, Headword]] = []
    for candidate in candidates:
        found.append((candidate, _headword(candidate[1], language)))
        limits.check_entries(len(found))
    is_vocabulary = len(found) > 1 and mostly(head.article for _, head in found)
    is_told = False
    for (line, text, clue), (word, article, aside) in found:
        if article and not is_vocabulary and text.lower().replace("’", "'").startswith(article):
            word = text[: text.index(word, len(article)) + len(word)]
        if aside and not clue and not is_grammar(aside):
            clue = aside
        elif word != text and not is_told:
            is_told = True
            report.took_off(line, text, word)
        yield line, word, clue


def _headword(text: str, language: Language) -> Headword:
    """As `headword`, but for "das T-Shirt" and "ice cream (a treat)" too."""
    if found := headword(text, language):
        return found
    text, aside = trailed.groups("") if (trailed := _TRAILED.fullmatch(text)) else (text, "")
    start = re.match(r"[^ '’]++[ '’](?=\w)", text)
    article = start[0].lower().replace("’", "'").strip() if start else ""
    if start and article in language.articles:
        return Headword(text[start.end() :], article, aside)
    return Headword(text, "", aside)


def written_out(word: str, language: Language) -> str:
    """With a letter for each tile: "Œuf" gives "Oeuf"."""

    def letters(sign: str) -> str:
        if len(spelt := language.spell(sign)) < 2:
            return sign
        return spelt if sign.islower() else spelt.upper() if word.isupper() else spelt.title()

    return "".join(map(letters, unicodedata.normalize("NFC", word)))


def key(word: str, language: Language) -> str:
    """What repeats share: they differ only in case, or in the shape of a sign."""
    return re.sub("[‐‑–]", "-", re.sub("[‘’ʼ´`]", "'", language.spell(word)))
