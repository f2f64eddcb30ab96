import csv
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.wordle.rules import Clue, Difficulty, Mark, breach, score
from shared.words.language import language
from shared.words.wordlist import LENGTHS

MARKS = {"g": Mark.CORRECT, "y": Mark.PRESENT, "-": Mark.ABSENT}
with Path(__file__).with_name("scoring.tsv").open(encoding="utf-8") as table:
    SCORING = [tuple(row.values()) for row in csv.DictReader(table, delimiter="\t")]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def words_of_one_length(count):
    """Few letters, so that most words repeat some."""
    return st.sampled_from(LENGTHS).flatmap(
        lambda length: st.tuples(*[st.text("abcñ", min_size=length, max_size=length)] * count)
    )


def clues(answer, *guesses):
    return [Clue(guess, score(answer, guess)) for guess in guesses]


def refusal(guess, earlier, difficulty):
    found = breach(guess, earlier, Difficulty(difficulty))
    return found and found.naming(found.letter.upper())


@pytest.mark.parametrize(("answer", "guess", "marks"), SCORING)
def test_marks_match_the_table(answer, guess, marks):
    assert score(answer, guess) == tuple(MARKS[mark] for mark in marks)


@seeded
@given(words_of_one_length(2))
def test_a_letter_is_correct_exactly_where_the_words_agree(words):
    answer, guess = words
    correct = [mark is Mark.CORRECT for mark in score(answer, guess)]
    assert correct == [wanted == typed for wanted, typed in zip(answer, guess, strict=True)]


@seeded
@given(words_of_one_length(2))
def test_a_letter_is_marked_as_often_as_both_words_have_it(words):
    answer, guess = words
    marked = zip(guess, score(answer, guess), strict=True)
    found = Counter(letter for letter, mark in marked if mark is not Mark.ABSENT)
    assert found == Counter(answer) & Counter(guess)


@seeded
@given(words_of_one_length(2))
def test_spare_copies_go_to_the_leftmost_letters(words):
    answer, guess = words
    marked = list(zip(guess, score(answer, guess), strict=True))
    for place, (letter, mark) in enumerate(marked):
        assert mark is not Mark.PRESENT or (letter, Mark.ABSENT) not in marked[:place]


@seeded
@given(words_of_one_length(4), st.sampled_from(Difficulty))
def test_no_difficulty_refuses_the_answer(words, difficulty):
    assert breach(words[0], clues(*words), difficulty) is None


def test_strict_accepts_exactly_the_words_that_could_still_be_the_answer():
    words = ["".join(letters) for letters in product("abc", repeat=4)]
    for guess in words:
        replies = {word: score(word, guess) for word in words}
        for marks, word in product(set(replies.values()), words):
            accepted = breach(word, [Clue(guess, marks)], Difficulty.STRICT) is None
            assert accepted == (replies[word] == marks), (guess, marks, word)


@seeded
@given(words_of_one_length(3))
def test_hard_asks_only_that_found_letters_are_used(words):
    answer, earlier, guess = words
    in_place = all(e != a or g == a for a, e, g in zip(answer, earlier, guess, strict=True))
    all_used = Counter(answer) & Counter(earlier) <= Counter(guess)
    accepted = breach(guess, clues(answer, earlier), Difficulty.HARD) is None
    assert accepted == (in_place and all_used)


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "hard", "strict"),
    [
        ("cynic", "cecum", "candy", "The guess must use C twice.", "The guess must use C twice."),
        ("cynic", "crane", "cling", None, "Letter 4 cannot be N."),
        ("cynic", "crane", "candy", None, "The word has no A."),
        ("cynic", "crane", "tonic", "Letter 1 must be C.", "Letter 1 must be C."),
        ("cynic", "crane", "cubit", "The guess must use N.", "The guess must use N."),
        ("abide", "speed", "hedge", None, "The word has E only once."),
    ],
)
def test_a_refusal_names_the_letter(answer, earlier, guess, hard, strict):
    known = clues(answer, earlier)
    assert refusal(guess, known, "normal") is None
    assert refusal(guess, known, "hard") == hard
    assert refusal(guess, known, "strict") == strict


def test_hard_holds_against_every_earlier_guess_not_only_the_last():
    assert refusal("moist", clues("crane", "chump", "build"), "hard") == "Letter 1 must be C."


def test_finnish_o_with_dots_is_absent_from_a_word_with_plain_o():
    fold = language("fi").fold
    assert score(fold("koira"), fold("KÖYSI"))[1] is Mark.ABSENT


def test_portuguese_hard_mode_takes_a_plain_letter_for_its_accented_form():
    fold = language("pt").fold
    known = clues(fold("irmão"), fold("SABÃO"))
    assert known[0].marks[3] is Mark.CORRECT
    assert breach(fold("fogao"), known, Difficulty.HARD) is None
