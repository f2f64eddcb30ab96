"""One reading of a race for all of this process's streams, however many guess and however fast.

A stream that hears of a change asks for the next frame. The first to ask waits a moment for more
changes, reads the room and builds the frame; those who asked meanwhile are given the same one.
"""

import threading
import time
import weakref
from contextlib import suppress

from redis import RedisError

from services.gateway.api.race_view import Frame
from shared.play.races import rounds
from shared.play.site import Site
from shared.store import races

# Seconds for which changes are gathered into one frame.
GATHER = 0.15
# A larger room has fewer frames, so that no viewer is sent more boards than this in a second.
BOARDS_A_SECOND = 250


class Watch:
    def __init__(self, site: Site, race_id: str) -> None:
        self._site = site
        self._race_id = race_id
        self._turn = threading.Lock()
        self._frame: Frame | None = None
        self._read_at = float("-inf")
        self._alarm = Alarm(site, race_id)
        weakref.finalize(self, self._alarm.set, None)

    def latest(self) -> Frame:
        """A frame of any age, without waiting."""
        if self._frame is None:
            with self._turn:
                self._frame = self._frame or Frame.look(self._site, self._race_id)
        return self._frame

    def next(self) -> Frame:
        """A frame that was read after this call began, and so misses nothing before it."""
        asked_at = time.monotonic()
        with self._turn:
            if self._frame is None or self._read_at <= asked_at:
                pace = len(self._frame.racers) / BOARDS_A_SECOND if self._frame else 0
                due_at = max(asked_at + GATHER, self._read_at + pace)
                time.sleep(max(0, due_at - time.monotonic()))
                read_at = time.monotonic()
                self._frame, self._read_at = Frame.look(self._site, self._race_id), read_at
                self._alarm.set(rounds.next_moment(self._frame.room, self._frame.now))
            return self._frame


class Alarm:
    """Has the streams look again at a moment when only the clock has changed the race."""

    def __init__(self, site: Site, race_id: str) -> None:
        self._site = site
        self._race_id = race_id
        self._timer: threading.Timer | None = None

    def set(self, moment: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        if moment is not None:
            self._timer = threading.Timer(moment - rounds.clock(self._site), self._ring)
            self._timer.daemon = True
            self._timer.start()

    def _ring(self) -> None:
        # When a lost Redis comes back, streams look again of their own accord.
        with suppress(RedisError):
            races.nudge(self._site.redis, self._race_id)


# A watch lasts for as long as some stream holds it.
_watches: weakref.WeakValueDictionary[tuple[Site, str], Watch] = weakref.WeakValueDictionary()


def watch(site: Site, race_id: str) -> Watch:
    return _watches.setdefault((site, race_id), Watch(site, race_id))
