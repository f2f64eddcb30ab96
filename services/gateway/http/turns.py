"""Each visitor's requests start one at a time, so many connections get no more than one does.

A request that took a while is followed by a rest as long, which is left for everybody else.
"""

import threading
import time
from functools import partial
from typing import cast
from weakref import WeakValueDictionary

from flask import Flask, Response, g, request

from services.gateway.http import identity, rate_limits
from services.gateway.http.json_bodies import JSONRequest

# In seconds. A request that is waiting, as for Redis, holds back the next for this long at most.
PATIENCE = 0.25
QUICK = 0.005
ORDINARY_BODY = 4096
# Requests under way, and answers not yet taken in: each holds memory. Streams have their own cap.
MOST_UNSENT = 8


class Line:
    """One visitor's requests. It lasts for as long as one of them holds it."""

    def __init__(self) -> None:
        self._door = threading.Lock()
        self._answered = threading.Event()
        self._answered.set()
        self.unsent = threading.Semaphore(MOST_UNSENT)

    def enter(self) -> threading.Event:
        """Waits for the request before. The caller sets the event to let the next one in."""
        with self._door:
            self._answered.wait(PATIENCE)
            self._answered = threading.Event()
            return self._answered


def install(app: Flask) -> None:
    lines: WeakValueDictionary[object, Line] = WeakValueDictionary()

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
        line.unsent.acquire()
        g.turn = line, line.enter(), time.monotonic()

    @app.after_request
    def end_turn(response: Response) -> Response:
        if "turn" not in g:
            return response
        line, answered, started = g.pop("turn")
        took = time.monotonic() - started
        if QUICK < took < PATIENCE:
            rest = threading.Timer(took, partial(_let_in, line, answered))
            rest.daemon = True
            rest.start()
        else:
            answered.set()
        if response.mimetype == "text/event-stream":
            line.unsent.release()
        else:
            response.call_on_close(lambda: line.unsent.release())
        return response


def _let_in(line: Line, answered: threading.Event) -> None:
    """Takes the line only to keep it alive through the rest."""
    answered.set()
