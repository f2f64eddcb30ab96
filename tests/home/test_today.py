"""The clock starts at noon on 4 January 2027."""

import json

from shared.home.today import GROUPS_SHOWN
from tests.support.classes import Class
from tests.support.groups import Classroom
from tests.support.local import everything_stored, with_answer
from tests.support.words import play

TODAY = "/players/me/today"


def daily(player, **query):
    games = player.get(TODAY, **query)["daily"]
    return {game["boards"]: (game["status"], game["guesses"], game["streak"]) for game in games}


def test_each_daily_game_has_its_state_and_its_streak_and_no_answer(local):
    player = local.player()
    play(local, player)
    local.clock.advance(days=1)
    player.post(
        f"/wordle/games/{player.post('/wordle/games', mode='daily', boards=2)['id']}/resign"
    )
    player.post("/wordle/games", mode="daily", boards=4)
    path = with_answer(local, player.post("/wordle/games", mode="daily"), "zebra")
    player.post(f"{path}/guesses", word="crane")
    untouched = (None, 0, 0)
    assert daily(player) == {
        1: ("playing", 1, 1),
        2: ("resigned", 0, 0),
        4: untouched,
        8: untouched,
    }
    assert "zebra" not in json.dumps(player.get(TODAY))
    player.post(f"{path}/guesses", word="zebra")
    assert daily(player)[1] == ("won", 2, 2)
    assert daily(player, list="fr")[1] == untouched
    assert daily(player, timezone="Pacific/Kiritimati")[1] == (None, 0, 2)


def test_it_lasts_until_the_first_midnight_of_the_player_or_a_group(local):
    player = local.player()
    assert player.get(TODAY, timezone="Europe/Rome")["seconds"] == 11 * 3600
    Classroom(local, timezone="Asia/Tokyo").join("Ada", player)
    assert player.get(TODAY, timezone="Europe/Rome")["seconds"] == 3 * 3600


def test_looking_stores_nothing_for_a_player_or_a_visitor(local, room):
    ada, browser = room.join("Ada"), local.app.test_client()
    play(local, room.host)
    stored = everything_stored(local.redis)
    assert ada.get(TODAY)["groups"][0]["your_game"] is None
    assert "today.js" not in browser.get("/").text
    assert browser.get(f"/api/v1{TODAY}").json["groups"] == []
    assert everything_stored(local.redis) == stored


def test_a_pupil_sees_their_class_its_race_and_the_homework_that_is_most_urgent(local):
    room = Class(local)
    (ben,) = room.enrol("Ben")
    for title, due in [
        ("Long overdue", "2026-12-01"),
        ("Next week", "2027-01-11"),
        ("Overdue", "2027-01-03"),
        ("Any time", None),
    ]:
        room.give("ball", title=title, due=due)
    room.spell(ben, room.give("giraffe", "zebra", title="Today", due="2027-01-04"), "giraffe")
    room.spell(ben, room.give("ball", title="Done", due="2027-01-04"), "ball")
    room.play(ben, won_in=3)
    (group,) = ben.get(TODAY)["groups"]
    assert (group["name"], group["your_game"]["guesses"], group["racing"]) == ("Year 5", 3, False)
    homework = [(each["title"], each["done"]) for each in group["homework"]]
    assert homework == [("Today", 1), ("Next week", 0), ("Any time", 0)]
    assert group["more_homework"] == 2
    assert "zebra" not in json.dumps(group)
    assert room.host.get(TODAY)["groups"][0]["homework"] == []
    room.race()
    assert ben.get(TODAY)["groups"][0]["racing"]


def test_more_groups_and_sets_take_no_more_reads_and_hide_no_class(local, monkeypatch):
    player, room = local.player(), Class(local, "Zoology")
    room.join("Ada", player)
    room.give("ball")

    def look_after_adding(count):
        for _ in range(count):
            Classroom(local, "Family", host=player)
            room.give("ball")
        commands, execute = [], local.redis.execute_command

        def count_and_execute(command, *arguments, **options):
            # The gateway's sweep of the ledger goes on meanwhile.
            commands.extend(key for key in arguments[:1] if f"{key}".startswith("parlour:"))
            return execute(command, *arguments, **options)

        player.get(TODAY)
        with monkeypatch.context() as patch:
            patch.setattr(local.redis, "execute_command", count_and_execute)
            today = player.get(TODAY)
        return len([key for key in commands if ":job" not in key]), today

    (few, _), (many, today) = look_after_adding(GROUPS_SHOWN), look_after_adding(20)
    assert 0 < few == many
    assert (len(today["groups"]), today["more_groups"]) == (GROUPS_SHOWN, 21)
    assert today["groups"][0]["name"] == "Zoology"
