"""Giving a set of words, playing through it, and its results."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from services.gateway.classroom.results import Grid
from shared.classroom import homework, results
from tests.support.classes import Class, with_card


@pytest.fixture
def amelia(room):
    return room.enrol("Amelia")[0]


def listed(room, viewer, **query):
    return viewer.get(f"{room.path}/sets", **query)


def test_misspellings_are_marked_and_recorded(room, amelia):
    set_id = room.give("embarrass\tMake somebody blush")
    game = room.spell(amelia, set_id, "EMBARRESS", "EMBARRASE", "EMBARRASS")
    assert (game["status"], game["clue"], game["meaning"]) == ("won", "Make somebody blush", None)
    assert game["guesses"][0]["marks"] == ["correct"] * 6 + ["absent"] + ["correct"] * 2
    tried = ["embarress", "embarrase", "embarrass"]
    assert room.grid(set_id) == {"Amelia": [{"result": "won", "tried": tried}]}


@pytest.mark.parametrize("with_signs", [True, False])
def test_spelling_words_are_played_with_or_without_signs_and_revealed_as_written(
    room, amelia, with_signs
):
    words = ["don't", "o'clock", "co-operate", "ice cream", "accommodation", "to", "February"]
    set_id = room.give(*words)
    for number, word in enumerate(words, 1):
        letters = "".join(filter(str.isalpha, word))
        game = room.spell(amelia, set_id, word if with_signs else letters.upper())
        assert (game["status"], game["answer"], game["length"]) == ("won", word, len(letters))
        assert (game["set"]["number"], game["set"]["total"]) == (number, 7)
        signs = [{"after": at, "sign": sign} for at, sign in enumerate(word) if sign in "'- "]
        assert game["fixed"] == signs
    assert amelia.refused("POST", "/wordle/games", mode="set", set=set_id) == (409, "set_finished")
    assert [cell["tried"] for cell in room.grid(set_id)["Amelia"]] == [[w.lower()] for w in words]


def test_no_word_reaches_a_pupil_early_unless_it_is_read_aloud(room, amelia):
    set_id = room.give("Otter\tAn otter swims", "heron")
    game = room.spell(amelia, set_id, "utter")
    paths = [room.path, f"{room.path}/sets", f"{room.path}/sets/{set_id}", "/players/me/data"]
    seen = json.dumps([game, *map(amelia.get, paths)]).lower()
    assert "otter" not in seen
    assert "heron" not in seen
    for number in (1, 2):
        refused = amelia.refused("POST", "/wordle/games", mode="set", set=set_id, again=number)
        assert refused == (409, "not_played")
    assert amelia.refused("POST", f"/wordle/games/{game['id']}/hint")[1] == "no_hints"
    assert room.spell(amelia, room.give("Otter", read_aloud=True))["spoken"] == "Otter"


def test_practising_a_missed_word_leaves_its_result_alone(room, amelia):
    set_id = room.give("otter", "heron", "stoat")
    room.spell(amelia, set_id, "otter")
    amelia.post(f"/wordle/games/{room.spell(amelia, set_id, 'herun')['id']}/resign")
    before = room.grid(set_id), listed(room, amelia)
    assert [(each["done"], each["missed"]) for each in before[1]["sets"]] == [(2, [[2, "heron"]])]
    game = amelia.post("/wordle/games", mode="set", set=set_id, again=2)
    assert amelia.post(f"/wordle/games/{game['id']}/guesses", word="heron")["status"] == "won"
    assert (room.grid(set_id), listed(room, amelia)) == before


def test_two_devices_at_once_get_the_same_word_and_lose_no_guess(local, room, amelia):
    set_id, devices = room.give("otter", "heron"), [with_card(local, amelia.card) for _ in range(4)]

    def guess(device, word):
        game = room.spell(device, set_id)
        return game["id"], device.send(
            "POST", f"/wordle/games/{game['id']}/guesses", {"word": word}
        )

    with ThreadPoolExecutor(4) as pool:
        words = ["attar", "etter", "itter", "utter"]
        ids, answers = zip(*pool.map(guess, devices, words), strict=True)
    assert len(set(ids)) == 1
    kept = [word for word, answer in zip(words, answers, strict=True) if answer.ok]
    first, second = room.grid(set_id)["Amelia"]
    assert (sorted(first["tried"]), second) == (kept, None)


def test_a_set_given_to_several_classes_has_results_in_each(local, room, amelia):
    other = Class(local, "Year 6", host=room.host)
    (ben,) = other.enrol("Ben")
    body = {"title": "Week 1", "text": "otter", "due": "2027-01-08"}
    given = room.host.post(f"{room.path}/sets", **body, also=[other.id, room.id, other.id])
    (copy,) = given["also"]
    other.spell(ben, copy, "otter")
    assert room.grid(given["id"]) == {"Amelia": [None]}
    assert [(s["due"], s["finished"]) for s in listed(other, room.host)["sets"]] == [
        (body["due"], 1)
    ]
    foreign = Class(local)
    assert room.host.refused("POST", f"{room.path}/sets", **body, also=[foreign.id])[0] == 404
    assert (len(listed(room, amelia)["sets"]), listed(foreign, foreign.host)["sets"]) == (1, [])


def test_a_set_and_its_games_are_closed_to_all_but_their_own(local, room, amelia):
    set_id, (ben,), (eve,) = room.give("otter"), room.enrol("Ben"), Class(local).enrol("Eve")
    game = room.spell(amelia, set_id)
    for outsider in (eve, local.player()):
        refused = outsider.refused("POST", "/wordle/games", mode="set", set=set_id)
        assert refused == (404, "unknown_set")
    for other in (room.host, room.second_host(), ben, eve):
        assert other.refused("POST", f"/wordle/games/{game['id']}/guesses", word="otter")[0] == 404
    assert ben.refused("GET", f"{room.path}/sets?member={amelia.member}") == (403, "not_host")
    room.host.delete(f"{room.path}/members/{amelia.member}")
    assert amelia.refused("POST", f"/wordle/games/{game['id']}/guesses", word="otter")[0] == 404


def test_the_grid_has_every_pupil_and_no_host_however_it_is_read(room, monkeypatch):
    monkeypatch.setattr(results, "BATCH", 4)
    set_id, path = room.give("otter", "heron"), f"{room.path}/sets"
    assert room.grid(set_id) == {}
    *_, eve = room.enrol("Cara", "Ben", "Dan", "Amelia", "Eve")
    room.spell(room.second_host(), set_id, "otter")
    with room.host.events(f"{path}/{set_id}/results") as states:
        assert [row["name"] for row in next(states)["rows"]] == [
            "Amelia",
            "Ben",
            "Cara",
            "Dan",
            "Eve",
        ]
        room.spell(eve, set_id, "utter")
        cells = [{"result": "playing", "tried": ["utter"]}, None]
        state = next(state for state in states if state["rows"][-1]["cells"] == cells)
    assert state == room.host.get(f"{path}/{set_id}/results") == Grid(**state).model_dump()


def test_the_spreadsheet_has_each_try_and_keeps_formulas_as_text(room, amelia):
    room.host.patch(f"{room.path}/members/{amelia.member}", name="=1+1")
    set_id = room.give("ice cream", "true", title="=SUM(A1)")
    room.spell(amelia, set_id, "isecream", "icecream")
    text = room.host.send("GET", f"{room.path}/sets/{set_id}/results.csv").content
    assert list(csv.reader(io.StringIO(text.decode("utf-8-sig")))) == [
        ["name", "word", "result", "guesses", "tried"],
        ["'=1+1", "ice cream", "won", "2", "ise cream, ice cream"],
        ["'=1+1", "'true", "", "0", ""],
    ]


def test_a_pupils_sets_come_a_year_at_a_time(local, room, amelia):
    for title, days in (("Old", 400), ("Autumn", 100), ("Spring", 0)):
        room.spell(amelia, room.give("otter", title=title), "utter", "otter")
        local.clock.advance(days=days)
    year = listed(room, room.host, member=amelia.member)
    assert [(s["title"], s["missed"]) for s in year["sets"]] == [
        ("Spring", [[1, "otter"]]),
        ("Autumn", [[1, "otter"]]),
    ]
    before = listed(room, room.host, member=amelia.member, until=year["earlier"])
    assert ([each["title"] for each in before["sets"]], before["earlier"]) == (["Old"], None)


def test_a_set_can_be_changed_and_a_game_outlives_its_deletion(room, amelia):
    set_id = room.give("otter", due="2027-01-01")
    path, game = f"{room.path}/sets/{set_id}", room.spell(amelia, set_id)
    assert room.host.patch(path, title="Animals")["due"] == "2027-01-01"
    assert room.host.patch(path, due=None)["title"] == "Animals"
    assert amelia.get(path)["due"] is None
    room.host.delete(path)
    assert amelia.post(f"/wordle/games/{game['id']}/guesses", word="otter")["status"] == "won"
    assert listed(room, amelia)["sets"] == room.site.redis.keys("parlour:*:set*") == []


def test_a_set_has_a_word_and_no_more_than_the_limits_allow(room, monkeypatch):
    monkeypatch.setattr(homework, "MOST_WORDS", 2)
    monkeypatch.setattr(homework, "MOST_SETS", 1)

    def refused(text, title="Week 1"):
        return room.host.refused("POST", f"{room.path}/sets", title=title, text=text)

    assert refused("")[0] == refused("a\n12345")[0] == refused("otter", " ")[0] == 422
    assert refused("otter\nheron\nstoat") == (422, "too_many_words")
    room.give("otter", "heron")
    assert refused("otter") == (409, "too_many_sets")
    assert room.host.refused("POST", f"{room.race()}/start") == (409, "too_many_sets")


def test_a_host_can_follow_only_a_few_very_large_grids_at_once(make_local, monkeypatch):
    room = Class(make_local(rate_limits="on"))
    room.enrol("Amelia", "Ben")
    path = f"{room.path}/sets/{room.give('cat', 'dog')}/results"
    with room.host.events(path) as first, room.host.events(path) as second:
        assert next(first) == next(second)
        with room.host.events(path) as third:
            assert next(third)["words"] == ["cat", "dog"]
        monkeypatch.setattr("services.gateway.classroom.results.MOST_LIVE_CELLS", 12)
        assert room.host.refused("GET", f"{path}/events") == (429, "too_many_streams")
