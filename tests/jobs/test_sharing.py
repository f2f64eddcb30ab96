"""Whose job is next, and how long it may search. A job is made older by changing its score."""

import math
import time

import pytest
import requests

from shared.jobs import heartbeats, lease, ledger, sharing
from shared.jobs.lease import Handler
from shared.jobs.ledger import Job, Queue
from shared.storage.change import Change
from tests.support import boards
from tests.support.processes import RedisServer, Stack, eventually

RUNNING = Job("move", "running", 1, Queue.DEEP, "me")
ARENA = Job("move", "running", 1, Queue.DEEP, "me", background=True)
OPENING = {"rows": 19, "columns": 19, "in_a_row": 6, "moves": [180, 181]}


def wait(local, owner, count=1, background=False, waited=0.1):
    for number in range(count):
        job = Job("move", f"{owner} {background} {number}", 1, Queue.DEEP, owner, background)
        change = Change()
        ledger.add(change, job)
        change.commit(local.redis)
        local.redis.zincrby(job.line, -waited, job.name)


def take(local, seconds=0.1):
    """Does the next job, as if that took so long, and gives its owner."""
    job, change = sharing.next_job(local.redis, Queue.DEEP), Change()
    ledger.remove(change, job)
    sharing.charge(change, job, seconds)
    change.commit(local.redis)
    return job.owner


def test_one_players_many_games_do_not_go_before_anothers_one(local):
    wait(local, "greedy", 8)
    wait(local, "ann")
    wait(local, "ben")
    assert [take(local) for _ in range(4)] == ["greedy", "ann", "ben", "greedy"]


def test_shares_are_fair_by_seconds_and_not_by_jobs(local):
    wait(local, "slow", 2)
    wait(local, "quick", 4)
    order = [take(local, seconds) for seconds in (60, 0, 0, 0, 0, 60)]
    assert order == ["slow", "quick", "quick", "quick", "quick", "slow"]


def test_a_person_goes_before_background_work_which_is_still_not_starved(local, monkeypatch):
    monkeypatch.setattr(sharing, "BACKGROUND_EVERY", 600)
    wait(local, "arena", background=True)
    wait(local, "ann", 3)
    assert take(local) == "ann"
    wait(local, "review", 2, background=True, waited=601)
    assert [take(local) for _ in range(3)] == ["review", "ann", "ann"]


@pytest.mark.parametrize(
    ("people", "workers", "seconds"),
    [(0, 1, math.inf), (1, 1, 1 / 2), (9, 1, 1 / 10), (9, 2, 2 / 11), (99, 1, sharing.FLOOR)],
)
def test_a_search_shrinks_with_the_people_waiting_for_each_worker(local, people, workers, seconds):
    for number in range(people):
        wait(local, f"pupil{number}")
    for number in range(workers):
        heartbeats.beat(local.redis, Queue.DEEP, f"worker {number}")
    assert sharing.allowance(local.site, RUNNING) == pytest.approx(seconds)


def test_a_persons_search_is_not_hurried_by_background_work_or_by_many_games(local):
    wait(local, "arena", 8, background=True)
    wait(local, "me", 3)
    assert sharing.allowance(local.site, RUNNING) == math.inf
    wait(local, "greedy", 8)
    assert sharing.allowance(local.site, RUNNING) == 1 / 2


def test_background_work_shares_with_its_like_and_gives_way_to_a_person(local):
    assert sharing.allowance(local.site, ARENA) == math.inf
    wait(local, "me", 3, background=True)
    assert sharing.allowance(local.site, ARENA) == 1 / 4
    wait(local, "ann")
    assert sharing.allowance(local.site, ARENA) == sharing.FLOOR


def searched(site, work):
    """The seconds that searches have asked for, and those that they were given."""
    lines = requests.get(f"{site.url}/metrics", timeout=30).text.splitlines()
    totals = dict(line.rsplit(" ", 1) for line in lines if line.startswith("parlour_search"))
    names = (f'parlour_search_{what}_seconds_total{{work="{work}"}}' for what in ("asked", "given"))
    return [float(totals[name]) for name in names]


def test_the_metrics_say_how_much_of_the_asked_time_searches_get(local):
    handlers = {"move": Handler("move", lambda site, job, held: held.search_ms(1000))}
    wait(local, "ann")
    wait(local, "ben")
    for _ in range(3):
        lease.perform_next(local.site, handlers, Queue.DEEP)
    assert searched(local, "people") == [2, 1.5]


@pytest.mark.parametrize(("gives_up", "counted"), [(False, [1, 1]), (True, [0, 0])])
def test_a_job_that_its_own_result_ended_is_counted_unlike_one_left(local, gives_up, counted):
    def work(site, job, held):
        held.search_ms(1000)
        change = Change()
        ledger.remove(change, job)
        change.commit(site.redis)
        if gives_up:
            eventually(held.abandoned)
        else:
            time.sleep(2 * lease.RENEW_EVERY)

    wait(local, "ann")
    lease.perform_next(local.site, {"move": Handler("move", work)}, Queue.DEEP)
    assert searched(local, "people") == counted


def test_a_job_of_an_unknown_kind_does_not_block_the_line(local):
    wait(local, "ann")
    with pytest.raises(LookupError):
        lease.perform_next(local.site, {}, Queue.DEEP)
    assert sharing.next_job(local.redis, Queue.DEEP) is None


@pytest.mark.slow
def test_a_real_arena_search_stops_for_a_person_and_its_game_goes_on():
    with RedisServer() as server, Stack(server, "gateway", "ai-worker") as site:
        watcher, person = site.player(), site.player()
        arena = boards.start(watcher, "sima-yi", stand_in="sima-yi", think_ms=10_000, **OPENING)
        eventually(lambda: watcher.get(f"{arena}/wait")["state"] == "thinking")
        game = boards.start(person, "sima-yi", first="opponent", think_ms=100, **OPENING)
        person.until(game, lambda state: len(state["moves"]) == 3)
        assert len(watcher.get(arena)["moves"]) == 3
        asked, given = searched(site, "background")
        assert given < asked == 10
        eventually(lambda: searched(site, "people") == [0.1, 0.1], "the count")
