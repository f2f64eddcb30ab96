"""Finding one set of statistics in pasted JSON.

It is copied out of a browser's tools, so it may be inside a larger object, in a string, or between
other text.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from shared.core.errors import Invalid, TooLarge
from shared.core.messages import t
from shared.core.pacing import paced
from shared.wordle.importing import sense
from shared.wordle.importing.sense import Claim, Senseless
from shared.wordle.rules import USUAL_ATTEMPTS
from shared.wordle.store.imports import Figures

LONGEST = 30_000
DEEPEST = 30
KEYS = {
    "played": "gamesPlayed",
    "won": "gamesWon",
    "win_percent": "winPercentage",
    "streak": "currentStreak",
    "best_streak": "maxStreak",
    "wins_by_guesses": "guesses",
}
NEEDED = ("gamesPlayed", "currentStreak", "maxStreak")
BARS = [str(guesses) for guesses in range(1, USUAL_ATTEMPTS + 1)]
# What a note or a message makes of quotation marks and spaces.
_TYPOGRAPHY = str.maketrans("“”„\u00a0", '""" ')
# An object as a JSON string, which is known by the backslash before its first key.
_QUOTED = re.compile(r'[^{]*("[^"{]*\{[^"]*\\".*")[^"]*', re.DOTALL)

Object = dict[str, Any]


class Unreadable(Invalid):
    def __init__(self, detail: str) -> None:
        super().__init__("unreadable_statistics", detail)


class Ambiguous(Invalid):
    def __init__(self, key: str, one: object, other: object) -> None:
        detail = t(
            "This holds two different sets of statistics: “{field}” is both {one} and {other}. "
            "Paste only the one that you want.",
            field=key,
            one=_quoted(one),
            other=_quoted(other),
        )
        super().__init__("ambiguous_statistics", detail)


def read(text: str) -> Figures:
    if len(text) > LONGEST:
        detail = t(
            "That is over {most} characters. Paste only the part with gamesPlayed in it.",
            most=LONGEST,
        )
        raise TooLarge("too_large", detail)
    try:
        found = list(_statistics_in(_parse(text)))
    except json.JSONDecodeError as error:
        detail = t(
            "The JSON breaks off after “{text}”. Copy all of it, or type the numbers in instead.",
            text=" ".join(error.doc[: error.pos].split())[-30:],
        )
        raise Unreadable(detail) from None
    except (ValueError, RecursionError):
        # A number of thousands of digits, or as many brackets.
        found = []
    if not found:
        raise Unreadable(t("There are no statistics in that. Look for the text with gamesPlayed."))
    return _figures(_the_one(found))


def _parse(text: str) -> list[Any]:
    """The text's value; or else each object in it, passing over whatever stands around them."""
    with suppress(ValueError):
        return [json.loads(text, object_pairs_hook=_object)]
    if quoted := _QUOTED.fullmatch(text):
        return [json.loads(quoted[1], strict=False)]
    if '"' not in text:
        text = text.translate(_TYPOGRAPHY)
    decoder, objects, end = json.JSONDecoder(object_pairs_hook=_object, strict=False), [], 0
    while (start := text.find("{", end)) >= 0:
        value, end = decoder.raw_decode(text, start)
        objects.append(value)
    return objects


def _object(pairs: list[tuple[str, Any]]) -> Object:
    """A parser would keep the last of two equal keys without a word. Here both are looked into."""
    made: Object = {}
    for key, value in pairs:
        if key in made and key in KEYS.values() and made[key] != value:
            raise Ambiguous(key, made[key], value)
        made[f"{key} {len(made)}" if key in made else key] = value
    return made


def _statistics_in(value: Any, depth: int = 0) -> Iterator[Object]:
    """Objects with at least two of the counts: a single one may belong to anything."""
    if isinstance(value, str) and "gamesPlayed" in value:
        value = _parse(value)
    if isinstance(value, dict):
        if len(value.keys() & {*NEEDED, "gamesWon"}) >= 2:
            yield {key: value[key] for key in KEYS.values() if value.get(key) is not None}
        value = list(value.values())
    if isinstance(value, list) and depth < DEEPEST:
        for each in paced(value):
            yield from _statistics_in(each, depth + 1)


def _the_one(found: list[Object]) -> Object:
    """The same statistics may be there twice, or in parts: the streaks apart from the counts."""
    return _object([(key, _value(key, each[key])) for each in paced(found) for key in each])


def _value(key: str, given: Any) -> object:
    if key != "guesses":
        return _number(key, given)
    bars = dict(zip([*BARS, "fail"], given, strict=False)) if isinstance(given, list) else given
    if not isinstance(bars, dict) or len(given) > len(BARS) + 1 or bars.keys() - {*BARS, "fail"}:
        raise Senseless(t("“{field}” must count the wins in 1 to 6 guesses.", field=key))
    return {bar: _number(f"{key}.{bar}", games) for bar, games in bars.items()}


def _number(key: str, given: Any) -> float:
    """Only a percentage may have a fraction. So 1.000, which is one or a thousand, is refused."""
    form = r"\d{1,9}(\.\d+)?" if key == "winPercentage" else r"-?\d{1,9}(\.0)?"
    if not re.fullmatch(form, str(given).strip()):
        value = _quoted(given)
        raise Senseless(t("“{field}” must be a whole number, not {value}.", field=key, value=value))
    return float(given) if key == "winPercentage" else int(float(given))


def _figures(found: Object) -> Figures:
    has_wins = found.keys() & {"gamesWon", "winPercentage"} or found.get("guesses")
    for key in NEEDED if has_wins else (*NEEDED, "gamesWon"):
        if key not in found:
            raise Senseless(t("“{field}” is missing.", field=key))
    given = {field: found.get(key) for field, key in KEYS.items()}
    bars = found.get("guesses", {})
    given["wins_by_guesses"] = [bars.get(bar, 0) for bar in BARS] if bars else None
    if given["won"] is not None:
        given["win_percent"] = None
    figures = sense.check(Claim(**given), KEYS)  # type: ignore[arg-type]
    # Fewer is no fault: a game that was left unfinished may count as played.
    if not 0 <= bars.get("fail", 0) <= (lost := figures.played - figures.won):
        detail = t(
            "“{field}” must be from {least} to {most}.", field="guesses.fail", least=0, most=lost
        )
        raise Senseless(detail)
    return figures


def _quoted(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 60 else f"{text[:60]}…"
