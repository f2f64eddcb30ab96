import pytest

from shared.coach.store import Opener
from shared.jobs import ledger, work
from shared.jobs.lease import TRIES
from shared.jobs.ledger import Queue
from shared.wordle import curation
from shared.words.language import language
from tests.support.local import with_answer


@pytest.fixture
def path(local, player):
    """A practice game whose answer is LIGHT, after the guess SIGHT."""
    path = with_answer(local, player.post("/wordle/games", mode="practice", list="few"), "light")
    player.post(f"{path}/guesses", word="sight")
    return path


def board_game(player, opponent="boris", **options):
    game = player.post("/tictactoe/games", opponent=opponent, first="me", **options)
    return f"/tictactoe/games/{game['id']}"


def test_hints_come_gentlest_first_and_each_counts_once(player, path, worker):
    assert player.post(f"{path}/hint")["hint"]["state"] == "delayed"
    worker.step("word-hints")
    ready = player.get(f"{path}/hint")
    assert (ready["state"], ready["words_left"], ready["letter"]) == ("ready", None, None)

    first, second, third, fourth = (player.post(f"{path}/hint") for _ in range(4))
    assert (first["hint"]["words_left"], first["hint"]["letter"]) == (4, None)
    assert (second["hint"]["letter"], second["hint"]["guess"]) == ("l", None)
    assert third["hint"]["guess"] == "flame"
    assert [game["hints"] for game in (first, second, third, fourth)] == [1, 2, 3, 3]
    assert player.post(f"{path}/hint", kind="letter")["version"] == third["version"]
    assert player.get(f"{path}/hint") == third["hint"]


def test_a_hint_obeys_the_games_difficulty(local, player, worker):
    game = player.post("/wordle/games", mode="practice", list="few", difficulty="hard")
    path = with_answer(local, game, "light")
    player.post(f"{path}/guesses", word="sight")
    player.post(f"{path}/hint")
    worker.step("word-hints")
    assert player.post(f"{path}/hint", kind="guess")["hint"]["guess"].endswith("ight")


def test_a_blocked_word_is_never_a_hint(local, player, path, worker):
    curation.block(local.site, ["flame"])
    player.post(f"{path}/hint")
    worker.step("word-hints")
    assert player.post(f"{path}/hint", kind="guess")["hint"]["guess"] != "flame"


def test_asking_twice_queues_once(local, player, path, worker):
    player.post(f"{path}/hint")
    player.post(f"{path}/hint", kind="guess")
    assert len(worker.waiting("word-hints")) == 1
    assert local.redis.llen(Queue.QUICK.messages) == 1


@pytest.mark.parametrize("ready_first", [False, True])
def test_a_hint_that_the_next_guess_overtakes_is_dropped(player, path, worker, ready_first):
    player.post(f"{path}/hint")
    if ready_first:
        worker.finish("word-hints")
    player.post(f"{path}/guesses", word="might")
    worker.finish("word-hints")
    assert player.get(f"{path}/hint")["state"] == "none"
    asked_again = player.post(f"{path}/hint")
    assert (asked_again["hints"], asked_again["hint"]["given"]) == (0, [])
    worker.step("word-hints")
    assert player.post(f"{path}/hint")["hint"]["words_left"] == 3


def test_a_new_turns_hint_takes_the_old_ones_place_in_the_queue(player, path, worker):
    player.post(f"{path}/hint")
    player.post(f"{path}/guesses", word="might")
    player.post(f"{path}/hint")
    assert len(worker.waiting("word-hints")) == 1


def test_a_hint_that_keeps_failing_says_so_and_can_be_retried(local, player, path, worker):
    player.post(f"{path}/hint")
    [job] = worker.waiting("word-hints")
    local.redis.hset(ledger.CLAIMS, job.name, TRIES)
    worker.step("word-hints")
    assert player.get(f"{path}/hint")["state"] == "stalled"
    player.post(f"{path}/hint")
    worker.step("word-hints")
    assert player.get(f"{path}/hint")["state"] == "ready"


def test_bad_requests_for_a_word_hint_queue_nothing(local, player, path, worker):
    assert local.player().refused("POST", f"{path}/hint") == (404, "unknown_game")
    assert local.player().refused("GET", f"{path}/hint") == (404, "unknown_game")
    assert player.refused("POST", f"{path}/hint", kind="answer")[0] == 422
    assert player.refused("POST", f"{path}/hint", version=1) == (409, "stale_version")
    player.post(f"{path}/resign")
    assert player.refused("POST", f"{path}/hint") == (409, "game_over")
    assert worker.waiting("word-hints") == []


def test_the_best_opener_is_worked_out_once_for_a_list(local, player, worker):
    def first_guess():
        game = player.post("/wordle/games", mode="practice", list="few")
        player.post(f"/wordle/games/{game['id']}/hint")
        worker.step("word-hints")
        return player.post(f"/wordle/games/{game['id']}/hint", kind="guess")["hint"]["guess"]

    first_guess()
    first_guess()
    [job] = worker.waiting("opener")
    assert (job.queue, job.owner) == (Queue.DEEP, "")
    worker.finish("opener")
    assert first_guess() == Opener.find(local.redis, job.id).word == "flame"
    assert worker.waiting("opener") == []

    curation.import_list(local.site, "few", None, language("en"), ["fight", "light", "might"])
    assert first_guess() != "flame"
    assert len(worker.waiting("opener")) == 1


def test_a_board_hint_takes_the_game_off_the_record_only_when_it_is_given(local, worker):
    player = local.player()
    path = board_game(player)
    player.post(f"{path}/hint")
    assert [job.queue for job in worker.waiting("board-hint")] == [Queue.QUICK]
    worker.step("board-hint")
    assert player.get(f"{path}/hint")["cell"] is None
    assert player.get(path)["counts"]
    game = player.post(f"{path}/hint")
    assert (game["counts"], game["hint"]["proven"]) == (False, True)
    assert player.get(f"{path}/hint")["cell"] == game["hint"]["cell"]
    assert local.player().get(f"{path}/hint")["state"] == "none"


def test_a_board_hint_for_a_position_that_has_passed_is_dropped(local, worker):
    player = local.player()
    path = board_game(player)
    player.post(f"{path}/hint")
    player.post(f"{path}/moves", cell=4)
    worker.step("board-hint")
    assert player.get(f"{path}/hint")["state"] == "none"
    assert player.get(path)["counts"]
    assert player.refused("POST", f"{path}/hint") == (409, "not_your_turn")


def test_there_are_no_board_hints_against_a_friend_or_for_an_onlooker(local):
    host, friend = local.player(), local.player()
    path = board_game(host, "friend")
    friend.post(f"{path}/join")
    assert host.refused("POST", f"{path}/hint") == (403, "no_hints")
    assert friend.refused("POST", f"{board_game(host)}/hint") == (403, "not_your_game")


def test_hints_count_against_a_players_share_of_the_queue(make_local):
    player = make_local(rate_limits="on").player()
    paths = [board_game(player, rows=9) for _ in range(work.SHARES[Queue.DEEP] + 1)]
    for path in paths[:-1]:
        player.post(f"{path}/hint")
    assert player.refused("POST", f"{paths[-1]}/hint") == (429, "too_much_work")
    assert player.get(f"{paths[-1]}/hint")["state"] == "none"
