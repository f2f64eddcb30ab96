"""Hints and reviews where each guess is played on several boards."""

import random
from dataclasses import replace

import pytest

from services.ai_worker.coach.many_boards import ManyBoardsCoach
from shared.wordle.rules import MANY_BOARDS, attempts_for, clues
from shared.wordle.store import word_games
from shared.words import builtin
from shared.words.language import language

FEW = ["fight", "light", "might", "night", "flame", "crane", "slate"]


def coach(words, answers, guesses, attempts=None, code="en"):
    letters = language(code)
    folded = [*map(letters.fold, guesses)]
    boards = [clues(letters.fold(answer), folded) for answer in answers]
    return ManyBoardsCoach(words, letters, attempts or attempts_for(len(answers)), boards)


@pytest.mark.parametrize(("name", "boards"), [*zip(("ar", "fr", "en"), MANY_BOARDS, strict=True)])
def test_following_the_hints_wins_and_scores_full_skill(name, boards):
    words = builtin.load(name).answers(5)[::3]
    answers = random.Random(0).sample(words, boards)
    guesses = []
    while not set(answers) <= set(guesses):
        guesses.append(coach(words, answers, guesses, code=name).hints(*answers).guess)
    assert len(guesses) <= attempts_for(boards)
    reviewer = coach(words, answers, guesses, code=name)
    assert {reviewer.review(turn).skill for turn in range(len(guesses))} == {99}
    assert [row.word for row in reviewer.own_game(*answers)] == guesses


def test_only_the_letter_depends_on_the_answers():
    first, second = (
        coach(FEW, answers, ["sight"]).hints(*answers)
        for answers in (("light", "might"), ("night", "fight"))
    )
    assert (first.letter, second.letter) == ("l", "n")
    assert replace(first, letter="n") == second


def test_hints_are_about_the_unsolved_board_with_the_fewest_words():
    answers = ("flame", "light", "crane", "might")
    hints = coach([*FEW, "brace"], answers, ["sight", "flame"]).hints(*answers)
    assert (hints.on_boards, hints.words_left) == ((0, 1, 2, 1), 4)
    assert (hints.board, hints.letter) == (1, "l")
    assert hints.guess == "light"


def test_a_review_says_what_a_guess_did_on_each_board_that_was_unsolved():
    reviewer = coach(FEW, ("crane", "light"), ["sight", "crane", "flame", "light"])
    first, second, third, last = map(reviewer.review, range(4))
    assert [(row.board, row.before, row.after) for row in first.boards] == [(0, 7, 2), (1, 7, 4)]
    assert (first.before, first.after, first.marks, first.choice) == (14, 6, (), "flame")
    assert first.boards[0].remaining == ("crane", "flame")
    assert 0 < first.skill < 99
    assert (second.marks, second.after) == (("correct",) * 5, 3)
    assert ([row.board for row in third.boards], third.marks, third.skill) == ([1], (), 99)
    assert (last.after, last.comment) == (0, "Only one word fitted the clues, and you found it.")


def test_any_sure_word_scores_99_and_passing_one_over_is_pointed_out():
    for board, word in enumerate(("crane", "light"), 1):
        review = coach(FEW, ("crane", "light"), ["flame", word]).review(1)
        assert (review.skill, review.choice) == (99, word)
        assert f"board {board}" in review.comment
    review = coach(FEW, ("slate", "light"), ["sight", "might"]).review(1)
    assert review.skill < 99
    assert review.comment.startswith("Only SLATE fitted board 1.")


def test_a_guess_that_tells_nothing_on_any_board_scores_nothing():
    review = coach(FEW, ("might", "light"), ["sight", "eight"]).review(1)
    assert (review.skill, review.comment) == (0, "It told you nothing new on any board.")


def test_with_no_try_to_spare_only_a_word_that_may_solve_a_board_will_do():
    review = coach(FEW, ("might", "light"), ["sight", "flame"], attempts=3).review(1)
    assert (review.skill, review.choice[1:]) == (0, "ight")
    assert review.comment.startswith("Every try that was left had to solve a board")


def test_a_huge_list_is_judged_by_sample():
    words = builtin.load("en").guesses(8)[:20_000]
    answers = words[9::5000]
    fair, poor = (coach(words, answers, [word]).review(0) for word in ("notaries", "assesses"))
    assert poor.skill < fair.skill


def test_no_answer_comes_before_its_time_and_the_review_counts_other_players(local, worker):
    other, player = local.player(), local.player()
    resigned = other.post("/wordle/games", mode="daily", boards=2)
    other.post(f"/wordle/games/{resigned['id']}/resign")
    game = player.post("/wordle/games", mode="daily", boards=2)
    path = f"/wordle/games/{game['id']}"
    first, second = word_games.load(local.redis, game["id"]).answers
    player.post(f"{path}/guesses", word=first)
    player.post(f"{path}/hint")
    worker.step("word-hints")
    assert player.get(f"{path}/hint")["words_on_boards"] is None
    counted, lettered = player.post(f"{path}/hint"), player.post(f"{path}/hint")
    assert counted["hint"]["words_on_boards"] == [0, counted["hint"]["words_left"]]
    assert (counted["hint"]["letter_board"], lettered["hint"]["letter_board"]) == (None, 1)
    assert lettered["hint"]["letter"] in second
    assert f"'{second}'" not in str(lettered)
    assert player.refused("POST", f"{path}/review") == (409, "game_not_over")

    player.post(f"{path}/guesses", word=second)
    player.post(f"{path}/review")
    worker.finish("word-review")
    review = player.get(f"{path}/review")
    assert [len(row["boards"]) for row in review["guesses"]] == [2, 1]
    assert {row["word"] for row in review["coach_game"] if row["marks"]} == {first, second}
    assert review["others"] == {"won_in": [0] * 7, "unsolved": 1}
