"""`parlour up` and the other commands name what ails the storage, and their remedy works."""

import re
import subprocess

import pytest
import requests

from shared.storage import health
from tests.support import troubles
from tests.support.client import Client
from tests.support.processes import RedisServer, eventually, parlour


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk]).returncode:
        pytest.skip("only root can make a small disk")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_replica_and_a_cluster_node_are_refused(up):
    with RedisServer() as server, troubles.replica(server):
        assert up(PARLOUR_REDIS_URL=server.url).refusal() == health.REPLICA.for_host
    with RedisServer("--cluster-enabled", "yes", "--bind", "127.0.0.1") as server:
        assert up(PARLOUR_REDIS_URL=server.url).refusal() == health.CLUSTER.for_host


def test_a_full_redis_is_served_with_a_warning(up):
    with RedisServer() as server, troubles.full(server):
        assert health.FULL.for_host in up(PARLOUR_REDIS_URL=server.url).opened().output


def test_zeros_after_a_power_cut_are_left_until_the_host_runs_the_remedy(up, tmp_path):
    site = up(data=tmp_path / "our games").opened()
    player = Client.new_player(site.url, "Ann")
    site.stop()
    (file,) = site.data.glob("redis/appendonlydir/*.incr.aof")
    damaged = file.read_bytes() + bytes(4096)
    file.write_bytes(damaged)

    message = up(data=site.data).refusal()
    assert "ends in zeros" in message
    assert parlour("backup", "-", data=site.data).stderr == f"{message}\n"
    assert file.read_bytes() == damaged

    subprocess.run(re.search("`(.*)`", message)[1], shell=True, input=b"y\n", check=True)
    assert (site.data / "redis/appendonlydir.damaged" / file.name).read_bytes() == damaged
    up(data=site.data, port=site.port).opened()
    assert player.get("/players/me")["name"] == "Ann"


def test_a_full_disk_is_named_and_the_site_carries_on_once_there_is_room(small_disk, up):
    site = up(data=small_disk / "data").opened()
    player = Client.new_player(site.url, "Ann")
    filler = small_disk / "filler"
    with pytest.raises(OSError, match="No space left"):
        filler.write_bytes(bytes(5_000_000))

    def write():
        return requests.post(f"{site.url}/api/v1/players", json={})

    eventually(lambda: write().json().get("code") == "disk_full", "players to be told")
    message = f"The disk that holds {site.data} is full"
    eventually(lambda: message in site.output, "the host to be told")
    assert up(data=site.data).refusal().startswith(message)
    # Redis lives between one write and the next, and a backup may be lucky.
    eventually(lambda: parlour("backup", "-", data=site.data).stderr.startswith(message), "backup")
    assert site.output.count(message) == 1

    filler.unlink()
    eventually(lambda: write().ok, "the site to mend")
    assert player.get("/players/me")["name"] == "Ann"
