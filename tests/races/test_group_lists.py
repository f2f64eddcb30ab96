from tests.support.groups import Classroom
from tests.support.races import Room

WORDS = ["zorbl", "quexy", "vlumf"]


def classroom_with_own_list(local):
    classroom = Classroom(local)
    classroom.host.put(f"{classroom.path}/words/own", text="\n".join(WORDS))
    return classroom


def test_only_a_groups_host_may_race_on_its_list(local):
    classroom = classroom_with_own_list(local)
    assert classroom.join("Ann").refused("POST", "/races", group=classroom.id)[0] == 403
    assert local.player().refused("POST", "/races", group=classroom.id)[0] == 404


def test_anybody_may_race_on_a_groups_list_and_guess_its_words(local):
    classroom = classroom_with_own_list(local)
    room = Room(local, "Guest", host=classroom.host, group=classroom.id)
    room.start()
    (guest,) = room.racers
    path = room.game_path(guest)
    other = next(word for word in WORDS if word != room.answer)
    for word in ("thaws", other, room.answer):
        game = guest.post(f"{path}/guesses", word=word)
    assert (game["status"], len("".join(game["alphabet"]["keyboard"]))) == ("won", 26)
    assert classroom.rows()["Teacher"]["played"] == 0


def test_a_race_neither_shows_nor_uses_up_a_groups_coming_words(local):
    classroom = classroom_with_own_list(local)
    classroom.set_word("zorbl", "2027-01-05")
    before = {key: local.redis.dump(key) for key in local.redis.keys("parlour:group*")}
    room = Room(local, "Ann", host=classroom.host, group=classroom.id)
    shown = set()
    for _ in range(6):
        room.start()
        shown.add(room.end()["round"]["answer"])
    assert shown == {"quexy", "vlumf"}
    assert before
    assert {key: local.redis.dump(key) for key in local.redis.keys("parlour:group*")} == before


def test_a_round_can_be_finished_after_its_group_has_gone(local):
    classroom = classroom_with_own_list(local)
    room = Room(local, "Ann", host=classroom.host, group=classroom.id)
    room.start()
    classroom.host.delete(classroom.path)
    path = room.game_path(room.racers[0])
    assert room.racers[0].post(f"{path}/guesses", word=room.answer)["status"] == "won"
    assert room.host.refused("POST", f"{room.path}/start")[0] == 404


def test_each_word_has_a_turn_in_a_race_before_any_has_two(local):
    classroom = classroom_with_own_list(local)
    classroom.set_word("zorbl", "2027-01-05")
    room = Room(local, "Ann", host=classroom.host, group=classroom.id, rounds=3)
    for _ in range(4):
        shown = [room.start() and room.end()["round"]["answer"] for _ in WORDS]
        # The word that is planned for a day is used only when no other is left.
        assert (sorted(shown), shown[-1]) == (sorted(WORDS), "zorbl")
