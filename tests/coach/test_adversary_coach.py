"""The search for the shortest win, against the game's own rule, and what the coach says of it."""

import random

import pytest

from services.ai_worker.coach.adversary import AdversaryCoach
from services.ai_worker.solver import adversary
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.splits import largest_groups
from services.ai_worker.solver.vocabulary import reply_of
from shared.coach.store import Opener
from shared.wordle.adversary import Field
from shared.wordle.rules import ADVERSARY_ATTEMPTS, Clue, Difficulty, breach, score
from shared.words import builtin
from shared.words.language import language
from tests.support.local import with_answer

FAMILY = ["fight", "light", "might", "night"]
ENGLISH = language("en")


def refereed(words, guesses, letters=ENGLISH):
    """The clues that the game itself gives to these guesses."""
    field, clues = Field(words, letters), []
    for guess in map(letters.fold, guesses):
        clues.append(Clue(guess, score(letters.fold(field.kept(clues, guess).example), guess)))
    return clues


def coach(words, guesses, difficulty=Difficulty.NORMAL, letters=ENGLISH):
    clues = refereed(words, guesses, letters)
    return AdversaryCoach(words, letters, difficulty, ADVERSARY_ATTEMPTS, clues)


def is_won(clues):
    return bool(clues) and set(clues[-1].marks) == {"correct"}


@pytest.mark.parametrize(("name", "length"), [("en", 4), ("en", 11), ("fr", 5), ("ar", 5)])
def test_the_solver_expects_the_replies_that_the_game_gives(name, length):
    listed, rng = builtin.load(name), random.Random(0)
    words = listed.answers(length)[::3]
    start = Position.start([*map(listed.language.fold, words)], Difficulty.NORMAL, 20)
    for _ in range(20):
        position = start
        for clue in refereed(words, rng.sample(words, 4), listed.language):
            guess = start.vocabulary.index(clue.word)
            assert adversary.reply_to(position, guess) == reply_of(clue.marks)
            position = adversary.after(position, guess)


@pytest.mark.parametrize("words", [1, 7, 96, 300])
def test_the_largest_groups_are_those_found_by_counting(words):
    position = Position.start(builtin.load("en").answers(5), Difficulty.NORMAL, 20)
    table = position.vocabulary.replies(position.field[:words], position.allowed)
    counted = [max(map(column.count, set(column))) for column in table.T[::50].tolist()]
    assert largest_groups(table)[::50].tolist() == counted


@pytest.mark.parametrize("difficulty", Difficulty)
def test_on_a_small_list_the_win_is_as_short_as_trying_every_line_makes_it(difficulty):
    def fewest(start):
        positions, guesses = [start], 1
        while all(len(position.field) > 1 for position in positions):
            reached = (adversary.after(each, guess) for each in positions for guess in each.allowed)
            positions = {(*each.field, -1, *each.allowed): each for each in reached}.values()
            guesses += 1
        return guesses

    alike = [word for word in builtin.load("en").answers(4) if word[1] == "a"]
    for seed in range(3):
        position = Position.start(random.Random(seed).sample(alike, 16), difficulty, 20)
        assert len(adversary.shortest(position)) == fewest(position)


def test_searching_finds_a_shorter_win_than_always_leaving_the_fewest_words():
    start = Position.start(builtin.load("en").answers(5), Difficulty.NORMAL, 20)
    position = first = adversary.after(start, start.vocabulary.index("layer"))
    greedy = 1
    while len(position.field) > 1:
        position = adversary.after(position, adversary.promising(position, 1)[0])
        greedy += 1
    assert len(adversary.shortest(first)) == 3 < greedy


@pytest.mark.parametrize(
    ("name", "difficulty"), [("es", "normal"), ("ar", "hard"), ("fr", "strict")]
)
def test_following_the_hints_is_legal_wins_and_scores_full_skill(name, difficulty):
    listed, difficulty = builtin.load(name), Difficulty(difficulty)
    words, letters = listed.answers(5)[::5], listed.language
    guesses = []
    while not is_won(clues := refereed(words, guesses, letters)):
        guesses.append(coach(words, guesses, difficulty, letters).hints().guess)
        assert breach(letters.fold(guesses[-1]), clues, difficulty) is None
    reviewer = coach(words, guesses, difficulty, letters)
    assert {reviewer.review(turn).skill for turn in range(len(guesses))} == {99}
    assert [row.word for row in reviewer.own_game(words[0])] == guesses
    assert len(guesses) <= 5


def test_a_huge_list_is_searched_by_sample_and_the_line_still_wins():
    words = builtin.load("en").guesses(8)[:20_000]
    position = Position.start(words, Difficulty.HARD, 20)
    line = [position.vocabulary.words[guess] for guess in adversary.shortest(position)]
    assert is_won(refereed(words, line))


def test_a_letter_is_promised_only_if_every_word_left_has_it():
    sure = coach(FAMILY, ["crane"]).hints()
    assert (sure.words_left, sure.letter, sure.place, sure.letter_words) == (3, "g", None, None)
    unsure = coach(FAMILY, ["sight"]).hints()
    assert (unsure.words_left, unsure.letter, unsure.letter_words) == (4, "f", 1)
    placed = coach(["least", "steal"], ["tales"]).hints()
    assert (placed.letter, placed.place, placed.letter_words) == ("l", 0, 1)


def test_a_review_weighs_each_guess_by_the_win_that_it_leaves():
    reviewer = coach([*FAMILY, "flame", "crane"], ["sight", "eight", "fight", "flame"])
    detour, useless, _, last = map(reviewer.review, range(4))
    assert (detour.choice, detour.before, detour.after) == ("flame", 6, 4)
    assert detour.comment == "After it, the coach needs 2 more guesses to win. After FLAME, only 1."
    assert 0 == useless.skill < detour.skill < 50
    assert useless.comment == "All 4 words give EIGHT the same marks, so it told you nothing."
    assert (last.skill, last.comment) == (99, "It left the adversary only one word.")


def hinted(player, path, worker):
    player.post(f"{path}/hint")
    worker.step("word-hints")
    return [player.post(f"{path}/hint") for _ in range(3)][-1]


def test_hints_tell_nothing_of_the_word_that_the_game_happens_to_hold(local, player, worker):
    hints = []
    for word in FAMILY:
        game = player.post("/wordle/games", mode="adversary", list="few")
        player.post(f"/wordle/games/{game['id']}/guesses", word="sight")
        game = hinted(player, with_answer(local, game, word), worker)
        assert (game["answer"], game["hints"]) == (None, 3)
        hints.append(game["hint"])
    assert hints == [hints[0]] * 4
    assert (hints[0]["words_left"], hints[0]["letter_words"], hints[0]["guess"]) == (4, 1, "flame")


def test_the_review_opens_at_the_end_and_counts_the_words_as_the_game_did(player, worker):
    game = player.post("/wordle/games", mode="adversary", list="few")
    path = f"/wordle/games/{game['id']}"
    player.post(f"{path}/guesses", word="sight")
    assert player.refused("POST", f"{path}/review") == (409, "game_not_over")
    while game["status"] == "playing":
        game = player.post(f"{path}/guesses", word=hinted(player, path, worker)["hint"]["guess"])
    player.post(f"{path}/review")
    worker.finish("word-review")
    review = player.get(f"{path}/review")
    assert [7, *(row["after"] for row in review["guesses"])] == game["words_left"] == [7, 4, 1, 1]
    assert len(review["coach_game"]) == 2


@pytest.mark.slow
def test_once_its_opener_is_worked_out_the_coach_wins_in_four_in_english(local, worker):
    player = local.player()
    hinted(player, f"/wordle/games/{player.post('/wordle/games', mode='adversary')['id']}", worker)
    [job] = worker.waiting("opener")
    worker.finish("opener")
    assert Opener.find(local.redis, job.id).cost == (0, 4)
    path = f"/wordle/games/{player.post('/wordle/games', mode='adversary')['id']}"
    for _ in range(4):
        game = player.post(f"{path}/guesses", word=hinted(player, path, worker)["hint"]["guess"])
    assert game["status"] == "won"
