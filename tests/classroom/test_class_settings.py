import json

from tests.support.local import answer_of


def test_hidden_rankings_show_a_pupil_nobody_elses_results(room):
    amelia, ben = room.enrol("Amelia", "Ben")
    room.play(ben)
    room.play(amelia, won_in=3)
    board, day = f"{room.path}/leaderboard", f"{room.path}/days/2027-01-04/games"
    with amelia.events(board) as states:
        assert len(next(states)["rows"]) == 3
        room.host.patch(room.path, rankings_hidden=True)
        streamed = next(states)
    for state in (streamed, *(amelia.get(board, period=p) for p in ("today", "week", "month"))):
        assert [(row["name"], row["rank"], row["points"]) for row in state["rows"]] == [
            ("Amelia", None, 4)
        ]
    assert ben.member not in json.dumps(amelia.get(day))
    assert room.rows(viewer=room.second_host())["Amelia"]["rank"] == 2


def test_a_hosts_daily_word_takes_any_letters_only_once_they_say_so(local, room):
    (amelia,) = room.enrol("Amelia")
    for any_letters, word, status in ((None, "plant", 422), (True, "plant", 200), (True, "", 422)):
        local.clock.advance(days=1)
        room.host.patch(room.path, any_letters=any_letters)
        if word:
            room.set_word(word)
        game = room.start(amelia)
        guess = {"word": "q" * len(answer_of(local, game))}
        response = amelia.send("POST", f"/wordle/games/{game['id']}/guesses", guess)
        assert (response.status_code, game["any_letters"]) == (status, status == 200)


def test_a_group_is_no_classroom_until_it_is_used_as_one(room):
    room.play(room.join("Ada"))
    assert not room.host.get(room.path)["classroom"]
    room.give("otter")
    assert room.host.get(room.path)["classroom"]


def test_the_next_host_takes_over_from_one_who_deletes_their_data(room):
    second = room.second_host()
    room.host.delete("/players/me")
    assert second.get(room.path)["first_host"]
