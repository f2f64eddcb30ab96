"""Whether a player's statistics, history and calendar load as fast after ten years as after one.

python -m benchmarks.word_statistics
"""

import random
import time
from datetime import UTC, datetime, timedelta
from statistics import median

from flask.testing import FlaskClient

from services.gateway.app import create_app
from shared.core.settings import Settings
from shared.players import store as players
from shared.site import Site
from shared.wiring import open_site
from shared.wordle import play as wordle
from shared.wordle.modes import NewGame
from shared.wordle.store.word_games import WordGame
from tests.support.processes import RedisServer

YEARS = (1, 10)
PAGES = ("statistics", "history", "archive")
REQUESTS = 300
TARGET = 1.5
LAST_DAY = datetime(2037, 1, 31, 12, tzinfo=UTC)


class Clock:
    now = LAST_DAY

    def __call__(self) -> datetime:
        return self.now


def main() -> None:
    clock = Clock()
    with RedisServer() as server:
        site = open_site(Settings(redis_url=server.url, rate_limits="off"), clock, random.Random(1))
        app = create_app(site)
        client = app.test_client()
        headers = {}
        # The longer career first, since the first day played fixes where the calendar begins.
        for years in sorted(YEARS, reverse=True):
            made = client.post("/api/v1/players", json={}).get_json()
            headers[years] = {"Authorization": f"Bearer {made['token']}"}
            _play_daily(site, clock, made["id"], 365 * years)
            found = client.get("/api/v1/wordle/statistics", headers=headers[years]).get_json()
            assert found["played"] == 365 * years, found

        print(f"{'':12}{'1 year':>10}{'10 years':>10}   ratio (target: at most {TARGET})")
        for page in PAGES:
            # Taking turns, so that a busy moment slows both alike.
            pairs = [[_time(client, page, headers[n]) for n in YEARS] for _ in range(REQUESTS)]
            one, ten = map(median, zip(*pairs, strict=True))
            print(f"{page:12}{one * 1000:8.2f}ms{ten * 1000:8.2f}ms   {ten / one:.2f}")
        app.close()


def _play_daily(site: Site, clock: Clock, player_id: str, days: int) -> None:
    """Plays each day's word by the site's own rules, giving up about one in ten."""
    player = players.load(site.redis, player_id)
    assert player is not None
    for days_ago in reversed(range(days)):
        clock.now = LAST_DAY - timedelta(days=days_ago)
        game = wordle.start(site, player, "daily", NewGame())
        assert isinstance(game, WordGame)
        if site.rng.random() < 0.1:
            wordle.resign(site, player_id, game.id, None)
        else:
            wordle.guess(site, game, game.answer, None)


def _time(client: FlaskClient, page: str, headers: dict[str, str]) -> float:
    start = time.perf_counter()
    response = client.get(f"/api/v1/wordle/{page}", headers=headers)
    assert response.status_code == 200, response.text
    return time.perf_counter() - start


if __name__ == "__main__":
    main()
