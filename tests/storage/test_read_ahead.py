from shared.storage.read_ahead import get, reading_ahead


def test_what_was_read_ahead_serves_once_so_that_a_retry_sees_the_truth(empty_redis):
    redis = empty_redis.client
    redis.set("one", "old")
    with reading_ahead(redis, "one", "missing"):
        redis.mset({"one": "new", "missing": "here", "other": "unasked"})
        assert [get(redis, key) for key in ("one", "missing", "other")] == ["old", None, "unasked"]
        assert [get(redis, key) for key in ("one", "missing")] == ["new", "here"]


def test_nothing_read_ahead_outlives_its_block(empty_redis):
    redis = empty_redis.client
    with reading_ahead(redis, "one"):
        redis.set("one", "new")
    assert get(redis, "one") == "new"
