"""A game that was won cannot simply be played again, move for move."""

import pytest

from tests.support.boards import start


@pytest.mark.parametrize("opponent", ["genghis", "sima-yi"])
def test_a_real_worker_answers_the_same_opening_in_different_ways(site, opponent):
    player = site.player()

    def reply():
        path = start(player, opponent, moves=[4])
        return player.until(path, lambda game: len(game["moves"]) == 2)["moves"][1]

    # With four equal replies or more, twenty alike by chance is one in 4**19.
    first = reply()
    assert any(reply() != first for _ in range(19))
