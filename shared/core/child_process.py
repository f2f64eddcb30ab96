"""Runs a function in a process of its own, under limits of time and memory."""

import os
import pickle
import resource
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

from shared.core.errors import Refusal, TooLarge
from shared.core.messages import t

P = ParamSpec("P")
T = TypeVar("T")

PROCESSOR_SECONDS = 10
# For a machine so busy that the child, which yields to everything else, hardly runs.
PATIENCE = 60
MEMORY = 512 * 2**20
# Exits for a fault of our own. Any other failure is taken to come from the limits.
BUG = 70


def run(function: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Gives its result, or raises its refusal. All of these travel by pickle."""
    command = [sys.executable, "-P", "-m", __name__, str(PROCESSOR_SECONDS), str(MEMORY)]
    call = pickle.dumps((function, arguments, options))
    with suppress(subprocess.TimeoutExpired):
        child = subprocess.run(command, input=call, stdout=subprocess.PIPE, timeout=PATIENCE)
        if child.returncode == BUG:
            raise RuntimeError(f"{function.__name__} failed in its own process.")
        if child.returncode == 0:
            outcome: T = pickle.loads(child.stdout)
            if isinstance(outcome, Refusal):
                raise outcome
            return outcome
    raise TooLarge("too_costly", t("That takes too much time or memory to read. Save it as CSV."))


def _serve(seconds: int, memory: int) -> int:
    os.nice(10)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    # openpyxl would load it for nothing, and it reserves more memory than the limit on many cores.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        function, arguments, options = pickle.load(sys.stdin.buffer)
        outcome = function(*arguments, **options)
    except Refusal as refusal:
        outcome = refusal
    except MemoryError:
        return 1
    except Exception:
        sys.excepthook(*sys.exc_info())
        return BUG
    pickle.dump(outcome, sys.stdout.buffer)
    return 0


if __name__ == "__main__":
    sys.exit(_serve(*map(int, sys.argv[1:])))
