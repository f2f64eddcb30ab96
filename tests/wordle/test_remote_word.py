"""The remote daily word, against a feed on the loopback address."""

import gzip
import json
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest

from services.word_worker import remote
from services.word_worker.feed import Feed
from services.word_worker.outgoing import RequestFailed
from shared.wordle import curation, daily_words
from shared.words import lists
from shared.words.language import language
from tests.support.local import answer_of
from tests.support.processes import RedisServer, Stack, eventually

KEY = "s3cret-key"
# At the clock's start, noon UTC on the 4th, this is the first date not yet begun at UTC+14.
NEXT = date(2027, 1, 6)
# A guess that is never an answer, so only the feed can have put it there.
WORD = "carts"


@pytest.fixture
def feed(mock_server):
    mock_server.answer({"word": WORD})
    return mock_server


@pytest.fixture
def fed(make_local, feed):
    def make(path="/{date}.json", **settings):
        headers = f"X-RapidAPI-Key: {KEY}; X-RapidAPI-Host: words.example"
        return make_local(remote_word_url=feed.url + path, remote_word_headers=headers, **settings)

    return make


def word_on(local, day, name="en"):
    return daily_words.list_word(local.site, lists.find(local.site, name), day)


def run_for(local, minutes, step=1):
    """Does the worker's task as its schedule would."""
    for _ in range(0, minutes, step):
        remote.refresh(local.site)
        local.clock.advance(minutes=step)


def test_a_dated_feed_replaces_the_coming_pin_and_is_asked_once(fed, feed):
    local = fed(remote_word_field="solution")
    feed.answer({"id": 1, "solution": " CARTS "})
    daily_words.pin_ahead(local.site)
    run_for(local, 600, step=30)
    assert [call.path for call in feed.calls] == ["/2027-01-06.json"]
    local.clock.set("2027-01-06T12:00")
    assert answer_of(local, local.player().post("/wordle/games", mode="daily")) == WORD


def test_a_feed_without_dates_gets_its_headers_and_fills_each_next_date(fed, feed):
    local = fed("/word")
    remote.refresh(local.site)
    local.clock.advance(days=1)
    remote.refresh(local.site)
    feed.answer({"word": "thaws"})
    run_for(local, 5)
    assert [word_on(local, NEXT + timedelta(days=n)) for n in (0, 1)] == [WORD, "thaws"]
    headers = feed.calls[0].headers
    assert (headers["X-RapidAPI-Key"], headers["X-RapidAPI-Host"]) == (KEY, "words.example")


def test_a_nested_field_feeds_an_imported_list_with_the_lists_accents(fed, feed):
    local = fed(remote_word_field="data.0.mot", remote_word_list="mots")
    curation.import_list(local.site, "mots", None, language("fr"), ["été", "roi", "eau"])
    feed.answer({"data": [{"mot": "ETE"}]})
    remote.refresh(local.site)
    assert word_on(local, NEXT, "mots") == "été"


def test_a_remote_word_outlasts_an_edit_of_its_list(fed):
    local = fed(remote_word_list="woods")
    curation.import_list(local.site, "woods", None, language("en"), ["otter"])
    remote.refresh(local.site)
    curation.import_list(local.site, "woods", None, language("en"), ["stoat"])
    assert word_on(local, NEXT, "woods") == WORD


def test_an_unpublished_word_is_asked_for_less_and_less_often(fed, feed):
    local = fed()
    feed.answer(status=404)
    run_for(local, 60)
    assert len(feed.calls) == 6  # At 0, 1, 3, 7, 15 and 31 minutes.
    feed.answer({"word": WORD})
    run_for(local, 5)
    assert word_on(local, NEXT) == WORD


@pytest.mark.parametrize(
    ("retry_after", "minutes"),
    [("18000", 300), ("Mon, 04 Jan 2027 17:00:00 GMT", 300), ("soon", 60)],
)
def test_a_429_is_respected_even_after_a_restart(fed, feed, retry_after, minutes):
    feed.answer(status=429, headers={"Retry-After": retry_after})
    remote.refresh(fed().site)
    restarted = fed()
    run_for(restarted, minutes + 1, step=10)
    assert len(feed.calls) == 1
    remote.refresh(restarted.site)
    assert len(feed.calls) == 2


def test_the_budget_holds_for_any_24_hours_and_across_settings(fed, feed):
    feed.answer(status=500)
    run_for(fed(remote_word_calls=3), 60)
    local = fed("/other", remote_word_calls=3)
    run_for(local, 24 * 60, step=30)
    assert len(feed.calls) == 3
    remote.refresh(local.site)
    assert len(feed.calls) == 4


def test_several_workers_make_one_call(fed, feed):
    sites = [fed().site for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(remote.refresh, sites))
    assert len(feed.calls) == 1


def test_a_word_that_arrives_after_its_date_began_is_not_used(fed, feed):
    local = fed()
    drawn = word_on(local, NEXT)
    feed.answer({"word": WORD}, before=lambda: local.clock.set("2027-01-05T10:00"))
    remote.refresh(local.site)
    assert (len(feed.calls), word_on(local, NEXT)) == (1, drawn)


@pytest.mark.parametrize("word", ["cart", "qqqqq", "c4rts", "", "thaws", KEY])
def test_an_unusable_word_leaves_the_local_one_and_is_not_asked_for_again(fed, feed, word):
    local = fed()
    curation.block(local.site, ["thaws"])
    drawn = word_on(local, NEXT)
    feed.answer({"word": word})
    run_for(local, 10)
    assert (len(feed.calls), word_on(local, NEXT)) == (1, drawn)


FAILURES = {
    "refused": {"status": 403, "body": f"bad key {KEY}".encode()},
    "not JSON": {"body": f"<p>{KEY}".encode()},
    "deep JSON": {"body": b"[" * 60_000},
    "no field": {"body": {"error": KEY}},
    "not text": {"body": {"word": 12345}},
    "too large": {"body": {"word": WORD, "pad": "x" * 70_000}},
    "too large once unpacked": {
        "body": gzip.compress(json.dumps({"word": WORD, "pad": "x" * 5_000_000}).encode()),
        "headers": {"Content-Encoding": "gzip"},
    },
    "bad gzip": {"body": b"carts", "headers": {"Content-Encoding": "gzip"}},
    "cut short": {"body": b'{"wo', "headers": {"Content-Length": "99"}},
    "redirect": {"status": 302, "headers": {"Location": "/elsewhere"}},
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failure_leaves_the_local_word_and_logs_no_key(fed, feed, caplog, failure):
    caplog.set_level(logging.DEBUG)
    local = fed(f"/word?key={KEY}")
    drawn = word_on(local, NEXT)
    feed.answer(**FAILURES[failure])
    remote.refresh(local.site)
    assert (len(feed.calls), word_on(local, NEXT)) == (1, drawn)
    assert "no word from the feed" in caplog.text
    assert KEY not in caplog.text


def test_a_feed_that_hangs_up_logs_no_key(fed, feed, caplog):
    feed.act = lambda handler: None
    remote.refresh(fed(f"/word?key={KEY}").site)
    assert "ConnectionError" in caplog.text
    assert KEY not in caplog.text


@pytest.mark.parametrize("start", [b"", b"HTTP/1.0 200 OK\r\nX: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_feed_that_drips_is_given_up_on(feed, start):
    given_up = threading.Event()

    def drip(handler):
        handler.wfile.write(start)
        while not given_up.wait(0.02):
            handler.wfile.write(b" ")

    feed.act = drip
    try:
        with pytest.raises(RequestFailed, match=r"too long|Timeout"):
            Feed(feed.url, {}, "word", timeout=0.2).word(NEXT, datetime.now(UTC))
    finally:
        given_up.set()


@pytest.mark.slow
def test_the_word_worker_fetches_by_itself_and_keeps_the_key_and_word_to_itself(feed):
    settings = {"remote_word_url": f"{feed.url}/?key={KEY}", "remote_word_headers": f"Key: {KEY}"}
    with RedisServer() as server, Stack(server, "word-worker", **settings) as stack:
        eventually(lambda: WORD in stack.redis.hvals(daily_words.scope_of("en").words), "the pin")
        log = stack.log.read_text()
    assert KEY not in log
    assert WORD not in log
