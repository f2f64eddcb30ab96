"""Streams, and the server's clock, on real gateways and workers."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from services.gateway.races import watch as race_watch
from shared.jobs import ledger
from shared.races import rooms
from shared.races.store import races
from tests.support.processes import RedisServer, Stack, eventually
from tests.support.races import Room
from tests.support.words import wrong_words


def test_a_program_that_knows_only_the_core_routes_can_race(site):
    host, racer = site.player(), site.player()
    made = host.post("/races")
    path = f"/races/{racer.post('/races/join', code=made['code'], name='Ann')['id']}"
    host.post(f"{path}/start")
    game = racer.until(path, lambda state: state["game"])["game"]
    played = racer.post(f"/wordle/games/{game}/guesses", word="thaws")
    seen = host.until(path, lambda state: state["racers"][0]["marks"])
    assert seen["racers"][0]["marks"] == [played["guesses"][0]["marks"]]


def test_the_worker_ends_a_round_that_nobody_is_watching(site):
    room = Room(site, time_limit=1)
    room.start()
    eventually(lambda: races.load(site.redis, room.id).round.closed, "the round to close")


@pytest.mark.slow
def test_a_race_goes_on_with_no_worker_and_across_a_killed_gateway():
    with RedisServer() as server, Stack(server, "gateway") as stack:
        room = Room(stack, "Ann", "Bo", rounds=2)
        ann, bo = room.racers
        room.start()
        room.finish(ann, 2)
        stack.processes[0].kill()
        stack.serve("gateway")
        stack.ready("gateway")
        room.finish(bo, 3)
        assert [racer["place"] for racer in room.state()["racers"]] == [1, 2]

        timed = Room(stack, "Cy", countdown=1, time_limit=1)
        timed.start()
        ended = timed.host.until(timed.path, lambda state: state["status"] == "finished")
        assert (ended["racers"][0]["status"], ended["round"]["answer"]) == ("lost", timed.answer)
        assert not stack.redis.exists(ledger.DUE)


def test_guesses_made_all_at_once_are_all_kept_and_all_seen(site):
    room = Room(site, *(f"Racer {number}" for number in range(12)))
    room.start()
    words = [*wrong_words(room.answer, 3), room.answer]

    def play(racer):
        path = room.game_path(racer)
        for word in words:
            racer.post(f"{path}/guesses", word=word)

    with room.host.events(room.path) as states, ThreadPoolExecutor(12) as pool:
        list(pool.map(play, room.racers))
        last = next(state for state in states if state["status"] == "finished")
    assert [(racer["status"], racer["guesses"]) for racer in last["racers"]] == [("won", 4)] * 12


def test_viewers_who_wait_together_share_one_reading_of_the_room(local, monkeypatch):
    room = Room(local, "Ann")
    monkeypatch.setattr(race_watch, "GATHER", 1.0)
    watch = race_watch.watch(local.site, room.id)
    before = watch.latest()
    room.join("Bo")
    with ThreadPoolExecutor(8) as pool:
        frames = list(pool.map(lambda _: watch.gathered(), range(8)))
    assert all(frame is frames[0] for frame in frames)
    assert (before.common.racer_count, frames[0].common.racer_count) == (1, 2)


def test_a_viewer_may_ask_for_the_leaders_and_themselves_alone(local):
    room = Room(local, "Ann", "Bo", "Cy")
    for number in range(20):
        rooms.join(local.site, local.stored_player().id, room.code, f"Idle {number}")
    room.start()
    room.finish(room.racers[1], 3)
    room.finish(room.racers[2], 2)
    state = room.racers[0].get(room.path, top=1)
    assert {racer["name"] for racer in state["racers"]} == {"Ann", "Cy"}
    assert (state["racer_count"], state["playing_count"]) == (23, 21)
