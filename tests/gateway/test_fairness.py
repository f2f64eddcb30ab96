"""No request holds a gateway. How little others notice is measured in `benchmarks.bystander`."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from services.gateway import server
from services.gateway.http import api, json_bodies, turns
from shared.core import child_process, pacing
from tests.support.client import Client, refusal
from tests.support.groups import Classroom
from tests.support.processes import Stack, eventually


def test_one_visitors_requests_start_one_at_a_time_and_hold_up_nobody_else(make_local, monkeypatch):
    monkeypatch.setattr(turns, "LOOK_EVERY", 600)
    monkeypatch.setattr(turns, "LONGEST_WAIT", 600)
    local = make_local(rate_limits="on")
    started, finish = [], threading.Event()

    @local.app.get("/api/v1/slow")
    def slow():
        started.append(1)
        finish.wait(60)
        return {}

    greedy, other = local.player(), local.player()
    with ThreadPoolExecutor(4) as pool:
        calls = [pool.submit(Client(local.url, greedy.token).get, "/slow") for _ in range(4)]
        eventually(lambda: started)
        for _ in range(10):
            assert other.get("/players/me")["id"] == other.id
        assert started == [1]
        finish.set()
        assert [call.result() for call in calls] == [{}] * 4


def test_a_request_that_only_waits_does_not_hold_back_its_visitors_next(make_local):
    local, finish = make_local(rate_limits="on"), threading.Event()
    local.app.get("/api/v1/slow")(lambda: {"released": finish.wait(60)})
    player = local.player()
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(Client(local.url, player.token).get, "/slow")
        for _ in range(5):
            player.get("/players/me")
        finish.set()
        assert waiting.result() == {"released": True}


def test_a_long_answer_is_the_same_json_as_a_short_one(room, monkeypatch):
    room.play(room.join("Ann"))
    whole = room.host.send("GET", f"{room.path}/leaderboard").content
    monkeypatch.setattr(api, "LONG", 1)
    assert room.host.send("GET", f"{room.path}/leaderboard").content == whole


def test_a_visitor_can_go_on_asking_whatever_the_answers_are(make_local):
    player = make_local(rate_limits="on").player()
    for _ in range(turns.MOST_UNSENT + 1):
        assert player.refused("GET", "/nowhere") == (404, "not_found")
        assert player.send("HEAD", "/players/me/data").status_code in (200, 429)


def test_a_long_loop_pauses_and_a_short_one_does_not(monkeypatch):
    pauses = []
    monkeypatch.setattr(pacing, "pause", lambda: pauses.append(1))
    for seconds, expected in ((600, 0), (0, 3)):
        assert (list(pacing.paced("abc", seconds)), len(pauses)) == (["a", "b", "c"], expected)


@pytest.mark.parametrize(
    ("path", "host"), [("/" + "x" * 300, "games.lan"), ("/wordle", "x" * 60 + ".y" * 120)]
)
def test_a_qr_code_is_only_so_large(local, path, host):
    response = requests.get(f"{local.url}/qr.svg", {"path": path}, headers={"Host": host})
    assert response.status_code == 422
    assert "up to 250 characters" in response.text


def test_a_body_of_nothing_but_faults_is_refused_at_the_first(room):
    many = dict.fromkeys(map(str, range(json_bodies.MOST_FIELDS + 1)), 0)
    assert "more fields" in room.host.send("PATCH", room.path, many).json()["detail"]
    response = room.host.send("PATCH", room.path, {"dates_off": [0] * 10_000})
    assert refusal(response) == (422, "bad_request")


def test_a_client_that_takes_in_nothing_is_dropped(monkeypatch):
    monkeypatch.setattr(server, "SEND_PATIENCE", 0.01)
    ours, theirs = socket.socketpair()
    with theirs, server.Connection(ours) as connection, pytest.raises(ConnectionResetError):
        connection.sendall(bytes(50_000_000))


def test_a_file_that_is_costly_to_read_is_refused_and_changes_nothing(room, monkeypatch):
    monkeypatch.setattr(child_process, "PATIENCE", 0)
    assert room.host.refused("PUT", f"{room.path}/words/own", text="otter") == (413, "too_costly")
    assert room.host.get(f"{room.path}/words")["list"] == "en"


def begin_upload(port, path, length, token=None):
    connection = socket.create_connection(("127.0.0.1", port), timeout=60)
    head = f"POST /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n"
    head += f"Authorization: Bearer {token}\r\n" if token else ""
    connection.sendall(f"{head}Content-Type: application/json\r\n\r\n{{".encode())
    return connection


@pytest.mark.slow
def test_a_large_body_is_not_waited_for_from_a_stranger_and_a_slow_one_times_out(empty_redis):
    with Stack(empty_redis, "gateway", rate_limits="on") as site:
        room = Classroom(site)
        slow = begin_upload(site.port, "/players", 100)
        preview = f"{room.path}/words/own/preview"
        for token, status in ((None, 401), (site.player().token, 404), (room.join("A").token, 403)):
            with begin_upload(site.port, preview, 6_000_000, token) as upload:
                assert upload.recv(100).startswith(f"HTTP/1.1 {status}".encode())
        with slow, slow.makefile("rb") as answer:
            # Read to its end, so the connection has been closed too.
            assert b'"status":408,"code":"too_slow"' in answer.read()
