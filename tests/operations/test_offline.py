"""A site with no internet at all. The `page` fixture holds browsers to the same."""

import socket

import pytest

from services.word_worker.tasks import PERIODIC
from tests.support import boards, words
from tests.support.groups import Classroom
from tests.support.races import Room


@pytest.fixture
def outside(monkeypatch):
    """Makes every host but this one unknown, and lists those that were asked for."""
    asked, resolve = [], socket.getaddrinfo

    def resolve_here(host, *args, **options):
        if host != "127.0.0.1":
            asked.append(host)
            raise socket.gaierror(socket.EAI_AGAIN, "There is no network.")
        return resolve(host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_here)
    return asked


def test_games_groups_races_and_periodic_tasks_need_no_other_host(outside, local):
    for task in PERIODIC.values():
        task.work(local.site)
    player = local.player()
    assert words.play(local, player)["meaning"]

    board = boards.start(player, "boris", first="opponent")
    boards.work(local, boards.owed(local, board))
    assert player.get(board)["moves"] == [4]

    group = Classroom(local)
    assert group.play(group.join("Ann"))["status"] == "won"
    race = Room(local, "Bo")
    race.start()
    assert race.finish(race.racers[0])["status"] == "won"

    for path in ["/", "/wordle", "/tictactoe", "/qr.svg?path=/", "/api/v1/docs"]:
        assert player.session.get(local.url + path).ok
    assert outside == []
