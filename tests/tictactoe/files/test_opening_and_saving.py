from base64 import b64encode
from dataclasses import replace
from random import Random

import pytest
from limits import parse

from services.gateway.http import rate_limits
from shared.storage.keys import IDLE_LIFE
from shared.tictactoe.rules import Board, Shape
from shared.tictactoe.store import board_games
from shared.tictactoe.variants import EXACT, GRAVITY, VARIANTS
from tests.support.boards import GAMES, X_WINS, play, start, usual
from tests.support.local import everything_stored
from tests.support.processes import eventually

OPEN = f"{GAMES}/open"
FORMS = ("sgf", "psq", "moves")
SHAPES = [
    *map(usual, VARIANTS.values()),
    Shape(15, 15, 5),
    Shape(20, 20, 6),
    Shape(3, 9, 4, EXACT),
    Shape(8, 5, 5, GRAVITY),
]


@pytest.fixture
def player(local):
    return local.player("Ada")


def saved(player, path, form, **query):
    answer = player.send("GET", f"{path}/file", params={"form": form, **query})
    assert answer.ok, answer.text
    return answer


def reopened(player, path, form):
    return player.post(OPEN, file=b64encode(saved(player, path, form).content).decode())


def picked(game, fields):
    return [game[field] for field in fields.split()]


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: f"{shape.variant.name}-{shape}")
def test_any_game_comes_back_as_it_was_saved(local, player, shape):
    board, rng = Board.empty(shape), Random(3)
    while not board.over:
        board = board.play(rng.choice(board.legal))
    size = {"rows": shape.rows, "columns": shape.columns, "in_a_row": shape.in_a_row}
    options = {"same_device": True, "variant": shape.variant.name, "moves": board.moves[:-1]}
    path = start(player, "friend", **size, **options)
    game = player.post(f"{path}/moves", cell=board.moves[-1])
    same = "rows columns in_a_row variant moves status winner line"
    for form in FORMS:
        assert picked(reopened(player, path, form), same) == picked(game, same), form


def test_the_forms_are_those_that_other_programs_read(local, player):
    path = start(player, "boris", rows=6, columns=7, in_a_row=4, variant="gravity")
    play(local, path, [38, 31], player)
    player.post(f"{path}/resign")
    sgf, psq, moves = (saved(player, path, form) for form in FORMS)
    assert sgf.text == (
        "(;FF[4]GM[4]CA[UTF-8]SZ[7:6]RU[Gravity, 4 in a row]PB[Ada]PW[Boris]RE[W+R]\n"
        ";B[df]\n;W[de])\n"
    )
    assert psq.text == (
        "Piskvorky 7x6, 0:0, 0\n4,6,0\n4,5,0\nAda\nBoris\n-1\n# Gravity, 4 in a row; W+R\n"
    )
    assert moves.text == "d1 d2\n# Gravity, 4 in a row, 6×7\n"
    assert psq.headers["Content-Disposition"].startswith(
        "attachment; filename=tictactoe-2027-01-04"
    )


def test_rows_may_count_from_the_bottom_in_a_list_of_moves(player):
    game = player.post(OPEN, text="a1 b15", upward=True)
    path = f"{GAMES}/{game['id']}"
    assert game["moves"] == [210, 1]
    assert saved(player, path, "moves", upward=True).text == "a1 b15\n"
    assert saved(player, path, "moves").text == "a15 b1\n"
    assert player.post(OPEN, text="(;B[aa])", upward=True)["moves"] == [0]


@pytest.mark.parametrize(
    "name",
    [
        "3,3,0",
        "-1",
        "?",
        "'x'",
        "# Misere",
        "Piskvorky 9x9",
        "a];B[cc\\",
        "(;B[aa])",
        "ليلى",
        "R2, D2",
    ],
)
def test_a_name_stays_a_name_and_a_resignation_is_kept(local, name):
    player = local.player(name)
    path = start(player, "boris")
    play(local, path, [4, 0], player)
    player.post(f"{path}/resign")
    for form in ("sgf", "psq"):
        game = reopened(player, path, form)
        assert [game["players"][side]["name"] for side in "xo"] == [name, "Boris"]
        assert picked(game, "moves variant status winner") == [[4, 0], "free", "resigned", "o"]


def test_a_game_with_no_moves_and_an_empty_seat_can_be_saved(player):
    path = start(player, "friend")
    player.post(f"{path}/resign")
    for form in FORMS:
        game = reopened(player, path, form)
        assert picked(game, "rows moves status winner") == [3, [], "unfinished", None]
        assert game["players"]["o"] is None


@pytest.mark.parametrize(
    ("result", "status", "winner"),
    [
        ("", "unfinished", None),
        ("Void", "unfinished", None),
        ("B+R", "resigned", "x"),
        ("W+Time", "won", "o"),
        ("0", "drawn", None),
    ],
)
def test_an_opened_game_claims_only_what_its_file_says(player, result, status, winner):
    game = player.post(OPEN, text=f"(;GM[4]RE[{result}];B[hh];W[ii])")
    path = f"{GAMES}/{game['id']}"
    for shown in (game, player.get(path), reopened(player, path, "psq")):
        assert picked(shown, "kind status winner turn you") == [
            "opened",
            status,
            winner,
            None,
            None,
        ]


def test_an_opened_game_cannot_be_played_in_and_counts_nowhere(local, player):
    game = player.post(OPEN, text="a1 a2 b1 b2 c1", rows=3, columns=3)
    assert picked(game, "moves winner counts") == [X_WINS, "x", False]
    path = f"{GAMES}/{player.post(OPEN, text='h8')['id']}"
    for action in ("join", "resign", "take-back", "rematch", "hint"):
        assert player.refused("POST", f"{path}/{action}")[0] == 409
    assert player.refused("POST", f"{path}/moves", cell=0) == (409, "game_over")
    assert player.get("/tictactoe/records", variant="all") == {"records": []}
    assert player.get(GAMES, variant="all") == {"games": []}
    assert player.get("/tictactoe/history", variant="all")["games"] == []


def test_an_opened_game_expires_and_is_in_its_players_download_and_deletion(local, player):
    game = player.post(OPEN, text="(;PB[Zebedee];B[hh])")
    assert 0 < local.redis.ttl(board_games.key(game["id"])) <= IDLE_LIFE
    assert "Zebedee" in player.send("GET", "/players/me/data").text
    player.delete("/players/me")
    assert game["id"] not in str(everything_stored(local.redis))


def test_an_opened_game_counts_towards_the_limit_on_new_games(make_local, monkeypatch):
    few = replace(rate_limits.NEW_GAMES, rate=parse("1/hour"))
    monkeypatch.setattr(rate_limits, "NEW_GAMES", few)
    player = make_local(rate_limits="on").player()
    start(player, "boris")
    assert player.refused("POST", OPEN, text="h8") == (429, "rate_limited")


def test_a_preview_and_a_refusal_store_nothing(local, player):
    before = everything_stored(local.redis)
    preview = player.post(f"{OPEN}/preview", text="h8 i9", in_a_row=4)
    assert picked(preview, "in_a_row assumed") == [4, ["rows", "columns", "variant"]]
    assert player.refused("POST", OPEN, text="h8 h8") == (422, "bad_position")
    assert player.refused("POST", OPEN, text="h8 h") == (422, "bad_record")
    assert player.refused("POST", OPEN, text="h8", rows=0) == (422, "bad_board")
    assert player.refused("POST", OPEN, file="?") == (422, "bad_request")
    assert player.refused("POST", OPEN, text=" " * 100_001) == (413, "too_large")
    assert everything_stored(local.redis) == before


def test_one_of_several_games_is_chosen_by_its_number(player):
    text = "(;B[aa])(;B[bb];W[bb])(;B[ca])"
    first = player.post(OPEN, text=text)
    assert picked(first, "moves games notes") == [[0], 3, ["This is game 1 of 3."]]
    assert player.post(OPEN, text=text, number=3)["moves"] == [2]
    for number in (2, 4):
        assert player.refused("POST", OPEN, text=text, number=number) == (422, "bad_collection")


def test_the_review_of_an_unfinished_game_has_no_loser(site):
    player = site.player()
    path = f"{GAMES}/{player.post(OPEN, text='b2 b1 a1', rows=3, columns=3)['id']}"
    player.post(f"{path}/review")
    review = eventually(lambda: (it := player.get(f"{path}/review"))["state"] == "ready" and it)
    assert [remark["verdicts"] for remark in review["remarks"]] == [["mistake"]]
