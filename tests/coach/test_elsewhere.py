"""Reviewing a game that was played somewhere else."""

import pytest

from tests.support.groups import Classroom
from tests.support.local import answer_of, everything_stored

PATH = "/wordle/games/elsewhere"


def words(game):
    return [guess["word"] for guess in game["guesses"]]


@pytest.mark.parametrize(
    "typed",
    [
        "crane sight light",
        " CRANE,Sight , light.\n",
        "crane\r\nsight\r\n\r\nlight",
        "1. crane\n2) sight\n3.light",
        "Guess 1: crane\nGuess 2: sight, guess 3: light",
        "1: crane 2: sight 3: light",
        "Words 1,234 3/6*\n\ncrane\nsight\nlight\n\nhttps://games.example/wordle",
        "crane → sight -> light",
        "“crane”; “sight”، light!",
        "CRANE ⬛️⬛️⬛️⬛️⬛️\nSIGHT ⬛🟩🟩🟩🟩\nLIGHT 🟩🟩🟩🟩🟩",
    ],
)
def test_guesses_are_read_as_people_type_them(player, typed):
    game = player.post(PATH, guesses=typed)
    assert words(game) == ["crane", "sight", "light"]
    assert (game["mode"], game["status"], game["answer"]) == ("elsewhere", "won", "light")


def test_words_that_no_list_of_ours_has_are_reviewed_all_the_same(player, worker):
    game = player.post(PATH, list="few", guesses="qqqqq qqqqq sight", answer=" Zight ")
    assert (game["status"], game["answer"]) == ("resigned", "zight")
    player.post(f"/wordle/games/{game['id']}/review")
    worker.finish("word-review")
    review = player.get(f"/wordle/games/{game['id']}/review")
    assert [row["after"] for row in review["guesses"]] == [8, 8, 5]
    assert review["coach_game"][-1]["word"] == "zight"


def test_the_lists_language_decides_which_letters_are_the_same(player):
    game = player.post(PATH, list="fr", guesses="fleur ECOLE", answer="École")
    assert (game["status"], game["answer"]) == ("won", "école")


@pytest.mark.parametrize(
    ("body", "code", "said"),
    [
        ({"guesses": " , "}, "no_guesses", "Type your guesses"),
        ({"guesses": "Game 1,234 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"}, "no_guesses", "Coloured squares"),
        ({"guesses": "Parlour 9 1/6\n🟩🟩🟩🟩🟩\nhttp://a.example/"}, "no_guesses", "squares"),
        ({"guesses": "кошка"}, "not_a_word", "The keyboard for English has no К."),
        ({"guesses": "crane", "answer": "кошка"}, "not_a_word", "Choose another language"),
        ({"guesses": "crane ligh"}, "wrong_length", "LIGH has 4 letters, but CRANE has 5."),
        ({"guesses": "crane", "answer": "lights"}, "wrong_length", "LIGHTS has 6 letters"),
        ({"guesses": "c r a n e"}, "wrong_length", "C cannot be a guess"),
        ({"guesses": "a" * 2000}, "wrong_length", "A… cannot be a guess"),
        ({"guesses": "cr4ne"}, "not_a_word", "CR4NE is not made of letters"),
        ({"guesses": "crane", "answer": "light might"}, "not_a_word", "one word"),
        ({"guesses": "crane", "answer": "?"}, "not_a_word", "one word"),
        ({"guesses": "crane " * 13}, "too_many_guesses", "up to 12"),
        ({"guesses": "light crane", "answer": "light"}, "already_won", "LIGHT is the answer"),
        ({"guesses": "sight crane light", "difficulty": "hard"}, "ignores_clues", "CRANE breaks"),
    ],
)
def test_a_mistake_is_named(player, body, code, said):
    problem = player.send("POST", PATH, body).json()
    assert problem["code"] == code
    assert said in problem["detail"]


def test_it_counts_in_no_statistics_and_is_downloaded_and_deleted(local, player, worker):
    game = player.post(PATH, guesses="crane zzyzx")
    player.post(f"/wordle/games/{game['id']}/review")
    worker.finish("word-review")
    for mode in ("daily", "practice", "challenge", "adversary"):
        assert player.get(f"/wordle/statistics?mode={mode}")["played"] == 0
    assert local.player().refused("GET", f"/wordle/games/{game['id']}") == (404, "unknown_game")
    assert "zzyzx" in str(player.get("/players/me/data"))
    player.delete("/players/me")
    assert "zzyzx" not in str(everything_stored(local.redis))


def test_only_so_many_are_taken_in_a_minute(make_local):
    player = make_local(rate_limits="on").player()
    for _ in range(20):
        player.post(PATH, guesses="crane")
    assert player.refused("POST", PATH, guesses="crane") == (429, "rate_limited")


def test_a_challenge_in_play_cannot_be_copied_in_and_the_refusal_tells_nothing(local, player):
    challenge = local.player().post("/wordle/challenges", word="light")
    game = player.post("/wordle/games", mode="challenge", challenge=challenge["id"])
    path = f"/wordle/games/{game['id']}"
    player.post(PATH, guesses="light")
    for word in ("jumpy", "sight"):
        player.post(f"{path}/guesses", word=word)
    for copy in ("jumpy sight light", "jumpy sight night", "sight jumpy fight", "sight night"):
        assert player.refused("POST", PATH, guesses=copy) == (409, "game_not_over")
    for other_game in ("jumpy sight crane", "crane light"):
        player.post(PATH, guesses=other_game)
    player.post(f"{path}/resign")
    assert player.post(PATH, guesses="jumpy sight light")["status"] == "won"


def test_nor_can_a_groups_word_but_a_game_with_hints_stands_in_nobodys_way(local):
    group = Classroom(local)
    pupil = group.join("Ann")
    practice, daily = pupil.post("/wordle/games", mode="practice"), group.start(pupil)
    for game, word in ((practice, "linds"), (daily, "roate")):
        pupil.post(f"/wordle/games/{game['id']}/guesses", word=word)
    pupil.post(PATH, guesses="linds", answer=answer_of(local, practice))
    copy = {"guesses": "roate", "answer": answer_of(local, daily)}
    assert pupil.refused("POST", PATH, **copy) == (409, "game_not_over")
