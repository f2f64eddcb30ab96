"""One reading of a race for all of this process's viewers, however many guess and however fast.

A stream that hears of a change asks for the next frame. The first to ask waits a moment for more
changes, reads the room and builds the frame; those who asked meanwhile are given the same one.
Plain requests share frames in the same way, but without the wait.
"""

import threading
import time
import weakref
from collections.abc import Callable
from functools import partial

from services.gateway.races.views import Frame
from shared.races import rounds
from shared.site import Site

# Seconds for which changes are gathered into one frame.
GATHER = 0.15
# A larger room has fewer frames, so that no viewer is sent more boards than this in a second.
BOARDS_A_SECOND = 250


class Turns:
    """Gives each caller a frame that was read after they asked, and so misses nothing before."""

    def __init__(self, read: Callable[[], Frame], gather: float = 0, per_board: float = 0) -> None:
        self._read = read
        self._gather = gather
        self._per_board = per_board
        self._lock = threading.Lock()
        self._read_at = float("-inf")
        self.last: Frame | None = None

    def next(self) -> Frame:
        asked_at = time.monotonic()
        with self._lock:
            if self.last is None or self._read_at <= asked_at:
                pace = len(self.last.racers) * self._per_board if self.last else 0
                due_at = max(asked_at + self._gather, self._read_at + pace)
                time.sleep(max(0, due_at - time.monotonic()))
                read_at = time.monotonic()
                self.last, self._read_at = self._read(), read_at
            return self.last


class Watch:
    def __init__(self, site: Site, race_id: str) -> None:
        look = partial(Frame.look, site, race_id)
        self._requests = Turns(look)
        self._streams = Turns(look, GATHER, 1 / BOARDS_A_SECOND)
        self._alarm = Alarm(site, race_id)
        weakref.finalize(self, self._alarm.set, None, 0)

    def now(self) -> Frame:
        return self._requests.next()

    def latest(self) -> Frame:
        """A frame of any age."""
        return self._streams.last or self._requests.last or self.now()

    def gathered(self) -> Frame:
        frame = self._streams.next()
        if frame is self._streams.last:
            self._alarm.set(rounds.next_moment(frame.room, frame.now), frame.now)
        return frame


class Alarm:
    """Has the streams look again at a moment when only the clock has changed the race."""

    def __init__(self, site: Site, race_id: str) -> None:
        self._site = site
        self._race_id = race_id
        self._timer: threading.Timer | None = None
        self._moment: float | None = None

    def set(self, moment: float | None, now: float) -> None:
        if moment == self._moment:
            return
        self._moment = moment
        if self._timer:
            self._timer.cancel()
        if moment is not None:
            self._timer = threading.Timer(moment - now, self._ring)
            self._timer.daemon = True
            self._timer.start()

    def _ring(self) -> None:
        self._moment = None
        rounds.notify_viewers(self._site, self._race_id)


# A watch lasts for as long as some stream or request holds it.
_watches: weakref.WeakValueDictionary[tuple[Site, str], Watch] = weakref.WeakValueDictionary()


def watch(site: Site, race_id: str) -> Watch:
    return _watches.setdefault((site, race_id), Watch(site, race_id))
