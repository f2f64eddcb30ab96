"""Keeps the terminal for a few plain lines, and all that the services print in a log file."""

import contextlib
import logging
import logging.handlers
import os
from pathlib import Path

LOG_BYTES = 10_000_000


def say(line: str) -> None:
    # Unbuffered and forgiving, because the terminal may have been closed.
    with contextlib.suppress(OSError):
        os.write(1, f"{line}\n".encode(errors="replace"))


class Journal:
    def __init__(self, path: Path, verbose: bool = False) -> None:
        self.path = path
        self._verbose = verbose
        self._file = logging.handlers.RotatingFileHandler(
            path, maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8"
        )
        # A full disk must not fill the terminal with complaints about each lost line.
        logging.raiseExceptions = False

    def announce(self, line: str) -> None:
        self._write(f"parlour | {line}")
        say(line)

    def record(self, source: str, line: str) -> None:
        self._write(f"{source} | {line}")
        if self._verbose:
            say(f"{source:<11} | {line}")

    def _write(self, line: str) -> None:
        self._file.handle(logging.makeLogRecord({"msg": line}))
