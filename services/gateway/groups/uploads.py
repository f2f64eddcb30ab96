"""Taking a host's word file: a few at a time, and read where it can hold up nobody."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from flask import request
from limits import parse

from services.gateway.http import identity, rate_limits
from services.gateway.http.context import site
from services.gateway.http.rate_limits import Limit
from shared.core import child_process
from shared.core.errors import TooMany
from shared.core.messages import t
from shared.groups import access
from shared.site import Site

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
T = TypeVar("T")

READINGS = Limit(
    "readings", parse("30/minute"), t("That was a lot of lists at once. Wait a moment.")
)
# Seconds to wait for a turn. The pages give up on a request after fifteen.
PATIENCE = 8

# In each gateway process: the uploads that are held in memory, and those that are being read.
_held = threading.Semaphore(5)
_being_read = threading.Semaphore(2)
_of_player: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()


def large_body(
    most_bytes: int, expect_host: Callable[[Site, str], None] | None = None
) -> Callable[[F], F]:
    """Goes above a route's `input`, so that no byte of the body is read for anyone but a host.

    A route that is not about one group says with `expect_host` who counts as one.
    """

    def decorate(route: F) -> F:
        @wraps(route)
        def for_the_host(**arguments: str) -> Any:
            player_id = identity.writer().id
            if expect_host:
                expect_host(site(), player_id)
            else:
                access.as_host(site(), player_id, arguments["group_id"])
            rate_limits.hit(READINGS, player_id)
            request.max_content_length = most_bytes
            with _turn(_of_player.setdefault(player_id, threading.Semaphore()), _held):
                return route(**arguments)

        return cast(F, for_the_host)

    return decorate


def in_child_process(function: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    with _turn(_being_read):
        return child_process.run(function, *arguments, **options)


@contextmanager
def _turn(*semaphores: threading.Semaphore) -> Iterator[None]:
    with ExitStack() as afterwards:
        for semaphore in semaphores:
            if not semaphore.acquire(timeout=PATIENCE):
                detail = t("Other lists are being read. Try again in a moment.")
                raise TooMany("rate_limited", detail)
            afterwards.callback(semaphore.release)
        yield
