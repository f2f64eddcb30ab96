"""What import-linter cannot see."""

import importlib
import re

from shared import personal_data
from tests.support.processes import ROOT


def test_no_route_reaches_redis_through_the_site():
    routes = [path for path in ROOT.glob("services/gateway/*/*.py") if path.parent.name != "http"]
    assert routes
    assert [path for path in routes if re.search(r"\.redis\b", path.read_text())] == []


def test_every_subject_with_a_store_says_what_it_holds_about_a_player():
    subjects = {path.parent.name for path in ROOT.glob("shared/*/store*")} - {"players", "words"}
    modules = [importlib.import_module(f"shared.{name}.personal_data") for name in subjects]
    assert {id(module.HOLDINGS) for module in modules} == set(map(id, personal_data.SUBJECTS))
