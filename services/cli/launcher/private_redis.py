"""The Redis of `parlour up`: on no port, closed to other users, and always on disk."""

import contextlib
import os
import time
from functools import partial
from pathlib import Path

import redis

from services.cli.launcher import redis_files, redis_server
from services.cli.launcher.cache import cache_folder
from services.cli.launcher.data_folder import make_private
from services.cli.launcher.journal import say
from services.cli.launcher.probes import connect
from services.cli.launcher.redis_server import OLDEST, Release
from services.cli.launcher.supervisor import Service
from shared.core.errors import Invalid
from shared.core.settings import Settings


def prepare(settings: Settings) -> Service:
    """The caller must have claimed the data folder."""
    folder = settings.data / "redis"
    make_private(folder)
    if settings.redis_socket.parent != settings.data:
        make_private(settings.redis_socket.parent)
    _stop_stray_server(settings)
    options = {
        "port": "0",
        "unixsocket": str(settings.redis_socket),
        "unixsocketperm": "600",
        "dir": str(folder),
        "appendonly": "yes",
        "appendfsync": settings.redis_fsync,
        "save": "",
        "maxmemory-policy": "noeviction",
    }
    command = [str(_choose_server(folder / "written-by", cache_folder(settings.data)))]
    for name, value in options.items():
        command += [f"--{name}", value]
    # Redis refuses to start under a locale that is named but not installed.
    environment = {**os.environ, "LC_ALL": "C"}
    find_fault = partial(redis_files.fault, settings)
    return Service("redis", command, environment, stops_last=True, find_fault=find_fault)


def tidy(settings: Settings) -> None:
    with contextlib.suppress(OSError):
        settings.redis_socket.unlink(missing_ok=True)
        if settings.redis_socket.parent != settings.data:
            settings.redis_socket.parent.rmdir()


def _choose_server(note: Path, cache: Path) -> Path:
    """An older server cannot read a newer one's files, so the folder notes which wrote it."""
    writer = Release.parse(note.read_text(errors="replace")) if note.exists() else OLDEST
    if writer is None:
        raise Invalid(
            "damaged_data", f'{note} should name the server that wrote the data, as "{OLDEST}".'
        )
    server = redis_server.find(writer, cache, say)
    draft = note.with_suffix(".new")
    with draft.open("w") as file:
        print(redis_server.release_of(server) or writer, file=file, flush=True)
        os.fsync(file)
    draft.replace(note)
    return server


def _stop_stray_server(settings: Settings) -> None:
    """One is left if launcher and watchdog were killed together, and two would ruin the files."""
    with connect(settings) as client:
        while True:
            try:
                client.ping()
            except (redis.BusyLoadingError, redis.TimeoutError):
                raise Invalid(
                    "already_running",
                    f"A Redis from an earlier run is still busy with {settings.data}: "
                    "stop it, or try again shortly.",
                ) from None
            except redis.ConnectionError:
                return
            client.shutdown()
            time.sleep(0.1)
