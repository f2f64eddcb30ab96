from contextlib import ExitStack

import pytest
from limits import parse

from services.gateway.http import rate_limits, streams
from shared.jobs import work
from shared.jobs.ledger import Queue
from tests.support.client import Client, refusal
from tests.support.processes import Stack, eventually

SEARCH = {"opponent": "sima-yi", "first": "opponent", "rows": 9, "columns": 9, "in_a_row": 5}


def lower(monkeypatch, name, rate):
    """A smaller count in a longer window, so that the test is short and has no clock to beat."""
    limit = getattr(rate_limits, name)
    monkeypatch.setattr(rate_limits, name, rate_limits.Limit(limit.name, parse(rate), "Too many."))


def test_a_players_limit_holds_across_gateways_and_spares_their_classmates(make_local, monkeypatch):
    lower(monkeypatch, "WRITES", "3/hour")
    one, other = make_local(rate_limits="on"), make_local(rate_limits="on")
    player = one.player()
    for _ in range(3):
        player.post("/wordle/games", mode="practice")
    response = Client(other.url, player.token).send("POST", "/wordle/games", {"mode": "practice"})
    assert refusal(response) == (429, "rate_limited")
    assert 0 < int(response.headers["Retry-After"]) <= 3601
    assert one.player().post("/wordle/games", mode="practice")["status"] == "playing"


@pytest.mark.parametrize(("proxies", "status"), [(0, 429), (1, 201)])
def test_a_forwarded_address_is_believed_only_when_configured(
    make_local, monkeypatch, proxies, status
):
    lower(monkeypatch, "NEW_PLAYERS", "1/hour")
    client = Client(make_local(rate_limits="on", trusted_proxies=proxies).url)
    for address in ("192.0.2.1", "192.0.2.2"):
        response = client.send("POST", "/players", headers={"X-Forwarded-For": address})
    assert response.status_code == status


def test_a_player_may_queue_only_so_many_searches(make_local):
    local = make_local(rate_limits="on")
    player = local.player()
    games = [player.post("/tictactoe/games", **SEARCH) for _ in range(work.SHARES[Queue.DEEP])]
    assert player.refused("POST", "/tictactoe/games", **SEARCH) == (429, "too_much_work")
    assert player.post("/tictactoe/games", opponent="boris", first="opponent")
    assert local.player().post("/tictactoe/games", **SEARCH)

    player.post(f"/tictactoe/games/{games[0]['id']}/resign")
    assert player.post("/tictactoe/games", **SEARCH)


def test_with_limits_off_there_is_no_cap(local):
    player = local.player()
    for _ in range(work.SHARES[Queue.DEEP] + 1):
        assert player.post("/tictactoe/games", **SEARCH)["status"] == "playing"


@pytest.mark.slow
def test_a_player_may_hold_only_so_many_streams_and_closed_ones_are_given_back(empty_redis):
    with Stack(empty_redis, "gateway", rate_limits="on") as stack:
        player = stack.player()
        path = f"/wordle/games/{player.post('/wordle/games', mode='practice')['id']}"
        with ExitStack() as tabs:
            opened = [
                tabs.enter_context(player.events(path)) for _ in range(streams.STREAMS_PER_PLAYER)
            ]
            assert all(next(states)["version"] == 1 for states in opened)
            assert player.refused("GET", f"{path}/events") == (429, "too_many_streams")
        eventually(lambda: not stack.redis.pubsub_channels(), "the streams to be noticed as closed")
        assert player.until(path, bool)["version"] == 1
