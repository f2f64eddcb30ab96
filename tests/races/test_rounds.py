import json
import time
from datetime import UTC, datetime, timedelta

import pytest

from shared.jobs import ledger
from shared.races import rounds
from shared.races.rules import Score, ranks
from tests.support.client import Client
from tests.support.races import Room
from tests.support.words import wrong_words


def column(state, field):
    return [racer[field] for racer in state["racers"]]


def test_everybody_gets_the_same_word_once_the_countdown_is_over(local):
    room = Room(local, "Ann", "Bo", countdown=3)
    ann, bo = room.racers
    assert ann.get(room.path)["game"] is None
    assert room.start()["status"] == "countdown"
    assert ann.get(room.path)["game"] is None
    assert column(room.state(), "status") == ["waiting", "waiting"]

    local.clock.advance(seconds=3)
    assert (room.state()["status"], room.state()["game"]) == ("playing", None)
    assert room.game_path(ann) != room.game_path(bo)
    for racer in room.racers:
        won = racer.post(f"{room.game_path(racer)}/guesses", word=room.answer)
        assert (won["mode"], won["status"]) == ("race", "won")
    assert room.state()["status"] == "finished"


def test_a_racers_marks_and_status_are_their_games(local):
    room = Room(local, "Ann", "Bo", "Cy")
    room.start()
    games = [room.finish(room.racers[0], 3), room.finish(room.racers[1], None)]
    state = room.state()
    assert column(state, "status") == ["won", "lost", "playing"]
    assert column(state, "marks")[:2] == [[row["marks"] for row in g["guesses"]] for g in games]


@pytest.mark.parametrize("ending", ["won", "lost", "resigned"])
def test_a_game_that_ends_early_reveals_nothing_until_the_round_does(local, ending):
    room = Room(local, "Ann", "Bo", length=8)
    ann, bo = room.racers
    room.start()
    path = room.game_path(ann)
    if ending == "resigned":
        game = ann.post(f"{path}/resign")
    else:
        game = room.finish(ann, 2 if ending == "won" else None)
    assert (game["status"], game["answer"], game["meaning"]) == (ending, None, None)
    assert ann.refused("POST", f"{path}/review")[0] == 409
    assert bo.refused("POST", f"{room.game_path(bo)}/hint")[0] in (403, 409)
    assert bo.refused("GET", path) == (404, "unknown_game")
    seen = json.dumps([who.get(room.path) for who in (room.host, bo)]).lower()
    for secret in (room.answer, game["id"], ann.id, *(row["word"] for row in game["guesses"])):
        assert secret not in seen

    with ann.events(path) as states:
        assert next(states)["answer"] is None
        room.finish(bo)
        told = next(states)
    assert (told["answer"], told["version"]) == (room.answer, game["version"] + 1)
    assert room.state()["round"]["answer"] == room.answer
    assert room.state()["round"]["meaning"] == told["meaning"] is not None


def test_an_earlier_rounds_word_stays_shown_while_the_next_runs(local):
    room = Room(local, "Ann", rounds=2)
    room.start()
    first = room.finish(room.racers[0])
    assert room.state()["status"] == "between_rounds"
    assert room.start()["round"]["answer"] is None
    assert room.racers[0].get(f"/wordle/games/{first['id']}")["answer"] == first["answer"]
    assert first["answer"] not in (None, room.answer)


def test_a_guess_after_the_time_limit_is_refused_though_no_worker_runs(local):
    room = Room(local, "Ann", time_limit=60)
    (ann,) = room.racers
    room.start()
    path = room.game_path(ann)
    local.clock.advance(seconds=59)
    ann.post(f"{path}/guesses", word=wrong_words(room.answer, 1)[0])
    local.clock.advance(seconds=1)
    assert ann.refused("POST", f"{path}/guesses", word=room.answer) == (409, "game_over")
    game = ann.get(path)
    assert (game["status"], len(game["guesses"]), game["answer"]) == ("lost", 1, room.answer)
    assert column(room.state(), "status") == ["lost"]
    assert not local.redis.exists(ledger.DUE)


def test_a_game_that_is_only_read_is_lost_at_the_time_limit_though_no_worker_runs(local):
    room = Room(local, "Ann", time_limit=60)
    (ann,) = room.racers
    room.start()
    path = room.game_path(ann)
    local.clock.advance(seconds=60)
    game = ann.get(path)
    assert (game["status"], game["answer"]) == ("lost", room.answer)


def test_a_round_with_no_time_limit_does_not_wait_for_ever(local):
    room = Room(local, "Ann")
    assert room.start()["round"]["ends_at"] is None
    local.clock.advance(seconds=rounds.LONGEST_ROUND - 1)
    assert room.state()["status"] == "playing"
    local.clock.advance(seconds=1)
    assert room.state()["status"] == "finished"


def test_an_earlier_rounds_deadline_does_not_end_this_one(local):
    room = Room(local, "Ann", rounds=2)
    room.start()
    room.end()
    room.start()
    rounds.call_time(local.site, room.id, serial=1)
    assert room.state()["status"] == "playing"


def test_a_second_tap_on_start_or_end_changes_nothing(local):
    room = Room(local, "Ann", rounds=3)
    started = room.start()
    assert room.host.refused("POST", f"{room.path}/start") == (409, "round_running")
    assert room.state() == started
    ended = room.end()
    assert room.host.refused("POST", f"{room.path}/end") == (409, "no_round")
    assert room.state() == ended


def test_standings_go_by_words_then_guesses_then_time(local):
    room = Room(local, "Slow", "Quick", "Sharp", "Once", "Never", rounds=2)
    slow, quick, sharp, once, _ = room.racers
    for round_number in (1, 2):
        room.start()
        if round_number == 1:
            room.finish(once, 1)
        for racer, won_in in ((quick, 3), (slow, 3), (sharp, 2)):
            local.clock.advance(seconds=10)
            room.finish(racer, won_in)
        state = room.end()
    assert {racer["name"]: racer["place"] for racer in state["racers"]} == {
        "Sharp": 1,
        "Quick": 2,
        "Slow": 3,
        "Once": 4,
        "Never": None,
    }
    best = next(racer for racer in state["racers"] if racer["name"] == "Sharp")
    assert (best["found"], best["guesses"], best["seconds"]) == (2, 4, 60)


def test_equal_scores_share_a_place():
    level = Score(1, 3, 9000)
    assert ranks([level, Score(1, 3, 9001), level, Score()]) == [1, 3, 1, None]


def test_another_race_keeps_the_people_and_clears_the_scores(local):
    room = Room(local, "Ann")
    room.start()
    room.finish(room.racers[0])
    again = room.start()
    assert (again["status"], again["round"]["number"]) == ("playing", 1)
    assert (column(again, "name"), column(again, "found")) == (["Ann"], [0])


def test_a_late_joiner_plays_the_round_and_is_waited_for(local):
    room = Room(local, "Ann", "Bo")
    room.start()
    room.finish(room.racers[0])
    late = room.join("Cy")
    room.finish(room.racers[1])
    assert room.state()["status"] == "playing"
    assert room.finish(late)["answer"] == room.answer


def test_racers_finish_a_race_whose_host_has_vanished(local):
    room = Room(local, "Ann", "Bo", rounds=2)
    ann, bo = room.racers
    start, end, refusal = f"{room.path}/start", f"{room.path}/end", (403, "not_host")
    local.clock.advance(hours=1)
    assert ann.refused("POST", start) == refusal
    room.start()
    room.finish(ann)
    assert ann.refused("POST", end) == refusal

    local.clock.advance(seconds=rounds.HOST_PATIENCE)
    assert bo.refused("POST", end) == refusal
    assert local.player().refused("POST", end) == refusal
    assert ann.post(end)["status"] == "between_rounds"
    assert bo.post(start)["round"]["number"] == 2
    room.finish(ann)
    room.finish(bo)
    local.clock.advance(hours=1)
    assert ann.refused("POST", start) == refusal


def test_a_host_who_comes_back_leads_alone_again(local):
    room = Room(local, "Ann", rounds=2)
    room.start()
    room.end()
    local.clock.advance(seconds=rounds.HOST_PATIENCE)
    with room.racers[0].events(room.path) as states:
        assert next(states)["may_lead"]
        with room.host.events(room.path):
            assert not next(states)["may_lead"]


def test_races_count_in_no_statistics(local):
    room = Room(local, "Ann")
    room.start()
    room.finish(room.racers[0])
    for mode in ("daily", "practice"):
        assert room.racers[0].get("/wordle/statistics", mode=mode)["played"] == 0


def test_a_gateway_whose_clock_is_fast_ends_no_round(make_local, monkeypatch):
    """Both are wired as a real gateway is, with no clock of the test's."""
    true, fast = make_local(clock=None), make_local(clock=None)
    room = Room(true, "Ann", time_limit=600)
    room.start()
    object.__setattr__(fast.site, "now", lambda: datetime.now(UTC) + timedelta(seconds=900))
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 900)
    viewer = Client(fast.url)
    race = viewer.get(room.path)
    assert race["status"] == "playing"
    assert viewer.get("/races/clock")["now"] < race["round"]["ends_at"]
    room.end()
    room.start()
    [(_, deadline)] = true.redis.zrange(ledger.DUE, 0, -1, withscores=True)
    assert deadline <= true.site.clock() + 600
