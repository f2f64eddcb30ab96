"""Starting what is measured."""

import socket
import sys
from pathlib import Path
from typing import Any

from shared.core.settings import Settings
from shared.site import Site
from shared.wiring import open_site
from tests.support.processes import Process, RedisServer, environment, eventually, free_port


def durable_redis() -> Any:
    """Redis as Parlour runs it: every write is on disk before it is acknowledged."""
    return RedisServer("--appendonly", "yes", "--appendfsync", "always")


def site_on(server: Any) -> Site:
    return open_site(Settings(redis_url=server.url, rate_limits="off"))


def start_beside(stack: Any, module: str, *arguments: str, **settings: object) -> None:
    """Runs a module with a stack's settings. It is stopped with the stack."""
    command = [sys.executable, "-m", module, *arguments]
    stack.processes.append(Process(command, stack.log, environment(**stack.settings | settings)))


def start_bare_route(stack: Any) -> int:
    """Starts the route that the gateway is compared with, and gives its port."""
    port: int = free_port()
    start_beside(stack, "benchmarks.rig.bare_route", port=port)
    eventually(lambda: _listening(port), "the bare route")
    return port


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def children(pid: int) -> list[int]:
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def resident_bytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) * 1024
