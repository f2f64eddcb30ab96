"""Celery must use the Redis that holds the games, however its address is spelt."""

import ssl

import pytest

from shared.jobs import broker
from shared.jobs.ledger import Job, Queue
from shared.storage.connection import connect
from tests.support.processes import RedisServer, free_port

JOB = Job("move", "game", 1, Queue.QUICK)
PASSWORD = "open;sesame@%2F"
IN_A_URL = "open%3Bsesame%40%252F"


@pytest.fixture(scope="module")
def server():
    with RedisServer() as server:
        server.port = free_port()
        server.client.config_set("bind", "127.0.0.1", "port", server.port, "requirepass", PASSWORD)
        yield server


def messages_after_sending(address):
    store = connect(address)
    store.flushdb()
    with broker.celery_app(address) as app:
        assert broker.send(app, JOB)
    return store.llen(JOB.queue.messages)


@pytest.mark.parametrize(
    "spelling",
    [
        "{socket}?password={password}",
        "{socket}?db=2&username=default&password={password}",
        "redis://:{password}@127.0.0.1:{port}/3",
        "redis://127.0.0.1:{port}?db=4&password={password}&health_check_interval=30",
    ],
)
def test_a_message_goes_to_the_database_that_the_store_uses(server, spelling):
    address = spelling.format(socket=server.url, port=server.port, password=IN_A_URL)
    assert messages_after_sending(address) == 1


@pytest.mark.parametrize("name", ["CELERY_BROKER_URL", "CELERY_BROKER_WRITE_URL"])
def test_another_programs_broker_gets_no_message(server, monkeypatch, name):
    monkeypatch.setenv(name, f"redis://:{IN_A_URL}@127.0.0.1:{server.port}/9")
    assert messages_after_sending(f"{server.url}?password={IN_A_URL}") == 1


@pytest.mark.parametrize(
    ("query", "options"),
    [
        ("", {"ssl_cert_reqs": ssl.CERT_REQUIRED}),
        ("?ssl_ca_certs=/ca.pem", {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_ca_certs": "/ca.pem"}),
        ("?ssl_cert_reqs=none", {"ssl_cert_reqs": "none"}),
    ],
)
def test_a_certificate_is_checked_unless_the_address_says_otherwise(query, options):
    assert broker.celery_app(f"rediss://127.0.0.1/0{query}").connection_for_write().ssl == options
