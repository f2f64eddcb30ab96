"""Holds races through the API."""

from shared.races.store import races
from tests.support.words import finish


class Room:
    """A room on any kind of site, with a racer for each name. Keywords are the room's options."""

    def __init__(self, site, *names, host=None, **options):
        self.site = site
        self.host = host or site.player()
        made = self.host.post("/races", **{"countdown": 0} | options)
        self.id, self.code = made["id"], made["code"]
        self.path = f"/races/{self.id}"
        self.racers = [self.join(name) for name in names]

    def join(self, name):
        player = self.site.player()
        player.post("/races/join", code=self.code, name=name)
        return player

    def start(self):
        return self.host.post(f"{self.path}/start")

    def end(self):
        return self.host.post(f"{self.path}/end")

    def state(self):
        return self.host.get(self.path)

    def game_path(self, racer):
        return f"/wordle/games/{racer.get(self.path)['game']}"

    def racer_path(self, racer):
        return f"{self.path}/racers/{racer.get(self.path)['you']}"

    def finish(self, racer, won_in=1):
        return finish(self.site, racer, racer.get(self.game_path(racer)), won_in)

    @property
    def answer(self):
        return races.load(self.site.redis, self.id).round.answer
