"""Runs the gateway on gunicorn, with gevent so that an open event stream costs little."""

import errno
import gc
import itertools
import logging
import resource
from contextlib import suppress
from typing import Any

import gevent
import gevent.server
import gevent.socket
from gunicorn.app.base import BaseApplication
from gunicorn.workers.ggevent import GeventWorker

from services.gateway.app import create_app
from shared.core.pacing import paced
from shared.core.settings import Settings
from shared.wiring import open_site

log = logging.getLogger(__name__)

CONNECTIONS = 10_000
LARGEST_READ = 2048
# Seconds. Shorter than other work's, since any stranger can have many connections read at once.
READING_SLICE = 0.0003
# Seconds for a client to take in an answer, or one part of a stream.
SEND_PATIENCE = 60


class Connection(gevent.socket.socket):
    """A client that is very fast must not keep the process, nor a very slow one its memory."""

    def __init__(self, client: Any) -> None:
        super().__init__(client.family, client.type, fileno=client.detach())
        self._reads = paced(itertools.count(), READING_SLICE)

    def recv(self, size: int, *flags: int) -> bytes:
        # A read that finds bytes waiting would never give way, however many more there are.
        data: bytes = super().recv(min(size, LARGEST_READ), *flags)
        if len(data) == LARGEST_READ:
            next(self._reads)
        return data

    def sendall(self, data: Any, flags: int = 0) -> None:
        with gevent.Timeout(SEND_PATIENCE, ConnectionResetError(errno.ECONNRESET, "too slow")):
            super().sendall(data, flags)


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        # Or a hundred new connections would be served before any other is looked at again.
        gevent.server.StreamServer.max_accept = 1
        super().run()

    def handle(self, listener: Any, client: Any, address: Any) -> None:
        super().handle(listener, Connection(client), address)


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        super().__init__()

    def load_config(self) -> None:
        for name, value in options(self.settings).items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        app = create_app(open_site(self.settings))
        # Or each full collection would walk every library, and hold all requests for 50 ms or more.
        gc.freeze()
        log.info("taking requests")
        return app


def options(settings: Settings) -> dict[str, object]:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    return {
        "bind": f"{host}:{settings.port}",
        "workers": settings.gateway_processes,
        "worker_class": f"{__name__}.Worker",
        "worker_connections": CONNECTIONS,
        "graceful_timeout": 3,
        # Longer than a proxy keeps an idle connection, so that the proxy is the one to close it.
        "keepalive": 75,
        "limit_request_fields": 60,
        "loglevel": "warning",
        "control_socket_disable": True,
        # Forwarded headers are believed in `addresses`, and only if the settings say so.
        "forwarded_allow_ips": "",
        "post_worker_init": _end_streams_on_stop,
        "post_request": _let_others_run,
    }


def _end_streams_on_stop(worker: Any) -> None:
    """Open streams would otherwise hold a stopping process for all of `graceful_timeout`."""

    def watch() -> None:
        while worker.alive:
            gevent.sleep(0.2)
        worker.wsgi.close()

    gevent.spawn(watch)


def _let_others_run(worker: Any, request: Any, environ: Any, response: Any) -> None:
    """On a route with no I/O, one keep-alive client could starve all the others."""
    gevent.sleep(0)


def run(settings: Settings) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + 200
    with suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(hard, wanted)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    Server(settings).run()
