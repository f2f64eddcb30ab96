"""A language's recipe.toml and corrections.toml, and the words that are made from them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Corrections:
    left_out: Mapping[str, frozenset[str]]
    """Words that are never answers, by reason."""
    more_answers: frozenset[str]
    more_guesses: frozenset[str]
    meanings: Mapping[str, str]
    """By spelling. An empty one means that the word is to have none."""

    @classmethod
    def read(cls, path: Path) -> "Corrections":
        data = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
        added = data.get("add", {})
        return cls(
            left_out={
                reason: frozenset(words.split())
                for reason, words in data.get("leave_out", {}).items()
            },
            more_answers=frozenset(added.get("answers", "").split()),
            more_guesses=frozenset(added.get("guesses", "").split()),
            meanings=data.get("meanings", {}),
        )

    def apply(self, answers: set[str]) -> set[str]:
        return (answers | self.more_answers).difference(*self.left_out.values())

    @property
    def rude(self) -> frozenset[str]:
        return frozenset().union(*(self.left_out.get(why, ()) for why in ("offensive", "adult")))


@dataclass(frozen=True)
class Recipe:
    corrections: Corrections
    terms: str
    """A paragraph that says under which licence the folder is offered."""
    notices: list[str]
    """Debian packages whose copyright files go into the licence."""
    licence_texts: list[str] = field(default_factory=list)
    word_files: list[str] = field(default_factory=list)
    hunspell: list[str] = field(default_factory=list)
    """Dictionaries. Any of them admits a guess, but only the first an answer."""
    voikko: bool = False
    expand: bool = True
    """Whether every form of a dictionary's stems may be guessed, or only those seen in use."""
    capitalised_nouns: bool = False
    joined_article: str = ""
    """As in Arabic. A word that is seldom seen with it is a name, a verb or a phrase."""
    wordfreq: str | None = None
    simplemma: str | None = None
    """What those two call the language, if not by its code."""
    wikdict: list[str] = field(default_factory=list)
    """FreeDict's dictionaries from the language, such as "deu-fra"."""
    thesaurus: str | None = None
    """A MyThes file, for words that WikDict does not explain."""
    unfit: str = ""
    """Beginnings of words that rule a meaning out."""

    @classmethod
    def read(cls, path: Path) -> "Recipe":
        corrections = Corrections.read(path.with_name("corrections.toml"))
        return cls(corrections, **tomllib.loads(path.read_text("utf-8")))


@dataclass(frozen=True)
class Words:
    answers: set[str]
    """Spellings."""
    guesses: set[str]
    """Folded."""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """By folded word."""
