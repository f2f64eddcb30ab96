"""Letters as a language sees them: case, accents, and what counts as one tile.

A word has two forms of the same length. Its *spelling* is stored and revealed; its *folded* form
is compared. A language's keyboard decides the folding: a letter with a key stands alone, and an
accented letter without one counts as the letter under the accent, unless `folds` says otherwise.
"""

import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any

import regex

from shared.core.errors import Invalid
from shared.core.messages import t
from shared.words.folders import ROOT, folders

# Scripts that write a syllable or a word with one sign are not played on tiles.
_LETTERS = regex.compile(r"[\p{L}--[\p{Han}\p{Hangul}\p{Common}ªº]]+", regex.VERSION1)
_CODE = regex.compile(r"([a-z]{2,3})(?:[-_][a-z]{2})?")
_LIGATURES = {"œ": "oe", "æ": "ae", "ĳ": "ij", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl"}
_LIGATURES |= {"ﬃ": "ffi", "ﬄ": "ffl"}
# Unicode's Latin, Greek and Cyrillic blocks, which hold every accented letter of those scripts.
_ACCENTED = (*range(0xC0, 0x530), *range(0x1E00, 0x2000))


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    keyboard: tuple[str, ...] = ()
    """Rows of keys. With none, every letter stands alone."""
    folds: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Letters that count as another, such as Hebrew's final forms."""
    right_to_left: bool = False
    dotless_i: bool = False
    """As in Turkish, where I is the capital of ı, and İ of i."""
    accents: str = ""
    """The accented letters that it uses, beyond those with a key."""
    also_called: tuple[str, ...] = ()
    """Its name in other languages, as above a column of its words."""
    articles: tuple[str, ...] = ()
    """What a vocabulary list puts before a word, such as "der", "l'" or "to"."""
    code_pages: tuple[str, ...] = ("Windows-1252", "Mac-Roman", "CP850")
    """The encodings in which it was saved before UTF-8, the usual one first."""

    def spell(self, text: str) -> str:
        """The form that is stored and revealed: lower case, accents kept, ligatures written out."""
        text = text.strip()
        if text.isascii() and not self.dotless_i:
            return text.lower()
        # Python would lower İ to two characters.
        text = unicodedata.normalize("NFC", text).replace("İ", "i")
        if self.dotless_i:
            text = text.replace("I", "ı")
        return unicodedata.normalize("NFC", text.lower().translate(self._ligatures))

    def fold(self, text: str) -> str:
        """The form that is compared: one character is one tile."""
        spelling = self.spell(text)
        return spelling if spelling.isascii() else spelling.translate(self._folds)

    def upper(self, text: str) -> str:
        """Capitals, letter for letter. A letter with no capital of its own stays as it is."""
        return "".join(map(self._capital, unicodedata.normalize("NFC", text)))

    def is_word(self, text: str) -> bool:
        """Whether the text is letters alone, each of which fits on a tile."""
        return _LETTERS.fullmatch(self.spell(text)) is not None

    def _capital(self, letter: str) -> str:
        if letter == "ß":
            return "ẞ"
        if letter == "i" and self.dotless_i:
            return "İ"
        capital = letter.upper()
        is_same_letter = len(capital) == 1 and self.fold(capital) == self.fold(letter)
        return capital if is_same_letter else letter

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset("".join(self.keyboard))

    @cached_property
    def _ligatures(self) -> dict[int, str]:
        return {
            ord(ligature): letters
            for ligature, letters in _LIGATURES.items()
            if ligature not in self._keys and self._keys.issuperset(letters)
        }

    @cached_property
    def _folds(self) -> dict[int, str]:
        folds = {ord("ς"): "σ"}
        for point in _ACCENTED:
            base = unicodedata.normalize("NFD", chr(point))[0]
            if chr(point) not in self._keys and base in self._keys:
                folds[point] = base
        return folds | {ord(letter): key for letter, key in self.folds.items()}


def reads_right_to_left(word: str) -> bool:
    """By its script, since a list or a host may use a word from outside the list's language."""
    return unicodedata.bidirectional(word[0]) in ("R", "AL")


@lru_cache(maxsize=256)
def language(code: str) -> Language:
    """The language with this ISO 639 code. A region, as in `pt-BR`, makes no difference."""
    match = _CODE.fullmatch(code.strip().lower())
    if match is None or match[1] not in _languages():
        detail = t(
            "{code} is not the code of a language written in an alphabet. "
            "Use an ISO 639 code, such as en, es, tr or ru.",
            code=repr(code[:20]),
        )
        raise Invalid("unknown_language", detail)
    return _languages()[match[1]]


@cache
def _languages() -> dict[str, Language]:
    entries: dict[str, Any] = tomllib.loads((ROOT / "alphabets.toml").read_text("utf-8"))
    for code, folder in folders().items():
        entries[code] = tomllib.loads((folder / "language.toml").read_text("utf-8"))
    return {code: _from_entry(code, entry) for code, entry in entries.items()}


def _from_entry(code: str, entry: dict[str, Any]) -> Language:
    lists: dict[str, Any] = {key: tuple(v) for key, v in entry.items() if isinstance(v, list)}
    return Language(code, **entry | lists)


def languages() -> list[Language]:
    return list(_languages().values())
