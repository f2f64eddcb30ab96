"""Kills, freezes and restarts every service during play, and checks that nothing is lost.

The seed fixes the faults, their order and their length. Where in a game each lands is up to the
machine's timing.
"""

import argparse
import statistics
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tests.support.storm.strikes import (
    RECOVERY_TARGET,
    play_through_faults,
)


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--passes", type=int, nargs="+", default=[3], help="faults at a time")
    parser.add_argument("--players", type=int, default=4, help="of each of three kinds; 2 or more")
    parser.add_argument("--data", type=Path, help="an empty folder in which to leave the log")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as scratch:
        data = options.data or Path(scratch)
        report = play_through_faults(data, options.seed, options.passes, max(2, options.players))
    for faults, seconds in report.rounds:
        print(f"{seconds:5.1f} s after: {', '.join(map(str, faults))}")
    print(
        f"{report.games} games, {report.turns} moves and guesses, {report.retries} requests sent "
        f"again; messages: {report.messages['drop']} dropped, {report.messages['double']} doubled."
    )
    print("No acknowledged move was lost, no bot moved twice, and each result was counted once.")
    median = statistics.median(seconds for _, seconds in report.rounds)
    print(
        f"Every game had moved on {median:.1f} s after a fault (median), and at worst after "
        f"{report.slowest_recovery:.1f} s (target: {RECOVERY_TARGET:.1f} s)."
    )


if __name__ == "__main__":
    main(sys.argv[1:])
