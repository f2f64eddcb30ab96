"""`parlour solve`: play every answer of a list with the coach's solver."""

import json
from collections import Counter
from pathlib import Path

import click

from services.ai_worker.solver.playout import play_all
from services.ai_worker.solver.position import Position
from services.cli.word_files import counted, read_file, report
from shared.core.errors import Invalid, Refusal
from shared.wordle.rules import USUAL_ATTEMPTS, Difficulty
from shared.words.language import Language, language
from shared.words.reading.terms import Choices

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EVERY_LETTER_ALONE = Language("und", "Undetermined")
ELSEWHERE = "Those are options of `parlour words check`, which prints a list that can be solved."


@click.command()
@click.option("--answers", type=FILE, required=True, help="The words that may be the answer.")
@click.option("--guesses", type=FILE, required=True, help="Other words that may be guessed.")
@click.option("--opener", metavar="WORD", help="The first guess. Without it, the solver chooses.")
@click.option("--hard", is_flag=True, help="Every guess must use the letters found so far.")
@click.option("--strict", is_flag=True, help="Every guess must fit all the clues so far.")
@click.option(
    "--effort",
    type=click.IntRange(1, 1000),
    metavar="N",
    help="Try the N most promising guesses at each step, however long that takes. "
    "The default is 16 to 128, by the list; 200 is thorough.",
)
@click.option("--language", "code", metavar="CODE", help="Ignore accents as this language does.")
@click.option("--json", "as_json", is_flag=True, help="Print every game, as JSON.")
def command(
    answers: Path,
    guesses: Path,
    opener: str | None,
    hard: bool,
    strict: bool,
    effort: int | None,
    code: str | None,
    as_json: bool,
) -> None:
    """Play every answer of a word list with the coach's solver."""
    letters = language(code) if code else EVERY_LETTER_ALONE
    difficulty = Difficulty.STRICT if strict else Difficulty.HARD if hard else Difficulty.NORMAL
    wanted = _read(answers, letters)
    spellings = _read(guesses, letters) | wanted
    first = None if opener is None else letters.fold(opener)
    lengths = sorted(set(map(len, wanted)))
    if first is not None and (first not in spellings or len(first) not in lengths):
        raise Invalid(
            "bad_opener", "The opener must be one of the guesses, and an answer's length."
        )

    games: dict[str, list[str]] = {}
    for length in lengths:
        position = Position.start(
            [word for word in wanted if len(word) == length],
            difficulty,
            USUAL_ATTEMPTS,
            guesses=[word for word in spellings if len(word) == length],
        )
        opening = position.vocabulary.index(first) if first and len(first) == length else None
        for answer, game in play_all(position, opening, effort).items():
            games[spellings[answer]] = [spellings[guess] for guess in game]
    click.echo((_as_json(games) if as_json else _summary(games)).encode())


def _read(path: Path, letters: Language) -> dict[str, str]:
    """Each word's spelling, by its folded form."""
    try:
        with path.open("rb") as file:
            reading = read_file(file, letters, Choices())
    except Refusal as refusal:
        remedy = f" {ELSEWHERE}" if refusal.code == "ambiguous_file" else ""
        raise Invalid(refusal.code, f"{path}: {refusal}{remedy}") from None
    if reading.left_out or reading.doubts:
        click.echo(f"{path}:\n{report(reading)}", err=True)
    if reading.doubts:
        click.echo(ELSEWHERE, err=True)
    return {letters.fold(word): word for word in reading.words}


def _as_json(games: dict[str, list[str]]) -> str:
    counts = [len(game) for game in games.values()]
    result = {"total": sum(counts), "worst": max(counts), "games": dict(sorted(games.items()))}
    return json.dumps(result, ensure_ascii=False)


def _summary(games: dict[str, list[str]]) -> str:
    spread = Counter(map(len, games.values()))
    total = sum(map(len, games.values()))
    openers = sorted({game[0] for game in games.values()})
    lines = [
        f"{counted(len(games), 'answer')}, opening with {' or '.join(openers)}.",
        f"Guesses: {total:,} in all, {total / len(games):.4f} a game, {max(spread)} at worst.",
    ]
    for count in range(1, max(spread) + 1):
        bar = "█" * round(40 * spread[count] / max(spread.values()))
        lines.append(f"{count:>3} {spread[count]:>7,} {bar}".rstrip())
    return "\n".join(lines)
