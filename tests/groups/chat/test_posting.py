"""When posts are sent, and what happens when the chat, the worker or the host gets in the way."""

import logging
import threading
from datetime import timedelta

import pytest

from services.word_worker import chat
from shared import restoring
from shared.groups.chat import posts
from shared.groups.store import hooks
from shared.jobs import ledger
from shared.storage import snapshot
from shared.storage.connection import clock
from tests.support.chats import LIKE_DISCORD, LIKE_SLACK, SECRET, ChattingGroup, text_of
from tests.support.local import LocalSite, everything_stored
from tests.support.processes import RedisServer, Stack, eventually

TUESDAY = "2027-01-05T08:00"


@pytest.fixture
def played(room):
    """A group whose Monday is due to be posted."""
    room.connect()
    room.play(room.host)
    room.site.clock.set(TUESDAY)
    return room


@pytest.fixture
def hanging(mock_server):
    """Makes the chat answer only once the event that this gives is set."""
    released = threading.Event()

    def hang(**answer):
        mock_server.answer(before=released.wait, **answer)
        return released

    yield hang
    released.set()
    chat.finish()


def dates(said):
    return [post.splitlines()[0].partition(" for ")[2].removesuffix(", 2027") for post in said]


def test_the_gateway_only_asks_for_the_test(room):
    asked = room.host.put(f"{room.path}/chat", address=room.server.url + LIKE_SLACK)["webhook"]
    assert (asked["state"], asked["tail"], room.server.calls) == ("delayed", "Hook", [])
    assert len(room.posts()) == 1
    assert (room.webhook["state"], room.webhook["delivered"]) == ("on", "2027-01-04T12:00:00Z")
    assert room.join("Ada").get(room.path)["posts_to"] == "127.0.0.1"


def test_a_day_is_posted_once_and_the_ledger_wakes_the_hook_on_time(played):
    redis = played.site.redis
    assert played.posts("2027-01-05T07:30") == []
    assert 1700 < redis.zscore(ledger.DUE, played.job.name) - clock(redis) <= 1800
    assert dates(played.posts(TUESDAY)) == ["Monday, January 4"]
    assert played.posts("2027-01-06T07:59") == []
    assert redis.zrange(ledger.DUE, 0, -1) == [played.job.name]


def test_after_downtime_each_day_that_was_played_is_posted_in_order(played):
    for day in ("06", "10", "11"):
        played.site.clock.set(f"2027-01-{day}T12:00")
        played.play(played.host)
    assert dates(played.posts("2027-02-01T09:00")) == [
        "Monday, January 4",
        "Wednesday, January 6",
        "Sunday, January 10",
        "the week of January 4",
        "Monday, January 11",
        "the week of January 11",
    ]


def test_the_hour_follows_the_clocks_when_they_change(local, mock_server):
    local.clock.set("2027-03-27T12:00")
    room = ChattingGroup(local, mock_server, timezone="Europe/Berlin")
    room.connect()
    room.play(room.host)
    assert room.posts("2027-03-28T05:59") == []
    assert dates(room.posts("2027-03-28T06:00")) == ["Saturday, March 27"]


def test_a_change_of_zone_neither_repeats_nor_drops_a_day(played):
    assert len(played.posts()) == 1
    played.play(played.host)
    played.host.patch(played.path, timezone="Pacific/Pago_Pago")
    assert played.posts("2027-01-05T19:00") == []
    played.host.patch(played.path, timezone="Pacific/Kiritimati")
    assert dates(played.posts()) == ["Tuesday, January 5"]


def test_a_worker_that_dies_before_it_sends_drops_nothing(played):
    job = played.job
    assert posts.begin(played.site.site, job)
    assert posts.begin(played.site.site, job) is None, "a second worker with the same job"
    assert played.posts() == []
    assert dates(played.posts("2027-01-05T08:01")) == ["Monday, January 4"]


def test_a_restored_backup_carries_on(played):
    with RedisServer() as server:
        restoring.restore(server.client, snapshot.take(played.site.redis))
        played.site = LocalSite(server.url, chat_hosts=played.server.url)
        try:
            assert dates(played.posts(TUESDAY)) == ["Monday, January 4"]
        finally:
            played.site.close()


@pytest.mark.parametrize(
    "answer",
    [
        {"headers": {"Retry-After": "600"}},
        {"headers": {"Retry-After": "Tue, 05 Jan 2027 08:10:00 GMT"}},
        {"body": {"retry_after": 599.5, "global": False}},
    ],
)
def test_a_429_is_waited_out_even_by_a_test(played, answer):
    played.server.answer(status=429, **answer)
    assert len(played.posts()) == 1
    assert played.webhook["state"] == "failing"
    played.server.answer()
    played.host.post(f"{played.path}/chat/test")
    assert played.posts("2027-01-05T08:09:59") == []
    test, day = played.posts("2027-01-05T08:10:02")
    assert (test[:14], dates([day])) == ("This is a test", ["Monday, January 4"])


@pytest.mark.parametrize(
    "body", [b"rate_limited", b"[]", b'{"retry_after": NaN}', b"[" * 60_000, b"x" * 70_000], ids=len
)
def test_a_429_that_names_no_pause_gets_a_minute(played, body):
    played.server.answer(body, 429)
    assert len(played.posts()) == 1
    assert played.posts("2027-01-05T08:00:59") == []
    assert len(played.posts("2027-01-05T08:01")) == 1


def test_discords_last_request_before_its_limit_is_followed_by_a_pause(played):
    played.server.answer(headers={"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "29.5"})
    assert len(played.posts("2027-01-11T08:00")) == 1
    assert dates(played.posts("2027-01-11T08:00:32")) == ["the week of January 4"]


def test_a_chat_that_keeps_failing_is_tried_less_often_and_then_switched_off(played):
    played.server.answer(status=503)
    start, tries = played.site.clock(), 0
    while played.job:
        tries += len(played.posts())
        played.site.clock.advance(hours=3)
    assert (tries, played.webhook["state"]) == (posts.MOST_FAILURES, "off")
    assert timedelta(days=3) < played.site.clock() - start < timedelta(days=5)
    played.server.answer()
    played.host.post(f"{played.path}/chat/test")
    assert dates(played.posts()[1:]) == ["Monday, January 4"]


@pytest.mark.parametrize("status", [301, 307, 400, 401, 403, 404, 410])
def test_a_dead_hook_is_switched_off_at_once_and_its_host_is_told(played, status):
    ada = played.join("Ada")
    played.server.answer(b"no_service", status, {"Location": f"{played.server.url}/elsewhere"})
    assert len(played.posts()) == 1
    assert played.posts("2027-01-12T09:00") == []
    assert played.webhook["state"] == "off"
    assert played.webhook["trouble"]
    assert [each.get(played.path)["posting_stopped"] for each in (played.host, ada)] == [
        True,
        False,
    ]
    assert played.site.redis.zcard(ledger.DUE) == 0


def test_a_message_that_was_refused_does_not_block_the_next(played):
    played.server.answer(status=400)
    played.posts("2027-01-11T08:00")
    played.server.answer()
    assert dates(played.connect()[1:]) == ["the week of January 4"]


def test_a_hook_that_was_off_for_long_does_not_flood_its_chat(played):
    played.server.answer(status=404)
    played.posts()
    played.site.clock.set("2027-02-01T12:00")
    played.play(played.host)
    played.site.clock.set("2027-02-03T12:00")
    played.server.answer()
    assert dates(played.connect(LIKE_DISCORD)[1:]) == ["Monday, February 1"]


def test_the_guard_is_asked_again_before_sending(played, make_local):
    played.site = make_local()
    assert played.posts(TUESDAY) == []
    assert played.webhook["trouble"] == "This site no longer allows that chat server."


def test_a_refused_address_leaves_the_old_one(played):
    refused = played.host.refused("PUT", f"{played.path}/chat", address="https://chat.invalid/a")
    assert refused == (422, "chat_not_allowed")
    assert len(played.posts()) == 1


def test_a_late_answer_from_the_old_address_does_not_switch_off_the_new(played, hanging):
    released = hanging(status=404)
    played.start_job()
    eventually(lambda: len(played.server.calls) == 2)
    played.host.put(f"{played.path}/chat", address=played.server.url + LIKE_DISCORD)
    released.set()
    chat.finish()
    played.server.answer()
    assert dates(played.posts()[1:]) == ["Monday, January 4"]
    assert played.server.calls[-1].path.startswith(LIKE_DISCORD)


def test_a_test_during_a_post_does_not_repeat_it(played, hanging):
    released = hanging()
    played.start_job()
    played.host.post(f"{played.path}/chat/test")
    played.start_job()
    released.set()
    chat.finish()
    played.posts("2027-01-05T08:05")
    assert [text_of(call)[:6] for call in played.server.calls[1:]] == ["Otters", "This i"]


@pytest.mark.parametrize("what", ["/chat", ""])
def test_deleting_the_hook_or_the_group_during_a_post_leaves_nothing(played, hanging, what):
    released = hanging()
    played.start_job()
    played.host.delete(played.path + what)
    released.set()
    chat.finish()
    assert SECRET not in str(everything_stored(played.site.redis))
    assert played.site.redis.zcard(ledger.DUE) == 0


def test_chats_that_hang_hold_no_job_and_only_so_many_threads(local, mock_server, hanging):
    released = hanging()
    rooms = [ChattingGroup(local, mock_server) for _ in range(chat.AT_ONCE + 1)]
    for room in rooms:
        room.host.put(f"{room.path}/chat", address=mock_server.url + LIKE_SLACK)
    for room in rooms:
        room.start_job()
    eventually(lambda: len(mock_server.calls) == chat.AT_ONCE)
    released.set()
    chat.finish()
    assert [len(room.posts()) for room in rooms] == [0] * chat.AT_ONCE + [1]
    assert {room.webhook["state"] for room in rooms} == {"on"}


def test_a_chat_that_never_answers_is_given_up_on_and_tried_again(played, hanging, monkeypatch):
    released = hanging()
    with monkeypatch.context() as patch:
        patch.setattr(chat, "TIMEOUT", 0.1)
        played.posts()
    assert "did not answer" in played.webhook["trouble"]
    released.set()
    assert dates(played.posts("2027-01-05T08:02"))[-1] == "Monday, January 4"
    assert played.webhook["state"] == "on"


def test_a_huge_reply_is_not_read_and_the_post_counts(played):
    played.server.answer(b"x" * 1_000_000)
    assert len(played.posts()) == 1
    assert played.posts("2027-01-05T12:00") == []


def test_tests_are_limited(make_local, mock_server):
    room = ChattingGroup(make_local(chat_hosts=mock_server.url, rate_limits="on"), mock_server)
    assert room.host.refused("POST", f"{room.path}/chat/test") == (404, "no_chat")
    room.connect()
    statuses = [room.host.send("POST", f"{room.path}/chat/test", {}).status_code for _ in range(9)]
    assert statuses == [200] * 8 + [429]


@pytest.mark.parametrize("failure", ["echo", "hang up"])
def test_the_address_is_in_its_record_and_nowhere_else(played, caplog, failure):
    caplog.set_level(logging.DEBUG)
    played.server.answer(SECRET.encode(), 500, {"Retry-After": SECRET})
    if failure == "hang up":
        played.server.act = lambda handler: None
    played.posts()
    host, redis = played.host, played.site.redis
    seen = [
        host.send("GET", path) for path in (played.path, f"{played.path}/chat", "/players/me/data")
    ]
    seen.append(host.session.get(f"{host.url}/metrics"))
    assert all(response.ok for response in seen)
    too_long = {"address": SECRET * 200}
    seen.append(host.send("PUT", f"{played.path}/chat", too_long))
    assert f"group={played.id}" in caplog.text
    shown = [caplog.text, repr(hooks.load(redis, played.id)), *(each.text for each in seen)]
    assert SECRET[:-4] not in str(shown)
    holders = [key for key, value in everything_stored(redis).items() if SECRET in value]
    assert holders == [f"parlour:group:{played.id}:hook"]


@pytest.mark.slow
def test_a_real_worker_that_is_restarted_during_a_post_does_not_repeat_it(mock_server, hanging):
    with RedisServer() as server:
        # The game is played in the past, so that by the real clock its day and week are owed.
        past = LocalSite(server.url, chat_hosts=mock_server.url)
        try:
            past.clock.set("2026-01-05T12:00")
            room = ChattingGroup(past, mock_server)
            room.connect()
            room.play(room.host)
            released = hanging()
            with Stack(server, chat_hosts=mock_server.url) as stack:
                server.client.zadd(ledger.DUE, {room.job.name: 0})
                worker = stack.serve("word-worker")
                eventually(lambda: len(mock_server.calls) == 2, "the day's post")
                worker.popen.terminate()
                eventually(
                    lambda: "waiting for a chat" in stack.log.read_text(), "the worker to stop"
                )
                released.set()
                worker.popen.wait()
                worker.start()
                eventually(lambda: len(mock_server.calls) == 3, "the week's post")
                assert SECRET not in stack.log.read_text()
        finally:
            past.close()
    assert ["week" in text_of(call) for call in mock_server.calls[1:]] == [False, True]
