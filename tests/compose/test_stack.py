"""`docker compose up`, then all that a host might do to it."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from services.cli.launcher import conda_forge
from services.cli.launcher.cache import cache_folder
from tests.compose.project import Project, docker, logs, run, wait_for
from tests.support.launch import Launch
from tests.support.processes import eventually
from tests.support.storm.players import DEEP_GAME
from tests.support.visit import newcomer, play_board_game, play_both_games

pytestmark = pytest.mark.compose

OURS = ["gateway", "ai-quick", "ai-worker", "word-worker"]
OPENING = [112, 113, 97]
LONG_SEARCH = {
    "opponent": "sima-yi",
    "rows": 15,
    "columns": 15,
    "in_a_row": 5,
    "first": "me",
    "moves": OPENING,
    "think_ms": 5000,
}


@pytest.fixture(scope="module", params=["installed", "v2"])
def stack(request, images, tmp_path_factory):
    project = Project(request.param, images, tmp_path_factory.mktemp("compose"))
    with contextlib.closing(project):
        project.up()
        yield project


@contextlib.contextmanager
def people_playing(url):
    """Five games at a time on the deep queue, all checked afterwards."""
    enough = threading.Event()

    def play():
        players = [play_board_game(url, DEEP_GAME)]
        while not enough.is_set():
            players.append(play_board_game(url, DEEP_GAME))
        return players

    with ThreadPoolExecutor(5) as threads:
        playing = [threads.submit(play) for _ in range(5)]
        try:
            yield
        finally:
            enough.set()
    for games in playing:
        for player in games.result():
            player.audit()


@contextlib.contextmanager
def both_workers_searching(stack):
    """Yields one of two busy workers. Whatever befalls it, each game must get its one reply."""
    stack.up("--scale", "ai-worker=2")
    client = newcomer(stack.url)
    made = [client.call("POST", "/tictactoe/games", LONG_SEARCH) for _ in range(2)]
    games = [f"/tictactoe/games/{game['id']}" for game in made]

    def states():
        return {client.call("GET", f"{game}/wait")["state"] for game in games}

    eventually(lambda: states() == {"thinking"}, "both searches")
    yield stack.containers("ai-worker")[0]
    wait_for(lambda: states() == {"none"}, "both replies")
    for game, before in zip(games, made, strict=True):
        after = client.call("GET", game)
        assert (after["moves"][:-1], after["version"]) == (OPENING, before["version"] + 1)


def moves_made_by(container):
    return logs(container).count(" finished ")


def passes_its_health_check(container):
    check = docker("inspect", "--format={{range .Config.Healthcheck.Test}}{{.}} {{end}}", container)
    return run(["docker", "exec", container, *check.split()[1:]], check=False).returncode == 0


def test_both_games_can_be_played(stack):
    for player in play_both_games(stack.url):
        player.audit()
    assert requests.get(f"{stack.url}/wordle").ok
    wait_for(lambda: stack.health() == {"healthy"}, "every container to be healthy")


def test_nothing_runs_as_root_and_only_the_site_is_published(stack):
    published = []
    for service in ["redis", *OURS]:
        container = stack.inspect(service)[0]
        assert docker("exec", container["Id"], "id", "-u") != "0"
        for bindings in container["NetworkSettings"]["Ports"].values():
            published += [(binding["HostIp"], binding["HostPort"]) for binding in bindings or []]
    assert published == [("127.0.0.1", str(stack.port))]


def test_the_image_has_the_search_compiled_and_no_compiler(stack):
    inside = ["run", "--rm", "--network=none", "--env=NUMBA_DEBUG_CACHE=1", stack.name]
    warm_up = "from services.ai_worker.search.engine import warm_up; warm_up()"
    cache_report = docker(*inside, "python", "-c", warm_up)
    assert "data loaded" in cache_report
    assert "data saved" not in cache_report
    assert docker(*inside, "bash", "-c", "type -p cc gcc g++ clang make; echo none") == "none"


def test_workers_can_be_added_and_taken_away_during_play(stack):
    with people_playing(stack.url):
        stack.up("--scale", "ai-worker=4")
        workers = {worker: moves_made_by(worker) for worker in stack.containers("ai-worker")}
        assert len(workers) == 4
        wait_for(lambda: all(moves_made_by(w) > workers[w] for w in workers), "all to take work")
        stack.up("--scale", "ai-worker=1")
        assert len(stack.containers("ai-worker")) == 1


def test_a_search_whose_worker_is_killed_is_finished_by_another(stack):
    with both_workers_searching(stack) as worker:
        docker("kill", worker)


def test_a_worker_cut_off_from_the_network_is_covered_for_and_comes_back(stack):
    network = f"{stack.name}_default"
    with both_workers_searching(stack) as worker:
        docker("network", "disconnect", network, worker)
    assert not passes_its_health_check(worker)
    docker("network", "connect", network, worker)
    before = moves_made_by(worker)
    with people_playing(stack.url):
        wait_for(lambda: moves_made_by(worker) > before, "it to take work again")
    assert passes_its_health_check(worker)


def test_a_container_that_ends_by_itself_is_started_again(stack):
    stack.up()
    for container in stack.containers():
        docker("exec", container, "sh", "-c", "kill -TERM 1")
        restarts = ("inspect", "--format={{.RestartCount}}", container)
        wait_for(lambda restarts=restarts: docker(*restarts) != "0", "a restart")
    play_both_games(stack.url)


def test_without_redis_every_health_check_fails(stack):
    stack.up()
    (redis,) = stack.containers("redis")
    docker("stop", redis)
    assert requests.get(f"{stack.url}/readyz").status_code == 503
    for service in OURS:
        container = stack.containers(service)[0]
        wait_for(lambda c=container: not passes_its_health_check(c), f"{service} to fail")
    stack.up()


def test_games_survive_new_containers(stack):
    players = play_both_games(stack.url)
    old = stack.containers()
    stack("kill", "redis")
    stack("down")
    stack.up()
    assert set(stack.containers()).isdisjoint(old)
    for player in players:
        player.audit()


def test_a_backup_restores_a_lost_volume_and_loads_into_redis_7(stack, tmp_path):
    players = play_both_games(stack.url)
    assert "v=8." in stack("exec", "-T", "redis", "redis-server", "--version").stdout
    backup = stack("exec", "-T", "gateway", "parlour", "backup", "-").stdout

    stack("down", "--volumes")
    stack.up()
    stack("exec", "-T", "gateway", "parlour", "restore", "-", input=backup)
    for player in players:
        player.audit()

    # The same players come to the same address, now served by `parlour up`.
    stack("stop")
    old_redis = cache_folder() / "redis-7.0"
    conda_forge.install("redis-server 7.0.*", old_redis)
    site = Launch(tmp_path, tmp_path / "data", port=stack.port, PATH=old_redis / "bin")
    try:
        site.opened()
        assert (site.data / "redis/written-by").read_text() == "Redis 7.0\n"
        run([*site.program, "restore", "-"], env=site.environment, input=backup)
        for player in players:
            player.audit()
    finally:
        site.stop()
        stack.up()
