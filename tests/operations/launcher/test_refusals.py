"""When `parlour up` cannot work it says why in one line, and starts nothing."""

import os
import socket

import pytest

from services.cli.launcher import data_folder
from shared.core.errors import Forbidden
from tests.support.processes import free_port, parlour


def test_a_taken_port(up):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        site = up("--port", str(port))
        assert site.refusal().startswith(f"Port {port} is already in use")
    assert site.processes() == {}


@pytest.mark.parametrize(
    ("setting", "value"),
    [("PARLOUR_PORT", "eighty"), ("PARLOUR_HOST", "x" * 70 + "é"), ("PARLOUR_DATA", __file__)],
    ids=["port", "host", "data"],
)
def test_a_bad_setting_is_named(up, setting, value):
    assert setting in up(**{setting: value}).refusal()


@pytest.mark.parametrize(
    ("command", "option"), [("backup -", "db=sesame"), ("serve gateway", "pasword=sesame")]
)
def test_a_bad_option_in_the_redis_address(command, option):
    refused = parlour(*command.split(), redis_url=f"redis://127.0.0.1:{free_port()}?{option}")
    (line,) = refused.stderr.splitlines()
    assert refused.returncode
    assert line.startswith("PARLOUR_REDIS_URL is not valid")
    assert "sesame" not in line


def test_an_outside_redis_that_is_not_there(up):
    port = free_port()
    line = up(PARLOUR_REDIS_URL=f"redis://:sesame@127.0.0.1:{port}").refusal()
    assert f"127.0.0.1:{port} (PARLOUR_REDIS_URL) cannot be reached" in line
    assert "sesame" not in line


def test_an_outside_redis_with_another_password(up, outside_redis):
    line = up(PARLOUR_REDIS_URL=outside_redis.replace("sesame", "barley")).refusal()
    assert "different name or password" in line
    assert "barley" not in line


def test_damaged_data_is_left_as_it_is(up, tmp_path):
    files = tmp_path / "data/redis/appendonlydir"
    files.mkdir(parents=True)
    (files / "appendonly.aof.manifest").write_text("rubbish\n")
    site = up()
    assert site.refusal().startswith("Parlour could not start, as redis failed")
    assert (files / "appendonly.aof.manifest").read_text() == "rubbish\n"
    assert site.processes() == {}


def test_data_is_not_given_to_an_older_server_than_wrote_it(up, tmp_path):
    note = tmp_path / "data/redis/written-by"
    note.parent.mkdir(parents=True)
    note.write_text("Redis 99.0\n")
    # The newest that could be fetched is already there, so that no network is needed.
    fetched = tmp_path / "cache/parlour/redis-server-from-99.0"
    fetched.mkdir(parents=True)
    (fetched / ".finished").touch()
    assert "needs Redis 99.0 or later" in up(XDG_CACHE_HOME=tmp_path / "cache").refusal()
    assert list(note.parent.iterdir()) == [note]
    assert note.read_text() == "Redis 99.0\n"


def test_a_folder_that_another_user_made_first_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "getuid", lambda: tmp_path.stat().st_uid + 1)
    with pytest.raises(Forbidden, match="belongs to another user"):
        data_folder.make_private(tmp_path)
