"""One pub/sub connection for the whole process, fanned out to its open streams."""

import threading
import time
from contextlib import suppress
from enum import Enum, auto
from typing import Any

from redis import RedisError

from shared.players.store import SIGNED_OUT
from shared.storage.connection import Redis

BACKLOG = 32
PING_EVERY = 1.0
# A Redis that has said nothing for this long, though pinged, is taken to be gone.
SILENCE = 3.0


class Signal(Enum):
    # Pub/sub has no replay, so after every subscription, first or renewed, streams look again.
    LOOK_AGAIN = auto()
    UNAVAILABLE = auto()


class Listener:
    """One stream's inbox. `device` is the digest of the token that opened it, if any did."""

    __slots__ = ("_inbox", "_stirred", "channel", "device", "ended", "owner")

    def __init__(self, channel: str, owner: str, device: str | None) -> None:
        self.channel = channel
        self.owner = owner
        self.device = device
        self.ended = False
        self._inbox: list[str | Signal] = []
        # Held while there is nothing new. A bare lock is the lightest thing that can be waited on.
        self._stirred = threading.Lock()
        self._stirred.acquire()

    def tell(self, message: str | Signal) -> None:
        self._inbox.append(message)
        # Each message is a whole state, so a slow reader may lose the older ones.
        del self._inbox[:-BACKLOG]
        self._stir()

    def end(self) -> None:
        self.ended = True
        self._stir()

    def take(self, timeout: float) -> list[str | Signal]:
        """All that has come, waiting up to `timeout` for the first."""
        self._stirred.acquire(timeout=timeout)
        return [self._inbox.pop(0) for _ in range(len(self._inbox))]

    def _stir(self) -> None:
        with suppress(RuntimeError):
            self._stirred.release()


class Hub:
    def __init__(self, redis: Redis) -> None:
        self._pool = redis.connection_pool
        self._connection: Any = None
        self._sending = threading.Lock()
        self._channels: dict[str, set[Listener]] = {}
        self._open: dict[str, int] = {}
        self._closed = False
        self.available = True
        threading.Thread(target=self._run, daemon=True).start()

    def streams_of(self, owner: str) -> int:
        return self._open.get(owner, 0)

    def add(self, listener: Listener) -> None:
        self._open[listener.owner] = self.streams_of(listener.owner) + 1
        with self._sending:
            if not self._channels:
                self._send("SUBSCRIBE", SIGNED_OUT)
            listeners = self._channels.setdefault(listener.channel, set())
            listeners.add(listener)
            if len(listeners) == 1:
                self._send("SUBSCRIBE", listener.channel)
            else:
                listener.tell(Signal.LOOK_AGAIN)
        if self._closed:
            listener.end()

    def remove(self, listener: Listener) -> None:
        self._open[listener.owner] -= 1
        if not self._open[listener.owner]:
            del self._open[listener.owner]
        with self._sending:
            self._channels[listener.channel].remove(listener)
            if not self._channels[listener.channel]:
                del self._channels[listener.channel]
                self._send("UNSUBSCRIBE", listener.channel)
            if not self._channels:
                self._send("UNSUBSCRIBE", SIGNED_OUT)

    def close(self) -> None:
        self._closed = True
        for listener in self._everyone():
            listener.end()

    def _everyone(self) -> list[Listener]:
        return [each for listeners in list(self._channels.values()) for each in list(listeners)]

    def _send(self, *command: str) -> None:
        """Called with `_sending` held. On failure the reader connects and subscribes anew."""
        if self._connection is not None:
            try:
                self._connection.send_command(*command)
            except (RedisError, OSError):
                self._connection = None

    def _run(self) -> None:
        while not self._closed:
            connection = self._pool.connection_class(**self._pool.connection_kwargs)
            with suppress(RedisError, OSError, AttributeError, ValueError):
                # The last two arise inside redis-py when a failed send closes the socket under us.
                self._relay(connection)
            with self._sending:
                self._connection = None
                connection.disconnect()
            if self.available:
                self.available = False
                for listener in self._everyone():
                    listener.tell(Signal.UNAVAILABLE)
            time.sleep(0.25)

    def _relay(self, connection: Any) -> None:
        connection.connect()
        with self._sending:
            self._connection = connection
            if self._channels:
                self._send("SUBSCRIBE", SIGNED_OUT, *self._channels)
            else:
                self._send("PING")
        heard = time.monotonic()
        while not self._closed and self._connection is connection:
            if connection.can_read(timeout=PING_EVERY):
                self._deliver(connection.read_response())
                heard = time.monotonic()
                self.available = True
            elif time.monotonic() - heard > SILENCE:
                return
            else:
                with self._sending:
                    self._send("PING")

    def _deliver(self, reply: Any) -> None:
        if not isinstance(reply, list):
            return
        if reply[:2] == ["message", SIGNED_OUT]:
            for listener in self._everyone():
                if listener.device == reply[2]:
                    listener.end()
        elif reply[0] in ("message", "subscribe"):
            kind, channel, payload = reply
            message = payload if kind == "message" and payload else Signal.LOOK_AGAIN
            for listener in list(self._channels.get(channel, ())):
                listener.tell(message)
