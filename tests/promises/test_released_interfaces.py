"""A program that was written against a release keeps working.

Each `release-…` folder holds what that release offered. Its files are never edited.
"""

import copy
import json
from pathlib import Path
from random import Random

import pytest
import requests

from services.ai_worker.opponents import rules
from shared.tictactoe.rules import CLASSIC, Board
from tests.promises import offer

RELEASES = sorted(Path(__file__).parent.glob("release-*"))
FIRST = Path(__file__).with_name("release-1.0.0")

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(release, name):
    return json.loads((release / f"{name}.json").read_text())


@each_release
def test_nothing_in_the_api_has_gone_or_become_required(local, release):
    now = local.player().get("/openapi.json")
    assert list(offer.Documents(read(release, "openapi"), now).breaks()) == []


@each_release
def test_no_command_or_option_has_gone_or_become_required(release):
    assert list(offer.command_breaks(read(release, "commands"), offer.commands())) == []


@each_release
def test_every_setting_has_its_default_still(release):
    assert read(release, "names")["settings"].items() <= offer.settings().items()


@each_release
def test_every_page_and_metric_is_where_it_was(local, release):
    names = read(release, "names")
    assert set(names["pages"]) <= {rule.rule for rule in local.app.url_map.iter_rules()}
    lines = requests.get(f"{local.url}/metrics", timeout=30).text.splitlines()
    assert {f"# TYPE {metric}" for metric in names["metrics"]} <= set(lines)


@each_release
def test_a_hosts_rule_has_all_that_it_could_use(release):
    turn = rules.Turn(Board.after(CLASSIC, [4]), 50, Random(0), lambda: False)
    holders = {
        "rules.py": rules,
        "places": rules.places,
        "turn": turn,
        "board": turn.board,
        "shape": turn.board.shape,
    }
    names = read(release, "names")
    for holder, offered in names["for_rules"].items():
        assert [name for name in offered if not hasattr(holders[holder], name)] == []
    assert set(names["rules"]) <= rules.RULES.keys()


SCHEMAS = ("components", "schemas")


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (("paths", "/api/v1/players"), {}, "POST /api/v1/players is gone"),
        ((*SCHEMAS, "NewBoardGame", "required"), ["opponent", "rows"], "rows is now required"),
        ((*SCHEMAS, "NewBoardGame", "properties", "rows", "default"), 4, "another default"),
        ((*SCHEMAS, "NewBoardGame", "properties", "think_ms", "maximum"), 999, "tighter bounds"),
        ((*SCHEMAS, "NewWordGame", "properties", "mode", "enum"), ["daily"], "fewer values"),
        ((*SCHEMAS, "Lists.ListSummary", "properties"), {}, "lists: title is gone"),
        ((*SCHEMAS, "Presence", "properties", "x", "type"), "integer", "no longer boolean"),
        ((*SCHEMAS, "Presence", "required"), ["o"], "x may be left out"),
    ],
)
def test_a_break_in_the_api_would_be_noticed(path, value, complaint):
    released = read(FIRST, "openapi")
    holder = broken = copy.deepcopy(released)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    assert any(complaint in line for line in offer.Documents(released, broken).breaks())


def test_a_break_in_the_command_would_be_noticed():
    released, broken = read(FIRST, "commands"), read(FIRST, "commands")
    del broken["parlour backup"], broken["parlour arena"]["--seed"]
    broken["parlour serve"]["argument 1"]["choices"] = ["gateway"]
    broken["parlour up"]["--port"]["required"] = True
    assert sorted(offer.command_breaks(released, broken)) == [
        "parlour arena: --seed is gone",
        "parlour backup is gone",
        "parlour serve: argument 1 has fewer choices",
        "parlour up: --port is now required",
    ]
