from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from shared.groups import hosting, membership
from tests.support.groups import Classroom
from tests.support.processes import parlour


def test_the_maker_is_host_and_first_member_and_is_shown_a_recovery_key_once(local, room):
    assert room.made["today"] == "2027-01-04"
    assert list(room.rows()) == ["Teacher"]
    assert (
        local.player().post("/players/sign-in", code=room.made["recovery_key"])["id"]
        == room.host.id
    )
    assert Classroom(local, host=room.host).made["recovery_key"] is None


def test_a_code_is_taken_in_any_case_and_with_spaces(local, room):
    typed = f"  {room.code[:4].lower()} - {room.code[4:]}\n"
    assert local.player().post("/groups/join", code=typed, name="Ada")["id"] == room.id


@pytest.mark.parametrize("twin", ["zoë smith", "ZOE\u0308  SMITH", "ZoëSmith", "Zo\u200bë Smith"])
def test_a_nickname_is_unique_however_it_is_typed(local, room, twin):
    room.join("Zoë Smith")
    refused = local.player().refused("POST", "/groups/join", code=room.code, name=twin)
    assert refused == (409, "name_taken")


def test_requests_that_arrive_together_make_one_member_and_one_game(local, room):
    def join(player):
        return player.send("POST", "/groups/join", {"code": room.code, "name": "Sam"}).status_code

    players = [local.player() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(join, players))
        assert sorted(statuses) == [200] + [409] * 5
        sam = players[statuses.index(200)]
        assert len(set(pool.map(lambda _: room.start(sam)["id"], range(6)))) == 1


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\x00b", "x" * 41])
def test_a_bad_nickname_is_refused(local, room, name):
    refused = local.player().refused("POST", "/groups/join", code=room.code, name=name)
    assert refused == (422, "bad_text")


def test_closing_and_changing_the_code_keep_newcomers_out(local, room):
    ada, late = room.join("Ada"), local.player()
    room.host.patch(room.path, open=False)
    assert late.refused("POST", "/groups/join", code=room.code, name="L") == (403, "joining_closed")
    room.host.patch(room.path, open=True)
    code = room.host.post(f"{room.path}/code")["code"]
    assert late.refused("POST", "/groups/join", code=room.code, name="L") == (404, "unknown_code")
    assert late.post("/groups/join", code=code, name="L")["members"] == 3
    assert ada.get(room.path)["you"]["name"] == "Ada"


def test_leaving_and_rejoining_gives_no_second_try(room):
    ada = room.join("Ada")
    lost = room.play(ada, None)
    ada.post(f"{room.path}/leave")
    assert "Ada" not in room.rows()
    room.join("Adele", ada)
    assert room.start(ada) == lost
    assert (room.rows()["Adele"]["played"], room.rows()["Adele"]["won"]) == (1, 0)


def test_a_removed_member_stays_out_until_the_host_relents(room):
    eve = room.join("Eve")
    room.play(eve)
    room.host.delete(f"{room.path}/members/{eve.member}")
    assert eve.refused("POST", "/groups/join", code=room.code, name="E") == (403, "removed")
    room.host.post(f"{room.path}/members/{eve.member}/readmit")
    room.join("Eve", eve)
    assert room.rows()["Eve"]["won"] == 1


def test_a_name_that_the_host_gave_sticks(room):
    pupil = room.join("Rude")
    path = f"{room.path}/members/{pupil.member}"
    pupil.patch(path, name="Ruder")
    room.host.patch(path, name="Sam")
    assert pupil.refused("PATCH", path, name="Rude") == (403, "not_host")
    pupil.post(f"{room.path}/leave")
    room.join("Rude", pupil)
    room.join("Ruder")
    assert set(room.rows()) == {"Teacher", "Sam", "Ruder"}


def place_code(room, member):
    return room.host.post(f"{room.path}/members/{member.member}/place-code")["code"]


def test_a_place_comes_back_with_its_results_and_board_in_that_group_only(local, room):
    ada, elsewhere = room.join("Ada"), Classroom(local)
    ada.post("/groups/join", code=elsewhere.code, name="Ada")
    room.play(ada)
    local.clock.advance(days=1)
    room.set_word("plant")
    game = ada.post(f"/wordle/games/{room.start(ada)['id']}/guesses", word="crane")
    code, new_phone = place_code(room, ada), local.player()

    assert new_phone.post("/groups/join/preview", code=code)["place"] == "Ada"
    new_phone.post("/groups/join", code=code)
    assert room.start(new_phone)["guesses"] == game["guesses"]
    room.finish(new_phone, game)
    assert (room.rows()["Ada"]["won"], room.rows()["Ada"]["streak"]) == (2, 2)
    assert [group["id"] for group in new_phone.get("/groups")["groups"]] == [room.id]
    assert [group["id"] for group in ada.get("/groups")["groups"]] == [elsewhere.id]
    assert ada.refused("GET", f"/wordle/games/{game['id']}") == (404, "unknown_game")
    assert local.player().refused("POST", "/groups/join", code=code) == (404, "unknown_code")


@pytest.mark.parametrize("ending", ["time", "another code", "removal", "becoming host"])
def test_a_place_code_does_not_last(local, room, ending):
    ada = room.join("Ada")
    code = place_code(room, ada)
    {
        "time": lambda: local.clock.advance(days=2),
        "another code": lambda: place_code(room, ada),
        "removal": lambda: room.host.delete(f"{room.path}/members/{ada.member}"),
        "becoming host": lambda: room.host.put(f"{room.path}/host", member=ada.member),
    }[ending]()
    assert local.player().refused("POST", "/groups/join", code=code) == (404, "unknown_code")


def test_the_device_that_lost_its_place_is_sent_no_more_of_the_game(local, room):
    ada, new_phone = room.join("Ada"), local.player()
    game = room.start(ada)
    with ada.events(f"/wordle/games/{game['id']}") as states:
        next(states)
        new_phone.post("/groups/join", code=place_code(room, ada))
        room.finish(new_phone, game)
        assert next(states, None) is None


def test_a_stand_in_goes_and_earns_no_second_try(room):
    ada, stand_in = room.join("Ada"), room.join("Ada again")
    room.play(stand_in, None)
    assert room.host.refused("POST", "/groups/join", code=place_code(room, ada))[0] == 409
    stand_in.post("/groups/join", code=place_code(room, ada))
    room.play(stand_in)
    assert {name: row["played"] for name, row in room.rows().items()} == {"Ada": 0, "Teacher": 0}


def test_handing_over_moves_every_power(room):
    ada = room.join("Ada")
    assert room.host.put(f"{room.path}/host", member=ada.member)["host_name"] == "Ada"
    assert room.host.refused("DELETE", room.path) == (403, "not_host")
    room.host.post(f"{room.path}/leave")
    assert ada.get(room.path)["code"] == room.code


def test_deleting_a_group_leaves_nothing_of_it_and_lets_games_be_finished(local, room):
    ada, ben = room.join("Ada"), room.join("Ben")
    room.host.put(f"{room.path}/words/own", text="plant\ncrane")
    room.set_word("later", "2027-02-01")
    room.play(ada)
    game = room.start(ben)
    room.host.delete(room.path)
    assert local.redis.keys("parlour:*group*") == []
    assert room.finish(ben, game, 2)["status"] == "won"


def test_limits_are_refused_clearly(make_local, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    monkeypatch.setattr(hosting, "MOST_GROUPS", 1)
    local = make_local(rate_limits="on")
    room = Classroom(local)
    ada = room.join("Ada")
    late = local.player()
    assert late.refused("POST", "/groups/join", code=room.code, name="L") == (409, "group_full")
    assert ada.refused("POST", "/groups", name="G", timezone="UTC") == (409, "too_many_groups")
    ada.post(f"{room.path}/leave")
    room.join("L", late)
    assert ada.refused("POST", "/groups", name="G" * 81, timezone="UTC") == (422, "bad_text")
    assert ada.refused("POST", "/groups", name="G", timezone="Mars") == (422, "unknown_timezone")


def test_a_password_restricts_making_groups_but_not_joining(make_local):
    local = make_local(group_password="staff röom")
    teacher, options = local.player(), {"name": "G", "timezone": "UTC"}
    assert teacher.get("/groups")["needs_password"]
    assert teacher.refused("POST", "/groups", **options) == (403, "wrong_password")
    assert teacher.refused("POST", "/groups", **options, password="staff") == (
        403,
        "wrong_password",
    )
    made = teacher.post("/groups", **options, password="staff röom")
    assert local.player().post("/groups/join", code=made["code"], name="Ada")["members"] == 2


def test_forty_pupils_behind_one_address_meet_no_limit(make_local):
    local = make_local(rate_limits="on")
    room = Classroom(local)

    def pupil(number):
        player = local.player()
        for slip in ("BCDFGHJK", room.code[:-1]):
            assert player.refused("POST", "/groups/join", code=slip, name="x")[0] == 404
        return room.play(room.join(f"Pupil {number}", player), number % 6 + 1)["answer"]

    with ThreadPoolExecutor(10) as pool:
        assert len(set(pool.map(pupil, range(40)))) == 1
    assert sum(row["won"] for row in room.rows().values()) == 40


def test_guessing_codes_is_stopped_for_a_player_and_then_for_an_address(make_local):
    local = make_local(rate_limits="on")
    room = Classroom(local)

    def guesser():
        player = local.player()
        tries = [player.refused("POST", "/groups/join", code="B", name="x")[0] for _ in range(16)]
        assert tries == [404] * 15 + [429]
        return player

    assert guesser().refused("POST", "/groups/join", code=room.code, name="x")[0] == 429
    room.join("Not held up by one guesser")
    for _ in range(19):
        guesser()
    assert local.player().refused("POST", "/groups/join", code=room.code, name="x")[0] == 429


@pytest.mark.slow
def test_the_operator_names_a_host_or_gives_the_hosts_place_back(local):
    local.clock.now = datetime.now(UTC)
    room = Classroom(local, "Chess club")
    ada, new_phone = room.join("Ada"), local.player()
    listed = parlour("groups", "list", **local.settings).stdout
    assert f"{room.code}     2  Chess club (host: Teacher)" in listed

    code = parlour("groups", "host", room.id, **local.settings).stdout
    assert new_phone.post("/groups/join", code=code)["host"]
    assert parlour("groups", "host", room.code.lower(), "ada", **local.settings).returncode == 0
    assert ada.get(room.path)["host"]
    failed = parlour("groups", "host", room.code, "Nobody", **local.settings)
    assert (failed.returncode, failed.stderr) == (1, "Nobody in Chess club is called Nobody.\n")
