from concurrent.futures import ThreadPoolExecutor

import pytest

from shared.players import store as players
from shared.tictactoe.store import board_games
from tests.support.boards import GAMES, X_WINS, play, start, stored


@pytest.fixture
def pair(local):
    """A game's path, its host as X, and the friend who joined."""
    host, friend = local.player("Ada"), local.player("Ben")
    path = start(host, "friend")
    friend.post(f"{path}/join")
    return path, host, friend


def test_the_first_to_accept_takes_the_seat_and_the_rest_watch(local):
    host = local.player()
    path = start(host, "friend")
    assert host.post(f"{path}/join")["status"] == "waiting"
    assert host.refused("POST", f"{path}/moves", cell=0) == (409, "not_your_turn")
    guests = [local.player() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(lambda g: g.send("POST", f"{path}/join", {}).status_code, guests))
    assert sorted(statuses) == [200] + [409] * 5
    assert [guest.get(path)["you"] for guest in guests] == [
        "o" if status == 200 else None for status in statuses
    ]


def test_a_friend_who_is_away_keeps_the_seat(local, pair):
    path, host, friend = pair
    assert host.post(f"{path}/presence") == {"x": True, "o": True}
    play(local, path, [4], host)
    local.clock.advance(minutes=1)
    assert host.post(f"{path}/presence") == {"x": True, "o": False}
    assert local.player().refused("POST", f"{path}/join") == (409, "seat_taken")
    assert friend.post(f"{path}/presence") == {"x": True, "o": True}
    assert friend.post(f"{path}/moves", cell=0)["moves"] == [4, 0]


def test_a_move_against_a_friend_stands(local, pair):
    path, host, _ = pair
    assert not host.post(f"{path}/moves", cell=4)["can_take_back"]
    assert host.refused("POST", f"{path}/take-back") == (409, "no_take_back")


def test_friends_who_both_ask_get_one_rematch_with_sides_swapped(local, pair):
    path, host, friend = pair
    play(local, path, X_WINS, host, friend)
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda p: p.send("POST", f"{path}/rematch", {}), [host, friend]))
    hosts, friends = (answer.json() for answer in answers)
    assert sorted(answer.status_code for answer in answers) == [200, 201]
    assert hosts["id"] == friends["id"] == host.get(path)["rematch"]
    assert (hosts["you"], friends["you"], hosts["status"]) == ("o", "x", "playing")
    assert friend.get(GAMES)["games"] == [friends]
    assert host.get("/tictactoe/records")["records"] == []


def test_there_is_no_rematch_with_a_player_who_has_gone(local, pair):
    path, host, friend = pair
    friend.post(f"{path}/resign")
    local.redis.delete(players.key(friend.id))
    assert host.get(path)["winner"] == "x"
    assert host.refused("POST", f"{path}/rematch") == (409, "seat_empty")


def test_an_invitation_that_is_called_off_has_no_winner_and_is_not_kept(local):
    host = local.player()
    path = start(host, "friend")
    assert len(host.get(GAMES)["games"]) == 1
    assert host.post(f"{path}/resign")["winner"] is None
    assert host.get(GAMES)["games"] == []
    assert local.player().refused("POST", f"{path}/join") == (409, "seat_taken")
    assert local.redis.ttl(board_games.key(stored(local, path).id)) > 0


def test_on_one_device_a_player_moves_for_both_sides(local):
    player = local.player()
    path = start(player, "friend", same_device=True)
    play(local, path, [0, 8], player)
    game = player.post(f"{path}/take-back")
    assert (game["kind"], game["moves"], game["you"]) == ("same_device", [0], "o")
    assert local.player().refused("POST", f"{path}/join") == (409, "seat_taken")
    play(local, path, X_WINS[1:], player)
    assert player.get(path)["winner"] == "x"
