"""Whatever is malformed or oversized gets the contract's error and changes nothing."""

import pytest

from shared.storage import snapshot
from tests.support.client import refusal

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def table(local):
    player = local.player()
    word = player.post("/wordle/games", mode="practice")
    board = player.post("/tictactoe/games", opponent="boris", first="me")

    def stored():
        return [(entry.key, entry.value) for entry in snapshot.take(local.redis)]

    before = stored()
    yield player, f"/wordle/games/{word['id']}", f"/tictactoe/games/{board['id']}"
    assert stored() == before


def test_broken_json_is_refused(table):
    player, word, _ = table
    deep = b'{"word":' + b"[" * 5000 + b"]" * 5000 + b"}"
    bodies = [
        b"{",
        b"[]",
        b"null",
        b'"crane"',
        b"\xff\xfe",
        b'{"word":"\\ud800"}',
        b'{"a":NaN}',
        deep,
    ]
    for data in bodies:
        response = player.send("POST", f"{word}/guesses", data=data, headers=JSON)
        assert refusal(response) == (422, "bad_json"), data[:20]


def test_values_of_the_wrong_kind_are_refused_with_the_fields_name(table):
    player, _, board = table
    for cell in ["4", 4.5, True, None, [4], {}]:
        response = player.send("POST", f"{board}/moves", {"cell": cell})
        assert refusal(response) == (422, "bad_request")
        assert response.json()["detail"].startswith("cell: ")
    for cell in [-1, 9, 10**40]:
        assert player.refused("POST", f"{board}/moves", cell=cell)[0] == 422


def test_a_mistyped_field_is_not_passed_over(table):
    player, _, _ = table
    response = player.send("POST", "/wordle/games", {"mode": "practice", "dificulty": "hard"})
    assert refusal(response)[0] == 422
    assert "dificulty" in response.json()["detail"]


def test_an_oversized_body_is_refused_however_it_is_sent(table):
    player, word, _ = table
    body = b'{"word": "crane"}' + b" " * 70_000
    for data in (body, iter([body])):
        response = player.send("POST", f"{word}/guesses", data=data, headers=JSON)
        assert refusal(response) == (413, "too_large")


def test_odd_ids_name_nothing(table):
    player, _, _ = table
    for kind in ("wordle", "tictactoe"):
        for odd in ("x", "%00", "%ff", "a:b", "*", "x" * 3000):
            assert player.refused("GET", f"/{kind}/games/{odd}")[0] == 404
            assert player.refused("GET", f"/{kind}/games/{odd}/events")[0] == 404
            assert player.refused("POST", f"/{kind}/games/{odd}/resign")[0] == 404


def test_unknown_routes_and_methods_get_problems_too(table):
    player, word, _ = table
    assert player.refused("GET", "/nothing") == (404, "not_found")
    response = player.send("PUT", word)
    assert refusal(response) == (405, "wrong_method")
    assert "GET" in response.headers["Allow"]


def test_a_stale_version_is_refused_on_every_write(table):
    player, word, board = table
    for method, path, body in [
        ("POST", f"{word}/guesses", {"word": "crane"}),
        ("PATCH", word, {"difficulty": "hard"}),
        ("POST", f"{word}/resign", {}),
        ("POST", f"{board}/moves", {"cell": 0}),
        ("POST", f"{board}/resign", {}),
    ]:
        assert player.refused(method, path, version=7, **body) == (409, "stale_version")


def test_other_peoples_games_are_not_ours_to_play(local):
    owner, stranger = local.player(), local.player()
    word = f"/wordle/games/{owner.post('/wordle/games', mode='practice')['id']}"
    board = f"/tictactoe/games/{owner.post('/tictactoe/games', opponent='boris', first='me')['id']}"
    assert stranger.refused("GET", word)[0] == 404
    assert stranger.refused("GET", f"{word}/events")[0] == 404
    assert stranger.refused("POST", f"{word}/guesses", word="crane")[0] == 404
    assert stranger.get(board)["you"] is None
    assert stranger.refused("POST", f"{board}/moves", cell=0)[0] == 403
    assert stranger.refused("POST", f"{board}/resign")[0] == 403
    assert owner.get(word)["version"] == owner.get(board)["version"] == 1
