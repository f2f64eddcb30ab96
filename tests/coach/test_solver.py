"""The solver, held against the plain rules and a plain exhaustive search."""

import random
import tracemalloc
from collections import defaultdict
from functools import cache

import numpy as np
import pytest

from services.ai_worker.solver import advice, playout
from services.ai_worker.solver.costs import guesses_in, losses_in
from services.ai_worker.solver.playout import play_all
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.search import Search
from services.ai_worker.solver.splits import FEW, count_groups
from services.ai_worker.solver.vocabulary import Vocabulary, reply_of
from shared.wordle.rules import Clue, Difficulty, breach, score
from shared.words import builtin
from shared.words.wordlist import LENGTHS

IGHT = ["eight", "fight", "light", "might", "night", "right", "sight", "tight", "wight"]


def made_up(seed, count, length, alphabet):
    rng = random.Random(seed)
    return sorted({"".join(rng.choices(alphabet, k=length)) for _ in range(count)})


def exhaustive(answers, guesses, difficulty, tries):
    """The fewest (losses, guesses), by trying every legal guess everywhere."""

    @cache
    def best(field, allowed, tries):
        if tries == 0:
            return len(field), 0
        return min(after(guess, field, allowed, tries) for guess in allowed)

    def after(guess, field, allowed, tries):
        groups = defaultdict(list)
        for answer in set(field) - {guess}:
            groups[score(answer, guess)].append(answer)
        losses, total = 0, len(field)
        for marks, group in groups.items():
            legal = tuple(w for w in allowed if not breach(w, [Clue(guess, marks)], difficulty))
            lost, used = best(frozenset(group), legal, tries - 1)
            losses, total = losses + lost, total + used
        return losses, total

    return best(frozenset(answers), tuple(guesses), tries)


def assert_honest(games, answers, difficulty):
    """Every game is legal and won, and the same clues always lead to the same next guess."""
    assert sorted(games) == sorted(answers)
    next_guess = {}
    for answer, game in games.items():
        assert game[-1] == answer
        assert len(set(game)) == len(game)
        clues = ()
        for guess in game:
            assert breach(guess, clues, difficulty) is None
            assert next_guess.setdefault(clues, guess) == guess
            clues += (Clue(guess, score(answer, guess)),)


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("alphabet", ["ab", "aeñßя", "abcdefghijklmnopqrstuvwxyz"])
def test_replies_are_the_marks_of_the_rules(length, alphabet):
    vocabulary = Vocabulary(made_up(length, 40, length, alphabet))
    words, everything = vocabulary.words, np.arange(len(vocabulary.words))
    expected = [[reply_of(score(answer, guess)) for guess in words] for answer in words]
    assert vocabulary.replies(everything, everything).tolist() == expected


def test_an_alphabet_may_have_more_letters_than_a_byte_holds():
    words = made_up(0, 300, 3, [chr(0x1200 + n) for n in range(400)])
    position = Position.start(words, Difficulty.NORMAL, 6)
    assert position.vocabulary.alphabet_size > 256
    assert position.replies_to(7).tolist() == [reply_of(score(w, words[7])) for w in words]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_words_left_and_the_legal_guesses_are_those_of_the_rules(difficulty):
    words = made_up(1, 300, 5, "abcd")
    start = Position.start(words, difficulty, 6)
    rng = random.Random(2)
    for _ in range(30):
        answer = rng.choice(words)
        clues = [Clue(word, score(answer, word)) for word in rng.sample(words, rng.randint(1, 2))]
        position = start.given(clues)
        assert position.words == [
            word for word in words if all(score(word, clue.word) == clue.marks for clue in clues)
        ]
        legal = [word for word in words if not breach(word, clues, difficulty)]
        assert [words[index] for index in position.allowed] == legal


@pytest.mark.parametrize("rows", [1, 2, FEW, FEW + 1, 300])
def test_groups_are_counted_alike_for_few_words_and_many(rows):
    table = np.random.default_rng(rows).integers(0, 243, (rows, 50), np.uint8)
    assert count_groups(table).tolist() == [len(set(column)) for column in table.T.tolist()]


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("tries", [1, 2, 3, 5])
def test_small_lists_are_played_as_well_as_by_trying_everything(difficulty, tries):
    for seed in range(4):
        words = [word + "t" for word in made_up(seed, 16, 2, "abcdef")]
        answers = random.Random(seed).sample(words, 9)
        plan = Search(Position.start(answers, difficulty, tries, words), 64).plan(64)
        found = losses_in(plan.cost), guesses_in(plan.cost)
        assert found == exhaustive(answers, words, difficulty, tries)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_every_answer_is_found_legally_from_the_clues_alone(difficulty):
    english = builtin.load("en")
    answers = english.answers(5)[::5]
    position = Position.start(answers, difficulty, 6, english.guesses(5)[::10])
    games = play_all(position, effort=4)
    assert_honest(games, answers, difficulty)
    assert max(map(len, games.values())) <= 6


def test_looking_ahead_beats_the_greedy_choice():
    position = Position.start(builtin.load("en").answers(3), Difficulty.NORMAL, 99)
    greedy, wider = (sum(map(len, play_all(position, effort=n).values())) for n in (1, 4))
    assert wider < greedy


def test_a_list_that_cannot_be_won_in_six_is_still_played_to_the_end():
    games = play_all(Position.start(IGHT, Difficulty.HARD, 6))
    assert_honest(games, IGHT, Difficulty.HARD)
    assert sorted(map(len, games.values())) == list(range(1, 10))


def test_a_list_too_large_for_one_table_is_split_first(monkeypatch):
    monkeypatch.setattr(playout, "LARGEST", 3000)
    answers = builtin.load("en").answers(5)[::5]
    games = play_all(Position.start(answers, Difficulty.HARD, 6), effort=2)
    assert_honest(games, answers, Difficulty.HARD)


def test_a_search_that_runs_out_of_work_keeps_its_best_plan():
    position = Position.start(builtin.load("en").answers(3), Difficulty.NORMAL, 9)
    greedy = Search(position, 64, work=1e12)
    cost = greedy.plan(1).cost
    needed = 1e12 - greedy.work
    assert Search(position, 64, work=needed / 2).widen(64) is None
    assert Search(position, 64, work=needed * 3).widen(64).cost <= cost


def test_a_word_that_cannot_win_is_chosen_when_it_saves_the_game():
    position = Position.start(IGHT[1:5], Difficulty.NORMAL, 2, ["flame"])
    assert position.vocabulary.words[advice.choose(position)] == "flame"


def test_fifty_thousand_answers_get_a_sensible_hint_in_bounded_memory():
    answers = random.Random(0).sample(builtin.load("en").guesses(8), 50_000)
    position = Position.start(answers, Difficulty.NORMAL, 6)
    tracemalloc.start()
    hint = advice.choose(position)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100e6
    groups = [len(np.unique(position.replies_to(word))) for word in (hint, *range(0, 50_000, 500))]
    assert groups[0] == max(groups)
