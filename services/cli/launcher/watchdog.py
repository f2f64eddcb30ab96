"""Stops the site's processes if the launcher is killed before it can do so itself.

The watchdog is a tiny process that reads a pipe from the launcher. Each line lists the process
groups that are running. However the launcher ends, the system closes the pipe, and the watchdog
then stops whatever the last line listed. This needs nothing that only Linux has.
"""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence

GRACE = 5.0


class Watchdog:
    def __init__(self, keep_open: Sequence[int] = ()) -> None:
        """The files in `keep_open`, and any locks on them, are held until the watchdog is done."""
        self._keep_open = keep_open
        self._process: subprocess.Popen[bytes] | None = None
        self._groups: list[int] = []

    def watch(self, groups: list[int]) -> None:
        """Replaces the list, and also the watchdog if that has died."""
        if self._process is None or self._process.poll() is not None:
            self.dismiss()
            self._process = subprocess.Popen(
                [sys.executable, "-I", "-S", __file__],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=self._keep_open,
                start_new_session=True,
            )
        if groups != self._groups and self._process.stdin:
            with contextlib.suppress(BrokenPipeError):
                self._process.stdin.write(" ".join(map(str, groups)).encode() + b"\n")
            self._groups = groups

    def dismiss(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
        self._process = None
        self._groups = []


def signal_group(group: int, number: int) -> bool:
    """False if nothing is left of the group."""
    try:
        os.killpg(group, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def _stop_when_orphaned() -> None:
    groups: list[int] = []
    for line in sys.stdin:
        groups = [int(group) for group in line.split()]
    for group in groups:
        signal_group(group, signal.SIGTERM)
    deadline = time.monotonic() + GRACE
    while groups and time.monotonic() < deadline:
        time.sleep(0.05)
        groups = [group for group in groups if signal_group(group, signal.SIGCONT)]
    for group in groups:
        signal_group(group, signal.SIGKILL)


if __name__ == "__main__":
    _stop_when_orphaned()
