import io
import json
import os
import subprocess
import sys
import threading

import pytest

from services.cli import backup_file
from shared import restoring
from shared.core.errors import Conflict, Refusal
from shared.jobs import ledger
from shared.site import system_clock
from shared.storage import keys, snapshot
from shared.storage.change import JOURNAL, Change
from shared.wordle import curation
from shared.words.language import language
from tests.support.client import Client
from tests.support.local import LocalSite, answer_of
from tests.support.processes import RedisServer, environment, eventually, parlour

pytestmark = pytest.mark.slow


@pytest.fixture
def target():
    with RedisServer() as server:
        site = LocalSite(server.url)
        yield site
        site.close()


def contents(redis):
    return [(e.key, e.type, e.value, e.expires_in is None) for e in snapshot.take(redis)]


def as_file(redis):
    file = io.BytesIO()
    backup_file.write(file, snapshot.take(redis), system_clock())
    return file.getvalue()


def test_logins_games_and_todays_word_survive(local, target, tmp_path):
    player = local.player("Zoë")
    word = player.post("/wordle/games", mode="daily")
    board = player.post("/tictactoe/games", opponent="boris", first="opponent")
    file = tmp_path / "backup.json"
    assert parlour("backup", file, **local.settings).returncode == 0
    assert file.stat().st_mode & 0o077 == 0
    assert parlour("restore", "-", stdin=file.read_text(), **target.settings).returncode == 0

    moved = Client(target.url, player.token)
    assert moved.get(f"/wordle/games/{word['id']}") == word
    assert moved.get(f"/tictactoe/games/{board['id']}") == board
    assert eventually(lambda: target.redis.llen(ledger.Queue.QUICK.messages)), (
        "the bot is asked again"
    )
    for site in (local, target):
        site.clock.advance(days=9)
    words = [answer_of(s, s.player().post("/wordle/games", mode="daily")) for s in (local, target)]
    assert words[0] == words[1]


def test_any_kind_of_key_is_covered_without_being_named(local, target):
    redis = local.redis
    redis.set(keys.kept("novel", "text"), b"\x00\xff caf\xc3\xa9", ex=1000)
    redis.hset(keys.kept("novel", "hash"), mapping={"b": "1", "a": ""})
    redis.sadd(keys.kept("novel", "set"), *range(20_000))
    redis.zadd(keys.kept("novel", "zset"), {"a": 1798000000.123456, "b": float("inf")})
    redis.rpush(keys.kept("novel", "list"), "z", "a", "z")
    redis.set(keys.live("passing"), "not kept")
    restoring.restore(target.redis, backup_file.read(as_file(redis)))
    assert contents(target.redis) == contents(redis)
    assert len(target.redis.keys()) == 5


def test_a_list_imported_on_the_new_site_stays_beside_the_restored_ones(local, target):
    curation.import_list(local.site, "old", None, language("en"), ["otter"])
    curation.import_list(target.site, "new", None, language("en"), ["heron"])
    restoring.restore(target.redis, snapshot.take(local.redis))
    assert {"old", "new"} < {each["name"] for each in target.player().get("/wordle/lists")["lists"]}


def test_a_backup_taken_during_play_is_of_one_instant(empty_redis):
    redis = empty_redis.client
    jars = [keys.kept("jar", number) for number in range(3000)]
    redis.mset(dict.fromkeys(jars, 1))
    stop, moves = threading.Event(), []

    def pour():
        while not stop.is_set():
            change = Change()
            change.write("DECR", jars[len(moves) * 7 % len(jars)])
            change.write("INCR", keys.kept("jar", "new", len(moves) % 500))
            change.commit(redis)
            moves.append(1)

    pourer = threading.Thread(target=pour)
    pourer.start()
    try:
        eventually(lambda: moves)
        totals = [sum(int(entry.value) for entry in snapshot.take(redis)) for _ in range(4)]
    finally:
        stop.set()
        pourer.join()
    assert totals == [len(jars)] * 4
    assert not redis.exists(JOURNAL)


def test_a_site_with_a_game_refuses_and_is_unchanged(local, target):
    local.player().post("/wordle/games", mode="daily")
    target.player().post("/tictactoe/games", opponent="friend")
    before = contents(target.redis)
    refused = parlour("restore", "-", stdin=as_file(local.redis).decode(), **target.settings)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert contents(target.redis) == before


def test_a_game_begun_during_the_restore_stops_it(local, target):
    local.player().post("/wordle/games", mode="daily")

    class Interrupted(list):
        def __getitem__(self, batch):
            target.player().post("/tictactoe/games", opponent="friend")
            return super().__getitem__(batch)

    with pytest.raises(Conflict):
        restoring.restore(target.redis, Interrupted(snapshot.take(local.redis)))
    assert target.redis.keys("*wordle*") == []


def test_a_damaged_or_newer_file_is_refused(local):
    local.player("Ann").post("/wordle/games", mode="daily")
    good = as_file(local.redis)
    whole = json.loads(good)
    for data, reason in [
        (b"", "not whole"),
        (good[: len(good) // 2], "not whole"),
        (b"[1]", "not a Parlour backup"),
        (good.replace(b"Ann", b"Bob"), "checksum"),
        (json.dumps(whole | {"entries": whole["entries"][1:]}).encode(), "checksum"),
        (json.dumps(whole | {"entries": [{"key": 1}]}).encode(), "malformed"),
        (json.dumps(whole | {"format": 2}).encode(), "newer Parlour"),
    ]:
        with pytest.raises(Refusal, match=reason):
            backup_file.read(data)


def test_a_file_that_was_only_saved_differently_is_read(local):
    local.player().post("/wordle/games", mode="daily")
    good = as_file(local.redis)
    resaved = json.dumps(json.loads(good), indent=2).replace("\n", "\r\n").encode("utf-16")
    assert backup_file.read(resaved) == backup_file.read(good)


def test_a_full_redis_can_be_backed_up_but_takes_no_restore(local, target):
    local.player().post("/wordle/games", mode="daily")
    target.player()
    before = contents(target.redis)
    target.redis.config_set("maxmemory", 1)
    refused = parlour("restore", "-", stdin=as_file(local.redis).decode(), **target.settings)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "memory" in refused.stderr
    saved = parlour("backup", "-", **target.settings)
    assert saved.returncode == 0, saved.stderr
    assert [entry.key for entry in backup_file.read(saved.stdout.encode())] == [before[0][0]]


def test_with_no_site_running_an_earlier_backup_is_left_alone(tmp_path):
    file = tmp_path / "backup.json"
    file.write_text("earlier")
    refused = parlour("backup", file, data=tmp_path)
    assert refused.returncode == 1
    assert "No site is running" in refused.stderr
    assert file.read_text() == "earlier"


def test_a_backup_into_a_closed_pipe_fails_with_one_plain_message(local):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "services.cli", "backup", "-"]
    buffered = environment(**local.settings) | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(command, env=buffered, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert done.returncode == 1
    assert done.stderr == "Standard output cannot be written: Broken pipe.\n"
