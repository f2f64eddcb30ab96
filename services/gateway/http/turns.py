"""Each visitor's requests start one at a time, so many connections get no more than one does.

Each is followed by a rest as long as the work that it took, which is left for everybody else.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import cast
from weakref import WeakValueDictionary

from flask import Flask, Response, g, request

from services.gateway.http import identity, rate_limits
from services.gateway.http.json_bodies import JSONRequest

# In seconds: how often a request looks whether the one before is working, and its longest wait.
LOOK_EVERY = 0.2
LONGEST_WAIT = 5
ORDINARY_BODY = 4096
# Requests under way, and answers not yet taken in: each holds memory. Streams have their own cap.
MOST_UNSENT = 8


class Line:
    """One visitor's requests."""

    def __init__(self) -> None:
        self._door = threading.Lock()
        self._answered = threading.Event()
        self._answered.set()
        self._rested_at = 0.0
        self._unsent = threading.Semaphore(MOST_UNSENT)

    def enter(self) -> Callable[[], None]:
        """Waits for the request before. Gives the function to call when this one is answered."""
        self._unsent.acquire()
        with self._door:
            self._wait_while_it_works()
            if (rest := self._rested_at - time.monotonic()) > 0:
                time.sleep(rest)
            answered = self._answered = threading.Event()
        began = time.thread_time()

        def leave() -> None:
            self._rested_at = time.monotonic() + min(LOOK_EVERY, time.thread_time() - began)
            answered.set()
            self._unsent.release()

        return leave

    def _wait_while_it_works(self) -> None:
        """If this process is mostly idle, the request before is only waiting, as for Redis."""
        for _ in range(round(LONGEST_WAIT / LOOK_EVERY)):
            before = time.thread_time()
            if self._answered.wait(LOOK_EVERY) or time.thread_time() - before < LOOK_EVERY / 4:
                return


def install(app: Flask) -> None:
    lines: WeakValueDictionary[object, Line] = WeakValueDictionary()
    # A line lasts for as long as a request holds it, and a while longer for its rest.
    recent: deque[Line] = deque(maxlen=256)

    @app.before_request
    def wait_for_turn() -> None:
        # An ordinary body is read first, so that one which is slow to come holds up no line.
        is_ordinary = (request.content_length or 0) <= ORDINARY_BODY
        is_ordinary = is_ordinary and "Transfer-Encoding" not in request.headers
        if is_ordinary and request.content_length:
            cast(JSONRequest, request).body()
        # Strangers may be many people behind one address, so they have a line for each route.
        stranger = rate_limits.address(), request.endpoint, is_ordinary
        visitor = identity.current_token() or stranger
        line = lines.setdefault(visitor, Line())
        recent.append(line)
        g.turn = line.enter()

    @app.after_request
    def end_turn(response: Response) -> Response:
        if leave := g.pop("turn", None):
            if response.mimetype == "text/event-stream":
                leave()
            else:
                response.call_on_close(leave)
        return response
