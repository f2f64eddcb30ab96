"""How long a search may run. Every search keeps its own budget: nothing can interrupt it."""

import time
from collections.abc import Callable


class OutOfTime(Exception):
    """Unwinds a search whose budget is spent."""


def never() -> bool:
    return False


class Budget:
    """Thinking time, counted from now, that ends early if nobody waits for the answer."""

    # `abandoned` may cost a trip over the network, so it is asked only this often.
    ASK_EVERY = 0.05

    def __init__(self, think_ms: float, abandoned: Callable[[], bool] = never) -> None:
        self._started = self._asked = time.monotonic()
        self._seconds = think_ms / 1000
        self._abandoned = abandoned
        self._dropped = False

    def spent(self, share: float = 1.0) -> bool:
        """Whether `share` of the time has gone, or the search has been abandoned."""
        now = time.monotonic()
        if not self._dropped and now - self._asked >= self.ASK_EVERY:
            self._asked = now
            self._dropped = self._abandoned()
        return self._dropped or now - self._started >= self._seconds * share
