"""The words in a language's folder, read and written."""

import shutil
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from wordlists.recipe.inputs import Words


def read(folder: Path) -> Words:
    return Words(
        answers=set(_lines(folder / "answers")),
        guesses=set(_lines(folder / "guesses")),
        meanings=dict(line.split("\t") for line in _lines(folder / "meanings")),
    )


def write(folder: Path, words: Words) -> None:
    _write(folder / "answers", {word: word for word in words.answers})
    _write(folder / "guesses", {word: word for word in words.guesses})
    _write(folder / "meanings", {word: f"{word}\t{text}" for word, text in words.meanings.items()})


def _lines(folder: Path) -> list[str]:
    return [line for path in folder.glob("*.txt") for line in path.read_text("utf-8").splitlines()]


def _write(folder: Path, line_of: Mapping[str, str]) -> None:
    """A file for each length, with a line for each word."""
    by_length = defaultdict(list)
    for word in sorted(line_of):
        by_length[len(word)].append(f"{line_of[word]}\n")
    if folder.exists():
        shutil.rmtree(folder)
    for length, lines in by_length.items():
        folder.mkdir(exist_ok=True)
        (folder / f"{length}.txt").write_text("".join(lines), "utf-8")
