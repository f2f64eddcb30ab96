import subprocess
from pathlib import Path

import pytest

from services.cli.launcher import probes, redis_server
from shared.core.settings import Settings
from tests.support.launch import Launch
from tests.support.processes import eventually, free_port


@pytest.fixture
def up(tmp_path):
    if not Path("/proc/self/cwd").exists():
        pytest.skip("these tests find processes through /proc")
    launches = []

    def launch(*options, data=tmp_path / "data", **settings):
        launches.append(Launch(tmp_path, data, options, **settings))
        return launches[-1]

    yield launch
    for launched in launches:
        launched.stop()


@pytest.fixture
def outside_redis(tmp_path):
    """The address of a Redis with a password, on a port, that keeps nothing."""
    port = free_port()
    options = ["--bind", "127.0.0.1", "--port", str(port), "--requirepass", "sesame", "--save", ""]
    address = f"redis://:sesame@127.0.0.1:{port}/2"
    with subprocess.Popen([redis_server.find(), *options], cwd=tmp_path) as server:
        try:
            eventually(lambda: probes.redis_answers(Settings(redis_url=address)), "Redis")
            yield address
        finally:
            server.kill()
