"""Searches of a fixed size a second: two one-process workers against one."""

import statistics
import time

from benchmarks.rig import servers
from shared.core.ids import new_id
from shared.jobs import heartbeats, ledger, work
from shared.jobs.ledger import Job, Queue
from shared.site import Site
from shared.storage.change import Change
from tests.support.processes import Stack, eventually

SEARCHES = 40
ROUNDS = 3


def main() -> None:
    with (
        servers.durable_redis() as small,
        servers.durable_redis() as large,
        Stack(small) as one,
        Stack(large) as two,
    ):
        for stack in (one, two, two):
            servers.start_beside(stack, "benchmarks.rig.counting_worker")
            stack.ready("ai-worker")
        eventually(lambda: len(heartbeats.alive(two.redis, Queue.DEEP)) == 2, "the second worker")
        sites = servers.site_on(small), servers.site_on(large)
        for site in sites:
            _rate(site, searches=4)
        rates = [[_rate(site, SEARCHES) for site in sites] for _ in range(ROUNDS)]
    single, double = (statistics.median(column) for column in zip(*rates, strict=True))
    print(f"Searches a second: {single:.1f} on one worker, {double:.1f} on two")
    print(f"Ratio: {double / single:.2f}× (target: at least 1.8×, given two free cores)")


def _rate(site: Site, searches: int) -> float:
    change = Change()
    for _ in range(searches):
        work.follow_with(site, change, Job("count", new_id(), 1, Queue.DEEP))
    started = time.perf_counter()
    change.commit(site.redis)
    eventually(lambda: site.redis.zcard(ledger.DUE) == 0, "the searches", seconds=300)
    return searches / (time.perf_counter() - started)


if __name__ == "__main__":
    main()
