"""What one address may store, and what the operator can do about it."""

import pytest
from limits import parse

from services.gateway.http import allowances
from services.gateway.http.rate_limits import Limit
from tests.support.client import refusal
from tests.support.groups import Classroom
from tests.support.processes import parlour
from tests.support.races import Room
from tests.support.words import play

# About 200 kB, as it is stored.
LONG_LIST = "word,clue\n" + "\n".join(
    f"{a}{b}{c}word,{'Something to think about. ' * 4}"
    for a in "abcdefghij"
    for b in "abcdefghij"
    for c in "abcdefghij"
)


def allow(monkeypatch, name, address, player):
    limit = Limit(name, parse(f"{address}/day"), "Your network has had enough.")
    monkeypatch.setattr(allowances, name, limit)
    part = Limit(f"{name}-by", parse(f"{player}/day"), "You have had enough.")
    monkeypatch.setitem(allowances.PLAYERS_PART, limit, part)


def test_lists_have_an_allowance_for_each_host_and_address_which_stops_no_game(
    make_local, monkeypatch
):
    allow(monkeypatch, "HOSTING", address=500, player=300)
    local = make_local(rate_limits="on")
    rooms = [Classroom(local) for _ in range(3)]

    def upload(room):
        return room.host.send("PUT", f"{room.path}/words/own", {"text": LONG_LIST})

    assert upload(rooms[0]).ok
    assert upload(rooms[0]).json()["detail"] == "You have had enough."
    assert upload(rooms[1]).ok
    assert refusal(upload(rooms[2])) == (429, "rate_limited")
    assert rooms[2].host.get(f"{rooms[2].path}/words")["own"] == []
    assert rooms[2].play(rooms[2].join("Ann"))["status"] == "won"
    rooms[0].host.delete(f"{rooms[0].path}/members/{rooms[0].join('Rude').member}")
    assert not rooms[0].host.patch(rooms[0].path, open=False)["open"]


def test_a_player_who_has_used_up_the_allowance_can_still_finish_the_daily_word(
    make_local, monkeypatch
):
    allow(monkeypatch, "PLAYING", address=1000, player=1)
    local = make_local(rate_limits="on")
    player = local.player()
    player.post("/wordle/games", mode="daily")
    assert player.refused("POST", "/wordle/games", mode="practice") == (429, "rate_limited")
    assert play(local, player)["status"] == "won"


def test_every_game_of_a_race_counts_towards_the_allowance(make_local, monkeypatch):
    allow(monkeypatch, "PLAYING", address=1000, player=10)
    race = Room(make_local(rate_limits="on"), "Ann", "Ben", "Cy")
    for _ in range(2):
        race.start()
        race.end()
    assert race.host.refused("POST", f"{race.path}/start") == (429, "rate_limited")
    assert race.racers[0].post("/wordle/games", mode="practice")["status"] == "playing"


@pytest.mark.slow
def test_the_operator_finds_what_filled_redis_and_deletes_it(local):
    small, large = Classroom(local, "Art club"), Classroom(local, "Zoo")
    large.host.put(f"{large.path}/words/own", text=LONG_LIST)

    def run(*arguments, stdin=""):
        return parlour(*arguments, stdin=stdin, **local.settings)

    local.redis.config_set("maxmemory", 1)
    try:
        assert " kB  groups" in run("storage").stdout.splitlines()[0]
        first, second = run("groups", "list", "--by-size").stdout.splitlines()
        assert (large.code in first, small.code in second) == (True, True)
        assert 100 < float(first.split()[0]) < 400

        assert run("groups", "delete", large.code, stdin="n\n").returncode != 0
        assert run("groups", "delete", large.code, "NOSUCH", "--yes").returncode != 0
        assert large.host.get(large.path)["name"] == "Zoo"
        assert run("groups", "delete", large.code, stdin="y\n").stdout.endswith("Deleted Zoo.\n")
        assert local.redis.keys(f"parlour:*{large.id}*") == []
        assert small.host.get(small.path)["name"] == "Art club"
    finally:
        local.redis.config_set("maxmemory", 0)
