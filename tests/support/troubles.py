"""Puts a real Redis into each state in which it answers but refuses writes, for a while."""

from contextlib import contextmanager

from tests.support.processes import eventually, free_port


@contextmanager
def full(server):
    server.client.config_set("maxmemory", 1)
    try:
        yield
    finally:
        server.client.config_set("maxmemory", 0)


@contextmanager
def replica(server):
    server.client.replicaof("127.0.0.1", free_port())
    try:
        yield
    finally:
        server.client.replicaof("NO", "ONE")


@contextmanager
def unable_to_save(server):
    """A folder where its snapshot should go fails the save, as a full disk would."""
    redis, obstacle = server.client, server.folder / "dump.rdb"
    obstacle.unlink(missing_ok=True)
    obstacle.mkdir()
    redis.config_set("save", "3600 1")
    redis.bgsave()
    eventually(lambda: redis.info()["rdb_last_bgsave_status"] == "err", "the save to fail")
    try:
        yield
    finally:
        obstacle.rmdir()
        redis.config_set("save", "")
