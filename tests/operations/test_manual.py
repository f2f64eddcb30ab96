"""The manual's examples run, its links lead somewhere, and it names every setting."""

import re
import subprocess
import sys

from shared.core.settings import Settings
from tests.support.processes import ROOT

PAGES = [*ROOT.glob("*.md"), ROOT / "wordlists/README.md", *ROOT.glob("docs/*.md")]


def test_the_shell_example_makes_a_guess(site):
    script = re.search(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    command = ["sh", "-ec", script.replace("http://127.0.0.1:8000", site.url)]
    assert "'word': 'crane'" in subprocess.check_output(command, text=True)


def test_the_example_bot_plays_to_the_end(site):
    command = [sys.executable, ROOT / "docs/examples/bot.py", site.url]
    assert subprocess.check_output(command, text=True) in ("I won.\n", "I lost.\n", "A draw.\n")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            folder = ROOT if path.startswith("/") else page.parent
            target = folder / path.lstrip("/") if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_every_setting_is_in_the_manual():
    manual = "".join(page.read_text() for page in PAGES)
    names = [f"PARLOUR_{field.upper()}" for field in Settings.model_fields]
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_every_route_in_the_manual_exists(local):
    described = local.player().get("/openapi.json")["paths"]
    routes = {
        (method.upper(), re.sub(r"{\w+}", "*", path.removeprefix("/api/v1")))
        for path, methods in described.items()
        for method in methods
    }
    written = re.findall(r"`([A-Z]+) (/\S+)`", (ROOT / "docs/api.md").read_text())
    named = {
        (method, re.sub(r"ID|DATE", "*", path.replace("KIND", kind)))
        for method, path in written
        for kind in ("wordle", "tictactoe")
    }
    assert ("POST", "/wordle/games/*/guesses") in named
    assert named - routes == set()
