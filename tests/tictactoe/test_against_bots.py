import pytest

from shared.core.errors import Conflict
from shared.jobs import ledger
from shared.storage.records import Stale
from shared.tictactoe import play as tictactoe
from tests.support.boards import FIVE, GAMES, X_WINS, owed, play, start, stored, work
from tests.support.client import Client

DRAW = [0, 4, 8, 1, 7, 6, 2, 5, 3]


def records(player):
    return [tuple(record.values()) for record in player.get("/tictactoe/records")["records"]]


def test_a_win_on_the_last_cell_is_a_win(local):
    player = local.player()
    path = start(player, "boris", moves=[0, 1, 2, 4, 3, 5, 7, 8])
    game = player.post(f"{path}/moves", cell=6)
    assert (game["status"], game["winner"], game["line"]) == ("won", "x", [0, 3, 6])


def test_after_a_draw_no_bot_is_asked_to_move(local):
    player = local.player()
    path = start(player, "boris", moves=DRAW[:-1])
    assert player.post(f"{path}/moves", cell=DRAW[-1])["status"] == "drawn"
    assert local.redis.zcard(ledger.DUE) == 0


@pytest.mark.parametrize("opponent", ["sentry", "genghis", "boris", "sima-yi"])
def test_a_bot_takes_a_win_in_one_before_a_fork(local, opponent):
    player = local.player()
    path = start(player, opponent, first="opponent", moves=[0, 1, 4, 2])
    work(local, owed(local, path))
    assert player.get(path)["line"] == [0, 4, 8]


def test_the_second_of_two_quick_moves_is_refused(local):
    player = local.player()
    path = start(player, "boris")
    game = player.post(f"{path}/moves", cell=0)
    assert player.refused("POST", f"{path}/moves", cell=1) == (409, "not_your_turn")
    assert player.get(path) == game


def test_the_rules_check_a_bots_move_too(local):
    player = local.player()
    path = start(player, "boris", moves=[4])
    with pytest.raises(Conflict, match="taken"):
        play(local, path, [4])
    assert player.get(path)["moves"] == [4]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"rows": 21}, "bad_board"),
        ({"in_a_row": 4}, "bad_board"),
        ({"moves": [4, 4]}, "bad_position"),
        ({"moves": [9]}, "bad_position"),
        ({"moves": X_WINS}, "bad_position"),
        ({"opponent": "nobody"}, "unknown_opponent"),
        ({"stand_in": "friend"}, "unknown_opponent"),
        ({"same_device": True}, "bad_seats"),
        ({"opponent": "friend", "stand_in": "boris"}, "bad_seats"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(local, options, code):
    assert local.player().refused("POST", GAMES, **{"opponent": "boris"} | options) == (422, code)


def test_who_starts_is_random_unless_chosen(local):
    player = local.player()
    assert {player.post(GAMES, opponent="tipsy")["you"] for _ in range(12)} == {"x", "o"}


def test_a_hosts_opponent_is_listed_and_plays(make_local, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text('[rosa]\nname="Rosa"\ntitle="t"\ncelebration="Roses!"\nrules=["minimax"]')
    local = make_local(opponents_file=file)
    player = local.player()
    assert player.get("/tictactoe/opponents")["opponents"][-1]["name"] == "Rosa"
    path = start(player, "rosa", first="opponent", moves=X_WINS[:-1])
    work(local, owed(local, path))
    assert player.get(path)["celebration"] == "Roses!"
    without_her = Client(make_local().url, player.token)
    assert without_her.get(path)["winner"] == "x"
    assert without_her.refused("POST", f"{path}/rematch") == (422, "unknown_opponent")


def test_take_back_undoes_a_move_and_its_reply(local):
    player = local.player()
    path = start(player, "boris", first="opponent")
    play(local, path, [4, 0, 8, 2, 1], player)
    assert player.post(f"{path}/take-back")["moves"] == [4, 0, 8]
    game = player.post(f"{path}/take-back")
    assert (game["moves"], game["counts"], game["can_take_back"]) == ([4], False, False)
    assert player.refused("POST", f"{path}/take-back") == (409, "no_take_back")


def test_after_a_take_back_the_old_reply_lands_nowhere_and_the_new_one_once(local):
    player = local.player()
    path = start(player, "boris")
    play(local, path, [0], player)
    old_job, old_position = owed(local, path), stored(local, path)
    player.post(f"{path}/take-back")
    play(local, path, [8], player)
    new_job = owed(local, path)
    with pytest.raises(Stale):
        tictactoe.act(local.site, old_position, 2)
    for job in (old_job, new_job, new_job):
        work(local, job)
    assert player.get(path)["moves"] == [8, 4]


def test_a_search_for_a_position_that_was_taken_back_is_told_to_stop(local):
    player = local.player()
    path = start(player, "sima-yi", **FIVE)
    play(local, path, [112], player)
    claim = ledger.claim(local.redis, owed(local, path))
    assert ledger.renew(local.redis, claim)
    player.post(f"{path}/take-back")
    assert not ledger.renew(local.redis, claim)


def test_given_moves_and_finished_games_cannot_be_taken_back(local):
    player = local.player()
    path = start(player, "boris", moves=X_WINS[:-1])
    assert player.refused("POST", f"{path}/take-back") == (409, "no_take_back")
    play(local, path, X_WINS[-1:], player)
    assert player.refused("POST", f"{path}/take-back") == (409, "game_over")


@pytest.mark.parametrize("action", ["take-back", "rematch", "resign", "retry", "presence"])
def test_an_onlooker_can_do_nothing(local, action):
    player = local.player()
    path = start(player, "boris")
    game = player.post(f"{path}/moves", cell=0)
    assert local.player().refused("POST", f"{path}/{action}") == (403, "not_your_game")
    assert player.get(path) == game


def test_in_a_rematch_the_bot_starts_unprompted(site):
    player = site.player()
    path = start(player, "genghis", rows=5, columns=7, in_a_row=4)
    assert player.refused("POST", f"{path}/rematch") == (409, "not_over")
    player.post(f"{path}/resign")
    again = player.post(f"{path}/rematch")
    game = player.until(f"{GAMES}/{again['id']}", lambda game: game["moves"])
    assert (game["you"], game["moves"], game["counts"]) == ("o", [17], True)


def test_records_are_kept_for_each_opponent_and_board(local):
    player = local.player()
    assert records(player) == []
    player.post(f"{start(player, 'tipsy', **FIVE)}/resign")
    play(local, start(player, "boris"), X_WINS, player)
    play(local, start(player, "boris"), X_WINS, player)
    play(local, start(player, "boris"), DRAW, player)
    play(local, start(player, "tipsy", first="opponent"), X_WINS, player)
    assert records(player) == [
        ("tipsy", 3, 3, 3, 0, 0, 1),
        ("boris", 3, 3, 3, 2, 1, 0),
        ("tipsy", 15, 15, 5, 0, 0, 1),
    ]
    assert records(local.player()) == []


def test_a_take_back_or_a_given_position_keeps_a_game_out_of_the_records(local):
    player = local.player()
    play(local, start(player, "boris", moves=X_WINS[:2]), X_WINS[2:], player)
    path = start(player, "boris")
    play(local, path, [8], player)
    player.post(f"{path}/take-back")
    play(local, path, X_WINS, player)
    assert player.get(path)["winner"] == "x"
    assert records(player) == []


def test_unfinished_games_are_listed_latest_first_once_begun(local):
    player = local.player()
    _untouched, older, newer, finished = (start(player, "boris") for _ in range(4))
    for path in (older, newer, finished):
        local.clock.advance(minutes=1)
        play(local, path, [0], player)
    player.post(f"{finished}/resign")
    assert player.get(GAMES)["games"] == [player.get(newer), player.get(older)]
