"""Both games from end to end: gunicorn, Redis and Celery workers."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from shared.core import days
from shared.site import system_clock
from shared.wordle.daily_words import scope_of
from shared.wordle.store import daily
from tests.support.client import Client
from tests.support.local import answer_of
from tests.support.processes import eventually


def play_lowest_cells(player, **options):
    game = player.post("/tictactoe/games", **options)
    path = f"/tictactoe/games/{game['id']}"
    with player.events(path) as states:
        for game in states:
            if game["status"] != "playing":
                return game
            if game["turn"] == game["you"]:
                cell = min(set(range(game["rows"] * game["columns"])) - set(game["moves"]))
                player.post(f"{path}/moves", cell=cell, version=game["version"])
    raise AssertionError("The stream ended before the game did.")


@pytest.mark.parametrize("first", ["me", "opponent"])
def test_a_careless_player_loses_to_sima_yi(site, first):
    # From this position either side beats one who always takes the lowest cell.
    moves = [0, 4] if first == "me" else [4, 0, 8]
    game = play_lowest_cells(site.player(), opponent="sima-yi", first=first, moves=moves)
    assert game["status"] == "won"
    assert game["winner"] != game["you"]
    assert len(game["line"]) == 3
    assert game["celebration"]


def test_larger_boards_are_searched_on_the_deep_queue(site):
    options = {"rows": 7, "columns": 7, "in_a_row": 4, "think_ms": 100, "first": "opponent"}
    game = play_lowest_cells(site.player(), opponent="sima-yi", **options)
    assert game["status"] == "won"
    lines = [line for line in site.log.read_text().splitlines() if game["id"] in line]
    assert {line.split()[2].partition("[")[0] for line in lines} == {"gateway", "ai-worker"}


def test_the_stream_shows_every_version_in_order(site):
    player = site.player()
    game = player.post("/tictactoe/games", opponent="boris", first="me")
    path = f"/tictactoe/games/{game['id']}"
    with player.events(path) as states:
        assert next(states) == game
        mine = player.post(f"{path}/moves", cell=0)
        assert next(states) == mine
        assert next(states)["moves"] == [0, 4]


def test_of_twenty_moves_on_one_version_exactly_one_is_taken(site):
    player = site.player()
    game = player.post("/tictactoe/games", opponent="tipsy", first="me", rows=5, columns=5)
    path = f"/tictactoe/games/{game['id']}"

    def move(cell):
        body = {"cell": cell, "version": game["version"]}
        return Client(site.url, player.token).send("POST", f"{path}/moves", body).status_code

    with ThreadPoolExecutor(20) as pool:
        statuses = list(pool.map(move, range(20)))
    assert sorted(statuses) == [200] + [409] * 19
    assert player.until(path, lambda game: game["version"] == 3)["moves"][0] == statuses.index(200)


def test_the_daily_word_can_be_won_and_is_followed_live(site):
    player = site.player()
    game = player.post("/wordle/games", mode="daily")
    path = f"/wordle/games/{game['id']}"
    with player.events(path) as states:
        assert next(states)["answer"] is None
        won = player.post(f"{path}/guesses", word=answer_of(site, game))
        assert next(states) == won
    assert (won["status"], won["answer"]) == ("won", answer_of(site, game))


def test_the_word_worker_pins_words_ahead(site):
    coming = days.latest_begun(system_clock())
    coming = coming.fromordinal(coming.toordinal() + 2)
    assert len(eventually(lambda: daily.pinned(site.redis, scope_of("en"), coming))) == 5


def test_logs_hold_no_token_and_no_live_answer(site):
    player = site.player()
    game = player.post("/wordle/games", mode="practice", length=9)
    player.refused("POST", f"/wordle/games/{game['id']}/guesses", word=answer_of(site, game) + "x")
    log = site.log.read_text()
    assert game["id"] in log
    assert answer_of(site, game) not in log
    assert player.token.partition(".")[2] not in log
