"""A class's grid and a pupil's year against its leaderboard, and three classes signing in."""

import argparse
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import requests

from benchmarks.groups import Session
from benchmarks.rig import classes, servers
from shared.site import Site
from tests.support.processes import RedisServer, Stack

PUPILS = 35
CLASSES = 3
GRID_WORDS, USUAL_WORDS = 50, 20
SETS_A_YEAR = 80


def new_class(host: Session) -> tuple[str, list[dict[str, str]]]:
    """Its id and its pupils."""
    group_id = host.ask("POST", "/groups", name="Class", timezone="UTC").json()["id"]
    listed = host.ask("POST", f"/groups/{group_id}/roster", text="\n".join(classes.names(PUPILS)))
    return group_id, listed.json()["members"]


def classes_sign_in(url: str) -> None:
    pupils = []
    for _ in range(CLASSES):
        host = Session(url)
        group_id, listed = new_class(host)
        given = host.ask("POST", f"/groups/{group_id}/sets", title="Week 1", text="otter").json()
        pupils += [(each["card"], given["id"]) for each in listed]

    def is_refused(card: str, set_id: str) -> bool:
        with requests.Session() as device:
            device.trust_env = False

            def post(path: str, **body: str) -> dict[str, str]:
                response = device.post(f"{url}/api/v1{path}", json=body, timeout=60)
                response.raise_for_status()
                return dict(response.json())

            try:
                token = post("/players/sign-in", code=card)["token"]
                device.headers["Authorization"] = f"Bearer {token}"
                game = post("/wordle/games", mode="set", set=set_id)
                post(f"/wordle/games/{game['id']}/guesses", word="otter")
            except requests.HTTPError:
                return True
            return False

    began = time.perf_counter()
    with ThreadPoolExecutor(len(pupils)) as pool:
        refused = sum(pool.map(is_refused, *zip(*pupils, strict=True)))
    print(
        f"{len(pupils)} pupils behind one address signed in and spelt a word in "
        f"{time.perf_counter() - began:.1f} s, with limits on and {refused} refused "
        "(target: none, within 60 s)"
    )


def compare(site: Site, url: str, set_count: int, rounds: int) -> None:
    host = Session(url)
    group_id, pupils = new_class(host)
    now, between, group = site.now(), timedelta(days=367) / SETS_A_YEAR, f"/groups/{group_id}"
    for ago in range(1, set_count):
        classes.give(site, group_id, USUAL_WORDS, now - ago * between)
    paths = {
        "leaderboard": f"{group}/leaderboard",
        "grid": f"{group}/sets/{classes.give(site, group_id, GRID_WORDS, now)}/results",
        "year": f"{group}/sets?member={pupils[0]['id']}",
    }
    rows, year = (host.ask("GET", paths[name]).json() for name in ("grid", "year"))
    assert [sum(map(bool, row["cells"])) for row in rows["rows"]] == [GRID_WORDS] * PUPILS
    assert [each["done"] for each in year["sets"][1:]] == [USUAL_WORDS] * (SETS_A_YEAR - 1)
    times: dict[str, list[float]] = {name: [] for name in paths}
    for _ in range(rounds):
        for name, path in paths.items():
            began = time.perf_counter()
            host.ask("GET", path)
            times[name].append(1000 * (time.perf_counter() - began))
    board, *others = map(statistics.median, times.values())
    shown = "".join(f"{each:7.1f} ms {each / board:.2f}×" for each in others)
    print(f"{set_count:4} {board:9.1f} ms{shown}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    options = parser.parse_args()
    with RedisServer() as server, Stack(server, "gateway", rate_limits="on") as stack:
        classes_sign_in(stack.url)
    # With limits on, the rest that follows one request would be counted against the next.
    with RedisServer() as server, Stack(server, "gateway") as stack:
        print(f"Sets  Leaderboard {'Grid':>15} {'A year':>15}  (target: at most 3×)")
        for set_count in (SETS_A_YEAR, 1500):
            compare(servers.site_on(server), stack.url, set_count, options.rounds)


if __name__ == "__main__":
    main()
