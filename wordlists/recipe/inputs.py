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


@dataclass(frozen=True)
class Recipe:
    corrections: Corrections
    terms: str
    """A paragraph that says under which licence the folder is offered."""
    notices: list[str]
    """Debian packages whose copyright files go into the licence."""
    licence_texts: list[str] = field(default_factory=list)
    word_files: list[str] = field(default_factory=list)
    hunspell: str | None = None
    capitalised_nouns: bool = False
    commonest: int = 0
    """How many of the commonest words are put forward as answers, before the corrections."""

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
