"""Finds a Redis server, or its fork Valkey: on PATH if one there will do, else from conda-forge."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from services.cli.launcher import conda_forge
from services.cli.launcher.cache import cache_folder
from shared.core.errors import Unavailable


@dataclass(frozen=True)
class Release:
    """As much of a version as decides which data files a server reads."""

    family: str
    number: tuple[int, int]

    @classmethod
    def parse(cls, text: str) -> "Release | None":
        """Reads what `str` gives."""
        found = re.fullmatch(r"(Redis|Valkey) (\d+)\.(\d+)", text.strip())
        return cls(found[1], (int(found[2]), int(found[3]))) if found else None

    def __str__(self) -> str:
        return f"{self.family} {self.number[0]}.{self.number[1]}"

    def reads(self, writer: "Release") -> bool:
        if self.family == writer.family:
            return self.number >= writer.number
        # Valkey left Redis at 7.2, and the two have written different files since.
        return writer.number <= (7, 2) and self.number >= writer.number


OLDEST = Release("Redis", (7, 0))


def release_of(server: Path) -> Release | None:
    """None if the program does not run, or is not such a server."""
    try:
        answer = subprocess.run([server, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(rb"[Ss]erver v=(\d+)\.(\d+)", answer)
    if not found:
        return None
    family = "Redis" if answer.startswith(b"Redis") else "Valkey"
    return Release(family, (int(found[1]), int(found[2])))


def find(
    writer: Release = OLDEST,
    cache: Path | None = None,
    say: Callable[[str], None] = lambda line: None,
) -> Path:
    """A server that reads the data of `writer`, fetched if need be."""
    cache = cache or cache_folder()
    if server := installed(writer, cache):
        return server
    say(f"Fetching {writer.family} from conda-forge, as {writer} or later is not installed.")
    return _fetch(writer, cache)


def installed(writer: Release, cache: Path) -> Path | None:
    for server in _on_path():
        if _reads(server, writer):
            return server
    for server in sorted(cache.glob("*/bin/*-server")):
        if conda_forge.is_installed(server.parents[1]) and _reads(server, writer):
            return server
    return None


def _on_path() -> Iterator[Path]:
    for name in ("redis-server", "valkey-server"):
        for folder in os.get_exec_path():
            if server := shutil.which(name, path=folder):
                yield Path(server).absolute()


def _reads(server: Path, writer: Release) -> bool:
    release = release_of(server)
    return release is not None and release.reads(writer)


def _fetch(writer: Release, cache: Path) -> Path:
    package = f"{writer.family.lower()}-server"
    version = "{}.{}".format(*writer.number)
    prefix = cache / f"{package}-from-{version}"
    try:
        conda_forge.install(f"{package}>={version}", prefix)
        if not _reads(prefix / "bin" / package, writer):
            raise conda_forge.NotFetched(f"the copy in {prefix} does not run")
    except conda_forge.NotFetched as reason:
        raise Unavailable(
            "no_redis",
            f"This site needs {writer} or later, and fetching it failed ({reason}): "
            f"install {package}, or set PARLOUR_REDIS_URL.",
        ) from None
    return prefix / "bin" / package
