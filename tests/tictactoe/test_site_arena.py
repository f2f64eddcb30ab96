from shared.jobs import ledger
from shared.jobs.ledger import Queue
from shared.jobs.work import SHARES
from tests.support.boards import FIVE, GAMES, play, start


def test_workers_play_an_arena_game_to_its_end(site):
    player = site.player()
    path = start(player, "sima-yi", stand_in="boris")
    game = player.until(path, lambda game: game["status"] != "playing")
    assert (game["kind"], game["status"], len(game["moves"])) == ("arena", "drawn", 9)
    assert (game["players"]["x"]["bot"], game["you"], game["yours"]) == ("boris", None, True)
    assert player.get("/tictactoe/records")["records"] == []


def test_its_maker_cannot_move_but_can_call_it_off(local):
    player = local.player()
    path = start(player, "boris", stand_in="tipsy")
    assert player.refused("POST", f"{path}/moves", cell=0) == (403, "not_your_game")
    game = player.post(f"{path}/resign")
    assert (game["status"], game["winner"], game["celebration"]) == ("resigned", None, None)
    assert local.redis.zcard(ledger.DUE) == 0


def test_an_arena_game_holds_a_place_in_its_makers_share_whoever_is_to_move(make_local):
    local = make_local(rate_limits="on")
    player = local.player()
    options = {"stand_in": "tipsy", "first": "me", **FIVE}
    paths = [start(player, "sima-yi", **options) for _ in range(SHARES[Queue.DEEP])]
    for cell in (112, 113):
        assert player.refused("POST", GAMES, opponent="sima-yi", **options) == (
            429,
            "too_much_work",
        )
        play(local, paths[0], [cell])
    assert start(local.player(), "sima-yi", **options)
    player.post(f"{paths[0]}/resign")
    assert start(player, "sima-yi", **options)
