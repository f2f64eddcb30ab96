import pytest

from shared.wordle import curation
from shared.words.language import language
from tests.support.local import answer_of
from tests.support.words import play

PETS = ["cat", "dog", "fish", "mouse", "rabbit", "hamster", "tortoise", "guineapig"]


@pytest.fixture
def pets(local):
    curation.import_list(local.site, "pets", None, language("en"), PETS)


def draw(local, player, count, **options):
    games = [player.post("/wordle/games", mode="practice", **options) for _ in range(count)]
    answers = [answer_of(local, game) for game in games]
    assert [game["length"] for game in games] == list(map(len, answers))
    return answers


@pytest.mark.parametrize(("length", "attempts"), [(3, 1), (11, 12)])
def test_the_shortest_and_the_longest_games_last_as_many_tries_as_asked(local, length, attempts):
    lost = play(local, local.player(), None, mode="practice", length=length, attempts=attempts)
    assert (lost["status"], len(lost["answer"]), len(lost["guesses"])) == ("lost", length, attempts)


def test_every_word_comes_once_before_any_comes_again_and_then_not_soon(local, pets):
    answers = draw(local, local.player(), 40, list="pets")
    assert sorted(answers[:8]) == sorted(PETS)
    assert all(len(set(answers[start : start + 5])) == 5 for start in range(36))


def test_a_length_with_one_word_keeps_giving_it_and_one_with_none_is_refused(local, pets):
    player = local.player()
    assert draw(local, player, 2, list="pets", length=4) == ["fish", "fish"]
    refusal = player.refused("POST", "/wordle/games", mode="practice", list="pets", length=11)
    assert refusal == (422, "empty_list")


def test_a_game_says_when_there_is_no_dictionary_to_check_guesses(local):
    curation.import_list(local.site, "sanat", None, language("et"), ["koira"])
    player = local.player()
    for mode in ("practice", "daily"):
        game = player.post("/wordle/games", mode=mode, list="sanat")
        assert game["any_letters"]
        guessed = player.post(f"/wordle/games/{game['id']}/guesses", word="KÖYSI")
        assert guessed["guesses"][0]["marks"][1] == "absent"


def test_a_game_brings_its_own_keyboard_once_its_list_is_gone(local, pets):
    player = local.player()
    game = player.post("/wordle/games", mode="practice", list="pets")
    assert game["alphabet"] is None
    curation.remove_list(local.site, "pets")
    assert player.get(f"/wordle/games/{game['id']}")["alphabet"]["keyboard"][0] == "qwertyuiop"
