import json
from datetime import date, timedelta

import pytest

from shared.wordle import curation, daily_words
from shared.wordle.rules import score
from shared.wordle.store import word_games
from shared.words import builtin, lists
from shared.words.language import language
from tests.support.local import everything_stored
from tests.support.words import play

ENGLISH = language("en")
DAY = date(2027, 1, 4)


def answers_of(local, game):
    return word_games.load(local.redis, game["id"]).answers


def guess(player, game, *words):
    for word in words:
        game = player.post(f"/wordle/games/{game['id']}/guesses", word=word)
    return game


def misses(answers, count):
    return [word for word in builtin.load("en").answers(5) if word not in answers][:count]


def win(local, player, **options):
    game = player.post("/wordle/games", **options)
    return guess(player, game, *answers_of(local, game))


@pytest.mark.parametrize("mode", ["daily", "practice"])
@pytest.mark.parametrize("boards", [2, 4, 8])
def test_a_guess_is_marked_on_each_board_until_that_is_solved_even_on_the_last_try(
    local, mode, boards
):
    player = local.player()
    game = player.post("/wordle/games", mode=mode, boards=boards)
    answers = answers_of(local, game)
    assert (game["attempts"], len(set(answers))) == (boards + 5, boards)
    words = [answers[-1], *misses(answers, 5), *answers[:-1]]
    for turn, word in enumerate(words, start=1):
        assert game["status"] == "playing"
        game = guess(player, game, word)
        for board, answer in zip(game["boards"], answers, strict=True):
            played = words[: min(turn, words.index(answer) + 1)]
            assert board["marks"] == [list(score(answer, each)) for each in played]
            assert board["answer"] == (answer if answer in played else None)
    assert game["status"] == "won"


def test_no_unsolved_answer_is_in_the_game_its_stream_or_the_download(local):
    player = local.player()
    hidden = ["fjord", "glyph", "nymph", "waltz"]
    curation.import_list(local.site, "odd", None, ENGLISH, hidden)
    game = player.post("/wordle/games", mode="daily", boards=4, list="odd")
    solved, *unsolved = answers_of(local, game)
    path = f"/wordle/games/{game['id']}"
    with player.events(path) as states:
        seen = [game, next(states), guess(player, game, solved), next(states)]
    seen += [player.get("/players/me/data"), player.get("/wordle/history", boards=4, list="odd")]
    assert solved in json.dumps(seen)
    assert not [word for word in unsolved if word in json.dumps(seen)]


def test_losing_or_giving_up_shows_every_answer(local):
    player = local.player()
    game = player.post("/wordle/games", mode="practice", boards=2)
    answers = answers_of(local, game)
    lost = guess(player, game, answers[0], *misses(answers, 6))
    assert (lost["status"], *(board["answer"] for board in lost["boards"])) == ("lost", *answers)
    game = player.post("/wordle/games", mode="practice", boards=2)
    resigned = player.post(f"/wordle/games/{game['id']}/resign")
    assert tuple(board["answer"] for board in resigned["boards"]) == answers_of(local, game)


@pytest.mark.parametrize("name", builtin.names())
def test_eight_boards_can_be_won_in_every_language(local, name):
    assert win(local, local.player(), mode="daily", boards=8, list=name)["status"] == "won"


def test_each_count_has_one_daily_game_with_the_same_words_for_everybody(local):
    ada, ben = local.player(), local.player()
    single = ada.post("/wordle/games", mode="daily")
    games = [ada.post("/wordle/games", mode="daily", boards=count) for count in (2, 4, 8)]
    assert len({game["id"] for game in [single, *games]}) == 4
    assert {game["number"] for game in games} == {single["number"]}
    assert ada.post("/wordle/games", mode="daily", boards=4)["id"] == games[1]["id"]
    assert ada.post("/wordle/games", mode="daily")["id"] == single["id"]
    bens = ben.post("/wordle/games", mode="daily", boards=4)
    assert answers_of(local, bens) == answers_of(local, games[1])


def test_one_count_s_daily_words_neither_give_away_nor_rule_out_another_s(local):
    curation.import_list(local.site, "few", None, ENGLISH, builtin.load("en").answers(5)[:16])
    words, shared = lists.find(local.site, "few"), 0
    for day in (DAY + timedelta(days) for days in range(120)):
        eight = daily_words.list_words(local.site, words, day, 8)
        shared += daily_words.list_word(local.site, words, day) in eight
    # Half of the words are on the boards, so chance alone gives 60, give or take 6.
    assert 25 < shared < 95


def test_no_daily_word_comes_again_until_the_list_has_too_few_left(local):
    curation.import_list(local.site, "few", None, ENGLISH, builtin.load("en").answers(5)[:14])
    words = lists.find(local.site, "few")
    drawn = [daily_words.list_words(local.site, words, DAY + timedelta(n), 4) for n in range(9)]
    for start in (0, 3, 6):
        assert len(set().union(*drawn[start : start + 3])) == 12
    assert all(set(drawn[n]).isdisjoint(drawn[n + 1]) for n in range(8))


@pytest.mark.parametrize("mode", ["daily", "practice"])
def test_an_own_list_gives_words_of_one_length_or_says_that_it_has_too_few(local, mode):
    curation.import_list(local.site, "fr2", None, language("fr"), ["côte", "cote", "lion", "roi"])
    player = local.player()
    for _ in range(3):
        game = player.post("/wordle/games", mode=mode, list="fr2", boards=2)
        assert {word.replace("ô", "o") for word in answers_of(local, game)} == {"cote", "lion"}
        local.clock.advance(days=1)
    refusal = player.refused("POST", "/wordle/games", mode=mode, list="fr2", boards=4)
    assert refusal == (422, "too_few_words")


def test_each_count_has_its_own_statistics_streak_history_and_calendar(local):
    player = local.player()
    for _ in range(2):
        local.clock.advance(days=1)
        won = win(local, player, mode="daily", boards=8)
    play(local, player, None)
    win(local, player, mode="practice", boards=2)

    eight = player.get("/wordle/statistics", boards=8)
    assert (eight["played"], eight["streak"]) == (2, 2)
    assert eight["wins_by_guesses"] == [0] * 7 + [2] + [0] * 5
    assert player.get("/wordle/statistics", boards=2)["played"] == 0
    assert player.get("/wordle/statistics", boards=2, mode="practice")["won"] == 1
    assert player.get("/wordle/statistics", mode="practice")["played"] == 0
    single = player.get("/wordle/statistics")
    assert (single["played"], single["won"]) == (1, 0)

    assert [row["status"] for row in player.get("/wordle/history")["games"]] == ["lost"]
    latest, _ = player.get("/wordle/history", boards=8)["games"]
    assert latest["answers"] == [board["answer"] for board in won["boards"]]
    assert player.get("/wordle/archive", boards=8)["days"][-1]["status"] == "won"
    assert player.get("/wordle/archive")["days"][-1]["status"] == "lost"


@pytest.mark.parametrize(
    "body",
    [
        {"mode": "practice", "boards": 3},
        {"mode": "practice", "boards": "4"},
        {"mode": "practice", "boards": 4, "attempts": 12},
        {"mode": "practice", "boards": 4, "difficulty": "hard"},
        {"mode": "daily", "boards": 4, "group": "any"},
        {"mode": "adversary", "boards": 2},
        {"mode": "adversary", "attempts": 6},
    ],
)
def test_what_does_not_go_together_is_refused(local, body):
    assert local.player().refused("POST", "/wordle/games", **body) == (422, "bad_request")


def test_many_boards_cannot_be_made_hard_afterwards(local):
    player = local.player()
    path = f"/wordle/games/{player.post('/wordle/games', mode='daily', boards=2)['id']}"
    assert player.refused("PATCH", path, difficulty="hard") == (422, "bad_request")


def test_deleting_a_player_leaves_nothing_of_their_new_games(local):
    curation.import_list(local.site, "one", None, ENGLISH, ["cat"])
    player = local.player()
    win(local, player, mode="daily", boards=2)
    win(local, player, mode="practice", boards=4)
    guess(player, player.post("/wordle/games", mode="daily", boards=8), "arose")
    guess(player, player.post("/wordle/games", mode="adversary", list="one"), "cat")
    assert len(player.get("/players/me/data")["word_games"]) == 4
    player.delete("/players/me")
    assert player.id not in str(everything_stored(local.redis))
