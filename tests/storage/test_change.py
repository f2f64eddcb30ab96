import json

import pytest
from pydantic import ValidationError

from shared.core.errors import Conflict, TooLarge, TooMany
from shared.storage import keys
from shared.storage.change import MOST_ARGUMENTS, Change, retry_on_conflict
from shared.storage.records import NewerFormat, Record, Stale


class Note(Record):
    text: str


def save(redis, note):
    change = Change()
    change.save("note", note)
    change.commit(redis)


@pytest.fixture
def redis(empty_redis):
    return empty_redis.client


def test_a_record_replaces_only_the_version_before_it(redis):
    first = Note(text='a "version":9 \\ \x00 𝄞')
    save(redis, first)
    save(redis, first.next(text="b"))
    for late in (first, first.next(text="c"), first.next().next().next()):
        with pytest.raises(Stale):
            save(redis, late)
    assert Note.load(redis, "note") == Note(version=2, text="b")


def test_a_failed_guard_raises_its_own_refusal_and_nothing_happens(redis):
    redis.sadd("seats", "a", "b")
    sent = []
    change = Change()
    change.expect("HGET", "names", "ann", reply=None, otherwise=Conflict("taken", "Taken."))
    change.expect_below("SCARD", "seats", limit=2, otherwise=TooMany("full", "Full."))
    change.write("SADD", "seats", "c")
    change.afterwards.append(lambda: sent.append("message"))
    with pytest.raises(TooMany):
        change.commit(redis)
    assert (redis.scard("seats"), sent) == (2, [])

    redis.srem("seats", "b")
    change.commit(redis)
    assert (redis.smembers("seats"), sent) == ({"a", "c"}, ["message"])


def test_a_redis_that_has_forgotten_the_script_is_taught_it_again(redis):
    redis.script_flush()
    save(redis, Note(text="a"))
    assert Note.load(redis, "note").text == "a"


def test_an_action_is_tried_again_only_so_often():
    tries = []

    def always_late():
        tries.append(1)
        raise Stale

    with pytest.raises(Stale):
        retry_on_conflict(always_late, tries=3)
    assert len(tries) == 3


def test_a_record_of_a_newer_format_is_refused_in_words():
    with pytest.raises(NewerFormat, match="Upgrade Parlour"):
        Note.decode(json.dumps({"format": 2, "version": 1, "body": "renamed"}))


def test_text_in_a_key_cannot_name_another_key():
    assert len({keys.kept("a", "b:c"), keys.kept("a", "b", "c"), keys.kept("a", "b%3Ac")}) == 3


def test_a_write_too_large_for_the_script_is_refused_before_any_is_made(redis):
    def commit(count):
        change = Change()
        change.write("SET", "first", "a")
        change.write("SADD", "second", *range(count))
        change.commit(redis)

    with pytest.raises(TooLarge):
        commit(MOST_ARGUMENTS + 1)
    assert redis.keys() == []
    commit(MOST_ARGUMENTS)
    assert redis.scard("second") == MOST_ARGUMENTS


def test_an_update_with_a_wrong_name_or_type_is_refused():
    note = Note(text="a")
    with pytest.raises(TypeError, match="Note has no field 'txet'"):
        note.next(txet="b")
    for wrong in (None, 5, b"b"):
        with pytest.raises(ValidationError):
            note.next(text=wrong)
    assert note.replace(text="b") == Note(text="b")
