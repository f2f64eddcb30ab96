"""What in the data folder keeps its Redis from running, and how the host can mend it."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from services.cli.launcher import redis_server
from services.cli.launcher.cache import cache_folder
from services.cli.launcher.redis_server import OLDEST, Release
from shared.core.settings import Settings
from shared.storage import health


def fault(settings: Settings) -> str | None:
    """The cause and the remedy, in one line. It only looks: mending is the host's decision."""
    if health.own_disk_is_full(settings):
        return (
            f"The disk that holds {settings.data} is full, so Redis cannot save games: "
            "free some space there, but delete nothing in its folder redis."
        )
    files = settings.data / "redis/appendonlydir"
    with suppress(OSError):
        if any(map(_ends_in_zeros, files.glob("*.incr.aof"))):
            copy = shlex.join(["cp", "-Rp", str(files), f"{files}.damaged"])
            fix = shlex.join([_checker(settings), "--fix", str(files / "appendonly.aof.manifest")])
            return (
                "Redis cannot start, as its append-only file ends in zeros, which a power cut can "
                f"leave. To keep a copy and cut off the damaged end, run `{copy} && {fix}`, "
                "then start Parlour again."
            )
    return None


def _ends_in_zeros(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
        return file.read(1) == b"\0"


def _checker(settings: Settings) -> str:
    """It comes with the server, which may have been fetched to a folder that is not on PATH."""
    writer = OLDEST
    with suppress(OSError):
        writer = Release.parse((settings.data / "redis/written-by").read_text()) or OLDEST
    server = redis_server.installed(writer, cache_folder(settings.data)) or Path("redis-server")
    return str(server.with_name(server.name.replace("-server", "-check-aof")))
