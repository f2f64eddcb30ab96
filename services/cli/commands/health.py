"""`parlour health`: a container's health check."""

import http.client
import socket

import click
from redis import RedisError

from shared import settings
from shared.errors import Unavailable
from shared.settings import Settings
from shared.store import heartbeats
from shared.store.connection import connect
from shared.store.due import Queue

QUEUES = {"ai-quick": Queue.QUICK, "ai-worker": Queue.DEEP, "word-worker": Queue.WORDS}


@click.command()
@click.argument("role", type=click.Choice(["gateway", *QUEUES]))
def command(role: str) -> None:
    """Succeed only if that service works on this machine."""
    loaded = settings.load()
    try:
        healthy = _gateway_ready(loaded) if role == "gateway" else _beating(loaded, QUEUES[role])
    except (OSError, http.client.HTTPException, RedisError):
        healthy = False
    if not healthy:
        raise Unavailable("unhealthy", f"No {role} is working on this machine.")


def _gateway_ready(loaded: Settings) -> bool:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(loaded.host, loaded.host)
    connection = http.client.HTTPConnection(host, loaded.port, timeout=4)
    connection.request("GET", "/readyz")
    return connection.getresponse().status == http.HTTPStatus.OK


def _beating(loaded: Settings, queue: Queue) -> bool:
    workers = heartbeats.alive(connect(loaded.redis_address), queue)
    return any(worker.startswith(f"{socket.gethostname()} ") for worker in workers)
