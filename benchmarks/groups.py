"""A group's leaderboard after a year against after a month, and a class arriving all at once."""

import argparse
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import requests

from shared.core.ids import new_id
from shared.core.settings import Settings
from shared.groups.rules import Period, bit
from shared.groups.store import calendar, members, results
from shared.groups.store import group as groups
from shared.groups.store.calendar import Day
from shared.groups.store.members import Member
from shared.groups.store.results import Entry
from shared.site import Site
from shared.storage.change import Change
from shared.wiring import open_site
from shared.wordle.rules import Status
from tests.support.processes import RedisServer, Stack

SHORT, LONG = 36, 365
PUPILS = 40
GUESSES = ("crane", "moist", "budge", "plant")


class Session(requests.Session):
    """One player, who fails the benchmark if anything that they ask is refused."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self.trust_env = False
        self.api = f"{url}/api/v1"
        self.headers["Authorization"] = f"Bearer {self.ask('POST', '/players').json()['token']}"

    def ask(self, method: str, path: str, **body: str) -> requests.Response:
        response = self.request(method, self.api + path, json=body or None, timeout=60)
        response.raise_for_status()
        return response


def group_with_history(site: Site, host: Session, size: int, days: int) -> str:
    """Everybody has played every day. Results are stored directly, to save minutes."""
    group = groups.load(
        site.redis, host.ask("POST", "/groups", name="G", timezone="UTC").json()["id"]
    )
    assert group is not None
    rng, change = random.Random(1), Change()
    group = group.next(first=group.made - timedelta(days))
    groups.save(change, group)
    ids = [group.host or "", *(new_id() for _ in range(size - 1))]
    for number, member_id in enumerate(ids[1:]):
        member = Member(id=member_id, group=group.id, player=new_id(), name=f"Pupil {number}")
        members.save(change, member, None)
    change.commit(site.redis)
    wins = dict.fromkeys(ids, 0)
    for ago in range(days):
        date, change = group.made - timedelta(ago), Change()
        day = Day(date=date, word="plant", list="en", language="en", started=True)
        calendar.save(change, group.id, day)
        periods = [period.around(date) for period in Period]
        for member_id in ids:
            status = Status.WON if rng.random() < 0.9 else Status.LOST
            ended = Entry(game=new_id(), ranked=True, status=status, guesses=rng.randint(2, 6))
            results.enter(change, group.id, date, member_id, ended)
            for period in periods:
                results.count(change, group.id, period, member_id, ended)
            wins[member_id] |= bit(group.first, date) if status is Status.WON else 0
        change.commit(site.redis)
    change = Change()
    for member_id, bits in wins.items():
        results.add_win(site.redis, change, group.id, member_id, bits)
    change.commit(site.redis)
    return f"/groups/{group.id}/leaderboard"


def compare_leaderboards(site: Site, url: str, size: int, rounds: int) -> None:
    host = Session(url)
    paths = {days: group_with_history(site, host, size, days) for days in (SHORT, LONG)}
    for days, path in paths.items():
        assert [row["played"] for row in host.ask("GET", path).json()["rows"]] == [days] * size
    print(f"{size} members  {SHORT} days  {LONG} days  ratio (target: at most 2)")
    for period in Period:
        times: dict[int, list[float]] = {SHORT: [], LONG: []}
        for _ in range(rounds):
            for days, path in paths.items():
                began = time.perf_counter()
                host.ask("GET", f"{path}?period={period}")
                times[days].append(1000 * (time.perf_counter() - began))
        short, long = statistics.median(times[SHORT]), statistics.median(times[LONG])
        print(f"{period:10} {short:6.1f} ms {long:6.1f} ms  {long / short:.2f}")


def class_arrives(url: str) -> None:
    host = Session(url)
    group = host.ask("POST", "/groups", name="Class", timezone="UTC").json()
    host.ask("PUT", f"/groups/{group['id']}/days/{group['today']}", word=GUESSES[-1])

    def pupil(number: int) -> None:
        session = Session(url)
        session.ask("POST", "/groups/join", code=group["code"], name=f"Pupil {number}")
        game = session.ask("POST", "/wordle/games", mode="daily", group=group["id"]).json()
        for word in GUESSES:
            session.ask("POST", f"/wordle/games/{game['id']}/guesses", word=word)

    began = time.perf_counter()
    with ThreadPoolExecutor(PUPILS) as pool:
        list(pool.map(pupil, range(PUPILS)))
    seconds = time.perf_counter() - began
    rows = host.ask("GET", f"/groups/{group['id']}/leaderboard").json()["rows"]
    print(
        f"{sum(row['won'] for row in rows)} of {PUPILS} pupils behind one address joined and won "
        f"in {seconds:.1f} s, with limits on and nothing refused (target: all, within 60 s)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    with RedisServer() as server, Stack(server, "gateway", rate_limits="on") as stack:
        class_arrives(stack.url)
        site = open_site(Settings(redis_url=server.url))
        compare_leaderboards(site, stack.url, options.members, options.rounds)


if __name__ == "__main__":
    main()
