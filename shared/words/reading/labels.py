"""What a title or a column's label says. The words themselves are in wordlists/labels.toml."""

import re
import tomllib
import unicodedata
from functools import cache

from shared.words.folders import ROOT, folders
from shared.words.language import languages

_FILE = tomllib.loads((ROOT / "labels.toml").read_text("utf-8"))
KNOWN = {kind: frozenset(words.split()) for kind, words in _FILE.items()}
ARTICLES = tuple(sorted({article for each in languages() for article in each.articles}))
"""Those of every language."""


def says(label: str, *kinds: str) -> bool:
    """As "short clue" and "clue for pupils" say "clue". With an article, it is no label."""
    parts = parts_of(label)
    if not 0 < len(parts) <= 4 or (parts[0] in ARTICLES and len(parts) > 1):
        return False
    heads = parts if len(parts) == 2 else parts[:1]
    return any(not KNOWN[kind].isdisjoint(heads) for kind in kinds)


def names_words(label: str) -> bool:
    """Whether a column with this label would hold the words, unlike "word count"."""
    return says(label, "word", "answer") and not names_other_column(label)


def names_other_column(label: str) -> bool:
    """As "Week" and "Clue" do. "Week 3" is rather a title, or heads that week's words."""
    return label == "#" or (says(label, "clue", "other") and not label[-1].isdigit())


def sounds_like_title(text: str) -> bool:
    """Weak evidence: many of these are ordinary words too."""
    kinds = ("word", "answer", "clue", "other", "topic")
    return any(not KNOWN[kind].isdisjoint(parts_of(text)) for kind in kinds)


def language_named(label: str) -> str | None:
    """The code of the language in a label such as "German", "Deutsch", "DE" or "German word"."""
    if label.lower() in folders():
        return label.lower()
    parts = [part for part in parts_of(label) if not says(part, "word", "answer", "clue")]
    return _language_names().get(" ".join(parts))


@cache
def _language_names() -> dict[str, str]:
    names = ((name, each.code) for each in languages() for name in (each.name, *each.also_called))
    return {" ".join(parts_of(name)): code for name, code in names}


def parts_of(label: str) -> list[str]:
    """The words of a label such as "Réponse", "target_word" or "wordList", without accents."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]{3})", " ", label[:200])
    letters = unicodedata.normalize("NFD", spaced.casefold())
    return re.findall(r"[^\W\d_]+", re.sub(r"[\u0300-\u036f]", "", letters))
