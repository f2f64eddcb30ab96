"""Where the built-in word data lives: a folder per language, as wordlists/README.md describes."""

from functools import cache
from pathlib import Path

import wordlists

ROOT = Path(wordlists.__file__).parent


@cache
def folders() -> dict[str, Path]:
    """The folder of each language that has one, by language code."""
    return {path.parent.name: path.parent for path in sorted(ROOT.glob("*/language.toml"))}


def files_by_length(code: str, kind: str) -> dict[int, Path]:
    """A language's `answers` or `guesses` files; none if it has no folder."""
    if code not in folders():
        return {}
    return {int(path.stem): path for path in (folders()[code] / kind).glob("[0-9]*.txt")}
