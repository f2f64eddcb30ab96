"""Reading a word file from the command line: the options, and the report on standard error."""

import shlex
from collections import Counter
from collections.abc import Callable
from typing import BinaryIO, TypeVar

import click

from shared.core.errors import Invalid
from shared.words.language import Language
from shared.words.reading.reader import read
from shared.words.reading.terms import Ambiguous, Choices, Doubt, Limits, Reading

F = TypeVar("F", bound=Callable[..., None])

_OPTIONS = (
    click.argument("file", type=click.File("rb")),
    click.option("--language", "code", default="en", metavar="CODE", help="Such as en, fr or tr."),
    click.option(
        "--header",
        type=click.Choice(["yes", "no"]),
        help="Whether the first line is a header or title.",
    ),
    click.option("--column", metavar="NAME", help="The column of words: a name, a number or all."),
    click.option("--section", metavar="NAME", help="The sheet or array to read, among several."),
    click.option("--encoding", metavar="NAME", help="Such as windows-1250."),
)


def file_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_file(file: BinaryIO, language: Language, choices: Choices) -> Reading:
    limits = Limits()
    try:
        return read(file.read(limits.size + 1), language, limits, choices)
    except Ambiguous as ambiguous:
        raise Invalid(ambiguous.code, _with_remedy(ambiguous.doubt, "Choose with")) from None


def report(reading: Reading) -> str:
    lines = [f"Line {line}: left out “{text}”: {why}." for line, text, why in reading.left_out]
    lines += reading.notes
    lines += [_with_remedy(doubt, "If that is wrong, add") for doubt in reading.doubts]

    lengths = sorted(Counter(map(len, reading.words)).items())
    spread = ", ".join(f"{count:,} of {length}" for length, count in lengths)
    taken = f"Took {counted(len(reading.entries), 'word')} ({spread} letters)"
    lines += [f"Read as {reading.form}.", f"{taken} and left out {len(reading.left_out):,}."]
    return "\n".join(lines)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def _with_remedy(doubt: Doubt, lead: str) -> str:
    flags = " or ".join(f"--{doubt.option} {shlex.quote(value)}" for value in doubt.values)
    return f"{doubt.detail} {lead} {flags}." if flags else doubt.detail
