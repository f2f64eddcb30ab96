import pytest

from shared.tictactoe import history
from tests.support.boards import GAMES, X_WINS, play, start

HISTORY = "/tictactoe/history"
DRAW = [4, 0, 8, 2, 1, 7, 6, 3, 5]


@pytest.fixture
def player(local):
    return local.player()


def listed(player, **query):
    return [f"{GAMES}/{game['id']}" for game in player.get(HISTORY, **query)["games"]]


def resigned(player, opponent="boris", **options):
    path = start(player, opponent, **options)
    player.post(f"{path}/resign")
    return path


def test_finished_games_are_listed_latest_first_and_filtered(local, player):
    def played(opponent, cells, **options):
        local.clock.advance(minutes=1)
        if not cells:
            return resigned(player, opponent, **options)
        path = start(player, opponent, **options)
        play(local, path, cells, player)
        return path

    won, drawn = played("pip", X_WINS), played("boris", DRAW)
    shared = played("friend", X_WINS, same_device=True)
    large = played("pip", [], rows=15, columns=15, in_a_row=5)
    misere, swap2 = played("pip", X_WINS, variant="misere"), played("pip", [], opening="swap2")
    start(player, "boris")
    resigned(player, "friend")
    opened = f"{GAMES}/{player.post(f'{GAMES}/open', text='h8')['id']}"

    assert listed(player) == [large, shared, drawn, won]
    assert listed(player, variant="all") == [swap2, misere, large, shared, drawn, won]
    assert listed(player, variant="misere") == [misere]
    assert listed(player, variant="free", board="15×15×5") == [swap2, large]
    assert listed(player, opponent="pip") == [large, won]
    assert listed(player, kind="same_device") == [shared]
    assert listed(player, kind="opened") == [opened]
    assert listed(player, result="won", variant="all") == [won]
    assert listed(player, result="lost", board="3x3x3", variant="all") == [misere]
    assert listed(player, result="drawn") == [drawn]
    assert listed(local.player(), variant="all") == []
    assert player.refused("GET", f"{HISTORY}?board=big") == (422, "bad_board")


def test_each_friend_sees_their_own_result(local, player):
    friend, path = local.player(), start(player, "friend")
    friend.post(f"{path}/join")
    play(local, path, X_WINS, player, friend)
    assert listed(player, result="won") == listed(friend, result="lost", kind="friend") == [path]
    assert listed(friend, result="won") == []


def test_paging_misses_no_game_when_many_share_a_second_or_an_old_one_ends(local, player):
    old = start(player, "boris")
    local.clock.advance(minutes=1)
    paths = [resigned(player) for _ in range(23)]
    first, earlier = listed(player), player.get(HISTORY)["earlier"]
    player.post(f"{old}/resign")
    assert len(first) == 20
    assert sorted(first + listed(player, before=earlier)) == sorted([*paths, old])
    assert player.get(HISTORY, before=earlier)["earlier"] is None


def test_a_request_reads_only_so_many_games_and_says_where_to_go_on(local, player, monkeypatch):
    monkeypatch.setattr(history, "MOST_READ", 3)
    rare = resigned(player, "pip")
    local.clock.advance(minutes=1)
    for _ in range(6):
        resigned(player)
    pages, before = [], None
    while not pages or before:
        pages.append(listed(player, opponent="pip", before=before))
        before = player.get(HISTORY, opponent="pip", before=before)["earlier"]
    assert pages == [[], [], [rare]]
