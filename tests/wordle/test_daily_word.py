from datetime import date, timedelta

import pytest

from shared.players import store as players
from shared.wordle import play as wordle
from shared.wordle.modes import NewGame
from tests.support.local import answer_of
from tests.support.words import play

NEW_YORK = "America/New_York"


def start(player, **options):
    return player.post("/wordle/games", mode="daily", **options)


def test_the_word_changes_at_midnight_just_after_the_clocks_have(local):
    player = local.player()
    local.clock.set("2022-03-14T03:59")
    before = start(player, timezone=NEW_YORK)
    local.clock.set("2022-03-14T04:00")
    after = start(player, timezone=NEW_YORK)
    assert (before["date"], after["date"]) == ("2022-03-13", "2022-03-14")
    assert after["is_today"]
    assert not player.get(f"/wordle/games/{before['id']}")["is_today"]
    assert before["next_word_at"] == "2022-03-14T04:00:00Z"
    assert after["number"] == before["number"] + 1
    assert answer_of(local, before) != answer_of(local, after)


def test_over_a_year_each_dates_number_is_the_last_plus_one(local):
    player = players.load(local.redis, local.player().id)
    # Half past eleven at night in New York's winter, and half past midnight in its summer.
    local.clock.set("2022-01-01T04:30")
    numbers = {}
    for _ in range(366):
        begun = wordle.start(local.site, player, "daily", NewGame(timezone=NEW_YORK))
        game = getattr(begun, "game", begun)
        numbers[game.date] = game.number
        local.clock.advance(days=1)
    assert len(numbers) >= 365
    assert {day - timedelta(number) for day, number in numbers.items()} == {date(2021, 12, 1)}


def test_a_date_has_one_word_in_every_zone_and_another_in_each_language(local):
    rome = start(local.player(), timezone="Europe/Rome")
    local.clock.advance(hours=18)
    los_angeles = start(local.player(), timezone="America/Los_Angeles")
    assert rome["date"] == los_angeles["date"]
    assert answer_of(local, rome) == answer_of(local, los_angeles)
    codes = ["en", "es", "fr", "de", "pt", "nl"]
    games = [play(local, local.player(), list=code) for code in codes]
    assert [(game["status"], game["length"]) for game in games] == [("won", 5)] * 6
    assert len({game["answer"] for game in games}) > 1


@pytest.mark.parametrize(
    ("day", "code"), [("2027-01-05", "future_date"), ("2026-12-04", "before_first_date")]
)
def test_tomorrow_and_dates_before_the_first_are_refused(local, day, code):
    assert local.player().refused("POST", "/wordle/games", mode="daily", date=day) == (422, code)


def test_a_lost_daily_game_is_resumed_finished_and_takes_no_more_guesses(local):
    player = local.player()
    lost = play(local, player, None)
    again = player.send("POST", "/wordle/games", {"mode": "daily"})
    assert (again.status_code, again.json()) == (200, lost)
    guesses = f"/wordle/games/{lost['id']}/guesses"
    assert player.refused("POST", guesses, word=lost["answer"]) == (409, "game_over")
