import pytest

from shared.wordle import challenges
from tests.support.words import finish


def start(player, challenge):
    game = player.post("/wordle/games", mode="challenge", challenge=challenge["id"])
    return game, f"/wordle/games/{game['id']}/guesses"


def test_nothing_that_a_friend_is_sent_holds_the_word(local):
    maker, friend = local.player("Ada"), local.player()
    challenge = maker.post("/wordle/challenges", word=" Giraffe ", clue="  Looks down on <you> ")
    assert challenge["url"] == f"{local.url}/wordle?challenge={challenge['id']}"
    game, guesses = start(friend, challenge)
    about = friend.get(f"/wordle/challenges/{challenge['id']}")
    page = friend.session.get(challenge["url"]).text
    assert "giraffe" not in f"{challenge} {game} {about} {page}".lower()
    assert (game["length"], game["attempts"], game["clue"]) == (7, 6, "Looks down on <you>")
    assert (about["maker"], about["yours"]) == ("Ada", False)
    assert friend.post(guesses, word="GIRAFFE")["answer"] == "giraffe"


def test_any_letters_may_be_guessed_only_where_the_dictionary_lacks_the_word(local):
    maker, friend = local.player(), local.player()
    game, guesses = start(friend, maker.post("/wordle/challenges", word="crane"))
    assert not game["any_letters"]
    assert friend.refused("POST", guesses, word="qqqqq") == (422, "unknown_word")
    game, guesses = start(friend, maker.post("/wordle/challenges", word="zorbq"))
    assert game["any_letters"]
    assert friend.post(guesses, word="qqqqq")["guesses"][0]["marks"][4] == "correct"


def test_a_length_without_a_dictionary_takes_any_letters_and_accents_are_revealed(local):
    player = local.player()
    game, guesses = start(player, player.post("/wordle/challenges", word="Éléphant", list="fr"))
    assert game["any_letters"]
    assert player.post(guesses, word="elephant")["answer"] == "éléphant"


def test_a_player_has_one_game_on_a_challenge(local):
    player = local.player()
    challenge = local.player().post("/wordle/challenges", word="crane")
    lost = finish(local, player, start(player, challenge)[0], None)
    assert start(player, challenge)[0] == lost


def test_only_the_maker_sees_how_everybody_did_best_first(local):
    maker = local.player()
    challenge = maker.post("/wordle/challenges", word="crane")
    for name, won_in in [("Lost", None), ("Slow", 5), ("Quick", 2)]:
        friend = local.player(name)
        finish(local, friend, start(friend, challenge)[0], won_in)
    path = f"/wordle/challenges/{challenge['id']}/results"
    rows = [(row["name"], row["status"], row["guesses"]) for row in maker.get(path)["results"]]
    assert rows == [("Quick", "won", 2), ("Slow", "won", 5), ("Lost", "lost", 6)]
    assert maker.get("/wordle/challenges")["challenges"] == [
        {**challenge, "word": "crane", "clue": None, "players": 3}
    ]
    assert friend.refused("GET", path) == (403, "not_yours")
    assert friend.get("/wordle/challenges")["challenges"] == []


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"word": "at"}, "wrong_length"),
        ({"word": "abcdefghijkl"}, "wrong_length"),
        ({"word": "ice cream"}, "not_a_word"),
        ({"word": "r2d2"}, "not_a_word"),
        ({"word": "слово"}, "not_a_word"),
        ({"word": "crane", "clue": "x" * 141}, "bad_text"),
        ({"word": "crane", "list": "none"}, "unknown_list"),
    ],
)
def test_a_word_that_could_not_be_played_is_refused(local, body, code):
    maker = local.player()
    assert maker.refused("POST", "/wordle/challenges", **body)[1] == code
    assert maker.get("/wordle/challenges")["challenges"] == []


def test_a_broken_link_is_refused(local):
    refusal = local.player().refused("POST", "/wordle/games", mode="challenge", challenge="abc")
    assert refusal == (404, "unknown_challenge")


def test_a_player_can_set_only_so_many_challenges(make_local, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_MADE", 1)
    maker = make_local(rate_limits="on").player()
    maker.post("/wordle/challenges", word="crane")
    assert maker.refused("POST", "/wordle/challenges", word="slate") == (409, "too_many_challenges")
