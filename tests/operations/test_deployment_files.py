"""The files for Compose must keep up with the settings, and with each other."""

import re
from pathlib import Path

import yaml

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
