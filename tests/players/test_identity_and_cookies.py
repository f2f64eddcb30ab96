import pytest
import requests

from shared.players import store as players
from shared.storage.keys import DAY
from tests.support.client import Client, refusal

PRACTICE = {"mode": "practice"}


def browser(local, **headers):
    client = Client(local.url)
    client.session.headers.update(headers)
    client.session.get(f"{local.url}/")
    return client


def test_a_page_view_stores_nothing_and_the_first_write_makes_a_player(local):
    visitor = browser(local)
    assert visitor.get("/players/me")["id"] is None
    assert local.redis.keys("parlour:*") == []
    game = visitor.post("/wordle/games", **PRACTICE)
    assert len(visitor.get("/players/me")["name"].split()) == 2
    assert visitor.get(f"/wordle/games/{game['id']}") == game


def test_two_tabs_that_write_at_once_are_one_player(local):
    first, second = browser(local), Client(local.url)
    second.session.cookies.update(first.session.cookies.copy())
    game = first.post("/wordle/games", mode="daily")
    assert second.post("/wordle/games", mode="daily")["id"] == game["id"]


def test_the_cookie_is_hidden_from_scripts_and_lasts_400_days(local):
    cookie = requests.get(f"{local.url}/").headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax", f"Max-Age={400 * DAY}"} <= set(cookie.split("; "))
    assert "Secure" not in cookie


@pytest.mark.parametrize(
    "header", [None, "Bearer", "Bearer nonsense", "Basic YTpi", f"Bearer visitor.{'a' * 32}"]
)
def test_without_a_good_token_nothing_is_written(local, header):
    headers = {"Authorization": header} if header else {}
    response = Client(local.url).send("POST", "/wordle/games", PRACTICE, headers=headers)
    assert refusal(response) == (401, "unidentified")
    assert local.redis.keys("parlour:*") == []


def test_a_players_id_with_another_secret_is_nobody(local):
    forged = Client(local.url, f"{local.player().id}.{'a' * 32}")
    assert forged.refused("GET", "/players/me") == (401, "unidentified")


def test_a_browser_whose_player_has_gone_starts_afresh(local):
    visitor = browser(local)
    visitor.post("/wordle/games", **PRACTICE)
    local.redis.flushall()
    assert visitor.refused("POST", "/wordle/games", **PRACTICE) == (401, "signed_out")
    assert visitor.post("/wordle/games", **PRACTICE)["status"] == "playing"


def test_tokens_are_stored_hashed(local):
    player = local.player()
    assert player.token.partition(".")[2] not in local.redis.get(players.key(player.id))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Content-Type": "text/plain"},
        {"Content-Type": "application/x-www-form-urlencoded"},
    ],
)
def test_another_site_cannot_write_with_our_cookie(local, headers):
    visitor = browser(local)
    path = f"/wordle/games/{visitor.post('/wordle/games', **PRACTICE)['id']}"
    assert refusal(visitor.send("POST", f"{path}/resign", {}, headers=headers))[0] == 403
    assert visitor.get(path)["status"] == "playing"
    assert visitor.send("POST", f"{path}/resign", headers={"Origin": local.url}).ok


def test_a_player_with_no_result_expires_when_idle_and_one_with_a_result_is_kept(local):
    player = local.player()
    key = players.key(player.id)
    path = f"/wordle/games/{player.post('/wordle/games', **PRACTICE)['id']}"
    assert 30 * DAY < local.redis.ttl(key) <= 31 * DAY

    local.redis.expire(key, 100)
    local.clock.advance(days=1)
    player.get(path)
    assert local.redis.ttl(key) > 30 * DAY

    player.post(f"{path}/resign")
    local.clock.advance(days=1)
    player.patch("/players/me", name="Still here")
    assert local.redis.ttl(key) == -1


@pytest.mark.parametrize("name", ["<b>=1+1</b>", "李小龙", "مريم", "👩‍👩‍👧‍👦" * 40, "Zoë O'Neil"])
def test_names_in_any_script_come_back_as_they_went(local, name):
    assert local.player(name).get("/players/me")["name"] == name


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "a\x00b", "a\u202eb", "x" * 41, "a" + "́" * 900]
)
def test_names_that_are_blank_too_long_or_unprintable_are_refused(local, name):
    assert Client(local.url).refused("POST", "/players", name=name) == (422, "bad_text")
