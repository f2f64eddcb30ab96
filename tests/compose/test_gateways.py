"""Several gateways behind the proxy of deploy/gateways, under the newest Compose."""

import contextlib

import pytest
import requests

from tests.compose.project import Project, docker, wait_for
from tests.support.visit import play_both_games

pytestmark = pytest.mark.compose


def test_any_one_of_three_gateways_can_serve_everybody(images, tmp_path):
    files = ["deploy/gateways/compose.yml"]
    stack = Project("newest", images, tmp_path, files, PARLOUR_PUBLIC_URL="http://games.lan")
    with contextlib.closing(stack):
        stack.up("--scale", "gateway=3")
        gateways = stack.containers("gateway")
        assert len(gateways) == 3
        assert [docker("port", gateway) for gateway in gateways] == ["", "", ""]
        assert "http://games.lan" in requests.get(stack.url).text
        wait_for(lambda: stack.health() == {"healthy"}, "every container to be healthy")

        players = play_both_games(stack.url)
        for survivor in gateways:
            docker("start", survivor)
            for other in set(gateways) - {survivor}:
                docker("stop", "-t", "0", other)
            players += play_both_games(stack.url)
            for player in players:
                player.audit()
