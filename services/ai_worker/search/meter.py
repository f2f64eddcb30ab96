"""The budget as compiled code sees it: a count of nodes, and a deadline."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numba
import numpy as np

from services.ai_worker.search.budget import Budget, never
from services.ai_worker.search.compiling import Record, inner, layout

METER = layout(
    nodes=np.int64,
    node_limit=np.int64,
    deadline=np.float64,
    timespec=(np.int64, 2),
    spent=np.bool_,
)
NODES_PER_LOOK = 64  # at the clock
SPARE_MS = 5  # for winding up, and for waiting for a processor on a busy machine
LAST_LOOK = 0.02  # seconds for the stages still to come, when a search is stopped early
CLOCK = time.CLOCK_MONOTONIC

_clock_gettime: Any = numba.types.ExternalFunction(
    "clock_gettime", numba.int32(numba.int32, numba.uintp)
)


@inner
def tick(meter: Record) -> bool:
    """Count a node, and say whether the search must stop."""
    meter.nodes += 1
    if meter.nodes % NODES_PER_LOOK == 0:
        _clock_gettime(CLOCK, meter.timespec.ctypes.data)
        late = meter.timespec[0] + meter.timespec[1] * 1e-9 >= meter.deadline
        meter.spent = meter.spent or late or meter.nodes >= meter.node_limit
    return bool(meter.spent)


class Allowance:
    """The time and the nodes that one move may take, handed out in stages."""

    def __init__(self, meter: Record, think_ms: float, nodes: int = 2**62) -> None:
        self._meter = meter
        self._started = time.clock_gettime(CLOCK)
        self._seconds = (think_ms - SPARE_MS) / 1000
        self._nodes = nodes
        meter["nodes"] = 0
        self._changing = threading.Lock()

    def release(self, share: float, nodes: int = 2**61) -> None:
        """Let the search run until `share` of the whole has gone, for at most `nodes` more."""
        with self._changing:
            self._meter["deadline"] = self._started + self._seconds * share
        self._meter["node_limit"] = min(int(self._nodes * share), self._meter["nodes"] + nodes)
        self._meter["spent"] = False

    @contextmanager
    def watching(self, abandoned: Callable[[], bool]) -> Iterator[None]:
        """Stop the search once `abandoned` says so.

        It is asked from another thread, so that a slow answer cannot delay the move. If it
        raises, the search stops and the error is raised here.
        """
        finished = threading.Event()
        errors: list[Exception] = []

        def watch() -> None:
            try:
                while not finished.wait(Budget.ASK_EVERY) and not abandoned():
                    pass
            except Exception as error:
                errors.append(error)
            with self._changing:
                if not finished.is_set():  # Otherwise the meter may be serving the next move.
                    self._cut_short()

        if abandoned is not never:
            threading.Thread(target=watch, name="search-watcher", daemon=True).start()
        try:
            yield
        finally:
            with self._changing:
                finished.set()
        if errors:
            raise errors[0]

    def _cut_short(self) -> None:
        """Ends this stage now. If that was the solver's, the move must still be searched for."""
        now = time.clock_gettime(CLOCK)
        self._seconds = min(self._started + self._seconds - now, LAST_LOOK)
        self._started = self._meter["deadline"] = now
