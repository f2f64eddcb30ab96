"""Which server is chosen. The programs here only tell their version; test_up runs a real one."""

import pytest

from services.cli.launcher import conda_forge, redis_server
from services.cli.launcher.redis_server import Release
from shared.core.errors import Unavailable


def program(path, banner):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\necho '{banner} sha=00000000:0 bits=64'\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def find(tmp_path, monkeypatch):
    """Searches two folders of PATH and a cache, on a machine with no network."""

    def offline(spec, prefix):
        raise conda_forge.NotFetched(f"no network for {spec}")

    monkeypatch.setenv("PATH", f"{tmp_path}/first:{tmp_path}/second")
    monkeypatch.setattr(conda_forge, "install", offline)
    return lambda writer: redis_server.find(Release.parse(writer), tmp_path / "cache")


@pytest.mark.parametrize(
    ("server", "writer", "reads"),
    [
        ("Redis 7.0", "Redis 7.0", True),
        ("Redis 8.10", "Redis 8.8", True),
        ("Redis 7.0", "Redis 8.0", False),
        ("Redis 7.2", "Redis 7.4", False),
        ("Valkey 8.1", "Redis 7.2", True),
        ("Valkey 9.0", "Redis 7.4", False),
        ("Redis 10.0", "Valkey 9.0", False),
    ],
)
def test_a_server_reads_only_its_own_familys_older_data(server, writer, reads):
    assert Release.parse(server).reads(Release.parse(writer)) is reads


def test_a_server_that_is_too_old_or_broken_is_passed_over(tmp_path, find):
    program(tmp_path / "first/redis-server", "Redis server v=6.2.14")
    program(tmp_path / "second/redis-server", "error while loading shared libraries")
    valkey = program(tmp_path / "second/valkey-server", "Valkey server v=8.1.1")
    assert find("Redis 7.0") == valkey


def test_valkey_under_the_name_of_redis_is_known_for_what_it_is(tmp_path):
    server = program(tmp_path / "redis-server", "Server v=7.2.5")
    assert str(redis_server.release_of(server)) == "Valkey 7.2"


def test_newer_data_gets_the_fetched_server_and_older_data_the_installed_one(tmp_path, find):
    installed = program(tmp_path / "first/redis-server", "Redis server v=7.0.15")
    fetched = program(tmp_path / "cache/redis/bin/redis-server", "Redis server v=8.8.0")
    (tmp_path / "cache/redis" / conda_forge.FINISHED).touch()
    assert find("Redis 8.8") == fetched
    assert find("Redis 7.0") == installed


def test_with_nothing_new_enough_and_no_network_it_says_what_to_install(tmp_path, find):
    program(tmp_path / "first/redis-server", "Redis server v=7.0.15")
    program(tmp_path / "cache/half-fetched/bin/redis-server", "Redis server v=8.8.0")
    with pytest.raises(Unavailable, match=r"needs Redis 8\.8 or later.*install redis-server"):
        find("Redis 8.8")
