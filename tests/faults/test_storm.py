"""The short run of `python -m benchmarks.faults`."""

import random

import pytest

from tests.support.storm.client import Broken
from tests.support.storm.players import Game
from tests.support.storm.strikes import EVERY_FAULT, RECOVERY_TARGET, deal, play_through_faults


@pytest.mark.timeout(400)
def test_no_fault_loses_a_move_doubles_a_reply_or_counts_a_result_twice(tmp_path):
    report = play_through_faults(tmp_path, seed=1, passes=[3], players_of_each_kind=2)
    assert report.games >= 12
    assert report.retries > 0
    assert report.messages["drop"] > 0
    assert report.messages["double"] > 0
    assert report.slowest_recovery <= RECOVERY_TARGET, report.rounds


def test_a_seed_deals_every_fault_once_and_always_alike():
    rounds = deal(random.Random(7), 3)
    assert rounds == deal(random.Random(7), 3)
    dealt = [fault for faults in rounds for fault in faults]
    assert sorted(dealt, key=str) == sorted(EVERY_FAULT, key=str)


@pytest.mark.parametrize(
    "told",
    [
        {"moves": [4], "version": 2},
        {"moves": [4, 8], "version": 3},
        {"moves": [4, 0], "version": 4},
    ],
    ids=["a lost move", "a reply made afresh", "a write with no move"],
)
def test_the_players_would_notice(told):
    game = Game("/game", {"moves": [4, 0], "version": 3, "status": "playing"}, "moves")
    with pytest.raises(Broken):
        game.see({**told, "status": "playing"})
