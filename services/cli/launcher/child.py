"""One service of the site, as a group of processes that can be started, watched and stopped."""

import contextlib
import signal
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from typing import IO

from services.cli.launcher.journal import Journal
from services.cli.launcher.watchdog import signal_group


class Child:
    def __init__(
        self, name: str, command: Sequence[str], environment: Mapping[str, str], journal: Journal
    ) -> None:
        self.name = name
        self.last_words = ""
        self._journal = journal
        # Its own session keeps Ctrl+C from reaching it out of turn, and makes its pid the number
        # of a group that holds everything it starts.
        self._process = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        self.group = self._process.pid
        self.started = time.monotonic()
        self._reader = threading.Thread(target=self._read, args=[self._process.stdout], daemon=True)
        self._reader.start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    @property
    def ending(self) -> str:
        """How it ended, in words that can follow its name."""
        status = self._process.returncode
        if status < 0:
            return f"was killed by signal {-status}"
        if status > 0 and self.last_words:
            return f"failed ({self.last_words.rstrip('.')})"
        return "stopped"

    def ask_to_stop(self) -> None:
        # The leader knows how to end its own workers. A frozen one must be woken to hear.
        self._process.terminate()
        signal_group(self.group, signal.SIGCONT)

    def finish(self, grace: float = 0) -> None:
        """Waits up to `grace` seconds for the leader, then kills whatever is left of the group."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        signal_group(self.group, signal.SIGKILL)
        self._process.wait()
        self._reader.join(timeout=2)

    def _read(self, output: IO[bytes]) -> None:
        with output:
            for raw in output:
                if line := raw.decode(errors="replace").rstrip():
                    self.last_words = line.strip()
                    self._journal.record(self.name, line)
