"""The word game: marks, how a game stands, and what each difficulty demands of a guess.

Words here are already folded (see `shared.words`): one character is one tile.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

ATTEMPTS = range(1, 13)
USUAL_ATTEMPTS = 6


class Mark(StrEnum):
    CORRECT = "correct"
    PRESENT = "present"
    ABSENT = "absent"


class Difficulty(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"


def score(answer: str, guess: str) -> tuple[Mark, ...]:
    """Letters in place are correct; then, left to right, spare copies make letters present."""
    spare = [wanted for wanted, given in zip(answer, guess, strict=True) if wanted != given]
    marks = []
    for wanted, given in zip(answer, guess, strict=True):
        if given == wanted:
            marks.append(Mark.CORRECT)
        elif given in spare:
            spare.remove(given)
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


@dataclass(frozen=True, slots=True)
class Clue:
    """A guess and its marks: all that a player, or the coach, ever learns."""

    word: str
    marks: tuple[Mark, ...]


def clues(answer: str, guesses: Sequence[str]) -> tuple[Clue, ...]:
    return tuple(Clue(word, score(answer, word)) for word in guesses)


def status(
    answer: str, guesses: Sequence[str], attempts: int, *, resigned: bool, stopped: bool
) -> Status:
    if guesses and guesses[-1] == answer:
        return Status.WON
    if resigned:
        return Status.RESIGNED
    return Status.LOST if stopped or len(guesses) >= attempts else Status.PLAYING


@dataclass(frozen=True, slots=True)
class Breach:
    """How a guess ignores a clue. `sentence` holds `{}` where the letter is to be shown."""

    letter: str
    sentence: str


def breach(guess: str, clues: Sequence[Clue], difficulty: Difficulty) -> Breach | None:
    """The first way in which `guess` ignores the clues at this difficulty, if there is one."""
    checks = {
        Difficulty.NORMAL: (),
        Difficulty.HARD: (_moved, _dropped),
        Difficulty.STRICT: (_moved, _dropped, _overused, _returned),
    }[difficulty]
    for check in checks:
        for clue in clues:
            if found := check(guess, clue):
                return found
    return None


def _known_copies(clue: Clue) -> Counter[str]:
    marked = zip(clue.word, clue.marks, strict=True)
    return Counter(letter for letter, mark in marked if mark is not Mark.ABSENT)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _moved(guess: str, clue: Clue) -> Breach | None:
    for place, letter in enumerate(clue.word):
        if clue.marks[place] is Mark.CORRECT and guess[place] != letter:
            return Breach(letter, f"Letter {place + 1} must be {{}}.")
    return None


def _dropped(guess: str, clue: Clue) -> Breach | None:
    for letter, copies in _known_copies(clue).items():
        if guess.count(letter) < copies:
            how_often = "" if copies == 1 else f" {_times(copies)}"
            return Breach(letter, f"The guess must use {{}}{how_often}.")
    return None


def _overused(guess: str, clue: Clue) -> Breach | None:
    known = _known_copies(clue)
    for letter, mark in zip(clue.word, clue.marks, strict=True):
        if mark is Mark.ABSENT and guess.count(letter) > known[letter]:
            if known[letter]:
                return Breach(letter, f"The word has {{}} only {_times(known[letter])}.")
            return Breach(letter, "The word has no {}.")
    return None


def _returned(guess: str, clue: Clue) -> Breach | None:
    for place, letter in enumerate(clue.word):
        if clue.marks[place] is not Mark.CORRECT and guess[place] == letter:
            return Breach(letter, f"Letter {place + 1} cannot be {{}}.")
    return None
