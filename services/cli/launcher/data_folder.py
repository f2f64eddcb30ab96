"""The folder that holds a site: closed to other users, and used by one launcher at a time."""

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from shared.core.errors import Conflict, Forbidden


def make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    # Under /tmp anybody could have made it first, or put a link in its place.
    if {folder.lstat().st_uid, folder.stat().st_uid} != {os.getuid()}:
        raise Forbidden(
            "not_yours",
            f"{folder} belongs to another user: run Parlour as that user, "
            "or choose another folder with PARLOUR_DATA.",
        )
    folder.chmod(0o700)


@contextlib.contextmanager
def claim(data: Path) -> Iterator[int]:
    """Refuses a folder that is in use. The system drops the locks when their holders end.

    Yields a second lock, for the watchdog to hold as well. A launcher that follows a killed one
    waits on it until the old processes are gone.
    """
    with (data / "up.lock").open("a+") as launcher, (data / "services.lock").open("a") as services:
        try:
            fcntl.flock(launcher, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            launcher.seek(0)
            process = launcher.read().strip() or "unknown"
            raise Conflict(
                "already_running",
                f"Parlour is already running on {data} (process {process}): "
                "stop it first, or choose another folder with PARLOUR_DATA.",
            ) from None
        launcher.truncate(0)
        print(os.getpid(), file=launcher, flush=True)
        fcntl.flock(services, fcntl.LOCK_EX)
        yield services.fileno()
