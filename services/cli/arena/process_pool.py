"""Plays a contest flat out, a process to a core."""

import multiprocessing
import os
import signal
import time
from collections import Counter
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.sharedctypes import Synchronized
from typing import cast

from services.cli.arena.contest import Contest, Result

REPORT_EVERY = 0.1


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play(contest: Contest, games: int, cores: int) -> Generator[Counter[Result]]:
    """Gives results as they come in. Closing the generator stops the processes, even mid-move."""
    started = multiprocessing.Value("q", 0)
    processes, pipes = [], []
    try:
        for _ in range(min(cores, games)):
            reader, writer = multiprocessing.Pipe(duplex=False)
            process = multiprocessing.Process(
                target=_work, args=(contest, games, started, writer), daemon=True
            )
            process.start()
            writer.close()
            processes.append(process)
            pipes.append(reader)
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                try:
                    yield pipe.recv()
                except EOFError:
                    pipes.remove(pipe)
    finally:
        for process in processes:
            process.kill()
            process.join()


def _work(contest: Contest, games: int, started: "Synchronized[int]", pipe: Connection) -> None:
    # Ctrl+C reaches every process of the terminal; the parent alone answers it.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    parent = os.getppid()
    results: Counter[Result] = Counter()
    reported = time.monotonic()
    with suppress(BrokenPipeError):
        while os.getppid() == parent and (number := _take(started)) < games:
            results[contest.play(number)] += 1
            if time.monotonic() - reported >= REPORT_EVERY:
                pipe.send(results)
                results, reported = Counter(), time.monotonic()
        pipe.send(results)


def _take(started: "Synchronized[int]") -> int:
    with started.get_lock():
        started.value += 1
        return started.value - 1
