"""A player's statistics, derived from their outcomes.

Outcomes are a string, with one character for each game, so that ten years of them are 4 kB and are
quick to count. `a` to `t` are wins in 1 to 20 guesses, and `x` is a loss. A win that counts towards
a streak is a capital. Daily outcomes stand at their word's number, with NUL for unplayed dates.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from shared.wordle.rules import attempts_for

WINS = "abcdefghijklmnopqrst"
LOSS = "x"
_STREAK = re.compile(f"[{WINS.upper()}]+")


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int
    won: int
    hinted: int
    streak: int
    best_streak: int
    wins_by_guesses: tuple[int, ...]


def outcome(won_in: int | None, *, counts_in_streak: bool) -> str:
    if won_in is None:
        return LOSS
    letter = WINS[won_in - 1]
    return letter.upper() if counts_in_streak else letter


def summarise(outcomes: str, hinted: int, today: int | None = None, boards: int = 1) -> Statistics:
    """`today` is the number of today's word, for daily outcomes. It may yet be won."""
    lowered = outcomes.lower()
    wins = [lowered.count(letter) for letter in WINS]
    while len(wins) > attempts_for(boards) and not wins[-1]:
        wins.pop()
    streak, best_streak = _streaks(outcomes, len(outcomes), today)
    return Statistics(
        played=sum(wins) + outcomes.count(LOSS),
        won=sum(wins),
        hinted=hinted,
        streak=streak,
        best_streak=best_streak,
        wins_by_guesses=tuple(wins),
    )


def streaks_with(outcomes: str, today: int, run: range, excused: Iterable[int]) -> tuple[int, int]:
    """The streak and the best, had the words numbered `run` been won and the `excused` left out.

    A day that was won both here and elsewhere is one day. `run` may begin before word number 1.
    """
    days = dict(enumerate(outcomes, 1)) | dict.fromkeys(run, "A") | dict.fromkeys(excused, "")
    joined = "".join(days.get(number, "\0") for number in range(min(days), max(days) + 1))
    return _streaks(joined, max(days), today)


def _streaks(outcomes: str, last: int, today: int | None) -> tuple[int, int]:
    has_lapsed = today is not None and last < today - 1
    current = 0 if has_lapsed else len(outcomes) - len(outcomes.rstrip(WINS.upper()))
    return current, max(map(len, _STREAK.findall(outcomes)), default=0)
