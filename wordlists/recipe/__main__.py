"""`python -m wordlists.recipe [CODE ...]` writes the words and the licence of each language."""

import shutil
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import click

from shared.words.folders import folders
from shared.words.language import language
from wordlists.recipe import by_frequency, english, notices
from wordlists.recipe.inputs import Recipe, Words


@click.command()
@click.argument("codes", nargs=-1, type=click.Choice(list(folders())))
def main(codes: tuple[str, ...]) -> None:
    """Rebuild these languages, or all that have a recipe.toml."""
    for code in codes or [code for code in folders() if (folders()[code] / "recipe.toml").exists()]:
        folder = folders()[code]
        try:
            recipe = Recipe.read(folder / "recipe.toml")
            make = english.make if code == "en" else by_frequency.make
            words = make(language(code), recipe)
            licence = notices.licence(language(code), recipe)
        except (FileNotFoundError, ModuleNotFoundError) as error:
            raise click.ClickException(f"{error}. See wordlists/README.md.") from error
        _save(folder, words)
        (folder / "LICENSE").write_text(licence, "utf-8")
        click.echo(f"{code}: {len(words.answers)} answers, {len(words.guesses)} guesses")


def _save(folder: Path, words: Words) -> None:
    _write(folder / "answers", {word: word for word in words.answers})
    _write(folder / "guesses", {word: word for word in words.guesses})
    _write(folder / "meanings", {word: f"{word}\t{text}" for word, text in words.meanings.items()})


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


if __name__ == "__main__":
    main()
