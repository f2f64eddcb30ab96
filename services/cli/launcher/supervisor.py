"""Keeps services running, and stops them all in good order."""

import signal
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import FrameType

from services.cli.launcher.child import Child
from services.cli.launcher.journal import Journal
from services.cli.launcher.watchdog import GRACE, Watchdog
from shared.core.errors import Unavailable

TICK = 0.1
# A service that dies sooner than this after a start has failed to start.
STEADY_AFTER = 10.0
LONGEST_PAUSE = 10.0
FAILURES_REPORTED = 3


class Stopped(Exception):
    """Somebody asked the launcher to stop."""


@dataclass
class Service:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str]
    # The others may still need it while they stop.
    stops_last: bool = False
    # Why it has died and what to do, if that can be told from outside it.
    find_fault: Callable[[], str | None] = lambda: None
    fault: str | None = None
    child: Child | None = None
    failures: int = 0
    start_at: float = 0.0


def pause_after(failures: int) -> float:
    """None after the first of a run of failures, then a doubling one."""
    return 0.0 if failures < 2 else min(LONGEST_PAUSE, 0.125 * 2.0 ** min(failures, 10))


def stop_signals() -> list[signal.Signals]:
    numbers = [signal.SIGINT, signal.SIGTERM, signal.SIGQUIT]
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    return numbers if under_nohup else [*numbers, signal.SIGHUP]


class Supervisor:
    def __init__(self, journal: Journal, watchdog: Watchdog) -> None:
        self._journal = journal
        self._watchdog = watchdog
        self._services: list[Service] = []
        self._stopping = False
        for number in stop_signals():
            signal.signal(number, self._note_signal)

    def start(self, service: Service) -> None:
        self._services.append(service)
        self._spawn(service)

    def wait_for(self, service: Service, ready: Callable[[], bool]) -> None:
        """A service that dies before it has ever been ready would only do so again."""
        child = service.child
        while child and child.running:
            if ready():
                return
            self._tick(but=service)
        if child:
            child.finish()
        raise Unavailable(
            "not_started",
            service.find_fault()
            or f"Parlour could not start, as {service.name} {child.ending if child else 'failed'}: "
            f"see {self._journal.path}.",
        )

    def run(self) -> None:
        """Ends by raising Stopped."""
        while True:
            self._tick()

    def stop(self) -> None:
        for last in (False, True):
            children = [s.child for s in self._services if s.child and s.stops_last == last]
            for child in children:
                child.ask_to_stop()
            deadline = time.monotonic() + GRACE
            for child in children:
                child.finish(max(0, deadline - time.monotonic()))
        self._watchdog.dismiss()

    def _note_signal(self, number: int, frame: FrameType | None) -> None:
        self._stopping = True

    def _tick(self, but: Service | None = None) -> None:
        time.sleep(TICK)
        if self._stopping:
            raise Stopped
        for service in self._services:
            if service is not but:
                self._tend(service)
        self._tell_watchdog()

    def _tend(self, service: Service) -> None:
        if (child := service.child) and not child.running:
            child.finish()
            service.child = None
            if time.monotonic() - child.started > STEADY_AFTER:
                service.failures, service.fault = 0, None
            self._note_failure(service, child.ending)
        if service.child is None and time.monotonic() >= service.start_at:
            self._spawn(service)

    def _spawn(self, service: Service) -> None:
        try:
            service.child = Child(service.name, service.command, service.environment, self._journal)
        except OSError as error:
            self._note_failure(service, f"could not be run ({error.strerror})")
        self._tell_watchdog()

    def _note_failure(self, service: Service, ending: str) -> None:
        service.failures += 1
        service.start_at = time.monotonic() + pause_after(service.failures)
        known, service.fault = service.fault, service.find_fault()
        if service.fault:
            if service.fault != known:
                self._journal.announce(service.fault)
        elif service.failures < FAILURES_REPORTED:
            self._journal.announce(f"{service.name} {ending}; starting it again.")
        elif service.failures == FAILURES_REPORTED:
            self._journal.announce(
                f"{service.name} keeps stopping. Parlour will go on trying: "
                f"see {self._journal.path}."
            )

    def _tell_watchdog(self) -> None:
        self._watchdog.watch([service.child.group for service in self._services if service.child])
