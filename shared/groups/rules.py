"""How a group's members are ranked: points, periods and streaks."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from shared.core.messages import t
from shared.wordle.rules import USUAL_ATTEMPTS

RULE = t(
    "A win in one guess earns 6 points, in two 5, and so on down to 1. Most points leads. "
    "Only a game begun on its own day counts."
)


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def around(self, day: date) -> str:
        """The name of the period of this kind that holds `day`. Weeks begin on Monday."""
        return {
            Period.TODAY: day.isoformat(),
            Period.WEEK: f"{day:%G-W%V}",
            Period.MONTH: f"{day:%Y-%m}",
            Period.ALL: "all",
        }[self]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


@dataclass(frozen=True, slots=True)
class Tally:
    played: int = 0
    won: int = 0
    guesses: int = 0
    """Over the games that were won."""

    @property
    def points(self) -> int:
        return self.won * (USUAL_ATTEMPTS + 1) - self.guesses

    @property
    def mean_guesses(self) -> float | None:
        return round(self.guesses / self.won, 2) if self.won else None


# A set of dates is held as the bits of a number: bit n is the date n days after the group's first.
# A streak then costs a few operations on integers, however long it is.


def bit(first: date, day: date) -> int:
    return 1 << (day - first).days


def days_off(first: date, today: date, weekdays: Collection[int], dates: Collection[date]) -> int:
    """`weekdays` count from Monday, which is 1."""
    week = sum(1 << n for n in range(7) if (first + timedelta(n)).isoweekday() in weekdays)
    bits = 0
    for start in range(0, (today - first).days + 1, 7):
        bits |= week << start
    for day in dates:
        if first <= day <= today:
            bits |= bit(first, day)
    return bits


def streak(wins: int, forgiven: int, last: int) -> int:
    """The wins since the latest date, up to bit `last`, that was neither won nor forgiven."""
    so_far = (last << 1) - 1
    breaks = so_far & ~(wins | forgiven)
    return ((wins & so_far) >> breaks.bit_length()).bit_count()
