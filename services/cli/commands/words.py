"""`parlour words`: check a word file, and look after the site's lists."""

from collections.abc import Iterable
from typing import BinaryIO

import click

from services.cli.word_files import file_options, read_file, report
from shared.errors import NotFound
from shared.rules.wordle import LENGTHS
from shared.words import builtin
from shared.words.language import language
from shared.words.reading.terms import Choices


@click.group()
def command() -> None:
    """Check, import and show word lists."""


@command.command()
@file_options
def check(file: BinaryIO, code: str, **choices: str | None) -> None:
    """Print the words that FILE holds, as they would be stored. Changes nothing."""
    reading = read_file(file, language(code), Choices(**choices))
    _print(sorted(reading.words))
    click.echo(report(reading), err=True)


@command.command()
@click.argument("name", metavar="LIST")
@click.option("--length", type=click.IntRange(LENGTHS[0], LENGTHS[-1]), help="Of this length only.")
@click.option("--guesses", is_flag=True, help="Print all that may be guessed.")
def show(name: str, length: int | None, guesses: bool) -> None:
    """Print a list's answers."""
    words = builtin.load(name)
    if length is not None and length not in words.lengths:
        raise NotFound("unknown_length", f"The list {name} has no words of {length} letters.")
    if not guesses:
        _print(words.answers(length))
        return
    lengths = words.lengths if length is None else (length,)
    _print(sorted(word for each in lengths for word in words.guesses(each)))
    if free := [str(each) for each in lengths if not words.has_dictionary(each)]:
        click.echo(f"With no dictionary for {', '.join(free)} letters, any guess goes.", err=True)


def _print(words: Iterable[str]) -> None:
    """Always as UTF-8, whatever the locale, so that the output can be imported again."""
    click.echo("".join(f"{word}\n" for word in words).encode(), nl=False)
