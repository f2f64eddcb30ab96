import random
from collections import defaultdict

import pytest

from shared.wordle import curation
from shared.wordle.adversary import Field
from shared.wordle.rules import Clue, Mark, score
from shared.words import builtin
from shared.words.language import language

ENGLISH = language("en")


def plainly_kept(words, guess):
    """The rule as it is stated: the marks and the words of the group that stays."""
    groups = defaultdict(list)
    for word in words:
        groups[score(word, guess)].append(word)

    def preference(marks):
        order = [[Mark.ABSENT, Mark.PRESENT, Mark.CORRECT].index(mark) for mark in marks]
        return -len(groups[marks]), marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), order

    marks = min(groups, key=preference)
    return marks, groups[marks]


def start(player, **options):
    return f"/wordle/games/{player.post('/wordle/games', mode='adversary', **options)['id']}"


def win(player, path, words):
    """Guesses the first word that is left, until it is the only one."""
    while True:
        guess = words[0]
        game = player.post(f"{path}/guesses", word=guess)
        if game["status"] != "playing":
            return game
        _, words = plainly_kept(words, guess)


@pytest.mark.parametrize(("name", "length"), [("en", 5), ("en", 11), ("fr", 6), ("ar", 4)])
def test_the_fast_rule_keeps_the_same_words_as_the_plain_one(name, length):
    listed, rng = builtin.load(name), random.Random(1)
    fold = listed.language.fold
    field = Field(listed.answers(length), listed.language)
    guesses = listed.guesses(length)
    for _ in range(8):
        left, clues = sorted(set(map(fold, listed.answers(length)))), []
        for turn in range(8):
            guess = rng.choice(left if turn % 2 else guesses)
            marks, left = plainly_kept(left, guess)
            kept = field.kept(clues, guess)
            assert kept.size == len(left)
            assert fold(kept.example) in left
            clues.append(Clue(guess, marks))


def test_words_made_of_few_letters_are_split_rightly_however_often_they_repeat_them():
    rng = random.Random(2)
    words = sorted({"".join(rng.choices("abc", k=6)) for _ in range(300)})
    field = Field(words, ENGLISH)
    for guess in rng.sample(words, 60):
        marks, left = plainly_kept(words, guess)
        kept = field.kept([], guess)
        assert (kept.size, score(kept.example, guess)) == (len(left), marks)


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        (["abx", "aby", "xyz"], {"abx", "aby"}),
        (["axy", "bca"], {"bca"}),
        (["bax", "xya"], {"xya"}),
        (["bca", "xay"], {"xay"}),
        (["cxy", "xay", "bxy"], {"cxy"}),
        (["abc", "abx"], {"abx"}),
    ],
)
def test_ties_go_to_fewest_correct_then_fewest_present_then_the_least_marks(words, kept):
    marks, _ = plainly_kept(words, "abc")
    example = Field(words, ENGLISH).kept([], "abc").example
    assert example in kept
    assert score(example, "abc") == marks


def test_two_spellings_of_one_word_count_once():
    kept = Field(["côte", "cote", "coté", "lion"], language("fr")).kept([], "cote")
    assert (kept.size, kept.example) == (1, "lion")


def test_a_game_keeps_the_largest_group_and_shows_the_narrowing_only_at_its_end(local):
    player = local.player()
    game = player.post("/wordle/games", mode="adversary")
    assert (game["mode"], game["attempts"], game["length"]) == ("adversary", 20, 5)
    left = builtin.load("en").answers(5)
    counts, rows = [len(left)], []
    while game["status"] == "playing":
        assert (game["answer"], game["meaning"], game["words_left"]) == (None, None, None)
        guess = left[len(left) // 2]
        marks, left = plainly_kept(left, guess)
        counts.append(len(left))
        rows.append({"word": guess, "marks": list(marks)})
        game = player.post(f"/wordle/games/{game['id']}/guesses", word=guess)
        assert game["guesses"] == rows
    assert (game["status"], game["answer"], game["words_left"]) == ("won", guess, counts)


def test_hard_mode_holds_the_player_to_the_marks_that_were_shown(local):
    curation.import_list(local.site, "rhymes", None, ENGLISH, ["light", "might", "night", "sight"])
    player = local.player()
    path = start(player, list="rhymes", difficulty="hard")
    player.post(f"{path}/guesses", word="light")
    assert player.refused("POST", f"{path}/guesses", word="crane") == (422, "ignores_clues")


def test_twenty_misses_lose_and_one_of_the_words_left_is_shown(local):
    curation.import_list(local.site, "two", None, ENGLISH, ["fuzzy", "muzzy"])
    player = local.player()
    path = start(player, list="two")
    misses = [word for word in builtin.load("en").answers(5) if not {"f", "m"} & set(word)]
    for word in misses[:20]:
        game = player.post(f"{path}/guesses", word=word)
    assert (game["status"], game["words_left"]) == ("lost", [2] * 21)
    assert game["answer"] in ("fuzzy", "muzzy")


def test_a_list_of_mixed_lengths_is_played_at_its_commonest_unless_one_is_asked_for(local):
    curation.import_list(local.site, "pets", None, ENGLISH, ["cat", "dog", "mouse"])
    player = local.player()
    assert player.post("/wordle/games", mode="adversary", list="pets")["length"] == 3
    assert player.post("/wordle/games", mode="adversary", list="pets", length=5)["length"] == 5
    refusal = player.refused("POST", "/wordle/games", mode="adversary", list="pets", length=4)
    assert refusal == (422, "empty_list")


def test_a_blocked_word_is_never_kept(local):
    curation.import_list(local.site, "pets", None, ENGLISH, ["cat", "dog"])
    curation.block(local.site, ["dog"])
    player = local.player()
    assert player.post(f"{start(player, list='pets')}/guesses", word="cat")["status"] == "won"


def test_a_game_can_be_finished_with_true_marks_after_its_list_is_removed(local):
    curation.import_list(local.site, "pets", None, ENGLISH, ["cat", "dog", "hen"])
    player = local.player()
    path = start(player, list="pets")
    player.post(f"{path}/guesses", word="cat")
    curation.remove_list(local.site, "pets")
    game = player.post(f"{path}/guesses", word="dog")
    if game["status"] == "playing":
        game = player.post(f"{path}/guesses", word="hen")
    assert game["status"] == "won"
    assert game["guesses"][0]["marks"] == ["absent"] * 3


def test_the_best_is_the_shortest_win_at_each_length_and_difficulty(local):
    words = ["light", "might", "night", "sight"]
    curation.import_list(local.site, "rhymes", None, ENGLISH, words)
    player = local.player()

    def statistics(mode="adversary"):
        return player.get("/wordle/statistics", mode=mode, list="rhymes")

    win(player, start(player, list="rhymes"), words)
    assert statistics()["bests"] == [{"length": 5, "difficulty": "normal", "guesses": 4}]
    path = start(player, list="rhymes")
    player.post(f"{path}/guesses", word="lemon")
    player.post(f"{path}/guesses", word="sight")
    win(player, start(player, list="rhymes"), words)
    win(player, start(player, list="rhymes", difficulty="hard"), words)
    player.post(f"{start(player, list='rhymes')}/resign")
    found = statistics()
    assert (found["played"], found["won"]) == (5, 4)
    assert [(best["difficulty"], best["guesses"]) for best in found["bests"]] == [
        ("hard", 4),
        ("normal", 2),
    ]
    assert statistics("practice")["played"] == 0
