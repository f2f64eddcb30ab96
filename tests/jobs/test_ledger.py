"""The ledger of jobs. Time is moved on by making what is due overdue."""

import pytest

from shared.jobs import heartbeats, lease, ledger, work
from shared.jobs.lease import Handler
from shared.jobs.ledger import Job, Queue
from shared.storage.change import Change
from shared.tictactoe import play as tictactoe
from tests.support.processes import eventually

FIRST, SECOND = (Job("move", name, 1, Queue.DEEP, "ann") for name in ("first", "second game"))


@pytest.fixture
def redis(empty_redis):
    return empty_redis.client


def add(redis, job):
    change = Change()
    ledger.add(change, job)
    change.commit(redis)


def sweep_later(redis):
    for name in redis.zrange(ledger.DUE, 0, -1):
        redis.zadd(ledger.DUE, {name: 0})
    redis.delete(ledger.SWEEPING)
    return ledger.sweep(redis)


def test_of_two_messages_for_a_job_only_one_claims_it(redis):
    add(redis, FIRST)
    assert ledger.claim(redis, FIRST).number == 1
    assert ledger.claim(redis, FIRST) is None


def test_a_job_that_only_waits_its_turn_is_not_sent_again(redis):
    add(redis, FIRST)
    add(redis, SECOND)
    redis.lpush(Queue.DEEP.messages, "one", "two")
    assert sweep_later(redis) == []
    assert [ledger.position(redis, job) for job in (FIRST, SECOND)] == [1, 2]


def test_jobs_are_sent_again_when_their_queue_is_lost(redis):
    add(redis, FIRST)
    add(redis, SECOND)
    assert sweep_later(redis) == [FIRST, SECOND]


def test_as_many_messages_are_sent_again_as_were_lost(redis):
    add(redis, FIRST)
    add(redis, SECOND)
    redis.lpush(Queue.DEEP.messages, "one")
    assert len(sweep_later(redis)) == 1


def test_a_background_job_whose_worker_died_goes_back_to_its_own_line(redis):
    review = Job("review", "game", 1, Queue.DEEP, "ann", background=True)
    add(redis, review)
    ledger.claim(redis, review)
    assert sweep_later(redis) == [review]
    add(redis, FIRST)
    assert [ledger.position(redis, job) for job in (FIRST, review)] == [1, 2]


def test_a_lapsed_lease_passes_to_another_worker_and_the_first_learns_so(redis):
    add(redis, FIRST)
    silent = ledger.claim(redis, FIRST)
    assert ledger.renew(redis, silent)
    assert sweep_later(redis) == [FIRST]
    rescuer = ledger.claim(redis, FIRST)
    assert (ledger.renew(redis, silent), ledger.renew(redis, rescuer)) == (False, True)


def test_a_deadline_is_not_sent_before_its_time(redis):
    change = Change()
    ledger.add_later(change, FIRST, seconds=3600)
    change.commit(redis)
    assert (ledger.sweep(redis), ledger.claim(redis, FIRST)) == ([], None)
    assert sweep_later(redis) == [FIRST]


def test_an_ended_job_leaves_nothing_behind(redis):
    add(redis, FIRST)
    held = ledger.claim(redis, FIRST)
    change = Change()
    ledger.remove(change, FIRST)
    change.commit(redis)
    assert not ledger.renew(redis, held)
    assert redis.keys() == []


def bot_to_move(local):
    player = local.player()
    game = player.post("/tictactoe/games", opponent="boris", first="opponent")
    job = tictactoe.bot_job(local.site, tictactoe.find(local.site, game["id"]))
    return player, f"/tictactoe/games/{game['id']}", job


def test_the_sweep_looks_in_the_list_that_celery_really_uses(local):
    bot_to_move(local)
    assert local.redis.llen(Queue.QUICK.messages) == 1


def test_the_gateway_sends_a_lost_message_again_unasked(local):
    bot_to_move(local)
    local.redis.delete(Queue.QUICK.messages)
    assert eventually(lambda: local.redis.llen(Queue.QUICK.messages)) == 1


def test_after_three_claims_with_no_result_the_game_says_so_and_offers_a_retry(local):
    player, path, job = bot_to_move(local)

    def crash(*_):
        raise MemoryError

    handler = Handler(job.kind, crash, give_up=tictactoe.stall)
    for _ in range(3):
        with pytest.raises(MemoryError):
            lease.perform(local.site, handler, job)
        assert not player.get(path)["stalled"]
        sweep_later(local.redis)
    lease.perform(local.site, handler, job)
    assert player.get(f"{path}/wait")["state"] == "stalled"
    assert local.redis.zcard(ledger.DUE) == 0

    assert not player.post(f"{path}/retry")["stalled"]
    assert local.redis.zcard(ledger.DUE) == 1


def test_a_worker_is_told_when_its_game_is_given_up(local):
    player, path, job = bot_to_move(local)
    told = []

    def think(site, job, held):
        player.post(f"{path}/resign")
        told.append(eventually(held.abandoned))

    lease.perform(local.site, Handler(job.kind, think), job)
    assert told == [True]


def test_a_wait_is_delayed_then_queued_then_thought_about(local):
    _, _, job = bot_to_move(local)
    assert work.wait(local.site, job) == work.Wait(work.JobState.DELAYED, 1)
    heartbeats.beat(local.redis, Queue.QUICK, "a worker")
    assert work.wait(local.site, job) == work.Wait(work.JobState.QUEUED, 1)
    ledger.claim(local.redis, job)
    assert work.wait(local.site, job) == work.Wait(work.JobState.THINKING)
