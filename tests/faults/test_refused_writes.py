"""A Redis that answers but takes no writes is named, with the remedy, wherever a host looks."""

import pytest
import requests

from shared.storage import health
from tests.support import troubles
from tests.support.client import refusal
from tests.support.processes import RedisServer, Stack, eventually, parlour

STATES = {
    "full": (troubles.full, health.FULL),
    "replica": (troubles.replica, health.REPLICA),
    "disk": (troubles.unable_to_save, health.DISK_FULL),
}
each_state = pytest.mark.parametrize(("state", "trouble"), STATES.values(), ids=STATES)
IMPORT = ("words", "import", "-", "--name", "birds")
BIRDS = "crane\nrobin\nswift\n"


@pytest.fixture
def server():
    with RedisServer() as server:
        yield server


def assert_not_ready(local, trouble):
    answer = requests.get(f"{local.url}/readyz")
    assert refusal(answer) == (503, trouble.code)
    assert answer.json()["detail"] == trouble.for_host


def assert_writes_are_refused(local, trouble, caplog):
    answer = requests.post(f"{local.url}/api/v1/players", json={})
    assert refusal(answer) == (503, trouble.code)
    assert answer.json()["detail"] == trouble.for_players
    assert trouble.for_host in caplog.text
    refused = parlour(*IMPORT, stdin=BIRDS, **local.settings)
    assert (refused.returncode, refused.stderr) == (1, f"{trouble.for_host}\n")


@each_state
def test_players_the_log_and_commands_are_told_why(server, make_local, state, trouble, caplog):
    local = make_local(redis_url=server.url)
    with state(server):
        assert_writes_are_refused(local, trouble, caplog)
        assert trouble.for_host in parlour("health", "ai-quick", **local.settings).stderr


@each_state
def test_metrics_are_served_and_no_request_goes_uncounted(server, make_local, state, trouble):
    local = make_local(redis_url=server.url)
    with state(server):
        requests.get(f"{local.url}/healthz")
        assert "parlour_queue_depth" in requests.get(f"{local.url}/metrics").text
    assert 'route="/healthz",status="200"} 1.0' in requests.get(f"{local.url}/metrics").text


def test_a_full_redis_is_ready_with_a_warning(server, make_local):
    local = make_local(redis_url=server.url)
    with troubles.full(server):
        answer = requests.get(f"{local.url}/readyz")
    assert answer.status_code == 200
    assert answer.json() == {"status": "ok", "warning": health.FULL.for_host}
    assert requests.get(f"{local.url}/readyz").json() == {"status": "ok"}


@pytest.mark.parametrize("name", ["replica", "disk"])
def test_a_redis_that_cannot_even_delete_is_not_ready(server, make_local, name):
    state, trouble = STATES[name]
    local = make_local(redis_url=server.url)
    with state(server):
        assert_not_ready(local, trouble)
        assert parlour("backup", "-", **local.settings).stderr == f"{trouble.for_host}\n"
    assert requests.get(f"{local.url}/readyz").ok


def test_a_cluster_node_is_not_ready_with_or_without_its_slots(make_local, caplog):
    with RedisServer("--cluster-enabled", "yes", "--bind", "127.0.0.1") as server:
        local = make_local(redis_url=server.url)
        assert_not_ready(local, health.CLUSTER)
        server.client.execute_command("CLUSTER ADDSLOTSRANGE", 0, 16383)
        eventually(lambda: server.client.get("anything") is None, "the cluster")
        assert_not_ready(local, health.CLUSTER)
        assert_writes_are_refused(local, health.CLUSTER, caplog)


@each_state
def test_a_starting_worker_says_why_it_waits_and_then_works(server, state, trouble):
    with Stack(server) as stack:
        with state(server):
            worker = stack.serve("word-worker")
            waiting = f"waiting for Redis: {trouble.for_host}"
            eventually(lambda: waiting in stack.log.read_text(), "the reason")
        stack.ready("word-worker")
        assert worker.popen.poll() is None
        assert "Traceback" not in stack.log.read_text()


def test_a_worker_outlives_its_redis_becoming_a_replica(server):
    with Stack(server, "gateway", "ai-quick") as stack:
        with troubles.replica(server):
            waiting = f"waiting for Redis: {health.REPLICA.for_host}"
            eventually(lambda: waiting in stack.log.read_text(), "the reason")
        player = stack.player()
        game = player.post("/tictactoe/games", opponent="boris", first="opponent")
        eventually(lambda: player.get(f"/tictactoe/games/{game['id']}")["moves"], "the move")


def test_a_service_warns_of_a_redis_that_evicts():
    evicting = ("--maxmemory", "1gb", "--maxmemory-policy", "allkeys-lru")
    with RedisServer(*evicting) as server, Stack(server, "gateway") as stack:
        assert "set maxmemory-policy to noeviction" in stack.log.read_text()
