"""Hints, skill, luck and the coach's sentences, on lists small enough to check by hand."""

import random

import pytest

from services.ai_worker.coach.words import WordCoach
from shared.wordle.rules import Clue, Difficulty, breach, score
from shared.words import builtin
from shared.words.language import language

FAMILY = ["fight", "light", "might", "night"]
ENGLISH = builtin.load("en").answers(5)[::4]


def coach(words, answer, guesses, difficulty=Difficulty.NORMAL, attempts=6, code="en", **options):
    letters = language(code)
    clues = [Clue(guess, score(letters.fold(answer), guess)) for guess in guesses]
    return WordCoach(words, letters, difficulty, attempts, clues, **options)


def test_the_words_left_are_those_that_fit_the_clues():
    assert coach([*FAMILY, "crane"], "light", ["sight"]).words_left() == 4
    assert coach([*FAMILY, "crane"], "light", ["sight", "might"]).words_left() == 3


def test_the_letter_is_one_of_the_answers_that_is_not_yet_found():
    assert coach(FAMILY, "light", ["sight"]).letter("light") == ("l", None)


def test_with_every_letter_found_the_hint_places_one():
    assert coach(["least", "steal"], "steal", ["stale"]).letter("steal") == ("e", 2)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_following_the_hints_is_legal_wins_and_scores_full_skill(difficulty):
    answer = random.Random(difficulty.value).choice(ENGLISH)
    guesses = ["qajaq"]
    while guesses[-1] != answer:
        hint = coach(ENGLISH, answer, guesses, difficulty).next_guess()
        clues = [Clue(guess, score(answer, guess)) for guess in guesses]
        assert hint in ENGLISH
        assert breach(hint, clues, difficulty) is None
        guesses.append(hint)
    assert len(guesses) <= 6
    reviewer = coach(ENGLISH, answer, guesses, difficulty)
    assert {reviewer.review(turn).skill for turn in range(1, len(guesses))} == {99}


def test_hints_keep_their_accents():
    assert coach(["école", "fleur"], "école", ["fleur"], code="fr").next_guess() == "école"


def test_an_equally_good_guess_scores_99_whatever_came_of_it():
    reviews = [coach(FAMILY, answer, ["night"]).review(0) for answer in FAMILY]
    assert {review.choice for review in reviews} == {"fight"}
    assert [review.skill for review in reviews] == [99] * 4
    assert [review.luck for review in reviews] == [37, 37, 37, 87]


def test_a_word_that_the_coach_may_not_play_can_beat_it():
    review = coach(FAMILY, "light", ["flame"]).review(0)
    assert (review.skill, review.before, review.after, review.remaining) == (99, 4, 1, ("light",))
    assert review.comment.startswith("Even better than FIGHT")


def test_a_guess_that_tells_nothing_scores_nothing():
    review = coach(FAMILY, "light", ["sight"]).review(0)
    assert (review.skill, review.luck, review.after) == (0, 50, 4)
    assert review.comment == "All 4 words give SIGHT the same marks, so it told you nothing."


def test_throwing_half_a_turn_away_halves_the_skill():
    review = coach(["fight", "light"], "light", ["flame"]).review(0)
    assert review.skill == 50
    assert "FIGHT could have won" in review.comment


def test_a_last_try_that_cannot_win_scores_nothing():
    review = coach(FAMILY, "light", ["sight", "flame"], attempts=2).review(1)
    assert review.skill == 0
    assert review.comment == "FLAME goes against what you knew of I, and this was the last try."


def test_a_hopeless_last_try_is_called_one_however_many_words_were_left():
    review = coach(ENGLISH, ENGLISH[0], ["carts"], attempts=1).review(0)
    assert review.comment.endswith("not on the list of answers, and this was the last try.")


def test_a_last_try_that_could_win_scores_99():
    review = coach(FAMILY, "light", ["night"], attempts=1).review(0)
    assert review.skill == 99
    assert review.comment.startswith("On the last try, with 4 words left")


def test_a_gamble_with_too_few_tries_is_called_one():
    review = coach([*FAMILY, "flame"], "light", ["fight"], attempts=2).review(0)
    assert review.skill < 70
    assert "wins in time for 3 of the 5 words, and FLAME for all" in review.comment


def test_a_poor_opener_scores_below_a_fair_one_and_long_lists_are_not_spelled_out():
    fair, poor = (coach(ENGLISH, ENGLISH[0], [word]).review(0) for word in ("stare", "fuzzy"))
    assert poor.skill < 60 < 85 < fair.skill
    assert poor.after > 100
    assert poor.remaining == ()


def test_a_huge_field_is_reviewed_by_estimate():
    words = builtin.load("en").guesses(8)[:20_000]
    fair, poor = (coach(words, words[9], [word]).review(0) for word in ("notaries", "assesses"))
    assert poor.skill < fair.skill


def test_the_coachs_own_game_opens_alike_for_every_answer():
    for answer in ENGLISH[::100]:
        game = coach(ENGLISH, answer, [], opener=ENGLISH[3]).own_game(answer)
        assert (game[0].word, game[-1].word, game[-1].after) == (ENGLISH[3], answer, 1)


def test_the_coach_has_no_more_tries_than_the_player():
    assert len(coach(FAMILY, "night", [], attempts=2).own_game("night")) == 2
