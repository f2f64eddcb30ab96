import json

import pytest

from shared.races import rooms
from tests.support.classes import Class
from tests.support.local import answer_of

CLUES = {"ice cream": "Cold", "February": "Short", "don't": "No", "otter": "Wet", "to": "Towards"}


@pytest.fixture
def room(local):
    room = Class(local)
    room.set = room.give(*(f"{word}\t{clue}" for word, clue in CLUES.items()))
    return room


def guess(pupil, race, word):
    return pupil.post(f"/wordle/games/{pupil.get(race)['game']}/guesses", word=word)


def test_members_see_a_race_announced_and_join_under_their_roster_names(local, room):
    (amelia,), path = room.enrol("Amelia"), f"{room.path}/race"
    assert amelia.get(path) == {"race": None}
    race = room.race()
    announced = amelia.get(path)["race"]
    assert (announced["status"], announced["joined"]) == ("waiting", False)
    amelia.post("/races/join", code=announced["code"], name="Poo head")
    assert amelia.get(path)["race"]["joined"]
    assert [racer["name"] for racer in room.host.get(race)["racers"]] == ["Amelia"]
    local.clock.advance(seconds=rooms.LINGER)
    assert amelia.get(path) == {"race": None}


def test_each_word_comes_once_with_its_clue_and_its_results_stay_with_the_group(room):
    amelia, ben, cara = room.enrol("Amelia", "Ben", "Cara")
    race, words = room.race(amelia, cara, set=room.set, rounds=5), []
    for number in range(5):
        state = room.host.post(f"{race}/start")
        game = amelia.get(f"/wordle/games/{amelia.get(race)['game']}")
        answer = answer_of(room.site, game)
        guess(amelia, race, "q" * len(answer))
        assert guess(amelia, race, answer)["answer"] is None
        assert f'"{answer}"' not in json.dumps([amelia.get(race), amelia.get(f"{room.path}/sets")])
        ended = room.host.post(f"{race}/end")["round"]
        words.append(ended["answer"])
        assert state["round"]["clue"] == game["clue"] == CLUES[words[-1]]
        assert ended["meaning"] is None
        if number == 0:
            cara.delete(f"{race}/racers/{cara.member}")
            ben.post("/races/join", code=state["code"])
    assert sorted(words) == sorted(CLUES)
    (kept,) = [s for s in room.host.get(f"{room.path}/sets")["sets"] if s["kind"] == "race"]
    assert (kept["count"], kept["finished"]) == (5, 1)
    assert room.host.get(f"{room.path}/sets/{kept['id']}/results")["words"] == words
    grid = room.grid(kept["id"])
    assert [cell["tried"][1] for cell in grid["Amelia"]] == [word.lower() for word in words]
    lost = {"result": "lost", "tried": []}
    assert (grid["Ben"], grid["Cara"]) == ([None, *[lost] * 4], [lost, *[None] * 4])
    assert room.grid(room.set)["Amelia"] == [None] * 5
    assert amelia.refused("POST", "/wordle/games", mode="set", set=kept["id"])[1] == "unknown_set"


def test_a_race_on_the_groups_list_shows_the_teachers_clue(room):
    room.host.put(f"{room.path}/words/own", text="word\tclue\nbank\tBeside a river")
    race = room.race(*room.enrol("Amelia"))
    assert room.host.post(f"{race}/start")["round"]["clue"] == "Beside a river"
    assert room.host.post(f"{race}/end")["round"]["meaning"] is None


def test_only_members_see_or_join_a_class_race(local, room):
    (amelia,), other = room.enrol("Amelia"), Class(local)
    race = room.race(amelia)
    code, seat = room.second_host().get(race)["code"], f"{race}/racers/{amelia.member}"
    for outsider in (*other.enrol("Eve"), other.host, local.player()):
        for method, path, body in [
            ("GET", race, {}),
            ("GET", f"{race}/events", {}),
            ("POST", "/races/join", {"code": code, "name": "Eve"}),
            ("POST", f"{race}/start", {}),
            ("DELETE", seat, {}),
        ]:
            assert outsider.refused(method, path, **body) == (403, "members_only"), path
        assert outsider.refused("POST", "/races", set=room.set) == (404, "unknown_set")
    assert amelia.refused("POST", "/races", set=room.set) == (403, "not_host")
    assert amelia.refused("PATCH", seat, name="Poo head") == (403, "not_host")


def test_somebody_who_is_removed_from_the_group_loses_its_race(room):
    second, (amelia,) = room.second_host(), room.enrol("Amelia")
    made = second.post(f"{room.path}/race", list="en")
    race = f"/races/{made['id']}"
    with second.events(race) as states:
        next(states)
        room.host.delete(f"{room.path}/members/{second.member}")
        amelia.post("/races/join", code=made["code"])
        assert list(states) == []
    assert second.refused("POST", f"{race}/start") == (403, "members_only")
    assert second.refused("PATCH", f"{race}/racers/{amelia.member}", name="X")[0] == 403
    state = amelia.get(race)
    assert (state["status"], state["racers"][0]["name"]) == ("waiting", "Amelia")


def test_a_member_with_a_device_and_a_card_is_one_racer(room):
    ben, (amelia,) = room.join("Ben"), room.enrol("Amelia")
    card, race = room.card_for(ben), room.race(ben, amelia)
    code, seat = room.host.post(f"{race}/start")["code"], f"{race}/racers/{ben.member}"
    assert card.refused("POST", "/races/join", code=code) == (409, "played_elsewhere")
    ben.delete(seat)
    assert card.refused("POST", "/races/join", code=code) == (409, "played_elsewhere")
    ben.post("/races/join", code=code)
    room.host.delete(seat)
    assert card.refused("POST", "/races/join", code=code) == (403, "removed")
