"""Several gateways behind the proxy of deploy/gateways, under the newest Compose."""

import contextlib

import pytest
import requests

from tests.compose.project import Project, docker, wait_for
from tests.support.client import Client
from tests.support.visit import play_both_games

pytestmark = pytest.mark.compose


@pytest.fixture(scope="module")
def stack(images, tmp_path_factory):
    files, folder = ["deploy/gateways/compose.yml"], tmp_path_factory.mktemp("gateways")
    project = Project("newest", images, folder, files, PARLOUR_PUBLIC_URL="http://games.lan")
    with contextlib.closing(project):
        project.up("--scale", "gateway=3")
        yield project


def test_https_that_an_outer_proxy_ended_is_kept(stack):
    assert "Secure" not in requests.get(stack.url).headers["Set-Cookie"]
    behind_tls = requests.get(stack.url, headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in behind_tls.headers["Set-Cookie"]


def test_the_proxy_stops_without_being_killed_though_a_stream_is_open(stack):
    player = Client.new_player(stack.url)
    game = player.post("/wordle/games", mode="practice")
    with player.events(f"/wordle/games/{game['id']}") as states:
        next(states)
        stack("stop", "proxy")
    (proxy,) = stack.inspect("proxy")
    stack.up("--scale", "gateway=3")
    # A stand-in image has no signal of its own to overrule, so the setting is checked too.
    assert (proxy["State"]["ExitCode"], proxy["Config"]["StopSignal"]) == (0, "SIGTERM")


def test_any_one_of_three_gateways_can_serve_everybody(stack):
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
