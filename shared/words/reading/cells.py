"""The text of one cell: tidying it, telling what it is, and finding the word in it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from shared.words import written
from shared.words.language import Language
from shared.words.reading.labels import ARTICLES, KNOWN

WORD = r"[^\W\d_]++"
SEPARATOR = re.compile(r"[,;\t|](?![^()]{0,40}+\))")
"""One that is inside brackets divides nothing."""
_INVISIBLE = re.compile(r"[\x00\x1a\xad\u200b\u200e\u200f\u2060\ufeff]|\x1b\[[\d;]{0,20}m")
_WRAPPED = re.compile(
    r"""=?["“„«]([^"“”]*)["”“»]|['‘]((?:(?!['’][ ,]).)*)['’]|\*\*([^*]+)\*\*|`([^`]+)`"""
)
_NUMBER = re.compile(r"[-+−#<>~$€£(]?\.?\d[\d.,:/' -]*+(?:[eE][-+]?\d+)? ?[%)kKM]?")
_LONGEST_HEADWORD = 300
_WRITTEN = re.compile(rf"'?{WORD}(?:(?:[-‐‑–]|'? '?|'){WORD})*+'?".replace("'", "['‘’ʼ´`]"))


class Headword(NamedTuple):
    """A word as a vocabulary list gives it: "der Hund", "Hund, der", "Hund (m)", "otter (shy)"."""

    word: str
    article: str = ""
    aside: str = ""
    """Whatever follows in brackets."""


def tidy(text: str) -> str:
    """Without quotes, invisible characters or odd spaces, and with accents composed."""
    if text.isalnum():
        return text
    text = " ".join(_INVISIBLE.sub("", text).split())
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[wrapped.lastindex or 0].strip()
    # Composing takes quadratic time on a long run of accents, which no language has.
    if text.isascii() or re.search(r"[^\w\x00-\x7f]{30}", text):
        return text
    return unicodedata.normalize("NFC", text)


def headword(cell: str, language: Language | None = None) -> Headword | None:
    """None unless the cell gives one word. With no language, any language's articles will do."""
    if cell.isalpha():
        return Headword(cell)
    pattern = _headword_pattern(language.articles if language else ARTICLES)
    found = pattern.fullmatch(cell.replace("’", "'")) if len(cell) < _LONGEST_HEADWORD else None
    if found is None:
        return None
    article = found["before"] or found["after"] or ""
    return Headword(found["word"], article.lower(), found["aside"] or "")


@cache
def _headword_pattern(articles: tuple[str, ...]) -> re.Pattern[str]:
    article = "|".join(map(re.escape, sorted(articles, key=len, reverse=True))) or "(?!)"
    more = rf"(?:\(\w\w?\)|[ ]?/[ ]?(?:{article})){{0,3}}"
    return re.compile(
        rf"""(?: \(? (?P<before>{article}) {more} \)? (?:[ ]|(?<=')) )?  # der/die, un(e), (to), l'
        (?P<word>{WORD})
        (?: ,[ ]? (?P<after>{article}) {more} (?!\w)                     # Hund, der
          | ,?[ ] (?:[mfn]|n\.?[mf]|pl)\b\.?                             # chien n.m.
          | (?:,[ ]?[-–¨"]|[ ]?/-) [-¨\w]{{0,5}}+ | /(?:[ae]s?|in)\b     # Hund, -e; bonito/a
          | \(\w{{1,3}}\) | [ ]?[(\[{{] (?P<aside>[^()\[\]{{}}]*+) [)\]}}]  # petit(e); Hund (m)
        ){{0,3}}""",
        re.VERBOSE | re.IGNORECASE,
    )


def is_written(text: str) -> bool:
    """Whether it could be one entry of a spelling list, as "don't" and "ice cream" could."""
    return has_fitting_signs(text) and len(written.letters(text)) <= written.LENGTHS[-1]


def has_fitting_signs(text: str) -> bool:
    return _WRITTEN.fullmatch(text) is not None


def is_grammar(text: str) -> bool:
    """Whether the text is only an article, a gender or an ending, and so neither word nor clue."""
    parts = re.findall(rf"{WORD}'?", text.lower().replace("’", "'"))
    is_ending = text.startswith(("-", "¨")) and len(text) < 8
    return is_ending or all(part in KNOWN["grammar"] or part in ARTICLES for part in parts)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_phrase(cell: str) -> bool:
    return " " in cell and not is_number(cell) and headword(cell) is None


def is_sentence(text: str) -> bool:
    return text[:1].isupper() and text.endswith((".", "!", "?")) and text.count(" ") > 1


def case_of(word: str) -> str:
    if word.isupper() and len(word) > 1:
        return "upper"
    return "capitalised" if word[:1].isupper() else "lower"


def pieces(cell: str) -> list[str]:
    """A run of words, cut at its commas and the like."""
    parts = [cell] if cell.isalpha() else SEPARATOR.split(cell)
    return parts if len(parts) == 1 else list(filter(None, map(tidy, parts)))


def tokens(cell: str) -> list[str]:
    """A run of words, cut at its spaces too."""
    return list(filter(None, map(tidy, SEPARATOR.sub(" ", cell).split())))


def are_one_length(cells: Iterable[str]) -> bool:
    """Whether these hold only words of one length, as a list for the classic game does."""
    words = [token for cell in cells for token in tokens(cell)]
    return len(words) > 2 and all(map(str.isalpha, words)) and len(set(map(len, words))) == 1
