"""Installs a program from conda-forge into a folder, with no need for root or for conda."""

import asyncio
import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PATIENCE = 600
FINISHED = ".finished"


class NotFetched(Exception):
    """The program could not be had. The text says why, in one line."""


def is_installed(prefix: Path) -> bool:
    return (prefix / FINISHED).exists()


def install(spec: str, prefix: Path) -> None:
    """Makes sure that `spec`, say "redis-server>=7", is under `prefix`. Callers take turns."""
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with prefix.with_name(f"{prefix.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if is_installed(prefix):
            return
        shutil.rmtree(prefix, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=prefix.parent) as downloads:
            command = [sys.executable, "-P", "-m", __name__, spec, str(prefix), downloads]
            try:
                subprocess.run(command, capture_output=True, check=True, timeout=PATIENCE)
            except subprocess.TimeoutExpired:
                raise NotFetched("the download took too long") from None
            except subprocess.CalledProcessError as error:
                reason = error.stdout.decode(errors="replace").strip()
                raise NotFetched(reason or "the installer stopped") from None
        (prefix / FINISHED).touch()


async def _download(spec: str, prefix: Path, downloads: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False)


if __name__ == "__main__":
    # Rattler sometimes crashes while Python shuts down. So it gets a process of its own, which
    # skips the shutting down.
    try:
        asyncio.run(_download(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
    except Exception as error:
        print(str(error).partition("\n")[0], flush=True)
        os._exit(1)
    os._exit(0)
