"""The text of one cell: tidying it, telling what it is, and cutting it into words."""

import re
import unicodedata
from collections.abc import Iterable

# Shapes, and the symbol fonts from which Word takes its bullets.
_SYMBOL = r"[•‣⁃·∙§→❑❖➢➤✓✔☐☑★\u25a0-\u25ff\uf020-\uf0ff]"
# Before a tab or a comma, an emoji is a column of its own.
_EMOJI = r"[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]\ufe0f?(?=[ ]\w)"
BULLET = re.compile(
    rf"""(?: \(?\#?\d{{1,7}}(?:[.)\]:]|\s[-–—])(?!\d)    # 1.  2)  (3)  4 -
          | \(?(?:[A-Za-z]|[ivx]{{2,4}})[.)](?=\s)       # a.  (b)  iv)
          | [-*+>o](?=\s) | -(?=[^\W\d]) | \*(?=[^\W\d][^*]*+$)
          | [–—] | {_SYMBOL} | {_EMOJI}
        ) \s* (?:\[[ xX]\]\s)?""",
    re.VERBOSE,
)
LATER_BULLET = re.compile(rf"(\t|  ){_SYMBOL}\s*+")
"""One that starts a further column, on a page that has several."""
_INVISIBLE = re.compile(r"[\x00\x1a\xad\u200b\u200e\u200f\u2060\ufeff]|\x1b\[[\d;]{0,20}m")
_WRAPPED = re.compile(
    r"""=?["“„«]([^"“”]*)["”“»]|['‘]((?:(?!['’][ ,]).)*)['’]|\*\*([^*]+)\*\*|`([^`]+)`"""
)
_NUMBER = re.compile(r"[-+−#<>~$€£(]?\.?\d[\d.,:/' -]*+(?:[eE][-+]?\d+)? ?[%)kKM]?")
_NO_VALUE = frozenset(("", "-", "?", "n/a", "na", "nan", "inf", "infinity", "null", "none"))
_SEPARATORS = re.compile(r"[,;\t|]")


def tidy(text: str) -> str:
    """Without quotes, invisible characters or odd spaces, and with accents composed."""
    if text.isalnum():
        return text
    text = " ".join(_INVISIBLE.sub("", text).split())
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[wrapped.lastindex or 0].strip()
    return _compose(text)


def _compose(text: str) -> str:
    # Composing takes quadratic time on a long run of accents, which no language has.
    if text.isascii() or re.search(r"[^\w\x00-\x7f]{30}", text):
        return text
    return unicodedata.normalize("NFC", text)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_missing(cell: str) -> bool:
    """Whether this is one of the ways of writing that there is no value."""
    return cell.casefold() in _NO_VALUE or cell.startswith("#")


def is_phrase(cell: str) -> bool:
    return " " in cell and not is_number(cell)


def is_sentence(text: str) -> bool:
    return text[:1].isupper() and text.endswith((".", "!", "?")) and text.count(" ") > 1


def case_of(word: str) -> str:
    if word.isupper():
        return "upper"
    return "capitalised" if word[:1].isupper() else "lower"


def common_length(words: Iterable[str]) -> int | None:
    """The length of these words, if there are several and they all have the same."""
    lengths = [len(word) for word in words]
    return lengths[0] if len(lengths) > 1 and len(set(lengths)) == 1 else None


def separators_in(text: str) -> set[str]:
    return set(_SEPARATORS.findall(text))


def pieces(cell: str) -> list[str]:
    """A run of words, cut at its commas and the like."""
    return [cell] if cell.isalpha() else _items(_SEPARATORS.split(cell))


def tokens(cell: str) -> list[str]:
    """A run of words, cut at its spaces too."""
    return [cell] if cell.isalpha() else _items(_SEPARATORS.sub(" ", cell).split())


def _items(parts: list[str]) -> list[str]:
    if len(parts) == 1:
        return parts
    items = [part if part.isalpha() else _without_bullet(tidy(part)) for part in parts]
    return list(filter(None, items))


def _without_bullet(item: str) -> str:
    bullet = BULLET.match(item + " ")
    return tidy(item[bullet.end() :]) if bullet else item
