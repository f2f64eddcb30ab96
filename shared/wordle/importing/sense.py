"""Whether some figures could be anybody's statistics. A refusal names the figures at fault."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from shared.core.errors import Invalid
from shared.core.messages import Value, t
from shared.wordle.store.imports import Figures

# More than fifty years of daily words.
MOST_GAMES = 20_000
# As the form labels them.
LABELS = {
    "played": t("Played"),
    "won": t("Games won"),
    "win_percent": t("Win %"),
    "streak": t("Current streak"),
    "best_streak": t("Best streak"),
    "wins_by_guesses": t("Guesses needed"),
}


@dataclass(frozen=True)
class Claim:
    """What was typed or pasted. Any one of the last three tells how many games were won."""

    played: int
    streak: int
    best_streak: int
    won: int | None = None
    win_percent: float | None = None
    wins_by_guesses: Sequence[int] | None = None


class Senseless(Invalid):
    def __init__(self, detail: str) -> None:
        super().__init__("bad_statistics", detail)


def check(claim: Claim, names: Mapping[str, str] = LABELS) -> Figures:
    """`names` are what the player knows the fields by."""
    _check_ranges(claim, names)
    won, source = _wins(claim, names)
    rising = [
        (claim.streak, names["streak"]),
        (claim.best_streak, names["best_streak"]),
        (won, source),
        (claim.played, names["played"]),
    ]
    for (value, field), (most, other) in reversed(list(pairwise(rising))):
        if value > most:
            detail = t(
                "“{field}” ({value}) cannot be more than “{other}” ({most}).",
                field=field,
                value=value,
                other=other,
                most=most,
            )
            raise Senseless(detail)
    _check_agreement(claim, won, names)
    return Figures(
        played=claim.played,
        won=won,
        streak=claim.streak,
        best_streak=claim.best_streak,
        wins_by_guesses=claim.wins_by_guesses and tuple(claim.wins_by_guesses),
    )


def _check_ranges(claim: Claim, names: Mapping[str, str]) -> None:
    for field, given in vars(claim).items():
        least = 1 if field == "played" else 0
        most = 100 if field == "win_percent" else MOST_GAMES
        numbers = given if isinstance(given, Sequence) else [given]
        if not all(each is None or least <= each <= most for each in numbers):
            name = names[field]
            detail = t(
                "“{field}” must be from {least} to {most}.", field=name, least=least, most=most
            )
            raise Senseless(detail)


def _wins(claim: Claim, names: Mapping[str, str]) -> tuple[int, str]:
    """How many there are, and what to call them."""
    if claim.won is not None:
        return claim.won, names["won"]
    if claim.wins_by_guesses is not None:
        return sum(claim.wins_by_guesses), LABELS["won"]
    if claim.win_percent is None:
        raise Senseless(t("“{field}” is missing.", field=names["win_percent"]))
    # A rounded percentage stands for several counts, and a long streak may rule the nearest out.
    nearest = round(claim.played * claim.win_percent / 100)
    raised = max(nearest, min(claim.best_streak, claim.played))
    return raised if _fits_percent(claim, raised) else nearest, LABELS["won"]


def _check_agreement(claim: Claim, won: int, names: Mapping[str, str]) -> None:
    if claim.wins_by_guesses is not None and sum(claim.wins_by_guesses) != won:
        detail = t(
            "“{field}” adds up to {total}, but “{other}” is {won}. Correct it, or leave it out.",
            field=names["wins_by_guesses"],
            total=sum(claim.wins_by_guesses),
            other=names["won"],
            won=won,
        )
        raise Senseless(detail)
    if _fits_percent(claim, won):
        return
    values: dict[str, Value] = {"field": names["win_percent"], "won": won, "played": claim.played}
    if claim.won is None and claim.wins_by_guesses is not None:
        detail = t(
            "The bars add up to {won} of {played} games, which does not fit “{field}”. "
            "Check them, or leave them empty.",
            **values,
        )
    else:
        detail = t("“{field}” does not fit winning {won} of {played} games.", **values)
    raise Senseless(detail)


def _fits_percent(claim: Claim, won: int) -> bool:
    """Whichever way the other game rounds."""
    return claim.win_percent is None or abs(100 * won / claim.played - claim.win_percent) < 1
