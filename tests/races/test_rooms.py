from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from shared.races import rooms
from shared.storage.keys import IDLE_LIFE
from shared.wordle import curation
from shared.words.language import language
from tests.support.races import Room


def names(state):
    return [racer["name"] for racer in state["racers"]]


def test_a_code_is_taken_in_any_case_and_the_host_races_only_by_joining(local):
    room = Room(local)
    assert names(room.state()) == []
    joined = room.host.post("/races/join", code=f"  {room.code.lower()} ", name=" Ms  Lee ")
    assert joined == {"id": room.id}
    assert names(room.state()) == ["Ms Lee"]
    assert room.start()["game"]


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"list": "nowhere"}, (404, "unknown_list")),
        ({"list": "fr", "length": 11}, (422, "empty_list")),
        ({"rounds": 0}, (422, "bad_request")),
        ({"time_limit": "60"}, (422, "bad_request")),
        ({"list": "en", "group": "abc"}, (422, "bad_request")),
    ],
)
def test_a_room_that_could_not_be_played_is_not_opened(local, options, refusal):
    host = local.player()
    assert host.refused("POST", "/races", **options) == refusal
    assert host.get("/races") == {"races": []}


def test_a_bad_code_or_name_is_refused(local):
    room, late = Room(local, "Ann"), local.player()
    assert late.refused("POST", "/races/join", code="", name="Bo") == (404, "unknown_code")
    assert late.refused("POST", "/races/join", code=room.code, name=" ") == (422, "bad_text")
    assert late.refused("POST", "/races/join", code=room.code, name="ANN") == (409, "name_taken")
    assert names(room.state()) == ["Ann"]


def test_only_the_host_runs_the_room(local):
    room = Room(local, "Ann", "Bo")
    ann, bo = room.racers
    before = room.state()
    for who in (ann, local.player()):
        for method, path, body in [
            ("POST", f"{room.path}/start", {}),
            ("POST", f"{room.path}/end", {}),
            ("PUT", f"{room.path}/options", {"rounds": 2}),
            ("PATCH", room.path, {"locked": True}),
            ("PATCH", room.racer_path(ann), {"name": "Rude"}),
            ("DELETE", room.racer_path(bo), {}),
        ]:
            assert who.refused(method, path, **body) == (403, "not_host")
    assert room.state() == before


def test_joining_again_does_not_undo_the_hosts_renaming(local):
    room = Room(local, "Rude")
    room.host.patch(room.racer_path(room.racers[0]), name="Ann")
    room.racers[0].post("/races/join", code=room.code, name="Rude")
    assert names(room.state()) == ["Ann"]


def test_a_removed_racer_stays_out_and_is_not_waited_for(local):
    room = Room(local, "Ann", "Bo")
    ann, bo = room.racers
    room.start()
    room.finish(ann)
    state = room.host.delete(room.racer_path(bo))
    assert (state["status"], names(state)) == ("finished", ["Ann"])
    assert bo.refused("POST", "/races/join", code=room.code, name="Cy") == (403, "removed")
    room.join("Bo")


def test_leaving_and_coming_back_earns_neither_the_word_nor_a_second_game(local):
    room = Room(local, "Ann", "Bo")
    ann = room.racers[0]
    room.start()
    path = room.game_path(ann)
    assert ann.delete(room.racer_path(ann))["game"] is None
    assert (ann.get(path)["status"], ann.get(path)["answer"]) == ("resigned", None)
    ann.post("/races/join", code=room.code, name="Ann")
    assert room.game_path(ann) == path


def test_a_locked_room_takes_no_newcomer(local):
    room, late = Room(local, "Ann"), local.player()
    room.host.patch(room.path, locked=True)
    assert late.refused("POST", "/races/join", code=room.code, name="Bo") == (403, "race_locked")
    room.racers[0].post("/races/join", code=room.code, name="Ann")
    room.host.patch(room.path, locked=False)
    late.post("/races/join", code=room.code, name="Bo")


def test_options_change_between_races_only(local):
    room = Room(local, "Ann")
    room.start()
    assert room.host.refused("PUT", f"{room.path}/options") == (409, "race_running")
    room.finish(room.racers[0])
    state = room.host.put(f"{room.path}/options", length=7, countdown=0)
    assert (state["status"], state["racers"][0]["found"]) == ("waiting", 0)
    assert room.start()["round"]["length"] == 7


def test_a_crowd_that_joins_at_once_fills_the_room_and_no_more(local):
    room = Room(local)
    for number in range(rooms.MOST_RACERS - 10):
        rooms.join(local.site, local.stored_player().id, room.code, f"Racer {number}")
    crowd = [local.player() for _ in range(16)]

    def join(player):
        return player.send("POST", "/races/join", {"code": room.code, "name": player.id})

    with ThreadPoolExecutor(len(crowd) + 1) as pool:
        joining = pool.map(join, crowd)
        pool.submit(room.start).result()
        refused = [answer.json() for answer in joining if not answer.ok]
    assert [problem["code"] for problem in refused] == ["race_full"] * 6
    assert str(rooms.MOST_RACERS) in refused[0]["detail"]
    assert room.state()["playing_count"] == rooms.MOST_RACERS


def test_a_short_list_is_gone_through_before_a_word_comes_again(local):
    words = ["crane", "plate", "zzyzx"]
    curation.import_list(local.site, "few", None, language("en"), words)
    room = Room(local, "Ann", list="few", rounds=9)
    drawn = []
    for _ in range(9):
        room.start()
        drawn.append(room.end()["round"]["answer"])
    assert sorted(drawn[:3]) == words
    assert all(word != following for word, following in pairwise(drawn))


def test_every_key_of_a_room_expires_when_it_is_idle(local):
    room = Room(local, "Ann", "Bo", "Cy", rounds=2)
    room.start()
    room.finish(room.racers[0])
    room.host.delete(room.racer_path(room.racers[1]))
    room.end()
    room.start()
    keys = local.redis.keys("parlour*:race*")
    assert len(keys) >= 9
    assert all(0 < local.redis.ttl(key) <= IDLE_LIFE for key in keys)


def test_a_player_finds_their_rooms_again(local):
    room = Room(local, "Ann")
    summary = {"id": room.id, "code": room.code, "status": "waiting"}
    assert room.host.get("/races")["races"] == [summary | {"host": True}]
    assert room.racers[0].get("/races")["races"] == [summary | {"host": False}]


def test_a_racers_data_download_hides_the_word_while_the_round_runs(local):
    room = Room(local, "Ann", "Bo", length=8)
    ann = room.racers[0]
    room.start()
    ann.post(f"{room.game_path(ann)}/resign")
    assert room.answer not in ann.send("GET", "/players/me/data").text
    room.end()
    assert ann.get("/players/me/data")["word_games"][0]["answer"] == room.answer


def test_a_race_goes_on_when_people_delete_their_data(local):
    room = Room(local, "Lovelace", "Bo")
    ada, bo = room.racers
    room.start()
    path = room.game_path(ada)
    ada.delete("/players/me")
    room.host.delete("/players/me")
    assert room.finish(bo)["answer"] == room.answer
    assert names(bo.get(room.path)) == ["Bo"]
    assert not local.redis.keys(f"*{ada.id}*") + local.redis.keys(f"*{path.split('/')[-1]}")
    room.join("Lovelace")
