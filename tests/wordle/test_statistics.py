import pytest

from shared.storage.change import Change
from shared.wordle import play as wordle
from tests.support.local import with_answer
from tests.support.words import finish, play


@pytest.fixture
def player(local):
    return local.player()


def streaks(player, **query):
    statistics = player.get("/wordle/statistics", **query)
    return statistics["streak"], statistics["best_streak"]


def test_a_new_player_has_played_nothing(player):
    assert player.get("/wordle/statistics") == {
        "played": 0,
        "won": 0,
        "hinted": 0,
        "streak": 0,
        "best_streak": 0,
        "wins_by_guesses": [0] * 6,
    }
    assert player.get("/wordle/history") == {"games": [], "earlier": None}


def test_wins_are_counted_by_their_number_of_guesses(local, player):
    for won_in in (3, 3, None, 6, 1):
        play(local, player, won_in)
        local.clock.advance(days=1)
    assert player.get("/wordle/statistics") == {
        "played": 5,
        "won": 4,
        "hinted": 0,
        "streak": 2,
        "best_streak": 2,
        "wins_by_guesses": [1, 0, 2, 0, 0, 1],
    }


def test_lists_and_modes_are_counted_apart(local, player):
    play(local, player)
    play(local, player, None, list="fr")
    play(local, player, 8, mode="practice", attempts=12)
    play(local, player, 2, mode="practice")
    assert player.get("/wordle/statistics")["wins_by_guesses"] == [1, 0, 0, 0, 0, 0]
    french = player.get("/wordle/statistics", list="fr")
    assert (french["played"], french["won"]) == (1, 0)
    practice = player.get("/wordle/statistics", mode="practice")
    assert (practice["wins_by_guesses"], practice["streak"]) == ([0, 1, 0, 0, 0, 0, 0, 1], 2)


def test_a_game_with_hints_says_so_in_statistics_and_history(local, player):
    play(local, player, mode="practice")
    game = player.post("/wordle/games", mode="practice")
    wordle.save(local.site, Change(), wordle.find(local.site, player.id, game["id"]).next(hints=2))
    finish(local, player, game)
    assert player.get("/wordle/statistics", mode="practice")["hinted"] == 1
    games = player.get("/wordle/history", mode="practice")["games"]
    assert [game["hints"] for game in games] == [2, 0]


def test_a_skipped_day_ends_a_streak(local, player):
    play(local, player)
    local.clock.advance(days=2)
    play(local, player)
    assert streaks(player) == (1, 1)


def test_an_abandoned_game_ends_a_streak_once_its_day_has_passed(local, player):
    play(local, player)
    local.clock.advance(days=1)
    player.post("/wordle/games", mode="daily")
    assert streaks(player) == (1, 1)
    local.clock.advance(days=1)
    assert streaks(player) == (0, 1)


def test_an_abandoned_game_is_lost_once_its_day_is_over_everywhere(local, player):
    def played_and_won(**query):
        statistics = player.get("/wordle/statistics", **query)
        return statistics["played"], statistics["won"]

    path = with_answer(local, player.post("/wordle/games", mode="daily"), "zebra")
    player.post(f"{path}/guesses", word="crane")
    player.post("/wordle/games", mode="daily", list="fr")
    local.clock.set("2027-01-05T11:59")
    assert played_and_won() == (0, 0)
    local.clock.set("2027-01-05T12:00")
    assert played_and_won() == (1, 0)
    assert played_and_won(list="fr") == (0, 0), "a game that was only opened is not a loss"
    player.post(f"{path}/guesses", word="zebra")
    assert played_and_won() == (1, 1)


def test_giving_up_ends_a_streak_and_counts_as_played(local, player):
    play(local, player)
    local.clock.advance(days=1)
    game = player.post("/wordle/games", mode="daily")
    player.post(f"/wordle/games/{game['id']}/resign")
    assert streaks(player) == (0, 1)
    assert player.get("/wordle/statistics")["played"] == 2


def test_a_win_after_midnight_belongs_to_the_date_on_which_it_began(local, player):
    local.clock.set("2027-01-04T23:59")
    game = player.post("/wordle/games", mode="daily")
    local.clock.set("2027-01-05T00:01")
    assert finish(local, player, game, 2)["date"] == "2027-01-04"
    assert [day["status"] for day in player.get("/wordle/archive")["days"][-2:]] == ["won", None]
    assert play(local, player)["date"] == "2027-01-05"
    assert streaks(player) == (2, 2)


def test_the_archive_is_playable_but_neither_mends_nor_breaks_a_streak(local, player):
    play(local, player)
    local.clock.set("2027-01-06T12:00")
    play(local, player)
    assert play(local, player, date="2027-01-05")["status"] == "won"
    assert play(local, player, None, date="2027-01-03")["status"] == "lost"
    assert streaks(player) == (1, 1)
    assert player.get("/wordle/statistics")["played"] == 4


def test_a_change_of_zone_does_not_mend_a_streak(local, player):
    play(local, player)
    local.clock.set("2027-01-06T01:00")
    play(local, player)
    assert play(local, player, timezone="America/Los_Angeles")["date"] == "2027-01-05"
    assert streaks(player) == streaks(player, timezone="America/Los_Angeles") == (1, 1)


def test_a_streak_lapses_at_the_players_own_midnight(local, player):
    play(local, player, timezone="America/Los_Angeles")
    local.clock.set("2027-01-06T07:59")
    assert streaks(player, timezone="America/Los_Angeles") == (1, 1)
    local.clock.set("2027-01-06T08:00")
    assert streaks(player, timezone="America/Los_Angeles") == (0, 1)


def test_the_calendar_runs_from_the_first_word_to_today_and_gives_no_word_away(local, player):
    play(local, player, date="2027-01-01")
    play(local, player, None, date="2027-01-02")
    game = player.post("/wordle/games", mode="daily", date="2027-01-03")
    player.post(f"/wordle/games/{game['id']}/guesses", word="thaws")
    player.post("/wordle/games", mode="daily")
    assert player.get("/wordle/archive") == {
        "first": "2026-12-05",
        "today": "2027-01-04",
        "month": "2027-01",
        "days": [
            {"date": "2027-01-01", "number": 28, "status": "won"},
            {"date": "2027-01-02", "number": 29, "status": "lost"},
            {"date": "2027-01-03", "number": 30, "status": "playing"},
            {"date": "2027-01-04", "number": 31, "status": None},
        ],
    }
    december = player.get("/wordle/archive", month="2026-12")["days"]
    assert [day["number"] for day in december] == list(range(1, 28))
    assert player.get("/wordle/archive", month="9999-12")["days"] == []


def test_history_pages_back_through_finished_games_only(local, player):
    ids = [play(local, player, mode="practice")["id"] for _ in range(23)]
    player.post("/wordle/games", mode="practice")
    first = player.get("/wordle/history", mode="practice")
    play(local, player, mode="practice")
    second = player.get("/wordle/history", mode="practice", before=first["earlier"])
    assert [game["id"] for game in first["games"] + second["games"]] == ids[::-1]
    assert second["earlier"] is None
    assert local.player().get("/wordle/history", mode="practice")["games"] == []


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("statistics?timezone=Mars/Base", 422),
        ("statistics?mode=race", 422),
        ("statistics?list=none", 404),
        ("history?before=-1", 422),
        ("archive?month=2027-13", 422),
        ("archive?month=0000-01", 422),
    ],
)
def test_a_bad_query_is_refused(player, path, status):
    assert player.refused("GET", f"/wordle/{path}")[0] == status


def test_a_lists_name_may_be_in_capitals_in_history_as_elsewhere(local, player):
    play(local, player, list="EN")
    assert len(player.get("/wordle/history", list="EN")["games"]) == 1
