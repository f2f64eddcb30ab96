import unicodedata

import pytest

from shared.words import builtin
from tests.support.local import with_answer


@pytest.fixture
def player(local):
    return local.player()


@pytest.fixture
def game_on(local, player):
    def start(answer, **options):
        return with_answer(local, player.post("/wordle/games", mode="practice", **options), answer)

    return start


def test_the_same_word_or_the_same_request_twice_uses_one_turn(player, game_on):
    game = game_on("abide")
    player.post(f"{game}/guesses", word="crane", version=1)
    twice = player.refused("POST", f"{game}/guesses", word="crane", version=1)
    assert twice == (409, "stale_version")
    assert player.refused("POST", f"{game}/guesses", word=" CRANE ") == (422, "repeated_guess")
    assert len(player.get(game)["guesses"]) == 1


def test_plurals_and_rare_words_may_be_guessed_but_are_not_answers(player, game_on):
    game = game_on("abide")
    for word in ["THAWS", "DAISY", "CARTS", "LEGER"]:
        assert player.post(f"{game}/guesses", word=word)["guesses"][-1]["word"] == word.lower()
    assert not {"carts", "leger"}.intersection(builtin.load("en").answers(5))


@pytest.mark.parametrize("word", ["cling", "candy"])
def test_hard_accepts_what_strict_refuses_at_no_cost(player, game_on, word):
    hard, strict = (game_on("cynic", difficulty=level) for level in ("hard", "strict"))
    for game in (hard, strict):
        player.post(f"{game}/guesses", word="crane")
    assert len(player.post(f"{hard}/guesses", word=word)["guesses"]) == 2
    assert player.refused("POST", f"{strict}/guesses", word=word) == (422, "ignores_clues")
    assert len(player.get(strict)["guesses"]) == 1


def test_difficulty_changes_only_before_the_first_guess(player, game_on):
    game = game_on("cynic")
    assert player.patch(game, difficulty="hard")["difficulty"] == "hard"
    player.post(f"{game}/guesses", word="cecum")
    assert player.refused("PATCH", game, difficulty="normal") == (409, "already_started")
    assert player.refused("POST", f"{game}/guesses", word="candy") == (422, "ignores_clues")


def test_hard_mode_and_the_win_go_by_the_languages_folding(player, game_on):
    game = game_on("irmão", list="pt", difficulty="hard")
    decomposed = unicodedata.normalize("NFD", "SABÃO")
    assert player.post(f"{game}/guesses", word=decomposed)["guesses"][0]["marks"][3] == "correct"
    player.post(f"{game}/guesses", word="fogao")
    won = player.post(f"{game}/guesses", word="irmao")
    assert (won["status"], won["answer"]) == ("won", "irmão")


def test_the_meaning_comes_with_the_answer_and_not_before(player, game_on):
    game = game_on("table")
    playing = player.post(f"{game}/guesses", word="crane")
    assert (playing["answer"], playing["meaning"]) == (None, None)
    assert "furniture" in player.post(f"{game}/resign")["meaning"]
