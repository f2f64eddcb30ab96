"""A player's statistics, derived from their outcomes.

Outcomes are a string, with one character for each game, so that ten years of them are 4 kB and are
quick to count. `a` to `t` are wins in 1 to 20 guesses, and `x` is a loss. A win that counts towards
a streak is a capital. Daily outcomes stand at their word's number, with NUL for unplayed dates.
"""

import re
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
    has_lapsed = today is not None and len(outcomes) < today - 1
    return Statistics(
        played=sum(wins) + outcomes.count(LOSS),
        won=sum(wins),
        hinted=hinted,
        streak=0 if has_lapsed else len(outcomes) - len(outcomes.rstrip(WINS.upper())),
        best_streak=max(map(len, _STREAK.findall(outcomes)), default=0),
        wins_by_guesses=tuple(wins),
    )
