import json

import pytest

from shared.core.errors import Refusal
from shared.wordle.importing import pasted
from shared.wordle.store.imports import Figures

BARS = {"1": 1, "2": 20, "3": 130, "4": 160, "5": 80, "6": 19, "fail": 2}
SAVED = {"gamesPlayed": 412, "gamesWon": 410, "currentStreak": 400, "maxStreak": 401}
SAVED["guesses"] = BARS
TEXT = json.dumps(SAVED)
FIGURES = Figures(
    played=412, won=410, streak=400, best_streak=401, wins_by_guesses=(1, 20, 130, 160, 80, 19)
)


def changed(**changes):
    return json.dumps({key: value for key, value in (SAVED | changes).items() if value is not None})


FORMS = {
    "plain": TEXT,
    "spaces and a byte order mark": f"\ufeff \r\n{json.dumps(SAVED, indent=2)}\n ",
    "in a larger object": json.dumps({"game": {"guesses": ["crane"]}, "all": [{"stats": SAVED}]}),
    "as a string": json.dumps(TEXT),
    "as a string in a string": json.dumps(json.dumps(TEXT)),
    "as a string in an object": json.dumps({"theme": "{", "statistics": TEXT}),
    "as a string after its name": f'"statistics": {json.dumps(json.dumps(SAVED, indent=1))},',
    "in a console's single quotes": f"'{TEXT}'",
    "in quotes with none escaped": f'"{TEXT}"',
    "as a row of a table": f"statistics\t{TEXT}\t",
    "with curly quotes": TEXT.replace('{"', "{“").replace(', "', ",\u00a0“").replace('"', "”"),
    "numbers as strings": changed(gamesPlayed=" 412", guesses={n: f"{BARS[n]}" for n in BARS}),
    "numbers with a point": changed(gamesWon=410.0),
    "bars as a list": changed(guesses=list(BARS.values())),
    "no count of wins": changed(gamesWon=None),
    "losses left out": changed(guesses=BARS | {"fail": 0}),
    "twice": TEXT + TEXT,
    "again in part": json.dumps([{"currentStreak": 400, "maxStreak": "401"}, SAVED]),
    "in two parts": (
        f"[{changed(currentStreak=None, maxStreak=None)}, "
        '{"currentStreak": 400, "maxStreak": 401}]'
    ),
    "beside a stray count": json.dumps([{"gamesPlayed": 3}, SAVED]),
    "beside a repeated key": f'{{"id": 1, "id": 2, "stats": {TEXT}}}',
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_statistics_are_found_however_they_were_copied(text):
    assert pasted.read(text) == FIGURES


@pytest.mark.parametrize("bars", [None, {}])
def test_the_bars_may_be_left_out(bars):
    assert pasted.read(changed(guesses=bars)) == FIGURES.replace(wins_by_guesses=None)


OTHER = changed(gamesPlayed=500)
FAULTS = {
    "two sets": (f"[{TEXT}, {OTHER}]", "“gamesPlayed” is both 412 and 500"),
    "two pastes": (f"{TEXT}\n{OTHER}", "two different sets"),
    "two under one key": (f'{{"a": {TEXT}, "a": {OTHER}}}', "two different sets"),
    "a field twice": (TEXT[:-1] + ', "maxStreak": 402}', "“maxStreak” is both 401 and 402"),
    "another streak": (f'[{TEXT}, {{"currentStreak": 2, "maxStreak": 401}}]', "both 400 and 2"),
    "cut short": (TEXT[:36], '"gamesWon": 410”'),
    "nothing": (" ", "no statistics"),
    "a shared result": ("Words 1,234 4/6\n⬜🟨⬜⬜⬜", "no statistics"),
    "endless brackets": ('{"a":' * 5000, "no statistics"),
    "an endless number": ('{"a":' + "9" * 9000 + "}", "no statistics"),
    "too long": (TEXT + " " * pasted.LONGEST, "over 30,000 characters"),
    "no streak": (changed(currentStreak=None), "“currentStreak” is missing"),
    "no wins": (changed(gamesWon=None, guesses=None), "“gamesWon” is missing"),
    "a separator": (changed(gamesPlayed="1.000"), '“gamesPlayed” must be a whole number, not "1.0'),
    "a fraction": (changed(gamesWon=409.5), "“gamesWon” must be a whole number"),
    "true": (changed(maxStreak=True), "“maxStreak” must be a whole number, not true"),
    "not a number": (changed(maxStreak=float("nan")), "“maxStreak” must be a whole number"),
    "negative": (changed(currentStreak=-1), "“currentStreak” must be from 0 to 20,000"),
    "more wins": (changed(gamesPlayed=409), "“gamesWon” (410) cannot be more than “gamesPlayed”"),
    "short bars": (changed(gamesWon=411), "“guesses” adds up to 410, but “gamesWon” is 411"),
    "a seventh bar": (changed(guesses=BARS | {"7": 1}), "“guesses” must count the wins in 1 to 6"),
    "bars as a number": (changed(guesses=4), "“guesses” must count"),
    "more losses": (changed(guesses=BARS | {"fail": 3}), "“guesses.fail” must be from 0 to 2"),
}


@pytest.mark.parametrize(("text", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        pasted.read(text)
    assert cause in refused.value.detail
