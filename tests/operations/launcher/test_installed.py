"""An installed copy holds all that it needs: pages, scripts, word lists and opponents."""

import os
import re
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
import requests

from services.cli.launcher import redis_server
from tests.support.processes import eventually
from tests.support.visit import play_both_games

ROOT = Path(__file__).parents[3]
UV = [sys.executable, "-m", "uv", "--quiet", "--offline", "--no-cache"]


def install(source, folder):
    """Into a new environment that borrows this one's libraries, but cannot see the checkout."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    options = ["--python", folder / "bin/python", "--no-deps", "--no-build-isolation"]
    subprocess.run([*UV, "pip", "install", *options, source], check=True)
    ask = [folder / "bin/python", "-I", "-c", "import services; print(services.__file__)"]
    assert subprocess.check_output(ask, text=True).startswith(str(packages))
    return folder / "bin/parlour"


def wheel(folder):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    git = ["git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=no"]
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    subprocess.run([*git, "add", "--all"], cwd=ROOT, check=True)
    subprocess.run([*git, *author, "commit", "--quiet", "--no-verify", "-m", "All"], check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_both_games_before_the_search_is_compiled(source, up, tmp_path):
    program = install(source(tmp_path / "source"), tmp_path / "environment")
    fresh = {"XDG_CACHE_HOME": tmp_path / "cache", "NUMBA_CACHE_DIR": "", "PYTHONPATH": ""}
    path = f"{redis_server.find().parent}:{os.environ['PATH']}"
    site = up(program=[program], PATH=path, **fresh)
    worker = eventually(lambda: site.leader("ai-worker"), "the deep worker")
    # Held still, it stands for a machine on which compiling takes for ever.
    os.killpg(worker, signal.SIGSTOP)
    assert f"NUMBA_CACHE_DIR={tmp_path}/cache/" in Path(f"/proc/{worker}/environ").read_text()
    site.opened()

    for path in ("/", "/wordle", "/tictactoe"):
        page = requests.get(site.url + path)
        assert page.status_code == 200
        assets = re.findall(r'"(/static/[^"#]+)', page.text)
        assert assets
        assert [asset for asset in assets if not requests.get(site.url + asset).ok] == []
    play_both_games(site.url)
