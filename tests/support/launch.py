"""Runs `parlour up` as a host would."""

import os
import signal
import subprocess
import sys
import uuid
from pathlib import Path

from tests.support.processes import environment, eventually, free_port

FROM_CHECKOUT = [sys.executable, "-m", "services.cli"]


class Launch:
    """One run. Its processes are found by the folder in which they run."""

    def __init__(self, folder, data, options=(), program=FROM_CHECKOUT, terminal=None, **settings):
        self.data = data
        self.port = int(settings.pop("port", 0) or free_port())
        self.url = f"http://127.0.0.1:{self.port}"
        self.program = program
        self.environment = {
            **environment(data=data, port=self.port, gateway_processes=1),
            **{name: str(value) for name, value in settings.items()},
        }
        # Servers rewrite their arguments and environment, but not where they were started.
        self._home = folder / uuid.uuid4().hex
        self._home.mkdir()
        self._out, self._err = self._home / "out", self._home / "err"
        with self._out.open("w") as out, self._err.open("w") as err:
            self.process = subprocess.Popen(
                [*program, "up", *options],
                env=self.environment,
                cwd=self._home,
                stdin=terminal or subprocess.DEVNULL,
                stdout=terminal or out,
                stderr=terminal or err,
                start_new_session=True,
            )

    @property
    def output(self):
        return self._out.read_text()

    @property
    def errors(self):
        return self._err.read_text()

    def opened(self):
        eventually(lambda: "is open at" in self.output or self.process.poll() is not None, "up")
        assert self.process.poll() is None, self.errors
        return self

    def refusal(self):
        """The one line with which it must have failed."""
        assert self.process.wait(90) != 0
        (line,) = self.errors.splitlines()
        return line

    def processes(self):
        """The command of each of its live processes, by pid."""
        found = {}
        for process in Path("/proc").glob("[0-9]*"):
            try:
                folder = (process / "cwd").readlink()
                if folder in (self._home, self.data / "redis"):
                    command = (process / "cmdline").read_text(errors="replace")
                    found[int(process.name)] = command.replace("\0", " ").strip()
            except OSError:
                continue
        return found

    def leader(self, words):
        for pid, command in self.processes().items():
            if words in command and pid != self.process.pid and os.getpgid(pid) == pid:
                return pid
        return None

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(60)
