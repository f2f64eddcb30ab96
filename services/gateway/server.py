"""Runs the gateway on gunicorn, with gevent so that an open event stream costs little."""

import logging
import resource
from contextlib import suppress
from typing import Any

import gevent
from gunicorn.app.base import BaseApplication

from services.gateway.app import create_app
from shared.core.settings import Settings
from shared.wiring import open_site

log = logging.getLogger(__name__)

CONNECTIONS = 10_000


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        super().__init__()

    def load_config(self) -> None:
        for name, value in options(self.settings).items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        app = create_app(open_site(self.settings))
        log.info("taking requests")
        return app


def options(settings: Settings) -> dict[str, object]:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    return {
        "bind": f"{host}:{settings.port}",
        "workers": settings.gateway_processes,
        "worker_class": "gevent",
        "worker_connections": CONNECTIONS,
        "graceful_timeout": 3,
        # Longer than a proxy keeps an idle connection, so that the proxy is the one to close it.
        "keepalive": 75,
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
