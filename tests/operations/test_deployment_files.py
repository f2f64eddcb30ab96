"""The files that deploy and package Parlour must keep up with it, and with each other."""

import re
import tomllib
from pathlib import Path

import yaml
from packaging.requirements import Requirement

from services.gateway.groups.words import LARGEST_UPLOAD
from shared.core.settings import Settings

ROOT = Path(__file__).parents[2]
COMPOSE = (ROOT / "docker-compose.yml").read_text()
GATEWAYS = (ROOT / "deploy/gateways/compose.yml").read_text()
EXAMPLE = dict(re.findall(r"^#(PARLOUR_\w+)=(.*)$", (ROOT / ".env.example").read_text(), re.M))
SETTINGS = {f"PARLOUR_{name.upper()}" for name in Settings.model_fields}
DECIDED_BY_COMPOSE = {"PARLOUR_DATA", "PARLOUR_REDIS_URL"}


def test_every_setting_reaches_every_service():
    used_outside = {"PARLOUR_DATA", "PARLOUR_HOST", "PARLOUR_PORT", "PARLOUR_REDIS_FSYNC"}
    services = yaml.safe_load(COMPOSE)["services"]
    for name in services.keys() - {"redis"}:
        assert set(services[name]["environment"]) == SETTINGS - used_outside, name


def test_the_example_shows_every_setting_and_no_other():
    in_compose = set(re.findall(r"PARLOUR_\w+", COMPOSE + GATEWAYS))
    assert set(EXAMPLE) == (SETTINGS | in_compose) - DECIDED_BY_COMPOSE


def test_the_example_and_the_dockerfile_show_the_defaults_that_compose_uses():
    defaults = dict(re.findall(r"\$\{(\w+):-([^}]*)\}", GATEWAYS + COMPOSE))
    del defaults["PARLOUR_TRUSTED_PROXIES"]
    assert defaults.items() <= EXAMPLE.items()
    dockerfile = (ROOT / "deploy/Dockerfile").read_text()
    assert f"ARG PYTHON_IMAGE={defaults['PARLOUR_PYTHON_IMAGE']}\n" in dockerfile


def test_base_images_are_pinned_to_a_release():
    for part in ("PYTHON", "REDIS", "NGINX"):
        assert re.fullmatch(r"[a-z]+:\d+\.\d+\.\d+[a-z-]+", EXAMPLE[f"PARLOUR_{part}_IMAGE"])


def test_nginx_lets_through_the_largest_body_that_parlour_takes():
    for file in ("deploy/nginx.conf", "deploy/gateways/nginx.conf"):
        (megabytes,) = re.findall(r"client_max_body_size (\d+)m;", (ROOT / file).read_text())
        assert int(megabytes) * 2**20 > LARGEST_UPLOAD, file


def test_an_intel_mac_is_given_an_llvmlite_that_has_a_wheel_for_it():
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    for file in ("requirements.txt", "requirements-dev.txt"):
        lines = re.findall(r"^llvmlite.*", (ROOT / "deploy" / file).read_text(), re.M)
        (pin,) = [p for p in map(Requirement, lines) if not p.marker or p.marker.evaluate(mac)]
        assert str(pin.specifier).startswith("==0.45."), file


def test_the_package_declares_the_licence_of_every_word_list():
    terms = {
        "SCOWL": "LicenseRef-SCOWL",
        "WordNet": "LicenseRef-WordNet",
        "revised BSD": "BSD-3-Clause",
        "Mozilla Public License 1.1": "MPL-1.1",
        "version 2 or any later": "GPL-2.0-or-later",
        "version 2, which": "GPL-2.0-only",
        "version 2 only": "GPL-2.0-only",
        "version 3 only": "GPL-3.0-only",
        "Lesser General Public License, version 3": "LGPL-3.0-only",
        "Mozilla Public License 2.0": "MPL-2.0",
        "Apache License 2.0": "Apache-2.0",
        "CC BY-SA 3.0": "CC-BY-SA-3.0",
        "CC BY-SA 4.0": "CC-BY-SA-4.0",
        "Synlex": "LicenseRef-Synlex",
    }
    needed = {"MIT"}
    for notice in ROOT.glob("wordlists/*/LICENSE"):
        summary = " ".join(notice.read_text().partition("=====")[0].split())
        named = {name for words, name in terms.items() if words in summary}
        assert named, notice
        needed |= named
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert set(project["license"].split(" AND ")) == needed
