"""The clock starts at noon on 4 January 2027."""

import json

import pytest

from shared import restoring
from shared.storage import snapshot
from tests.support.local import answer_of, everything_stored
from tests.support.words import finish, play, wrong_words

PATH = "/wordle/statistics/imported"
BARS = [1, 20, 130, 160, 80, 19]
FIGURES = {"played": 412, "won": 410, "streak": 400, "best_streak": 401, "wins_by_guesses": BARS}


@pytest.fixture
def player(local):
    return local.player()


def bring(player, last_played=None, **changes):
    return player.put(PATH, figures=FIGURES | changes, last_played=last_played)


def streaks(player, **query):
    statistics = player.get("/wordle/statistics", **query)
    return statistics["streak"], statistics["best_streak"]


def live(local, player, story):
    """W wins today's word, L loses it and G only guesses at it; a space is midnight."""
    for step in story:
        if step == " ":
            local.clock.advance(days=1)
        elif step == "G":
            game = player.post("/wordle/games", mode="daily")
            (word,) = wrong_words(answer_of(local, game), 1)
            player.post(f"/wordle/games/{game['id']}/guesses", word=word)
        else:
            play(local, player, 1 if step == "W" else None)


def test_they_are_added_to_the_daily_word_of_one_list_and_shown_as_imported(local, player):
    play(local, player, 3)
    bring(player)
    assert player.get("/wordle/statistics") == {
        "played": 413,
        "won": 411,
        "hinted": 0,
        "streak": 400,
        "best_streak": 401,
        "wins_by_guesses": [1, 20, 131, 160, 80, 19],
        "imported": FIGURES | {"list": "en", "date": "2027-01-04", "last_played": "2027-01-04"},
    }
    for other in ({"list": "fr"}, {"mode": "practice"}, {"boards": 2}):
        statistics = player.get("/wordle/statistics", **other)
        assert (statistics["played"], "imported" in statistics) == (0, False)


@pytest.mark.parametrize(
    ("before", "days_ago", "after", "expected"),
    [
        # The next win adds one, be it today's or tomorrow's.
        ("", None, "", (400, 401)),
        ("", None, "W", (401, 401)),
        ("", None, " ", (400, 401)),
        ("", None, " W", (401, 401)),
        ("", None, "W W W", (403, 403)),
        # What was played here before is taken to be in it already.
        ("W W W", None, "", (400, 401)),
        ("W W W", None, " W", (401, 401)),
        ("W W ", None, "W", (401, 401)),
        ("W L", None, " W", (401, 401)),
        ("G", None, "W", (401, 401)),
        # A day that was won there counts once, whatever happens here.
        ("", 0, "W", (400, 401)),
        ("", 0, "W W", (401, 401)),
        ("", 0, "L W", (401, 401)),
        # Days that were played only here since then count too.
        ("W", 1, "", (401, 401)),
        ("W W W W", 3, " W", (404, 404)),
        ("W  W", 9, " W", (403, 403)),
        ("W L W", 3, "", (1, 401)),
        # It ends as any streak does.
        ("", None, "L", (0, 401)),
        ("", None, "L W", (1, 401)),
        ("", None, "G W", (1, 401)),
        ("", None, "  ", (0, 401)),
        ("", None, "  W", (1, 401)),
        ("", None, "W W  W", (1, 402)),
    ],
)
def test_the_streak_carries_on(local, player, before, days_ago, after, expected):
    live(local, player, before)
    today = local.clock().date()
    bring(
        player, None if days_ago is None else f"{today.fromordinal(today.toordinal() - days_ago)}"
    )
    live(local, player, after)
    assert streaks(player) == expected


@pytest.mark.parametrize("won_in", [1, None])
def test_playing_the_day_of_the_import_later_neither_adds_to_the_streak_nor_ends_it(
    local, player, won_in
):
    bring(player)
    live(local, player, " W")
    play(local, player, won_in, date="2027-01-04")
    assert streaks(player) == (401, 401)


@pytest.mark.parametrize("streak", [0, 2])
def test_a_longer_streak_of_ones_own_is_kept(local, player, streak):
    live(local, player, "W W W W")
    bring(player, streak=streak, best_streak=3)
    assert streaks(player) == (4, 4)


def test_the_days_are_the_players_own(local, player):
    zone = {"timezone": "Pacific/Kiritimati"}
    assert player.put(PATH, figures=FIGURES, **zone)["date"] == "2027-01-05"
    local.clock.advance(days=1)
    play(local, player, **zone)
    assert streaks(player, **zone) == (401, 401)


def test_importing_again_replaces_and_removing_restores(local, player):
    live(local, player, "W L W W")
    own, stored = player.get("/wordle/statistics"), everything_stored(local.redis)
    bring(player)
    bring(player, played=500, streak=7)
    statistics = player.get("/wordle/statistics")
    assert (statistics["played"], statistics["streak"]) == (504, 7)
    player.delete(f"{PATH}?list=EN")
    assert player.get("/wordle/statistics") == own
    assert everything_stored(local.redis) == stored


def test_nothing_that_other_people_see_changes(local, room):
    ada = room.join("Ada")
    stored = everything_stored(local.redis)
    bring(ada)
    changed = everything_stored(local.redis).items() - stored.items()
    assert [ada.id in key for key, _ in changed] == [True]
    finish(local, ada, room.start(ada))
    assert (room.rows()["Ada"]["played"], room.rows()["Ada"]["streak"]) == (1, 1)


@pytest.mark.parametrize(
    ("screen", "won"),
    [
        ({"win_percent": 100, "wins_by_guesses": BARS}, 410),
        ({"win_percent": 99, "wins_by_guesses": BARS}, 410),
        ({"win_percent": 99}, 408),
        # 97% of 412 is nearest to 400 wins, which are too few for the best streak.
        ({"win_percent": 97}, 401),
    ],
)
def test_what_the_other_games_screen_shows_is_enough(player, screen, won):
    figures = {"played": 412, "streak": 400, "best_streak": 401} | screen
    assert player.put(PATH, figures=figures)["won"] == won


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"played": 409}, "“Games won” (410) cannot be more than “Played” (409)"),
        ({"streak": 402}, "“Current streak” (402) cannot be more than “Best streak” (401)"),
        ({"best_streak": 411}, "“Best streak” (411) cannot be more than “Games won” (410)"),
        ({"won": 409}, "“Guesses needed” adds up to 410, but “Games won” is 409"),
        ({"won": None, "win_percent": 90}, "410 of 412 games, which does not fit “Win %”"),
        ({"win_percent": 90}, "“Win %” does not fit winning 410 of 412 games"),
        ({"won": None, "wins_by_guesses": None}, "“Win %” is missing"),
        ({"win_percent": 101}, "“Win %” must be from 0 to 100"),
        ({"played": 0}, "“Played” must be from 1 to 20,000"),
        ({"played": 10**30}, "“Played” must be from 1 to 20,000"),
        ({"wins_by_guesses": [-1, 22, *BARS[2:]]}, "“Guesses needed” must be from 0"),
    ],
)
def test_figures_that_make_no_sense_are_named_and_replace_nothing(player, changes, cause):
    kept = bring(player)
    problem = player.send("PUT", PATH, {"figures": FIGURES | changes}).json()
    assert (problem["status"], problem["code"]) == (422, "bad_statistics")
    assert cause in problem["detail"]
    assert player.get("/wordle/statistics")["imported"] == kept


def test_a_request_needs_a_list_one_source_and_a_day_in_the_past_year(player):
    for body, refusal in [
        ({}, (422, "bad_request")),
        ({"figures": FIGURES, "text": "{}"}, (422, "bad_request")),
        ({"text": "{}"}, (422, "unreadable_statistics")),
        ({"figures": FIGURES, "list": "none"}, (404, "unknown_list")),
        ({"figures": FIGURES, "last_played": "2027-01-05"}, (422, "bad_statistics")),
        ({"figures": FIGURES, "last_played": "2025-12-31"}, (422, "bad_statistics")),
    ]:
        assert player.refused("PUT", PATH, **body) == refusal


def test_they_are_in_the_backup_the_download_and_the_deletion(local, player):
    saved = {"gamesPlayed": 9, "gamesWon": 8, "currentStreak": 2, "maxStreak": 5}
    kept = player.put(PATH, list="fr", text=json.dumps({"email": "ada@example.org", "s": saved}))
    assert "example.org" not in str(everything_stored(local.redis))
    entries = snapshot.take(local.redis)
    assert all(entry.expires_in is None for entry in entries if player.id in entry.key)
    local.redis.flushall()
    restoring.restore(local.redis, entries)
    assert player.get("/players/me/data")["imported_statistics"] == [kept]
    player.delete("/players/me")
    assert [key for key in everything_stored(local.redis) if player.id in key] == []
