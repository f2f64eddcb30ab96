"""`parlour health`: a container's health check."""

import socket

import click
from redis import RedisError

from services.cli import checks
from services.cli.launcher import probes
from shared.core import settings
from shared.core.errors import Unavailable
from shared.core.settings import Settings
from shared.jobs import heartbeats
from shared.jobs.ledger import Queue
from shared.storage import health
from shared.storage.connection import connect

QUEUES = {"ai-quick": Queue.QUICK, "ai-worker": Queue.DEEP, "word-worker": Queue.WORDS}


@click.command()
@click.argument("role", type=click.Choice(["gateway", *QUEUES]))
def command(role: str) -> None:
    """Succeed only if that service works on this machine."""
    loaded = settings.load()
    checks.check_redis_options(loaded)
    if role == "gateway":
        healthy = probes.site_answers(loaded, patience=4)
    else:
        healthy = _beating(loaded, QUEUES[role])
    if not healthy:
        trouble = health.examine(connect(loaded.redis_address), loaded)
        cause = f" {trouble.for_host}" if trouble else ""
        raise Unavailable("unhealthy", f"No {role} is working on this machine.{cause}")


def _beating(loaded: Settings, queue: Queue) -> bool:
    try:
        workers = heartbeats.alive(connect(loaded.redis_address), queue)
    except (OSError, RedisError):
        return False
    return any(worker.startswith(f"{socket.gethostname()} ") for worker in workers)
