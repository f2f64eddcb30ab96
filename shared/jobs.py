"""Celery: its settings, and the sending of a job's message."""

import logging
import ssl
from urllib.parse import parse_qs, unquote, urlsplit

from celery import Celery
from kombu.exceptions import KombuError
from redis import RedisError

from shared.store.due import CELERY_PREFIX, Job

log = logging.getLogger(__name__)


def celery_app(redis_address: str) -> Celery:
    app = Celery("parlour", set_as_current=False, fixups=[])
    app.conf.update(
        broker_url=_broker_url(redis_address),
        broker_use_ssl=_tls(redis_address),
        accept_content=["json"],
        task_ignore_result=True,
        # A frozen Redis must not hold a request: sending gives up, and the sweep sends again.
        task_publish_retry=False,
        broker_pool_acquire_timeout=1,
        broker_transport_options={
            "global_keyprefix": CELERY_PREFIX,
            "max_retries": 0,
            "socket_timeout": 2,
            "socket_connect_timeout": 0.5,
        },
    )
    return app


def send(app: Celery, job: Job) -> bool:
    """Sends a job's message. A failure loses nothing, since the job is already in the ledger."""
    try:
        app.send_task(job.kind, args=[job.name], queue=job.queue.value, ignore_result=True)
    except (KombuError, RedisError, OSError) as error:
        log.warning("could not send %s: %s", job, type(error).__name__)
        return False
    log.info("queued %s", job)
    return True


def _broker_url(address: str) -> str:
    """kombu spells the address of a socket in its own way."""
    parts = urlsplit(address)
    if parts.scheme != "unix":
        return address
    database = parse_qs(parts.query).get("db", ["0"])[0]
    return f"redis+socket://{parts.netloc}{parts.path}?virtual_host={unquote(database)}"


def _tls(address: str) -> dict[str, int] | None:
    """Left alone, kombu would not check the certificate of a rediss:// server."""
    parts = urlsplit(address)
    unstated = parts.scheme == "rediss" and "ssl_" not in parts.query
    return {"ssl_cert_reqs": ssl.CERT_REQUIRED} if unstated else None
